//! Plays a board by logic, and goes on where it stood after a cell is changed.
//!
//! Every step is a sum of numbers, as `chains` describes, and settles each cell
//! that does not cancel out of it. So no step depends on what a cell that is
//! still closed holds: such a cell can be changed, and all the steps stand.

use super::chains::Chains;
use super::field::{Around, Field, State, bits};
use crate::grid::Step;
use crate::spec::Level;

/// The reasoning that may be used.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub level: Level,
    /// Whether the last cells may be opened because no mine is left.
    pub counts: bool,
}

/// For each cell of the 5x5 square around a number, the number's neighbours that are next to that cell too.
const SHARED: [Around; 25] = {
    let (mut shared, mut index) = ([0; 25], 0);
    while index < 25 * 8 {
        let (place, step) = (index / 8, Step::NEIGHBOURS[index % 8]);
        let (rows, columns) = (place as isize / 5 - 2 - step.rows, place as isize % 5 - 2 - step.columns);
        if place != 12 && rows.abs() <= 1 && columns.abs() <= 1 && (rows != 0 || columns != 0) {
            shared[place] |= 1 << (index % 8);
        }
        index += 1;
    }
    shared
};

/// For some neighbours of a number, the cells of that square that are next to them all.
const PARTNERS: [u32; 256] = {
    let (mut partners, mut index) = ([0; 256], 25);
    while index < 256 * 25 {
        let (around, place) = (index / 25, index % 25);
        if around as Around & !SHARED[place] == 0 {
            partners[around] |= 1 << place;
        }
        index += 1;
    }
    partners
};

/// Closed cells around two numbers, which one step settles.
pub(super) type Found = [(usize, Around); 2];

/// A step that takes this number alone.
fn single(field: &Field, number: usize) -> Option<Found> {
    let cell = field[number];
    ((cell.hidden(true) == 0) | (cell.hidden(false) == 0)).then_some([(number, cell.closed), (number, 0)])
}

/// A step that takes this number and another: what only one of them sees is all mines, and what only the other
/// sees is all empty.
fn pair(field: &Field, number: usize) -> Option<Found> {
    let (cell, stride) = (field[number], field.stride());
    [true, false].into_iter().find_map(|mine| {
        bits(PARTNERS[usize::from(cell.hidden(mine))]).find_map(|place| {
            let partner = number + place / 5 * stride + place % 5 - 2 * stride - 2;
            let other = field[partner];
            let (ours, theirs) = (cell.closed & !SHARED[place], other.closed & !SHARED[24 - place]);
            let works = other.is_clue() & (theirs & other.hidden(!mine) == 0) & (ours | theirs != 0);
            works.then_some([(number, ours), (partner, theirs)])
        })
    })
}

/// Numbers that wait for something, each at most once.
struct Queue {
    numbers: Vec<usize>,
    holds: Vec<bool>,
}

impl Queue {
    fn new(field: &Field) -> Self {
        Self { numbers: Vec::with_capacity(256), holds: field.table(false) }
    }

    fn push(&mut self, number: usize) {
        if !std::mem::replace(&mut self.holds[number], true) {
            self.numbers.push(number);
        }
    }

    fn pop(&mut self) -> Option<usize> {
        self.numbers.pop().inspect(|&number| self.holds[number] = false)
    }
}

pub(super) struct Logic {
    field: Field,
    skill: Skill,
    /// The settled cells in order, and where in that order each step starts.
    trail: Vec<usize>,
    steps: Vec<usize>,
    /// Numbers that settle their cells alone.
    singles: Vec<usize>,
    /// Numbers that changed since they were last tried in pairs, and in chains.
    unpaired: Queue,
    unchained: Queue,
    chains: Chains,
    work: u64,
}

impl Logic {
    /// Opens `first`.
    pub fn new(field: Field, first: usize, skill: Skill) -> Self {
        let (unpaired, unchained, chains) = (Queue::new(&field), Queue::new(&field), Chains::new(&field));
        let cells = field.dimensions().cells();
        let (trail, steps, singles) = (Vec::with_capacity(cells), Vec::with_capacity(cells), Vec::with_capacity(256));
        let work = cells as u64 / 4 + 16;
        let mut logic = Self { field, skill, trail, steps, singles, unpaired, unchained, chains, work };
        logic.settle(first);
        logic
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The settled cells, in order.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// The work done so far, in units of about the settling of one cell.
    pub fn work(&self) -> u64 {
        self.work + self.chains.tried
    }

    /// Takes every step there is, and tells whether that wins the game.
    pub fn solve(&mut self) -> bool {
        loop {
            if let Some(number) = self.singles.pop() {
                self.take(single(&self.field, number));
            } else if self.field.hidden(false) == 0 || self.skill.counts && self.field.hidden(true) == 0 {
                return true;
            } else if self.skill.level == Level::Simple {
                return false;
            } else if let Some(number) = self.unpaired.pop() {
                self.try_pairs(number);
            } else if !self.try_chains() {
                return false;
            }
        }
    }

    fn try_pairs(&mut self, number: usize) {
        if !self.field[number].is_clue() {
            return;
        }
        self.work += 1;
        if let Some(found) = pair(&self.field, number) {
            self.take(Some(found));
            self.unpaired.push(number);
        } else if self.skill.level == Level::Deep {
            self.unchained.push(number);
        }
    }

    fn try_chains(&mut self) -> bool {
        while let Some(number) = self.unchained.pop() {
            if self.field[number].is_clue()
                && let Some(cells) = self.chains.with_number(&self.field, number)
            {
                self.unchained.push(number);
                self.take_all(&cells);
                return true;
            }
        }
        let counted = (self.skill.level == Level::Deep).then(|| self.chains.with_count(&self.field));
        counted.flatten().map(|cells| self.take_all(&cells)).is_some()
    }

    fn take(&mut self, found: Option<Found>) {
        let Some(found) = found.filter(|&[(_, ours), (_, theirs)]| ours | theirs != 0) else { return };
        self.steps.push(self.trail.len());
        for (number, around) in found {
            self.field.select(number, around).for_each(|at| self.settle(at));
        }
    }

    fn take_all(&mut self, cells: &[usize]) {
        self.steps.push(self.trail.len());
        for &at in cells {
            if self.field[at].state == State::Closed {
                self.settle(at);
            }
        }
    }

    fn settle(&mut self, at: usize) {
        self.field.settle(at);
        self.trail.push(at);
        if self.field[at].is_clue() {
            self.queue(at);
        }
        self.queue_around(at);
    }

    fn queue_around(&mut self, at: usize) {
        self.work += 1;
        self.field.select(at, self.field.around(at, |near| near.is_clue())).for_each(|number| self.queue(number));
    }

    fn queue(&mut self, number: usize) {
        if single(&self.field, number).is_some() { self.singles.push(number) } else { self.unpaired.push(number) }
    }

    /// Puts a mine in a closed cell, or takes it out.
    pub fn flip(&mut self, at: usize) {
        self.field.flip(at);
        self.queue_around(at);
    }

    /// How many empty cells a step of one or two numbers would open if this closed cell were flipped;
    /// `None` if there would be no such step.
    pub fn gain(&mut self, at: usize) -> Option<u32> {
        self.work += 2;
        self.field.flip(at);
        let (field, pairs) = (&self.field, self.skill.level > Level::Simple);
        let step = |number| single(field, number).or_else(|| if pairs { pair(field, number) } else { None });
        let opened = |(number, around): (usize, Around)| (field[number].hidden(false) & around).count_ones();
        let numbers = field.select(at, field.around(at, |near| near.is_clue()));
        let gain = numbers.filter_map(step).map(|found| found.map(opened).iter().sum()).max();
        self.field.flip(at);
        gain
    }

    /// Takes back steps until `at` is closed. It must not be the first cell.
    pub fn rewind(&mut self, at: usize) {
        self.singles.clear();
        let mut closed = Vec::new();
        while self.field[at].state != State::Closed {
            let start = self.steps.pop().expect("every cell but the first was settled by a step");
            closed.extend(self.trail.drain(start..).inspect(|&cell| self.field.close(cell)));
        }
        closed.into_iter().for_each(|cell| self.queue_around(cell));
    }
}
