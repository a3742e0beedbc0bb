//! The help overlay.

use crate::tui::canvas::{Canvas, Piece};
use crate::tui::keys::{Entry, TABLE};
use crate::tui::widgets::{footer, popup};

const RULES: &str = "Open every cell without a mine. A number counts the mines in the 8 cells \
around it. A chord opens the rest around a number that has all its flags.";

const MOUSE: &str = "Mouse: click to open, drag away to cancel. Right-click or Ctrl-click to flag. \
Click a number, or use the middle button or both, to chord. The wheel scrolls; sideways with Shift or Ctrl.";

const COLUMN: usize = 36;

/// Draws the help from its line `first` on, and returns where it began.
pub fn draw(canvas: &mut Canvas, first: usize) -> usize {
    let room = usize::from(canvas.area().width).saturating_sub(4);
    let columns = (room / COLUMN).clamp(1, 2);
    let prose =
        |text| footer::wrap(text, room.min(columns * COLUMN + 4)).into_iter().map(|line| vec![Piece::plain(line)]);
    let binding = |entry: &Entry| {
        let keys = canvas.keys.keys(entry.action).collect::<Vec<_>>().join(" ");
        let rest = COLUMN.saturating_sub(keys.chars().count().max(15) + 1);
        [Piece::new(format!("{keys:15} "), canvas.theme.accent), Piece::plain(format!("{:rest$}", entry.help))]
    };
    let rows = TABLE.len().div_ceil(columns);
    let keys = (0..rows).map(|row| TABLE.iter().skip(row).step_by(rows).flat_map(binding).collect());
    let lines: Vec<Vec<Piece>> = prose(RULES).chain([vec![]]).chain(keys).chain([vec![]]).chain(prose(MOUSE)).collect();
    popup::draw(canvas, "Help", &lines, first)
}
