//! Every layout of a few cells, each as a word with a bit for each cell.

use std::ops::Range;

use crate::grid::bits;
use crate::solver::field::Field;

pub(super) const MOST_CELLS: usize = 64;

#[derive(Clone, Copy)]
struct Twins {
    both: u64,
    /// The cells beside only one of them.
    sides: u64,
}

#[derive(Clone, Default)]
pub(super) struct Layouts {
    /// By index in the field.
    pub cells: Vec<usize>,
    /// Each cell's neighbours among them.
    pub around: Vec<u64>,
    pub all: Vec<u64>,
    /// Neighbours that no number tells apart.
    twins: Vec<Twins>,
    /// For each cell, its numbers: their cells, and the mines that they owe.
    numbers: Vec<Vec<(u64, u32)>>,
}

impl Layouts {
    /// Lists the ways to put `mines` on `cells`, which hold all the unknown neighbours of themselves and of their
    /// numbers. Fails if there are too many cells, or if it takes more than `steps`.
    pub fn list(&mut self, field: &Field, cells: impl Iterator<Item = usize>, mines: usize, mut steps: u64) -> bool {
        self.cells.clear();
        self.cells.extend(cells.take(MOST_CELLS + 1));
        if self.cells.len() > MOST_CELLS {
            return false;
        }
        let cells = &self.cells;
        let bit = |index: usize| cells.iter().position(|&cell| cell == index).map_or(0, |place| 1 << place);
        let mask = |index: usize| field.unknown_around(index).map(bit).sum::<u64>();
        self.around.clear();
        self.around.extend(cells.iter().map(|&cell| mask(cell)));
        self.numbers.resize_with(MOST_CELLS, Vec::new);
        self.twins.clear();
        for (place, &cell) in cells.iter().enumerate() {
            self.numbers[place].clear();
            let numbers = field.numbers_around(cell).map(|number| (mask(number), field.cells[number].owed() as u32));
            self.numbers[place].extend(numbers);
            for other in bits(self.around[place]).take_while(|&other| other < place) {
                let both = 1 << place | 1 << other;
                if field.numbers_around(cell).eq(field.numbers_around(cells[other])) {
                    self.twins.push(Twins { both, sides: (self.around[place] ^ self.around[other]) & !both });
                }
            }
        }
        self.all.clear();
        self.extend(0, 0, mines, &mut steps);
        steps > 0
    }

    /// Decides the cells from `place` on.
    fn extend(&mut self, layout: u64, place: usize, mines: usize, steps: &mut u64) {
        if place == self.cells.len() {
            return self.all.push(layout);
        }
        let later = u64::MAX << place << 1;
        for mine in usize::from(mines == self.cells.len() - place)..=mines.min(1) {
            let layout = layout | (mine as u64) << place;
            let can_be_met = |&(cells, owed): &(u64, u32)| {
                (layout & cells).count_ones() <= owed && owed <= ((layout | later) & cells).count_ones()
            };
            if *steps > 0 && self.numbers[place].iter().all(can_be_met) {
                *steps -= 1;
                self.extend(layout, place + 1, mines - mine, steps);
            }
        }
    }

    /// In how many layouts of a set each cell is a mine.
    pub fn mine_counts(&self, set: Range<usize>) -> [u32; MOST_CELLS] {
        let mut counts = [0; MOST_CELLS];
        // Eight cells are counted at once, a byte for each.
        for layouts in self.all[set].chunks(u8::MAX.into()) {
            let mut lanes = [0u64; 8];
            for layout in layouts {
                (0..8).for_each(|shift| lanes[shift] += layout >> shift & 0x0101_0101_0101_0101);
            }
            for (cell, count) in counts[..self.cells.len()].iter_mut().enumerate() {
                *count += u32::from(lanes[cell % 8].to_le_bytes()[cell / 8]);
            }
        }
        counts
    }

    /// One of two undecided cells that only `mined` cells could tell apart, and that are never both mines.
    /// Opening it is best: either both are safe, or the guess is due anyway.
    pub fn twin(&self, set: Range<usize>, undecided: u64, mined: u64) -> Option<usize> {
        let hidden = self.twins.iter().filter(|twins| twins.both & !undecided | twins.sides & !mined == 0);
        let mut pairs = hidden.map(|twins| twins.both);
        let pair = pairs.find(|&both| self.all[set.clone()].iter().all(|layout| layout & both != both))?;
        Some(pair.trailing_zeros() as usize)
    }
}
