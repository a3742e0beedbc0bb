//! One step of a proof, as callers see it.

use std::fmt;

use super::facts::{Facts, Finding};
use super::wording::{Style, Wording};
use super::{Hardness, Mark, Pattern, shapes};
use crate::grid::Position;

/// One step of reasoning.
///
/// Its [safe](Self::safe) and [mined](Self::mined) cells, taken together, follow from its
/// [numbers](Self::numbers), the cells that earlier steps settled and, if it [uses the total](Self::uses_total),
/// the mine count. They follow from no fewer of its numbers, nor without the count if it uses that.
///
/// It prints as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pattern: Pattern,
    numbers: Vec<Position>,
    safe: Vec<Position>,
    mined: Vec<Position>,
    text: String,
    pub(super) caption: String,
    /// What else the caption speaks of.
    context: Vec<(Position, Mark)>,
}

impl Deduction {
    /// Puts a chain into words, each step as it looks after those before it.
    pub(super) fn chain(mut facts: Facts, findings: Vec<Finding>) -> Vec<Self> {
        let step = |mut finding: Finding| {
            if finding.pattern.hardness() == Hardness::OneNumber {
                // The search knew more than the chain has told, or less.
                finding = shapes::single(facts.clue(finding.clues[0].at)?)?;
            }
            let step = Self::new(&facts, &finding);
            facts.settle(&finding);
            Some(step)
        };
        findings.into_iter().filter_map(step).collect()
    }

    fn new(facts: &Facts, finding: &Finding) -> Self {
        let mut numbers: Vec<Position> = finding.clues.iter().map(|clue| clue.at).collect();
        numbers.sort();
        let known = numbers.iter().flat_map(|&at| facts.settled_around(at)).filter(|claim| claim.mine);
        let mut context: Vec<_> = known.map(|claim| (claim.cell, Mark::KnownMine)).collect();
        if let (Hardness::Pattern, &[one, other]) = (finding.pattern.hardness(), finding.clues.as_slice()) {
            context.extend(one.shared(other).map(|cell| (cell, Mark::Shared)));
        }
        let say = |style| Wording { facts, finding, style }.sentences();
        let (pattern, safe, mined) = (finding.pattern, finding.safe.clone(), finding.mined.clone());
        Self { pattern, numbers, safe, mined, text: say(Style::Spoken), caption: say(Style::Drawn), context }
    }

    /// The kind of reasoning.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// The open cells whose numbers it uses, in reading order.
    pub fn numbers(&self) -> &[Position] {
        &self.numbers
    }

    /// Whether it needs the count of mines.
    pub fn uses_total(&self) -> bool {
        self.pattern == Pattern::Counting
    }

    /// The cells that it proves safe, in reading order.
    pub fn safe(&self) -> &[Position] {
        &self.safe
    }

    /// The cells that it proves to be mines, in reading order.
    pub fn mined(&self) -> &[Position] {
        &self.mined
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (Position, Mark)> {
        let lists = [(&self.numbers, Mark::Number), (&self.safe, Mark::Safe), (&self.mined, Mark::Mine)];
        let marks = lists.into_iter().flat_map(|(cells, mark)| cells.iter().map(move |&cell| (cell, mark)));
        self.context.iter().copied().chain(marks)
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
