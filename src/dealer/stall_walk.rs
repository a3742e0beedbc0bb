//! Plays a board from one stall to the next.

use super::certain::Certain;
use super::field::{Field, State};
use super::patterns::{Found, pairs, single};
use crate::grid::Position;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stuck {
    Yes,
    /// All the mines are known, or all the empty cells.
    No,
}

pub(super) struct StallWalk {
    field: Field,
    /// The settled cells in order, and how many of them have been looked around.
    trail: Vec<usize>,
    looked: usize,
    /// Numbers that changed since they were last tried in pairs. Some come twice.
    unpaired: Vec<usize>,
    /// For each number, the length of the trail when it was last tried in pairs.
    paired_at: Vec<u32>,
    found: Vec<Found>,
    certain: Certain,
}

impl StallWalk {
    /// Opens `first`.
    pub fn new(field: Field, first: Position) -> Self {
        let mut walk = Self {
            trail: Vec::new(),
            looked: 0,
            unpaired: Vec::new(),
            paired_at: field.table(0),
            found: Vec::new(),
            certain: Certain::new(&field),
            field,
        };
        walk.settle(walk.field.index(first));
        walk
    }

    /// Begins again on another closed board of the same size.
    pub fn restart(&mut self, field: &Field, first: Position) {
        self.field.copy_from(field);
        self.trail.clear();
        self.looked = 0;
        self.unpaired.clear();
        self.paired_at.fill(0);
        self.certain.tried = 0;
        self.settle(field.index(first));
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The settled cells, in order.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// The work since the start, in units of about the settling of one cell.
    pub fn work(&self) -> u64 {
        self.trail.len() as u64 + self.certain.tried
    }

    pub fn is_open(&self, at: Position) -> bool {
        self.field[self.field.index(at)].state == State::Open
    }

    /// Settles all that single numbers settle, until they settle nothing.
    pub fn settle_singles(&mut self) -> Stuck {
        while let Some(&at) = self.trail.get(self.looked) {
            self.looked += 1;
            self.look_at(at);
            for number in self.field.clues(at) {
                self.look_at(number);
            }
        }
        if self.field.hidden(true) == 0 || self.field.hidden(false) == 0 { Stuck::No } else { Stuck::Yes }
    }

    fn look_at(&mut self, number: usize) {
        if self.field[number].is_clue() {
            match single(&self.field, number) {
                Some(found) => self.take(found),
                None => self.unpaired.push(number),
            }
        }
    }

    /// Settles at once all that any two numbers settle. Tells one of those steps, unless there is none.
    pub fn settle_pairs(&mut self) -> Option<Found> {
        let now = self.trail.len() as u32;
        self.found.clear();
        for number in self.unpaired.drain(..) {
            if self.field[number].is_clue() && std::mem::replace(&mut self.paired_at[number], now) != now {
                self.found.extend(pairs(&self.field, number));
            }
        }
        for index in 0..self.found.len() {
            self.take(self.found[index]);
        }
        self.found.first().copied()
    }

    /// Settles at once all that the numbers make certain, and tells whether that is anything.
    pub fn settle_certain(&mut self) -> bool {
        let cells = self.certain.cells(&self.field, &self.trail).unwrap_or_default();
        for &at in &cells {
            self.settle(at);
        }
        !cells.is_empty()
    }

    /// Tells whether any of the cells was still closed.
    pub fn settle_cells(&mut self, cells: &[Position]) -> bool {
        let before = self.trail.len();
        for &at in cells {
            self.settle(self.field.index(at));
        }
        self.trail.len() > before
    }

    fn take(&mut self, found: Found) {
        for (number, around) in found {
            for at in self.field.select(number, around) {
                self.settle(at);
            }
        }
    }

    fn settle(&mut self, at: usize) {
        if self.field[at].state == State::Closed {
            self.field.settle(at);
            self.trail.push(at);
        }
    }
}
