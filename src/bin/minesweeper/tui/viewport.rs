//! Which cells are on the screen, and where.

use std::ops::Range;

use minesweeper::{Dimensions, Position};
use ratatui::layout::{Rect, Size};

/// A character is about twice as high as wide, so both cells look square.
pub const SMALL_CELL: Size = Size::new(2, 1);
pub const LARGE_CELL: Size = Size::new(4, 2);
/// Has room for a percentage where large cells do not fit.
pub const WIDE_CELL: Size = Size::new(4, 1);
/// Lets two boards stand side by side.
pub const NARROW_CELL: Size = Size::new(1, 1);

/// The visible stretch of the rows, or of the columns.
#[derive(Clone, Copy, Debug, Default)]
struct Axis {
    first: usize,
    shown: usize,
    total: usize,
}

impl Axis {
    /// Cells kept in sight beyond the cursor.
    const MARGIN: usize = 2;

    fn range(self) -> Range<usize> {
        self.first..self.first + self.shown
    }

    fn scroll(&mut self, by: isize) {
        self.first = self.first.saturating_add_signed(by).min(self.total - self.shown);
    }

    fn follow(&mut self, cursor: usize) {
        let margin = Self::MARGIN.min(self.shown.saturating_sub(1) / 2);
        self.first =
            self.first.max((cursor + margin + 1).saturating_sub(self.shown)).min(cursor.saturating_sub(margin));
        self.scroll(0);
    }

    /// Shows all of these, if they fit.
    fn reveal(&mut self, places: impl Iterator<Item = usize> + Clone) {
        if let (Some(least), Some(most)) = (places.clone().min(), places.max())
            && most - least < self.shown
        {
            self.first = self.first.clamp((most + 1).saturating_sub(self.shown), least);
        }
    }

    fn nearest(self, cursor: usize) -> usize {
        cursor.min(self.range().end.saturating_sub(1)).max(self.first)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    rows: Axis,
    columns: Axis,
    /// Where the visible cells are drawn.
    area: Rect,
    cell: Size,
}

impl Viewport {
    /// The characters that as many cells as fit in `room` take up. Always one cell at least.
    pub fn fit(board: Dimensions, cell: Size, room: Size) -> Size {
        let side = |cells: usize, cell: u16, room: u16| (room / cell).clamp(1, cells as u16) * cell;
        Size::new(side(board.width(), cell.width, room.width), side(board.height(), cell.height, room.height))
    }

    /// Puts the board in an area that [`fit`](Self::fit) measured. When its size changes, the cursor comes back in sight.
    pub fn place(&mut self, board: Dimensions, cell: Size, area: Rect, cursor: Position) {
        let is_new = self.area.is_empty();
        let resized = (area.as_size(), cell) != (self.area.as_size(), self.cell);
        self.rows = Axis { shown: (area.height / cell.height).into(), total: board.height(), ..self.rows };
        self.columns = Axis { shown: (area.width / cell.width).into(), total: board.width(), ..self.columns };
        self.area = area;
        self.cell = cell;
        if is_new {
            self.rows.first = cursor.row.saturating_sub(self.rows.shown / 2);
            self.columns.first = cursor.column.saturating_sub(self.columns.shown / 2);
        }
        if resized {
            self.follow(cursor);
        }
    }

    /// Scrolls no further than it must to show the cursor and a little beyond.
    pub fn follow(&mut self, cursor: Position) {
        self.rows.follow(cursor.row);
        self.columns.follow(cursor.column);
    }

    /// Shows all of these cells if they fit, and otherwise the last.
    pub fn reveal(&mut self, cells: &[Position]) {
        cells.iter().for_each(|&at| self.follow(at));
        self.rows.reveal(cells.iter().map(|at| at.row));
        self.columns.reveal(cells.iter().map(|at| at.column));
    }

    /// Scrolls, and returns the visible cell nearest the cursor.
    pub fn scroll(&mut self, (rows, columns): (isize, isize), cursor: Position) -> Position {
        self.rows.scroll(rows);
        self.columns.scroll(columns);
        Position::new(self.rows.nearest(cursor.row), self.columns.nearest(cursor.column))
    }

    pub fn cell(&self) -> Size {
        self.cell
    }

    pub fn rows_shown(&self) -> usize {
        self.rows.shown
    }

    /// How many rows or columns are out of sight: above, below, left and right.
    pub fn beyond(&self) -> [usize; 4] {
        let Self { rows, columns, .. } = *self;
        [rows.first, rows.total - rows.range().end, columns.first, columns.total - columns.range().end]
    }

    /// Each visible row, with the line on which it starts.
    pub fn rows(&self) -> impl Iterator<Item = (usize, u16)> {
        self.rows.range().zip((self.area.y..).step_by(self.cell.height.into()))
    }

    /// Each visible column, with the character at which it starts.
    pub fn columns(&self) -> impl Iterator<Item = (usize, u16)> {
        self.columns.range().zip((self.area.x..).step_by(self.cell.width.into()))
    }

    /// Each visible cell, with the column and line of its top left character.
    pub fn visible(&self) -> impl Iterator<Item = (Position, u16, u16)> {
        self.rows().flat_map(|(row, y)| self.columns().map(move |(column, x)| (Position::new(row, column), x, y)))
    }

    /// The cell under the mouse.
    pub fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        self.area.contains((x, y).into()).then(|| {
            let row = (y - self.area.y) / self.cell.height;
            let column = (x - self.area.x) / self.cell.width;
            Position::new(self.rows.first + usize::from(row), self.columns.first + usize::from(column))
        })
    }
}
