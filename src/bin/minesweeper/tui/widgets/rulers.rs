//! The numbers of the rows and columns, by which messages name a cell.

use minesweeper::{Dimensions, Position};
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, Piece};
use crate::tui::viewport::{NARROW_CELL, SMALL_CELL, Viewport};

/// The characters that the rows' numbers take, left of the frame.
pub fn width(board: Dimensions) -> u16 {
    (board.height() - 1).to_string().len() as u16
}

/// Numbers the columns on the top of the frame, and the rows to its left. Those of the cursor stand out.
pub fn draw(canvas: &mut Canvas, frame: Rect, viewport: &Viewport, cursor: Option<Position>) {
    let label = |number: usize, is_cursor: bool| {
        Piece::new(number, if is_cursor { canvas.theme.accent } else { canvas.theme.muted })
    };
    // Small cells leave room only for some of the numbers.
    let every = match viewport.cell() {
        NARROW_CELL => 5,
        SMALL_CELL => 2,
        _ => 1,
    };
    let mut labels = Vec::new();
    for (column, x) in viewport.columns().filter(|(column, _)| column % every == 0) {
        let digits = column.to_string().len() as u16;
        let x = x + u16::from(every == 1 && digits < 3);
        let place = Rect::new(x, frame.y, digits, 1);
        labels.push((place, label(column, cursor.is_some_and(|at| at.column == column))));
    }
    for (row, y) in viewport.rows() {
        let digits = row.to_string().len() as u16;
        let place = Rect::new(frame.x.saturating_sub(digits), y, digits, 1);
        labels.push((place, label(row, cursor.is_some_and(|at| at.row == row))));
    }
    for (place, label) in labels {
        canvas.line(place, 0, &[label]);
    }
}
