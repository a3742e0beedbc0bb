//! Brings a fair board back to the count and the texture that it started with, by flips that leave it fair.
//!
//! A sweep takes the end of the proof back and follows it again. Just before a
//! cell is settled it is still closed, and so can be flipped. The flip stays if
//! logic soon settles all that it had settled before: the rest of the proof
//! then stands, and need not be tried.

use super::draft::Draft;
use super::field::State;

/// How far along the old proof a flip is followed, and how many of its cells may lag behind meanwhile.
const HORIZON: usize = 200;
const MOST_MISSING: usize = 6;

/// The error for each cell that needs no more polish.
const GOOD_ENOUGH: i64 = 25;

/// A sweep for the texture takes up the drift in so many portions, which spreads its flips over the board.
const PORTIONS: usize = 32;

/// The sweeps in order. Two over the whole proof make any flip that does the texture good. The others only mend the
/// count: each leaves so many eighths of the proof alone, and has a limit on what a flip may cost.
const SWEEPS: [(usize, Option<i64>); 7] =
    [(0, None), (0, None), (6, Some(1000)), (4, Some(2000)), (0, Some(8000)), (0, Some(i64::MAX)), (0, Some(i64::MAX))];

/// Tells whether the count of mines is right again. The proof may be left unfinished.
pub(super) fn polish(draft: &mut Draft, budget: u64) -> bool {
    let length = draft.proof.trail().len();
    let mut sweep = Sweep { draft, ahead: Vec::with_capacity(length), missing: Vec::new(), for_count: None };
    for (eighths, for_count) in SWEEPS {
        sweep.for_count = for_count;
        if !sweep.is_done() {
            sweep.run(length * eighths / 8, budget);
        }
    }
    draft.texture.surplus() == 0
}

struct Sweep<'a> {
    draft: &'a mut Draft,
    /// The rest of the proof, the next cell last. Each cell follows from those before it. Some come twice.
    ahead: Vec<usize>,
    missing: Vec<usize>,
    for_count: Option<i64>,
}

impl Sweep<'_> {
    /// Leaves the first `kept` cells of the proof alone.
    fn run(&mut self, kept: usize, budget: u64) {
        self.draft.proof.rewind(kept, |at| self.ahead.push(at));
        let (drift, portion) = (self.draft.texture.drift(), self.ahead.len() / PORTIONS);
        for left in (0..PORTIONS).rev() {
            // The last few portions have the whole drift to work on.
            let postponed = if self.for_count.is_some() { 0 } else { left.saturating_sub(PORTIONS / 8) };
            self.draft.texture.postpone(&drift, postponed, PORTIONS - PORTIONS / 8);
            while self.ahead.len() > left * portion && self.draft.proof.work() <= budget && !self.is_done() {
                self.visit();
            }
        }
    }

    fn is_done(&self) -> bool {
        let texture = &self.draft.texture;
        if self.for_count.is_some() { texture.surplus() == 0 } else { texture.is_within(GOOD_ENOUGH) }
    }

    fn is_wanted(&mut self, at: usize) -> bool {
        let mends_count = self.draft.proof.field()[at].mine == (self.draft.texture.surplus() > 0);
        !self.draft.texture.is_fixed(at)
            && (mends_count || self.for_count.is_none())
            && self.draft.cost(at) < self.for_count.unwrap_or(0)
    }

    /// Settles the next cell, or else flips one of the cells that this would settle.
    fn visit(&mut self) {
        let Some(next) = self.ahead.pop().filter(|&at| self.draft.proof.field()[at].state == State::Closed) else {
            return;
        };
        let settled = self.draft.proof.trail().len();
        self.draft.proof.prove(next);
        let mut wanted = Vec::new();
        for index in settled..self.draft.proof.trail().len() {
            let at = self.draft.proof.trail()[index];
            wanted.extend(self.is_wanted(at).then_some(at));
        }
        if !wanted.is_empty() {
            self.draft.proof.rewind(settled, |at| self.ahead.push(at));
            if !wanted.into_iter().any(|at| self.try_flip(at)) {
                self.draft.proof.prove(next);
            }
        }
    }

    fn try_flip(&mut self, at: usize) -> bool {
        let settled = self.draft.proof.trail().len();
        self.draft.proof.flip(at);
        let rest = self.rejoin(at);
        self.ahead.truncate(rest.unwrap_or(usize::MAX));
        self.draft.proof.rewind(settled, |cell| self.ahead.extend(rest.and(Some(cell))));
        self.draft.proof.flip(at);
        rest.inspect(|_| self.draft.flip(at)).is_some()
    }

    /// Follows the old proof with a cell flipped, until no cell lags behind. Tells how many cells are still ahead then.
    fn rejoin(&mut self, flipped: usize) -> Option<usize> {
        let proof = &mut self.draft.proof;
        self.missing.clear();
        for (rest, &at) in self.ahead.iter().enumerate().rev().take(HORIZON) {
            let mut settled = proof.trail().len();
            if !proof.prove(at) {
                self.missing.push(at);
            }
            while settled < proof.trail().len() {
                settled = proof.trail().len();
                self.missing.retain(|&cell| !(proof.field().are_near(cell, at) && proof.prove(cell)));
            }
            if self.missing.len() > MOST_MISSING {
                return None;
            }
            // A new mine is a number less, which later steps need as long as it has closed neighbours.
            let cell = proof.field()[flipped];
            let is_past = cell.state == State::Open || cell.state == State::Flagged && (cell.closed == 0 || rest == 0);
            if is_past && self.missing.is_empty() {
                return Some(rest);
            }
        }
        None
    }
}
