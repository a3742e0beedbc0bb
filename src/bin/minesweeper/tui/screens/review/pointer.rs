//! Playing a game back: its pace, and the pointer.

use std::time::Duration;

use minesweeper::play::Timeline;
use minesweeper::{PointerPath, Position};

use crate::tui::keys::Direction;

/// Between two looks at where the pointer is.
const FRAME: Duration = Duration::from_millis(33);
const SLOWEST: f64 = 0.125;
const FASTEST: f64 = 8.0;

/// The cell under the pointer, if that is over the board.
pub fn cell(timeline: &Timeline, path: Option<&PointerPath>) -> Option<Position> {
    let (x, y) = timeline.pointer(path).filter(|&(x, y)| x >= 0.0 && y >= 0.0)?;
    let at = Position::new(y as usize, x as usize);
    timeline.session().view().tile(at).map(|_| at)
}

/// When to draw again, while it plays.
pub fn next_frame(timeline: &Timeline, path: Option<&PointerPath>, now: Duration) -> Option<Duration> {
    timeline.due().map(|due| if path.is_some() { due.min(now + FRAME) } else { due })
}

/// Twice the speed to the right, and half to the left.
pub fn next_speed(timeline: &Timeline, direction: Direction) -> f64 {
    let factor = if direction == Direction::Right { 2.0 } else { 0.5 };
    (timeline.speed() * factor).clamp(SLOWEST, FASTEST)
}

/// `At the pace at which it was played. The cursor is the player's pointer.`
pub fn caption(timeline: &Timeline, path: Option<&PointerPath>) -> String {
    let times = if timeline.speed() == 1.0 { String::new() } else { format!("{} times ", timeline.speed()) };
    let pointer = if path.is_some() { " The cursor is the player's pointer." } else { "" };
    format!("At {times}the pace at which it was played.{pointer}")
}
