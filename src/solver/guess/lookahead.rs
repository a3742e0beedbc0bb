//! Tries out cells: each number that one can show is counted exactly, and the position that follows is judged.

use super::features::Surveyor;
use super::network::{self, FITTED, WEIGHTS};
use super::prospect::{Candidate, add_candidates, glance};
use crate::solver::count::{Weight, Wide};
use crate::solver::knowledge::Knowledge;

/// The share of a cell's outcomes that is judged; the rare high numbers are taken to be like the others.
const ENOUGH: f64 = 0.995;
/// How many guesses are tried further down a line of play.
const GUESSES: usize = 4;
/// What is left of the reach after any move, and of that again after one of several guesses.
const AFTER_A_MOVE: f64 = 0.5;
const AFTER_A_GUESS: f64 = 0.3;

#[derive(Clone, Default)]
pub(super) struct Lookahead {
    pub surveyor: Surveyor,
    /// In place of the fitted ones, while those are being fitted.
    pub weights: Option<Box<[f32; WEIGHTS]>>,
    /// No line is searched further once the work has come to this.
    pub limit: u64,
    /// Those of each position on the way, one list after the other.
    candidates: Vec<Candidate>,
}

/// What opening a cell is worth.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// The estimated chance to win, and the chance to have a safe cell next.
    pub wins: f64,
    pub progress: f64,
    /// Whether it can show more than one number.
    pub is_alive: bool,
}

impl Lookahead {
    /// Opens a cell in thought, in a position with so many `layouts`. What follows is searched
    /// further while its chance times `reach` is at least 1.
    pub fn try_out(&mut self, known: &mut Knowledge, layouts: Wide, cell: Candidate, reach: f64) -> Trial {
        let around = known.field.cells[cell.index];
        let fewest = -around.owed() as u8;
        let (mut wins, mut progress, mut seen, mut outcomes) = (0.0, 0.0, 0.0, 0);
        for number in fewest..=fewest + around.unknown().count_ones() as u8 {
            known.suppose(|known| {
                known.field.open(cell.index, Some(number));
                if known.count().is_ok() {
                    let chance = known.chances.layouts.share(layouts);
                    let is_progress = known.field.unknown == 0 || known.field.safe_cells().next().is_some();
                    progress += if is_progress { chance } else { 0.0 };
                    wins += chance * self.value(known, reach * chance);
                    (seen, outcomes) = (seen + chance, outcomes + 1);
                }
            });
            if seen > (1.0 - cell.risk) * if outcomes > 1 { ENOUGH } else { 1.0 - 1e-9 } {
                break;
            }
        }
        let wins = if seen > 0.0 { wins * (1.0 - cell.risk) / seen } else { 0.0 };
        Trial { wins, progress, is_alive: outcomes > 1 }
    }

    /// The chance to win from the position that was counted last.
    pub fn value(&mut self, known: &mut Knowledge, reach: f64) -> f64 {
        if known.field.unknown == 0 {
            return 1.0;
        }
        let searched =
            if reach >= 1.0 && known.work < self.limit { self.search(known, reach * AFTER_A_MOVE) } else { None };
        searched.unwrap_or_else(|| {
            let features = self.surveyor.survey(known);
            network::forward(self.weights.as_deref().unwrap_or(&FITTED), &features).1.min(1.0).into()
        })
    }

    /// Opens the safe cell that is likeliest to lead on, or else tries the most promising guesses.
    fn search(&mut self, known: &mut Knowledge, reach: f64) -> Option<f64> {
        let (field, layouts) = (&known.field, known.chances.layouts);
        let progress = |index| Some((index, glance(field, index, |near| known.chance(near) as f32)?.progress));
        if let Some((index, promise)) = field.safe_cells().filter_map(progress).max_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(self.try_out(known, layouts, Candidate { index, risk: 0.0, promise }, reach).wins);
        }
        let start = self.candidates.len();
        add_candidates(known, GUESSES, &mut self.candidates);
        let mut best = None;
        for place in start..self.candidates.len() {
            let cell = self.candidates[place];
            if best.is_none_or(|best| 1.0 - cell.risk > best) {
                let wins = self.try_out(known, layouts, cell, reach * AFTER_A_GUESS).wins;
                best = Some(wins.max(best.unwrap_or(0.0)));
            }
        }
        self.candidates.truncate(start);
        best
    }
}
