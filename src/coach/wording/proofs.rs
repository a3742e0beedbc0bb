//! The words for proofs by cases and for mine counting.

use super::{Clue, Position, Style, Wording, mines, needs, plural, spelled, words};
use crate::coach::facts::Claim;
use crate::coach::sweep::{Budget, Sweep};

/// The most numbers whose demands are told one by one.
const MOST_TOLD: usize = 4;
/// The work for finding whether a supposition needs too many mines or too few.
const WORK: usize = 1_000_000;

impl Wording<'_> {
    /// One of the cells concluded, which stands for them all.
    fn claim(&self) -> Claim {
        self.finding.claims().next().expect("a finding concludes something")
    }

    fn concluded(&self) -> String {
        match self.claim().mine {
            true => self.are_mines("the marked cell", "the marked cells"),
            false => self.are_safe("the marked cell", "the marked cells"),
        }
    }

    /// `if (1, 2) were a mine`.
    fn supposing(&self) -> String {
        let (claim, article) = (self.claim(), plural(self.finding.claims().count(), "the", "a"));
        let (is, were) = if claim.mine { ("a mine", "safe") } else { ("safe", "a mine") };
        format!("if {} were {were}", self.cells(&[claim.cell], "and", &format!("{article} cell shown as {is}")))
    }

    fn so(&self) -> String {
        match (self.finding.claims().count(), self.claim().mine, self.style) {
            (1, true, _) => "So it is a mine.".to_owned(),
            (1, false, _) => "So it is safe.".to_owned(),
            (_, _, Style::Spoken) => format!("So, by the same reasoning for each, {}.", self.concluded()),
            (_, _, Style::Drawn) => format!("So {}.", self.concluded()),
        }
    }

    pub(super) fn cases(&self) -> String {
        let mut hubs = self.finding.clues.iter().filter(|_| self.finding.clues.len() <= MOST_TOLD);
        hubs.find_map(|&hub| self.adding_up(hub)).unwrap_or_else(|| self.following())
    }

    /// If the other numbers each bound the mines in a part of one number's cells, and the bounds add up.
    fn adding_up(&self, hub: Clue) -> Option<String> {
        let claim = self.claim();
        let others: Vec<Clue> = self.finding.clues.iter().copied().filter(|&other| other != hub).collect();
        let sharers = |cell: Position| others.iter().filter(|other| other.touches(cell)).count();
        let own = hub.cells().filter(|&cell| sharers(cell) == 0).count() as i32;
        let bound =
            |other: &Clue| if claim.mine { other.need } else { other.need - other.apart_from(hub).count() as i32 };
        let sum = others.iter().map(bound).sum::<i32>() + if claim.mine { own } else { 0 };
        let apart = hub.touches(claim.cell) && sharers(claim.cell) == 0 && hub.cells().all(|cell| sharers(cell) <= 1);
        if !apart || sum != hub.need || others.iter().any(|other| bound(other) < 1) {
            return None;
        }
        let start = format!("{} {}", self.number(hub), needs(hub));
        let parts = others.iter().map(|&other| (spelled(bound(&other) as usize), self.number(other)));
        Some(if claim.mine {
            let parts = parts.map(|(most, other)| format!("only {most} from the cells it shares with {other}"));
            let mined = self.are_mines("its other cell", "its other cells");
            format!("{start}, but can get {}. So {mined}.", words::list(parts, "and"))
        } else {
            let parts = words::list(parts.map(|(least, other)| format!("{least} with {other}")), "and");
            format!("{start}. It must share {parts}, each in different cells, so {}.", self.others_are_safe())
        })
    }

    /// Supposes the opposite, and follows what single numbers then demand.
    fn following(&self) -> String {
        let mut clues: Vec<Clue> = self.finding.clues.iter().map(|clue| clue.given(self.claim().denied())).collect();
        let mut told = Vec::new();
        while told.len() < MOST_TOLD && !clues.iter().any(|clue| clue.is_broken()) {
            let Some(next) = clues.iter().position(|clue| !clue.is_undecided()) else { break };
            let forced = clues.remove(next);
            told.push(self.demand(forced));
            for cell in forced.cells() {
                clues.iter_mut().for_each(|clue| *clue = clue.given(Claim { cell, mine: forced.need > 0 }));
            }
        }
        told.push(match clues.iter().find(|clue| clue.is_broken()) {
            Some(&clue) if clue.need < 0 => format!("{} would have too many mines", self.number(clue)),
            Some(&clue) => format!("{} could not get enough mines", self.number(clue)),
            None => format!(
                "{} could not {} be right, wherever their mines lay",
                self.numbers(&clues),
                if clues.len() == 2 { "both" } else { "all" }
            ),
        });
        let last = told.pop().unwrap_or_default();
        let before = if told.is_empty() { String::new() } else { format!("{}, and then ", told.join(", ")) };
        format!("{}, {before}{last}. {}", self.supposing(), self.so())
    }

    fn demand(&self, clue: Clue) -> String {
        let (number, cells): (_, Vec<Position>) = (self.number(clue), clue.cells().collect());
        let rest = self.cells(&cells, "and", plural(cells.len(), "its last cell", "its other cells"));
        match clue.need {
            0 => format!("{number} would make {rest} safe"),
            need => format!("{number} would need {} in {rest}", plural(need as usize, "a mine", "mines")),
        }
    }

    pub(super) fn counting(&self) -> String {
        let (claim, clues, left) = (self.claim(), &self.finding.clues, self.facts.mines_left());
        let count = format!("{} {} left to find", mines(left as i32), plural(left, "is", "are"));
        let (numbers, verb) = (self.numbers(clues), plural(clues.len(), "s", ""));
        let elsewhere = ("the one closed cell elsewhere", "all the closed cells elsewhere");
        match (claim.mine, clues.is_empty(), clues.iter().any(|clue| clue.touches(claim.cell))) {
            (false, true, _) => {
                let safe = self.are_safe("the last closed cell", "all the other closed cells");
                format!("no mine is left to find, so {safe}.")
            }
            (true, true, _) => {
                format!("{count}, and just as many cells, so {}.", self.are_mines("that cell", "they all"))
            }
            (false, _, false) => {
                let (all, safe) = (plural(left, "it", "them all"), self.are_safe(elsewhere.0, elsewhere.1));
                format!("only {count}, and {numbers} need{verb} {all}. So {safe}.")
            }
            (true, _, false) => {
                let taken = spelled(left.saturating_sub(self.finding.mined.len()));
                format!(
                    "{count}, and {numbers} can take only {taken}. So {}.",
                    self.are_mines(elsewhere.0, elsewhere.1)
                )
            }
            (_, _, true) => format!(
                "{count}. {}, {numbers} would {}. {}",
                words::capital(&self.supposing()),
                self.miscount(),
                self.so()
            ),
        }
    }

    /// How the count goes wrong if the claim is false.
    fn miscount(&self) -> &'static str {
        let supposed = self.claim().denied();
        let clues: Vec<Clue> = self.finding.clues.iter().map(|clue| clue.given(supposed)).collect();
        let too_many = |count: usize| count + usize::from(supposed.mine) > self.facts.mines_left();
        match Sweep::counts(&clues, &mut Budget(WORK)) {
            Ok(counts) if counts.iter().all(too_many) => "need more mines than that",
            Ok(counts) if !counts.iter().any(too_many) => "use too few of them, and the rest would have no room",
            _ => "need a different count of mines",
        }
    }
}
