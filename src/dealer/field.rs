//! A board in the making, and how far logic has come on it.

use crate::grid::{Dimensions, Grid, Position, Step, bits};

/// Some of a cell's neighbours: bit `i` is `Step::NEIGHBOURS[i]`, and bit `7 - i` the way back.
pub(super) type Around = u8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
    /// In the margin, a cell wide, that saves the checks for edges.
    #[default]
    Outside,
    Closed,
    /// Proved empty: its number shows.
    Open,
    /// Proved to be a mine.
    Flagged,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub mine: bool,
    pub state: State,
    pub mines: Around,
    pub closed: Around,
}

impl Cell {
    /// The closed neighbours that are mines, or those that are not.
    pub fn hidden(self, mine: bool) -> Around {
        self.closed & if mine { self.mines } else { !self.mines }
    }

    /// Whether it is a number with closed neighbours.
    pub fn is_clue(self) -> bool {
        (self.state == State::Open) & (self.closed != 0)
    }
}

/// Cells are named by their index in reading order, margin included.
#[derive(Clone)]
pub(super) struct Field {
    dimensions: Dimensions,
    cells: Vec<Cell>,
    /// What to add to an index, wrapping, to get each neighbour's.
    offsets: [usize; 8],
    /// How many closed cells are empty, and how many are mines.
    hidden: [usize; 2],
}

impl Field {
    /// With every cell closed.
    pub fn new(mines: &Grid<bool>) -> Self {
        let dimensions = mines.dimensions();
        let (width, stride) = (dimensions.width(), dimensions.width() + 2);
        let offsets = Step::NEIGHBOURS.map(|step| (step.rows * stride as isize + step.columns) as usize);
        let mut cells = vec![Cell::default(); stride * (dimensions.height() + 2)];
        for (row, mines) in cells[stride..].chunks_mut(stride).zip(mines.cells().chunks(width)) {
            for (cell, &mine) in row[1..].iter_mut().zip(mines) {
                (cell.mine, cell.state) = (mine, State::Closed);
            }
        }
        let mine_count = mines.cells().iter().filter(|&&mine| mine).count();
        let mut field = Self { dimensions, cells, offsets, hidden: [dimensions.cells() - mine_count, mine_count] };
        for at in field.indices() {
            let (mut mines, mut closed) = (0, 0);
            for (bit, near) in field.neighbours(at).into_iter().enumerate() {
                mines |= u8::from(field.cells[near].mine) << bit;
                closed |= u8::from(field.cells[near].state == State::Closed) << bit;
            }
            (field.cells[at].mines, field.cells[at].closed) = (mines, closed);
        }
        field
    }

    /// Becomes like another field of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.hidden = other.hidden;
    }

    pub fn mines(&self) -> Grid<bool> {
        Grid::from_fn(self.dimensions, |at| self[self.index(at)].mine)
    }

    pub fn dimensions(&self) -> Dimensions {
        self.dimensions
    }

    /// How many closed cells are mines, or are not.
    pub fn hidden(&self, mine: bool) -> usize {
        self.hidden[usize::from(mine)]
    }

    /// A value for each index.
    pub fn table<T: Clone>(&self, value: T) -> Vec<T> {
        vec![value; self.cells.len()]
    }

    pub fn stride(&self) -> usize {
        self.dimensions.width() + 2
    }

    pub fn index(&self, at: Position) -> usize {
        (at.row + 1) * self.stride() + at.column + 1
    }

    pub fn position(&self, at: usize) -> Position {
        Position::new(at / self.stride() - 1, at % self.stride() - 1)
    }

    /// Whether two cells are within about three steps of each other. It may err at the edges.
    pub fn are_near(&self, one: usize, other: usize) -> bool {
        let gap = one.abs_diff(other) + 3;
        gap < 4 * self.stride() && gap % self.stride() <= 6
    }

    /// The cells of the board.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        let (width, stride) = (self.dimensions.width(), self.stride());
        (1..=self.dimensions.height()).flat_map(move |row| row * stride + 1..row * stride + 1 + width)
    }

    pub fn neighbours(&self, at: usize) -> [usize; 8] {
        self.offsets.map(|offset| at.wrapping_add(offset))
    }

    /// Those neighbours of `at` that are in `around`.
    pub fn select(&self, at: usize, around: Around) -> impl Iterator<Item = usize> + use<> {
        let offsets = self.offsets;
        bits(around).map(move |bit| at.wrapping_add(offsets[bit]))
    }

    /// The neighbours of `at` that pass a test.
    pub fn around(&self, at: usize, test: impl Fn(Cell) -> bool) -> Around {
        (0..8).fold(0, |around, bit| around | u8::from(test(self[at.wrapping_add(self.offsets[bit])])) << bit)
    }

    /// Those of some neighbours of `at` whose index passes a test.
    pub fn keep(&self, at: usize, around: Around, test: impl Fn(usize) -> bool) -> Around {
        bits(around).fold(0, |kept, bit| kept | u8::from(test(at.wrapping_add(self.offsets[bit]))) << bit)
    }

    /// The numbers beside `at` that have closed neighbours.
    pub fn clues(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.select(at, self.around(at, Cell::is_clue))
    }

    /// Puts a mine in a closed cell, or takes it out.
    pub fn flip(&mut self, at: usize) {
        debug_assert!(self[at].state == State::Closed);
        let was_mine = self[at].mine;
        self.cells[at].mine = !was_mine;
        self.hidden[usize::from(was_mine)] -= 1;
        self.hidden[usize::from(!was_mine)] += 1;
        for (bit, near) in self.neighbours(at).into_iter().enumerate() {
            self.cells[near].mines ^= 0x80 >> bit;
        }
    }

    /// Opens or flags a closed cell, as its content asks.
    pub fn settle(&mut self, at: usize) {
        let mine = self[at].mine;
        self.hidden[usize::from(mine)] -= 1;
        self.change_state(at, if mine { State::Flagged } else { State::Open });
    }

    /// Takes [`settle`](Self::settle) back.
    pub fn close(&mut self, at: usize) {
        self.hidden[usize::from(self[at].mine)] += 1;
        self.change_state(at, State::Closed);
    }

    fn change_state(&mut self, at: usize, state: State) {
        self.cells[at].state = state;
        for (bit, near) in self.neighbours(at).into_iter().enumerate() {
            self.cells[near].closed ^= 0x80 >> bit;
        }
    }
}

impl std::ops::Index<usize> for Field {
    type Output = Cell;

    fn index(&self, at: usize) -> &Cell {
        &self.cells[at]
    }
}
