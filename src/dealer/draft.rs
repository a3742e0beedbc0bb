//! A uniform board on its way to a fair one that still looks uniform.

use super::field::Field;
use super::proof::{Proof, Skill};
use super::texture::Texture;
use super::{polish, repair, walls};
use crate::grid::{Grid, Position};
use crate::rng::Rng;

/// The error for each cell above which a board is shaken, and the work after which it no longer is: a few milliseconds.
const WORTH_SHAKING: i64 = 60;
const SHAKING_WORK: u64 = 100_000;

#[derive(Clone)]
pub(super) struct Draft {
    pub proof: Proof,
    pub texture: Texture,
}

impl Draft {
    pub fn new(board: &Grid<bool>, first: Position, skill: Skill) -> Self {
        let field = Field::new(board);
        Self { texture: Texture::new(&field, first), proof: Proof::new(field, first, skill) }
    }

    /// What flipping a cell would add to the texture's error.
    pub fn cost(&mut self, at: usize) -> i64 {
        self.proof.charge(1);
        self.texture.cost(self.proof.field(), at)
    }

    /// Puts a mine in a closed cell, or takes it out.
    pub fn flip(&mut self, at: usize) {
        self.texture.record(self.proof.field(), at);
        self.proof.flip(at);
    }

    /// A fair board with the count of mines that it started with, unless this attempt fails; and the work done.
    pub fn finish(mut self, rng: &mut Rng, budget: u64) -> (Option<Grid<bool>>, u64) {
        if !self.mend(rng, budget) {
            return (None, self.proof.work());
        }
        // A small dense board leaves the polish few flips that keep it fair. It is shaken and mended again.
        let mut work = self.proof.work();
        while work < SHAKING_WORK && !self.texture.is_within(WORTH_SHAKING) {
            let mut other = self.clone();
            other.shake(rng);
            let mended = other.mend(rng, budget);
            work += other.proof.work() - self.proof.work();
            if mended && other.texture.error() < self.texture.error() {
                self = other;
            }
        }
        (Some(self.proof.field().mines()), work)
    }

    fn mend(&mut self, rng: &mut Rng, budget: u64) -> bool {
        let cells = self.proof.field().dimensions().cells();
        let budget = budget.min(self.proof.work() + 2000 * cells as u64);
        self.proof.charge(cells);
        walls::breaches(self.proof.field(), self.proof.trail()[0], self.proof.skill().counts)
            .into_iter()
            .for_each(|at| self.flip(at));
        repair::repair(self, rng, budget) && polish::polish(self, budget)
    }

    /// Closes the board again and makes a few flips that are good for the texture, fair or not.
    fn shake(&mut self, rng: &mut Rng) {
        self.proof.rewind(0, |_| {});
        let free: Vec<usize> = self.proof.field().indices().filter(|&at| !self.texture.is_fixed(at)).collect();
        for _ in 0..3 {
            if let Some(at) =
                (0..free.len().min(12)).map(|_| free[rng.below(free.len())]).min_by_key(|&at| self.cost(at))
            {
                self.flip(at);
            }
        }
    }
}
