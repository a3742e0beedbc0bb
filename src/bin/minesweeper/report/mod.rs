//! The history in words and charts, for the commands and the screens alike. All of it is printable.

mod chart;
mod games;
mod kinds;

use std::time::Duration;

pub use games::{DAILY_AGAIN, EMPTY, game_details, game_line, games_heading, share_line, unfinished};
pub use kinds::kind_lines;

/// `49.25 s`, and from a minute on `1:49.25`. Like a stopwatch, it does not round up.
fn time(time: Duration) -> String {
    let (minutes, seconds, hundredths) = (time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 10);
    if minutes == 0 {
        format!("{seconds}.{hundredths:02} s")
    } else {
        format!("{minutes}:{seconds:02}.{hundredths:02}")
    }
}

fn rate(rate: f64) -> String {
    format!("{rate:.2}")
}

fn percent(percent: f64) -> String {
    format!("{percent:.0}%")
}

/// A name from the file, such as `forced-guess`, as words.
fn words(name: &str) -> String {
    minesweeper::internal::printable(&name.replace('-', " "))
}
