//! The best cell to open when none is safe.

mod advice;
mod effort;
mod endgame;
pub(super) mod features;
mod layouts;
mod lookahead;
pub(super) mod network;
mod prospect;
pub(super) mod study;
mod toss_up;

pub use advice::Advice;
pub(super) use toss_up::{is_even, is_toss_up};

use super::knowledge::Knowledge;
use advice::Reason;
use effort::Budget;
pub use effort::Effort;
use endgame::Endgame;
use layouts::MOST_CELLS;
use lookahead::{Lookahead, Trial};
use prospect::{Candidate, add_candidates};

/// A cell by its index in the field, and why it was chosen.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub index: usize,
    risk: f64,
    reason: Reason,
}

#[derive(Clone, Default)]
pub(super) struct Guesser {
    endgame: Endgame,
    lookahead: Lookahead,
    candidates: Vec<Candidate>,
    trials: Vec<(Candidate, Trial)>,
}

/// The least risk; of equals, the cell with the fewest unknown neighbours, which is the likeliest to clear them.
fn safest(known: &Knowledge) -> Option<Guess> {
    let least = known.field.unknown_cells().map(|index| known.chance(index)).fold(1.0, f64::min);
    let equals = known.field.unknown_cells().filter(|&index| known.chance(index) <= least * (1.0 + 1e-12));
    let index = equals.min_by_key(|&index| known.field.cells[index].unknown().count_ones().wrapping_sub(1))?;
    Some(Guess { index, risk: known.chance(index), reason: Reason::Safest })
}

impl Guesser {
    /// The guess in a position that was [counted afresh](Knowledge::recount) and has no safe cell;
    /// `None` if nothing is unknown. It leaves the chances stale.
    pub fn choose(&mut self, known: &mut Knowledge, effort: Effort) -> Option<Guess> {
        // A position that is hard to count once cannot be counted dozens of times.
        let is_light = |budget: &Budget| known.chances.is_exact && known.chances.work <= budget.lookahead / 8;
        let Some(budget) = effort.budget().filter(is_light) else { return safest(known) };
        let safest = safest(known)?;
        let chosen = unavoidable(known)
            .or_else(|| self.in_region(known, budget))
            .or_else(|| self.in_endgame(known, budget))
            .or_else(|| self.look_ahead(known, budget));
        Some(chosen.unwrap_or(safest))
    }

    /// As [`choose`](Self::choose), and compares the guess with the safest cell.
    pub fn advise(&mut self, known: &mut Knowledge, effort: Effort) -> Option<Advice> {
        let (safest, layouts) = (safest(known)?, known.chances.layouts);
        let Guess { index, risk, mut reason } = self.choose(known, effort)?;
        let is_safest = risk <= safest.risk * (1.0 + 1e-12);
        match &mut reason {
            _ if is_safest => {}
            Reason::Endgame { rival, .. } => {
                let place = self.endgame.layouts.cells.iter().position(|&cell| cell == safest.index)?;
                self.endgame.begin(effort.budget()?.endgame);
                *rival = self.endgame.wins_after(place).map(|wins| f64::from(wins) / layouts.to_f64());
            }
            Reason::Outlook { rival, .. } => {
                let tried = self.trials.iter().find(|(cell, _)| cell.index == safest.index).map(|&(_, trial)| trial);
                let cell = Candidate { index: safest.index, risk: safest.risk, promise: 0.0 };
                let trial = tried.unwrap_or_else(|| self.lookahead.try_out(known, layouts, cell, 0.0));
                *rival = trial.is_alive.then_some(trial.progress);
            }
            _ => {}
        }
        let cell = known.field.position(index);
        let safest = if is_safest { (cell, risk) } else { (known.field.position(safest.index), safest.risk) };
        Some(Advice { cell, risk, safest, reason })
    }

    /// The exact optimum, and the share of the listed layouts that it wins.
    fn search(
        &mut self,
        known: &Knowledge,
        cells: impl Iterator<Item = usize>,
        mines: usize,
        budget: Budget,
    ) -> Option<(usize, f64)> {
        if !self.endgame.layouts.list(&known.field, cells, mines, budget.endgame / 16) {
            return None;
        }
        self.endgame.begin(budget.endgame);
        let (place, wins) = self.endgame.best()?;
        Some((self.endgame.layouts.cells[place], f64::from(wins) / self.endgame.layouts.all.len() as f64))
    }

    /// A part that touches no other unknown cell and has a fixed count of mines is a game of its own.
    fn in_region(&mut self, known: &Knowledge, budget: Budget) -> Option<Guess> {
        let mut start = 0;
        known.chances.parts.iter().find_map(|part| {
            let cells = &known.chances.frontier[std::mem::replace(&mut start, part.end)..part.end];
            let (mines, _) =
                part.fixed.filter(|fixed| cells.len() <= MOST_CELLS && fixed.1.to_f64() <= budget.layouts)?;
            let mut beside = cells.iter().flat_map(|&cell| known.field.unknown_around(cell as usize));
            if cells.len() == known.field.unknown || !beside.all(|near| cells.contains(&(near as u32))) {
                return None;
            }
            let (index, wins) = self.search(known, cells.iter().map(|&cell| cell as usize), mines, budget)?;
            Some(Guess { index, risk: known.chance(index), reason: Reason::Region { wins } })
        })
    }

    fn in_endgame(&mut self, known: &Knowledge, budget: Budget) -> Option<Guess> {
        if known.chances.layouts.to_f64() > budget.layouts {
            return None;
        }
        let interior = known.field.unknown_cells().filter(|&index| known.field.cells[index].is_interior());
        let cells = known.chances.frontier.iter().map(|&index| index as usize).chain(interior);
        let (index, wins) = self.search(known, cells, known.field.mines as usize, budget)?;
        Some(Guess { index, risk: known.chance(index), reason: Reason::Endgame { wins, rival: None } })
    }

    fn look_ahead(&mut self, known: &mut Knowledge, budget: Budget) -> Option<Guess> {
        let (layouts, limit) = (known.chances.layouts, known.work + budget.lookahead);
        self.candidates.clear();
        add_candidates(known, budget.candidates, &mut self.candidates);
        self.trials.clear();
        self.lookahead.limit = limit;
        let mut best = 0.0;
        for &cell in &self.candidates {
            if known.work < limit && 1.0 - cell.risk > best {
                let trial = self.lookahead.try_out(known, layouts, cell, 0.0);
                best = if trial.is_alive { trial.wins.max(best) } else { best };
                self.trials.push((cell, trial));
            }
        }
        let mut left = &mut self.trials[..];
        rank(left);
        for round in budget.rounds {
            let least = left.first()?.1.wins * round.share;
            let close =
                left.iter().take(round.cells).take_while(|(_, trial)| trial.is_alive && trial.wins >= least).count();
            if close < 2 || known.work > limit {
                break;
            }
            left = &mut left[..close];
            for (cell, trial) in &mut *left {
                *trial = self.lookahead.try_out(known, layouts, *cell, round.reach);
            }
            rank(left);
        }
        let &(Candidate { index, risk, .. }, trial) = self.trials.first()?;
        Some(Guess { index, risk, reason: Reason::Outlook { progress: trial.progress, rival: None } })
    }
}

/// The best first, and last those that can tell nothing.
fn rank(trials: &mut [(Candidate, Trial)]) {
    trials.sort_by(|(_, a), (_, b)| b.is_alive.cmp(&a.is_alive).then(b.wins.total_cmp(&a.wins)));
}

/// A guess that is due whatever else is played. If there is none, the chances are left as they were.
fn unavoidable(known: &mut Knowledge) -> Option<Guess> {
    let frontier = known.chances.frontier.iter().map(|&index| index as usize);
    if let Some(index) = frontier.clone().find(|&index| toss_up::has_twin(&known.field, index)) {
        let risk = known.chance(index);
        return Some(Guess { index, risk, reason: if is_even(risk) { Reason::TossUp } else { Reason::Twin } });
    }
    let suspects = toss_up::suspects(known);
    let found = suspects.iter().find(|&&index| is_toss_up(known, index));
    if found.is_none() && !suspects.is_empty() {
        known.count().ok()?;
    }
    found.map(|&index| Guess { index, risk: 0.5, reason: Reason::TossUp })
}
