//! What is known of each cell, in a form that is quick to change and to change back.

use crate::grid::{Dimensions, Position, Step, bits};

/// What is known of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    Mine,
    /// Proved empty, and still closed.
    Safe,
    /// Open. Under the basic rules it may show no number.
    Open,
    /// The margin around the board.
    Outside,
}

/// A cell and its surroundings in one word. From the lowest byte up: its [`State`], a bit for each
/// unknown neighbour, a bit for each neighbour that shows a number, and [`owed`](Self::owed).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u32);

const UNKNOWN_BIT: i32 = 1 << 8;
const NUMBER_BIT: i32 = 1 << 16;
const OWED_ONE: i32 = 1 << 24;

impl Cell {
    pub fn is(self, state: State) -> bool {
        self.0 & 0xff == state as u32
    }

    /// Whether it is unknown and beside a number.
    pub fn is_frontier(self) -> bool {
        self.is(State::Unknown) & (self.numbers() != 0)
    }

    /// Whether it is unknown and beside no number.
    pub fn is_interior(self) -> bool {
        self.is(State::Unknown) & (self.numbers() == 0)
    }

    pub fn unknown(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub fn numbers(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// Its number, or 0 if it shows none, less the known mines around it.
    pub fn owed(self) -> i32 {
        self.0 as i32 >> 24
    }

    fn add(&mut self, change: i32) {
        self.0 = self.0.wrapping_add_signed(change);
    }
}

#[derive(Clone, Copy)]
enum Change {
    Settled(u32),
    Opened(u32, Option<u8>),
}

/// A moment that a [`Field`] can go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    trail: usize,
    numbers: usize,
    safe: usize,
}

/// A board as the solver knows it. Cells go by their index in a grid with a margin of two cells.
#[derive(Clone)]
pub(super) struct Field {
    pub dimensions: Dimensions,
    pub stride: usize,
    offsets: [isize; 8],
    pub cells: Vec<Cell>,
    /// How many cells are unknown.
    pub unknown: usize,
    /// The mines that are not known yet.
    pub mines: isize,
    /// Every number beside an unknown cell, and some that no longer are.
    pub numbers: Vec<u32>,
    /// Every cell that is [`State::Safe`], and some that were opened since.
    pub safe: Vec<u32>,
    /// The numbers to look at alone, and then in pairs, since something changed around them.
    pub singles: Vec<u32>,
    pub pairs: Vec<u32>,
    trail: Vec<Change>,
}

impl Default for Field {
    fn default() -> Self {
        Self {
            dimensions: Dimensions::fixed(1, 1),
            stride: 0,
            offsets: [0; 8],
            cells: Vec::new(),
            unknown: 0,
            mines: 0,
            numbers: Vec::new(),
            safe: Vec::new(),
            singles: Vec::new(),
            pairs: Vec::new(),
            trail: Vec::new(),
        }
    }
}

impl Field {
    /// Makes it a closed board.
    pub fn reset(&mut self, dimensions: Dimensions, mines: usize) {
        let (width, height) = (dimensions.width(), dimensions.height());
        (self.dimensions, self.stride) = (dimensions, width + 2);
        self.offsets = Step::NEIGHBOURS.map(|step| step.rows * self.stride as isize + step.columns);
        (self.unknown, self.mines) = (dimensions.cells(), mines.min(dimensions.cells() + 1) as isize);
        self.cells.clear();
        self.cells.resize((height + 4) * self.stride + 4, Cell(State::Outside as u32));
        for row in 0..height {
            let unless = |at_edge: bool, lost: u32| if at_edge { lost << 8 } else { 0 };
            let inside = 0xff00 & !unless(row == 0, 0x07) & !unless(row + 1 == height, 0xe0);
            let start = self.index(Position::new(row, 0));
            self.cells[start..start + width].fill(Cell(inside));
            self.cells[start].0 &= !unless(true, 0x29);
            self.cells[start + width - 1].0 &= !unless(true, 0x94);
        }
        for list in [&mut self.numbers, &mut self.safe, &mut self.singles, &mut self.pairs] {
            list.clear();
        }
        self.trail.clear();
    }

    pub fn index(&self, at: Position) -> usize {
        (at.row + 2) * self.stride + at.column + 2
    }

    pub fn position(&self, index: usize) -> Position {
        Position::new((index - 2) / self.stride - 2, (index - 2) % self.stride)
    }

    /// The indices from the board's first cell to its last, with the margins between its rows.
    pub fn span(&self) -> std::ops::Range<usize> {
        2 * self.stride + 2..(self.dimensions.height() + 2) * self.stride
    }

    pub fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        self.span().filter(|&index| self.cells[index].is(State::Unknown))
    }

    pub fn step(&self, index: usize, direction: usize) -> usize {
        index.wrapping_add_signed(self.offsets[direction & 7])
    }

    /// The neighbours in the directions that `mask` has a bit for.
    pub fn around(&self, index: usize, mask: u8) -> impl Iterator<Item = usize> {
        bits(mask).map(move |direction| self.step(index, direction))
    }

    pub fn unknown_around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.around(index, self.cells[index].unknown())
    }

    pub fn numbers_around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.around(index, self.cells[index].numbers())
    }

    /// Adds `both` to each neighbour, and `bit` shifted to the place that stands for this cell.
    fn tell_neighbours(&mut self, index: usize, bit: i32, both: i32) {
        let rows = [(index - self.stride, [128, 64, 32]), (index, [16, 0, 8]), (index + self.stride, [4, 2, 1])];
        for (middle, places) in rows {
            for (cell, place) in self.cells[middle - 1..middle + 2].iter_mut().zip(places) {
                cell.add(if place == 0 { 0 } else { bit * place + both });
            }
        }
    }

    /// Makes (`sign` 1) or unmakes (-1) an unknown cell a mine or safe.
    fn shift_settled(&mut self, index: usize, mine: bool, sign: i32) {
        self.cells[index].add(sign * if mine { State::Mine } else { State::Safe } as i32);
        self.tell_neighbours(index, -sign * UNKNOWN_BIT, -sign * OWED_ONE * i32::from(mine));
        self.unknown = self.unknown.wrapping_add_signed(-sign as isize);
        self.mines -= (sign * i32::from(mine)) as isize;
    }

    fn shift_opened(&mut self, index: usize, number: Option<u8>, sign: i32) {
        let shown = OWED_ONE * i32::from(number.unwrap_or(0));
        self.cells[index].add(sign * (State::Open as i32 - State::Safe as i32 + shown));
        if number.is_some() {
            self.tell_neighbours(index, sign * NUMBER_BIT, 0);
        }
    }

    /// Notes that an unknown cell is a mine, or safe.
    pub fn settle(&mut self, index: usize, mine: bool) {
        debug_assert!(self.cells[index].is(State::Unknown));
        self.shift_settled(index, mine, 1);
        self.trail.push(Change::Settled(index as u32));
        if !mine {
            self.safe.push(index as u32);
        }
        for direction in bits(self.cells[index].numbers()) {
            self.singles.push(self.step(index, direction) as u32);
        }
    }

    /// Opens an unknown or safe cell, which shows a number of at most 8 or none.
    pub fn open(&mut self, index: usize, number: Option<u8>) {
        if self.cells[index].is(State::Unknown) {
            self.settle(index, false);
        }
        self.shift_opened(index, number, 1);
        self.trail.push(Change::Opened(index as u32, number));
        if number.is_some() {
            self.singles.push(index as u32);
            self.numbers.push(index as u32);
        }
    }

    /// The cells that are safe and still closed.
    pub fn safe_cells(&self) -> impl Iterator<Item = usize> {
        self.safe.iter().map(|&index| index as usize).filter(|&index| self.cells[index].is(State::Safe))
    }

    /// Makes what is known final, which ends every [`Mark`], and tidies the lists.
    pub fn commit(&mut self) {
        self.trail.clear();
        self.numbers.retain(|&index| self.cells[index as usize].unknown() != 0);
        self.safe.retain(|&index| self.cells[index as usize].is(State::Safe));
    }

    /// Only when all has been deduced that can be.
    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), numbers: self.numbers.len(), safe: self.safe.len() }
    }

    pub fn settled_since(&self, mark: Mark) -> impl Iterator<Item = usize> {
        self.trail[mark.trail..].iter().filter_map(|change| match *change {
            Change::Settled(index) => Some(index as usize),
            Change::Opened(..) => None,
        })
    }

    pub fn back_to(&mut self, mark: Mark) {
        while self.trail.len() > mark.trail {
            match self.trail.pop() {
                Some(Change::Opened(index, number)) => self.shift_opened(index as usize, number, -1),
                Some(Change::Settled(index)) => {
                    self.shift_settled(index as usize, self.cells[index as usize].is(State::Mine), -1);
                }
                None => {}
            }
        }
        self.numbers.truncate(mark.numbers);
        self.safe.truncate(mark.safe);
        self.singles.clear();
        self.pairs.clear();
    }
}
