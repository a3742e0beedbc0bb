//! Self-play that yields what the network is fitted to, and a result with most of the luck taken out.

use super::advice::Reason;
use super::features::FEATURES;
use super::network::WEIGHTS;
use super::prospect::Candidate;
use super::{Effort, Guess};
use crate::grid::{Dimensions, Position};
use crate::solver::Solver;
use crate::solver::knowledge::Knowledge;

/// A position's features, and an estimate of its chance to be won.
pub type Sample = ([f32; FEATURES], f32);

/// How a game is studied.
pub struct Study<'a> {
    /// Opens a cell, as for [`Solver::play`].
    pub open: &'a dyn Fn(Position) -> Option<u8>,
    /// How hard to think.
    pub effort: Effort,
    /// How many of the cells that were tried out and not chosen are played on too, up to the next guess.
    pub side_lines: usize,
    /// From 0, where a position's value is the estimate at the next guess, to 1, where it is the game's unbiased result.
    pub trust: f64,
    /// Where the positions go.
    pub samples: Vec<Sample>,
}

impl Solver {
    /// Plays with these weights in place of the fitted ones.
    #[doc(hidden)]
    pub fn set_weights(&mut self, weights: &[f32; WEIGHTS]) {
        self.guesser.lookahead.weights = Some(Box::new(*weights));
    }

    /// Plays a game, and returns an estimate of the chance to win such games.
    #[doc(hidden)]
    pub fn study(&mut self, dimensions: Dimensions, mines: usize, first: Position, study: &mut Study) -> f64 {
        self.seen = None;
        let mut known = std::mem::take(&mut self.knowledge);
        known.reset(dimensions, mines);
        let opened = known.open(known.field.index(first), &mut study.open);
        let value = opened.map_or(0.0, |()| self.play_on(&mut known, study, true));
        self.knowledge = known;
        value
    }

    /// A guess counts with its expected value rather than its luck, corrected by how much better or worse
    /// the position after it turns out than it was judged. Off the main line there is no such correction.
    fn play_on(&mut self, known: &mut Knowledge, study: &mut Study, is_main: bool) -> f64 {
        known.open_safe_cells(&mut study.open);
        let Some(Guess { index, risk, reason }) = self.guesser.choose(known, study.effort) else { return 1.0 };
        let _ = known.count();
        let features = self.guesser.lookahead.surveyor.survey(known);
        let expected = match reason {
            Reason::Endgame { wins, .. } => wins,
            _ => {
                let cell = Candidate { index, risk, promise: 0.0 };
                self.guesser.lookahead.try_out(known, known.chances.layouts, cell, 0.0).wins
            }
        };
        let mut value = expected;
        if is_main && !matches!(reason, Reason::Endgame { .. }) {
            let rivals = self.guesser.trials.iter().skip(1).filter(|_| matches!(reason, Reason::Outlook { .. }));
            let rivals: Vec<usize> = rivals.map(|(cell, _)| cell.index).collect();
            for &rival in rivals.iter().step_by(rivals.len() / study.side_lines.max(1) + 1).take(study.side_lines) {
                self.surprise(&mut known.clone(), rival, study, false);
            }
            value += study.trust * self.surprise(known, index, study, true);
        }
        study.samples.push((features, value as f32));
        value
    }

    /// Opens a cell, and tells by how much the position that follows does better than it is judged.
    fn surprise(&mut self, known: &mut Knowledge, index: usize, study: &mut Study, is_main: bool) -> f64 {
        if known.open(index, &mut study.open).is_none() || known.update().is_err() || known.field.unknown == 0 {
            return 0.0;
        }
        let is_stuck = known.field.safe_cells().next().is_none();
        let features = (!is_stuck).then(|| self.guesser.lookahead.surveyor.survey(known));
        let judged = self.guesser.lookahead.value(known, 0.0);
        let value = self.play_on(known, study, is_main);
        study.samples.extend(features.map(|features| (features, value as f32)));
        value - judged
    }
}
