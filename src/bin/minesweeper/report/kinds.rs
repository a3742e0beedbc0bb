//! The statistics of a kind of board, in lines of text.

use std::time::Duration;

use minesweeper::internal::{count, printable};

use super::{chart, percent, rate, time, words};
use crate::store::{Measure, Stats};

fn seconds(seconds: f64) -> String {
    time(Duration::try_from_secs_f64(seconds + 1e-6).unwrap_or(Duration::MAX))
}

fn row(label: &str, text: impl AsRef<str>) -> String {
    format!("  {label:12}{}", text.as_ref())
}

/// `3 assisted, 1 given up`, without those of which there are none.
fn counts(counts: impl IntoIterator<Item = (usize, String)>) -> Vec<String> {
    counts.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!("{count} {what}")).collect()
}

/// A title, and the lines under it.
pub fn kind_lines(stats: &Stats, unicode: bool) -> Vec<String> {
    let mut lines = vec![printable(&stats.kind.to_string())];
    if let Some(win_rate) = stats.win_rate() {
        let wins = format!("{} of {} ({})", stats.wins, count(stats.games, "game"), percent(100.0 * win_rate));
        let among = counts([(stats.assisted, "assisted".into()), (stats.given_up, "given up".into())]);
        lines.push(row("Wins", [vec![wins], among].concat().join(", ")));
        lines.push(row("Streak", format!("{} now, best {}", stats.streak, stats.best_streak)));
    }
    lines.extend(records(stats));
    let cause = |(cause, count): &(String, usize)| (*count, words(cause));
    for (index, causes) in counts(stats.causes.iter().map(cause)).chunks(3).enumerate() {
        lines.push(row(if index == 0 { "Losses" } else { "" }, causes.join(", ")));
    }
    let apart = counts([(stats.unfinished, "unfinished".into()), (stats.others, "by other players".into())]);
    if !apart.is_empty() {
        lines.push(row("Not counted", apart.join(", ")));
    }
    lines.extend(trends(stats, unicode));
    lines
}

fn records(stats: &Stats) -> Vec<String> {
    if stats.seconds.is_none() && stats.wins > 0 {
        return vec![row("Records", "none: assisted games set none")];
    }
    let line = |label: &str, measure: &Option<Measure>, show: fn(f64) -> String| {
        let Measure { best, best_game, median, .. } = measure.as_ref()?;
        Some(row(label, format!("best {} (game {best_game}), median {}", show(*best), show(*median))))
    };
    let lines = [
        line("Time", &stats.seconds, seconds),
        line("Flagless", &stats.flagless_seconds, seconds),
        line("3BV/s", &stats.bbbv_per_second, rate),
        line("Efficiency", &stats.efficiency, percent),
    ];
    lines.into_iter().flatten().collect()
}

fn trends(stats: &Stats, unicode: bool) -> Vec<String> {
    let trend = |title: &str, values: &[f64], marks: &[f64], label: fn(f64) -> String| match values {
        [] | [_] => Vec::new(),
        _ => [vec![format!("  {title}, oldest to latest")], chart::draw(values, marks, label, unicode)].concat(),
    };
    let times = stats.seconds.as_ref().map_or(&[][..], |seconds| &seconds.trend);
    [
        trend("Time of wins", times, &[], seconds),
        trend("Win rate", &stats.win_trend, &[0.0, 1.0], |share| percent(100.0 * share)),
    ]
    .concat()
}
