//! ZiNi, the speed players' greedy estimate of the fewest clicks, after Elmar Zimmermann and Christoph Nikolaus.
//!
//! A number's *saving* is what chording it now would save over clicking: the closed units around it, less
//! the flags that it lacks, the chord, and a click if it is closed. The best saving is taken until all are
//! negative. Ties go to the first cell, counted down the columns, as in other programs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::units::{Part, Units};
use crate::grid::{Grid, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    Greedy,
    /// All openings first, and chords only on cells that are open.
    Human,
}

/// How the greedy player cleared a board.
pub(crate) struct Zini {
    pub clicks: usize,
    pub chords: Vec<Position>,
}

impl Zini {
    pub fn play(units: &Units, style: Style) -> Self {
        let mut player = Player::new(units, style);
        if style == Style::Human {
            for opening in 0..units.openings() {
                player.click(units.cells(opening)[0]);
            }
        }
        let dimensions = units.dimensions();
        let column = |column| (0..dimensions.height()).map(move |row| Position::new(row, column));
        let mut down_the_columns = (0..dimensions.width()).flat_map(column);
        while player.units_left > 0 {
            if let Some(at) = player.best() {
                player.chord(at);
            } else if let Some(at) = down_the_columns.find(|&at| !player.done[at] && units.unit(at).is_some()) {
                player.click(at);
            }
        }
        player.result
    }
}

struct Player<'a> {
    units: &'a Units,
    style: Style,
    /// Whether a cell is open, or if it is a mine, flagged.
    done: Grid<bool>,
    savings: Grid<i8>,
    /// A saving, a column and a row. An entry is stale if the cell's saving has changed since.
    offers: BinaryHeap<(i8, Reverse<(u16, u16)>)>,
    units_left: usize,
    result: Zini,
}

impl<'a> Player<'a> {
    fn new(units: &'a Units, style: Style) -> Self {
        let mut player = Self {
            units,
            style,
            done: Grid::filled(units.dimensions(), false),
            savings: Grid::filled(units.dimensions(), 0),
            offers: BinaryHeap::new(),
            units_left: units.count(),
            result: Zini { clicks: 0, chords: Vec::new() },
        };
        for at in units.dimensions().positions() {
            if units.is_number(at) {
                player.add_saving(at, units.around(at).count() as i8 - units.mines_around(at).count() as i8 - 2);
            }
        }
        player
    }

    fn add_saving(&mut self, at: Position, change: i8) {
        self.savings[at] += change;
        if self.savings[at] >= 0 && (self.style == Style::Greedy || self.done[at]) {
            self.offers.push((self.savings[at], Reverse((at.column as u16, at.row as u16))));
        }
    }

    fn best(&mut self) -> Option<Position> {
        loop {
            let (saving, Reverse((column, row))) = self.offers.pop()?;
            let at = Position::new(row.into(), column.into());
            if self.savings[at] == saving {
                return Some(at);
            }
        }
    }

    fn click(&mut self, at: Position) {
        self.result.clicks += 1;
        self.open(at);
    }

    fn chord(&mut self, at: Position) {
        if !self.done[at] {
            self.click(at);
        }
        self.result.clicks += 1;
        self.result.chords.push(at);
        for near in self.units.dimensions().neighbours(at) {
            if self.units.part(near) == Part::Mine {
                self.flag(near);
            } else {
                self.open(near);
            }
        }
    }

    fn flag(&mut self, mine: Position) {
        if self.done[mine] {
            return;
        }
        self.done[mine] = true;
        self.result.clicks += 1;
        for near in self.units.dimensions().neighbours(mine) {
            if self.units.is_number(near) {
                self.add_saving(near, 1);
            }
        }
    }

    fn open(&mut self, at: Position) {
        if self.done[at] {
            return;
        }
        self.done[at] = true;
        if self.units.is_number(at) {
            self.add_saving(at, 1);
        }
        let Some(unit) = self.units.unit(at) else { return };
        self.units_left -= 1;
        for &cell in self.units.cells(unit) {
            self.done[cell] = true;
        }
        for number in self.units.numbers_around(unit) {
            self.add_saving(number, -1);
            if unit < self.units.openings() {
                self.open(number);
            }
        }
    }
}
