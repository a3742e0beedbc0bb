//! Finds every step there is, looking only where something has changed.

use super::field::Field;
use super::patterns::{pair, single};
use super::proof::Proof;
use crate::spec::Level;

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

    /// The next that still has closed neighbours.
    fn pop(&mut self, field: &Field) -> Option<usize> {
        std::iter::from_fn(|| self.numbers.pop().inspect(|&number| self.holds[number] = false))
            .find(|&number| field[number].is_clue())
    }
}

/// Plays one proof on. Nothing else may take steps in it, or take them back.
pub(super) struct Player {
    /// How many cells of the trail have been looked around.
    looked: usize,
    /// Numbers that changed since they were last tried in pairs, and in chains.
    unpaired: Queue,
    unchained: Queue,
}

impl Player {
    pub fn new(field: &Field) -> Self {
        Self { looked: 0, unpaired: Queue::new(field), unchained: Queue::new(field) }
    }

    /// Takes every step there is, the simplest first, while the work is within `budget`, and tells whether that wins the game.
    pub fn play(&mut self, proof: &mut Proof, budget: u64) -> bool {
        loop {
            while let Some(&at) = proof.trail().get(self.looked) {
                self.looked += 1;
                self.look_at(proof, at);
                self.look_around(proof, at);
            }
            if proof.skill().level == Level::Simple
                || proof.work() > budget
                || !(self.take_pair(proof) || self.take_deep(proof))
            {
                return proof.is_won();
            }
        }
    }

    /// To be called for a cell that was flipped.
    pub fn look_around(&mut self, proof: &mut Proof, at: usize) {
        proof.field().clues(at).for_each(|number| self.look_at(proof, number));
    }

    fn look_at(&mut self, proof: &mut Proof, number: usize) {
        if proof.field()[number].is_clue() {
            match single(proof.field(), number) {
                Some(found) => proof.take(found),
                None => self.unpaired.push(number),
            }
        }
    }

    fn take_pair(&mut self, proof: &mut Proof) -> bool {
        while let Some(number) = self.unpaired.pop(proof.field()) {
            proof.charge(1);
            if let Some(found) = pair(proof.field(), number) {
                proof.take(found);
                self.unpaired.push(number);
                return true;
            }
            if proof.skill().level == Level::Deep {
                self.unchained.push(number);
            }
        }
        false
    }

    fn take_deep(&mut self, proof: &mut Proof) -> bool {
        while let Some(number) = self.unchained.pop(proof.field()) {
            if proof.take_chain(number) {
                self.unchained.push(number);
                return true;
            }
        }
        proof.take_count()
    }
}
