//! What follows from one number, or from two. Integers only.

use std::cmp::Ordering;

use super::field::Field;
use crate::grid::{Step, bits};

/// What no layout can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conflict {
    /// The number at this index, together with the others.
    Number(usize),
    /// The total, and how it compares with those that the numbers allow.
    Total(Ordering),
}

/// For each mask of directions, its cells in a window of 8 bits a row whose bit 9 is the middle.
const SPREAD: [u32; 256] = {
    let mut table = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        table[mask as usize] = mask & 7 | (mask & 8) << 5 | (mask & 16) << 6 | (mask & 0xe0) << 11;
        mask += 1;
    }
    table
};

/// The middle of a window of 5 by 5 cells, with 8 bits a row.
const MIDDLE: usize = 18;

/// For each place in that window, the directions from the middle in which a neighbour of that place lies.
const SHARED: [u8; 2 * MIDDLE + 1] = {
    let mut table = [0; 2 * MIDDLE + 1];
    let mut index = 0;
    while index < 8 * table.len() {
        let (place, step) = ((index / 8) as isize, Step::NEIGHBOURS[index % 8]);
        let (rows, columns) = ((place / 8 - 2 - step.rows).abs(), (place % 8 - 2 - step.columns).abs());
        if rows <= 1 && columns <= 1 && rows + columns > 0 {
            table[index / 8] |= 1 << (index % 8);
        }
        index += 1;
    }
    table
};

impl Field {
    /// The numbers around the neighbour in `direction`, in the window of 5 by 5 around `index`.
    pub fn numbers_in_window(&self, index: usize, direction: usize) -> u64 {
        let numbers = self.cells[self.step(index, direction)].numbers();
        u64::from(SPREAD[usize::from(numbers)]) << [0, 1, 2, 8, 10, 16, 17, 18][direction & 7]
    }

    fn in_window(&self, index: usize, place: usize) -> usize {
        index + place / 8 * self.stride + place % 8 - 2 * self.stride - 2
    }

    fn partner_places(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let directions = bits(self.cells[index].unknown());
        bits(directions.fold(0, |all, direction| all | self.numbers_in_window(index, direction)) & !(1 << MIDDLE))
    }

    /// The numbers that share an unknown neighbour with a cell, each with the directions in which it has neighbours too.
    pub fn partners(&self, index: usize) -> impl Iterator<Item = (usize, u8)> {
        self.partner_places(index).map(move |place| (self.in_window(index, place), SHARED[place]))
    }

    /// Settles all that single numbers and pairs of numbers prove.
    pub fn deduce(&mut self) -> Result<(), Conflict> {
        loop {
            self.deduce_singles()?;
            match self.pairs.pop() {
                Some(number) => self.deduce_pairs(number as usize)?,
                None => return Ok(()),
            }
        }
    }

    /// Settles all that single numbers prove.
    pub fn deduce_singles(&mut self) -> Result<(), Conflict> {
        while let Some(number) = self.singles.pop() {
            let cell = self.cells[number as usize];
            let room = cell.unknown().count_ones() as i32;
            if !(0..=room).contains(&cell.owed()) {
                return Err(Conflict::Number(number as usize));
            } else if cell.owed() == 0 || cell.owed() == room {
                self.settle_around(number as usize, cell.unknown(), cell.owed() != 0);
            } else if !self.pairs.iter().rev().take(4).any(|&waiting| waiting == number) {
                self.pairs.push(number);
            }
        }
        Ok(())
    }

    fn settle_around(&mut self, index: usize, mask: u8, mine: bool) {
        for direction in bits(mask) {
            self.settle(self.step(index, direction), mine);
        }
    }

    /// When one number owes as many more than another as it has cells of its own, those are mines and the other's safe.
    fn deduce_pairs(&mut self, one: usize) -> Result<(), Conflict> {
        let cell = self.cells[one];
        for place in self.partner_places(one) {
            let other = self.in_window(one, place);
            let own = cell.unknown() & !SHARED[place];
            let others = self.cells[other].unknown() & !SHARED[2 * MIDDLE - place];
            let more = cell.owed() - self.cells[other].owed();
            let (most, least) = (own.count_ones() as i32, -(others.count_ones() as i32));
            if !(least..=most).contains(&more) {
                return Err(Conflict::Number(one));
            } else if (more == most || more == least) && own | others != 0 {
                self.settle_around(one, own, more == most);
                self.settle_around(other, others, more != most);
                self.pairs.push(one as u32);
                break;
            }
        }
        Ok(())
    }
}
