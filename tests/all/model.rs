//! The rules written as plainly as possible, sharing no code with the engine.

use std::collections::BTreeSet;

pub type Cell = (usize, usize);

#[derive(Clone, Default)]
pub struct Model {
    pub width: usize,
    pub height: usize,
    pub basic: bool,
    pub mines: BTreeSet<Cell>,
    pub open: BTreeSet<Cell>,
    pub flags: BTreeSet<Cell>,
    pub lost: bool,
    pub moves: usize,
}

impl Model {
    pub fn cells(&self) -> Vec<Cell> {
        (0..self.height).flat_map(|row| (0..self.width).map(move |column| (row, column))).collect()
    }

    pub fn around(&self, cell: Cell) -> Vec<Cell> {
        let touches = |other: &Cell| *other != cell && other.0.abs_diff(cell.0) <= 1 && other.1.abs_diff(cell.1) <= 1;
        self.cells().into_iter().filter(touches).collect()
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.around(cell).iter().filter(|near| self.mines.contains(near)).count()
    }

    pub fn won(&self) -> bool {
        !self.lost && self.open.len() + self.mines.len() == self.width * self.height
    }

    fn is_closed(&self, cell: Cell) -> bool {
        self.cells().contains(&cell) && !self.open.contains(&cell) && !self.flags.contains(&cell)
    }

    fn dig(&mut self, cell: Cell) {
        if !self.is_closed(cell) {
            return;
        }
        if self.mines.contains(&cell) {
            self.lost = true;
            return;
        }
        self.open.insert(cell);
        for near in self.around(cell) {
            if self.basic && self.is_closed(near) && !self.mines.contains(&near) {
                self.open.insert(near);
            } else if !self.basic && self.number(cell) == 0 {
                self.dig(near);
            }
        }
    }

    /// `o` opens, `f` flags, `u` unflags and `c` chords. Tells whether the move was made.
    pub fn play(&mut self, kind: char, cell: Cell) -> bool {
        let flags = self.around(cell).iter().filter(|near| self.flags.contains(near)).count();
        let can_chord = !self.basic && self.open.contains(&cell) && flags == self.number(cell);
        match kind {
            _ if self.lost || self.won() => return false,
            'o' if self.is_closed(cell) => self.dig(cell),
            'f' if self.is_closed(cell) => drop(self.flags.insert(cell)),
            'f' | 'u' if self.flags.contains(&cell) => drop(self.flags.remove(&cell)),
            'c' if can_chord && self.around(cell).iter().any(|&near| self.is_closed(near)) => {
                self.around(cell).into_iter().for_each(|near| self.dig(near));
            }
            _ => return false,
        }
        self.moves += 1;
        true
    }

    pub fn rows(&self) -> Vec<String> {
        let sign = |cell: Cell| match (self.open.contains(&cell), self.flags.contains(&cell)) {
            (true, _) if self.basic => "e".to_owned(),
            (true, _) => self.number(cell).to_string(),
            (_, true) => "F".to_owned(),
            _ => ".".to_owned(),
        };
        (0..self.height).map(|row| (0..self.width).map(|column| sign((row, column))).collect()).collect()
    }
}
