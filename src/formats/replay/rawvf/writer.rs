use std::fmt::{self, Display, Formatter};

use crate::formats::FormatError;
use crate::formats::replay::mouse::{Action, Trace};
use crate::formats::replay::recording::Mode;
use crate::formats::replay::{Replay, clicks, play};

/// The mouse with right clicks for early flags, which other readers of RAWVF do not know.
pub fn respell(trace: &Trace) -> Result<Trace, FormatError> {
    let mut plain = Trace::new(trace.side, trace.question_marks);
    for event in trace.events() {
        match event.action {
            Action::EarlyFlag => plain.push_as(event, clicks::MARK)?,
            action => plain.push_as(event, &[action])?,
        }
    }
    Ok(plain)
}

pub fn write(replay: &Replay, trace: &Trace) -> String {
    fmt::from_fn(|f| {
        write_header(f, replay, trace)?;
        writeln!(f, "Board:")?;
        replay.recording.layout.rows().iter().try_for_each(|row| writeln!(f, "{}", row.replace('.', "0")))?;
        writeln!(f, "Events:")?;
        write_events(f, replay, trace)
    })
    .to_string()
}

fn write_header(f: &mut Formatter, replay: &Replay, trace: &Trace) -> fmt::Result {
    let (layout, figures) = (&replay.recording.layout, replay.figures);
    let (width, height, mines) = (layout.dimensions().width(), layout.dimensions().height(), layout.mine_count());
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let mode = match replay.recording.mode {
        mode if mode.is_assisted() => "UPK",
        Mode::DENSITY => "Density",
        _ => "Classic",
    };
    writeln!(f, "RawVF_Version: Rev6")?;
    let date = replay.played_at().map(|date| date.as_secs().to_string());
    for (key, value) in [("Program", replay.program()), ("Player", replay.player()), ("Timestamp", date.as_deref())] {
        value.map_or(Ok(()), |value| writeln!(f, "{key}: {value}"))?;
    }
    writeln!(f, "Level: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\nMode: {mode}")?;
    writeln!(f, "Marks: {}\nSquareSize: {}", if trace.question_marks { "On" } else { "Off" }, trace.side)?;
    writeln!(f, "Time: {}\nBBBV: {}", seconds(figures.time().as_millis() as i64), figures.bbbv())
}

/// The first open is at time 0.
fn write_events(f: &mut Formatter, replay: &Replay, trace: &Trace) -> fmt::Result {
    let started = play::first_open(&replay.record).map_or(0, |(_, time)| time.as_millis() as i64);
    for event in trace.events() {
        write!(f, "{} {}", seconds(i64::from(event.time) - started), event.action.name())?;
        if let Some(at) = trace.cell(event.point, replay.recording.layout.dimensions()) {
            write!(f, " {} {}", at.column + 1, at.row + 1)?;
        }
        writeln!(f, " ({} {})", event.point.0, event.point.1)?;
    }
    Ok(())
}

fn seconds(milliseconds: i64) -> impl Display {
    let sign = if milliseconds < 0 { "-" } else { "" };
    fmt::from_fn(move |f| write!(f, "{sign}{}.{:03}", milliseconds.abs() / 1000, milliseconds.abs() % 1000))
}
