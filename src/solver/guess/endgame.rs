//! The exact optimum over a list of layouts: of all ways to play on, the one that wins in the most.

use std::ops::Range;

use super::layouts::{Layouts, MOST_CELLS};
use crate::grid::bits;

/// Sets that are smaller are quicker to search again than to look up.
const WORTH_A_LOOKUP: usize = 5;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    wins: u32,
    /// Otherwise `wins` is an upper bound.
    is_exact: bool,
}

/// The layouts of a set in which a cell is safe, by the number that it shows.
struct Split {
    /// Where each class starts and ends, the largest first.
    classes: [(u32, u32); 9],
    count: usize,
    /// The cells that are a mine in any of them.
    mined: u64,
}

#[derive(Clone, Default)]
pub(super) struct Endgame {
    pub layouts: Layouts,
    /// What is known of the sets that were searched, by a hash of their layouts.
    table: Vec<Entry>,
    /// What the search may still take. Once it is below 0, results mean nothing.
    budget: i64,
}

impl Endgame {
    /// Prepares to search the layouts that were just listed.
    pub fn begin(&mut self, budget: u64) {
        self.table.clear();
        let entries = (self.layouts.all.len() * 32).min(budget as usize / 256).min(1 << 19);
        self.table.resize(entries.next_power_of_two(), Entry::default());
        self.budget = budget as i64;
    }

    /// The best first cell, and how many layouts it wins; `None` if the budget runs out. No cell may be safe.
    pub fn best(&mut self) -> Option<(usize, u32)> {
        let best = self.guess(0..self.layouts.all.len(), u64::MAX >> (64 - self.layouts.cells.len()), 0, 0);
        (self.budget >= 0).then_some(best)
    }

    /// How many layouts are won by opening `cell` first.
    pub fn wins_after(&mut self, cell: usize) -> Option<u32> {
        let all = 0..self.layouts.all.len();
        let split = self.split(all.clone(), cell);
        let wins = self.sum(&split, u64::MAX >> (64 - self.layouts.cells.len()) & !(1 << cell), 0);
        self.layouts.all.truncate(all.end);
        (self.budget >= 0).then_some(wins)
    }

    /// The layouts of `set` that best play wins, if that is more than `beat`; otherwise a bound that is not.
    fn wins(&mut self, set: Range<usize>, closed: u64, beat: u32) -> u32 {
        if set.len() <= 1 || set.len() <= beat as usize || self.budget < 0 {
            return set.len() as u32;
        }
        self.budget -= 20 + 2 * set.len() as i64;
        let (mut any, mut all, mut key) = (0, u64::MAX, 0u64);
        for &layout in &self.layouts.all[set.clone()] {
            let mixed = u128::from(layout ^ 0x9e37_79b9_7f4a_7c15) * u128::from(layout ^ 0xbf58_476d_1ce4_e5b9);
            (any, all, key) = (any | layout, all & layout, key.wrapping_add(mixed as u64 ^ (mixed >> 64) as u64));
        }
        let slot = (set.len() >= WORTH_A_LOOKUP).then_some((key >> 40) as usize & (self.table.len() - 1));
        if let Some(entry) = slot.map(|slot| self.table[slot])
            && entry.key == key
            && (entry.is_exact || entry.wins <= beat)
        {
            return entry.wins;
        }

        let undecided = any & !all;
        let wins = match bits(closed & !any).find(|&safe| self.tells(set.clone(), safe, undecided)) {
            Some(_) if set.len() == 2 => 2,
            None if set.len() == 2 => 1,
            Some(safe) => {
                let top = self.layouts.all.len();
                let split = self.split(set, safe);
                // The safe cells before it tell nothing, here or later.
                let wins = self.sum(&split, closed & (any | u64::MAX << safe << 1), beat);
                self.layouts.all.truncate(top);
                wins
            }
            None => self.guess(set, undecided, all, beat).1,
        };
        if let Some(slot) = slot {
            self.table[slot] = Entry { key, wins, is_exact: wins > beat };
        }
        wins
    }

    /// Whether a safe cell shows different numbers.
    fn tells(&self, set: Range<usize>, cell: usize, undecided: u64) -> bool {
        let around = self.layouts.around[cell] & undecided;
        let first = (self.layouts.all[set.start] & around).count_ones();
        around != 0 && self.layouts.all[set].iter().any(|layout| (layout & around).count_ones() != first)
    }

    /// The best of the `undecided` cells, and its wins as [`wins`](Self::wins) gives them.
    fn guess(&mut self, set: Range<usize>, undecided: u64, mined: u64, beat: u32) -> (usize, u32) {
        self.budget -= 60 + 4 * set.len() as i64;
        let mines = self.layouts.mine_counts(set.clone());
        let twin = self.layouts.twin(set.clone(), undecided, mined);
        let (mut order, mut count) = ([0; MOST_CELLS], 0);
        // The most that a cell can win which is not worth a search. One layout can always be won.
        let mut bound = 1;
        for cell in bits(twin.map_or(undecided, |twin| 1 << twin)) {
            let safe = set.len() as u32 - mines[cell];
            order[count] = (mines[cell] << 8) | cell as u32;
            count += usize::from(safe > beat);
            bound = bound.max(if safe > beat { 0 } else { safe });
        }
        order[..count].sort_unstable();

        let (mut best, mut tried) = ((order[0] as usize & 0xff, 1), 0u64);
        for cell in order[..count].iter().map(|&entry| entry as usize & 0xff) {
            if set.len() as u32 - mines[cell] <= best.1 {
                break;
            }
            let top = self.layouts.all.len();
            let split = self.split(set.clone(), cell);
            // A cell that can show only one number can wait. So can one whose safety implies that of a cell already tried.
            if (split.count > 1 || twin.is_some()) && tried & !split.mined == 0 {
                tried |= 1 << cell;
                let wins = self.sum(&split, undecided & !(1 << cell), beat.max(best.1));
                if wins > beat.max(best.1) {
                    best = (cell, wins);
                }
                bound = bound.max(wins);
            }
            self.layouts.all.truncate(top);
        }
        (best.0, bound)
    }

    /// The wins of all classes together, as [`wins`](Self::wins) gives them.
    fn sum(&mut self, split: &Split, closed: u64, beat: u32) -> u32 {
        let classes = &split.classes[..split.count];
        let mut bounds = split.classes.map(|(start, end)| end - start);
        let mut total: u32 = bounds[..split.count].iter().sum();
        // Asking first whether each class is won without a guess is quick, and often lowers the bound enough.
        for is_quick in [true, false] {
            for (&(start, end), bound) in classes.iter().zip(&mut bounds) {
                if total <= beat {
                    return total;
                } else if is_quick || *bound < end - start {
                    let others = total - *bound;
                    let beat = if is_quick { *bound - 1 } else { beat.saturating_sub(others) };
                    *bound = self.wins(start as usize..end as usize, closed, beat).min(*bound);
                    total = others + *bound;
                }
            }
        }
        total
    }

    /// Puts the classes on top of the list of layouts.
    fn split(&mut self, set: Range<usize>, cell: usize) -> Split {
        self.budget -= 40 + 5 * set.len() as i64;
        let (around, all) = (self.layouts.around[cell], &mut self.layouts.all);
        let class =
            |layout: u64| if layout >> cell & 1 == 1 { 9 } else { (layout & around).count_ones() as usize & 15 };
        let (mut next, mut mined) = ([0u32; 16], 0);
        for &layout in &all[set.clone()] {
            next[class(layout)] += 1;
            mined |= layout & (layout >> cell & 1).wrapping_sub(1);
        }
        let (mut split, mut end) = (Split { classes: [(0, 0); 9], count: 0, mined }, all.len() as u32);
        for (number, next) in next[..10].iter_mut().enumerate() {
            let size = std::mem::replace(next, end);
            if size > 0 && number < 9 {
                split.classes[split.count] = (end, end + size);
                split.count += 1;
            }
            end += size;
        }
        all.resize(end as usize, 0);
        for index in set {
            let layout = all[index];
            let place = &mut next[class(layout)];
            all[*place as usize] = layout;
            *place += 1;
        }
        split.classes[..split.count].sort_unstable_by_key(|&(start, end)| (u32::MAX - (end - start), start));
        split
    }
}
