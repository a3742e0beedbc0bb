//! What the coach shows at one time: some words, and marks on the board.

use std::collections::BTreeMap;
use std::fmt;

use super::{Deduction, Hardness, Pattern};
use crate::grid::Position;
use crate::words;

/// A longer run of mines found by single numbers is shown as one stage.
const MOST_SINGLE_STAGES: usize = 3;

/// The most mines that such a stage lists.
const MOST_LISTED: usize = 12;

/// What a marked cell is to the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// In the area to look at.
    Area,
    /// A number that is used.
    Number,
    /// A closed cell that two of the numbers share.
    Shared,
    /// A mine that was known before.
    KnownMine,
    /// Proved to be a mine.
    Mine,
    /// Proved safe.
    Safe,
    /// A cell that is, or was, opened without proof.
    Guess,
}

/// How much a [`Stage`] gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StageKind {
    /// Where to look, or the verdict on a move.
    Look,
    /// A step of the proof.
    Reason,
    /// The move to make.
    Move,
}

/// One page of a [`Hint`](crate::Hint) or of another explanation. It prints as a text that needs no picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    kind: StageKind,
    title: String,
    text: String,
    caption: String,
    marks: BTreeMap<Position, Mark>,
}

impl Stage {
    /// `say` is told whether the words go beside a picture.
    pub(crate) fn new(kind: StageKind, title: &str, say: impl Fn(bool) -> String) -> Self {
        Self { kind, title: title.to_owned(), text: say(false), caption: say(true), marks: BTreeMap::new() }
    }

    pub(crate) fn marking(self, cells: impl IntoIterator<Item = Position>, mark: Mark) -> Self {
        self.with_marks(cells.into_iter().map(|cell| (cell, mark)))
    }

    pub(super) fn with_marks(mut self, marks: impl Iterator<Item = (Position, Mark)>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// The stages that tell a proof.
    pub(crate) fn reasons(steps: &[Deduction]) -> Vec<Self> {
        let mut stages = Vec::new();
        let is_single = |step: &Deduction| step.pattern() == Pattern::AllMines;
        let (before, last) = steps.split_at(steps.len().saturating_sub(1));
        for run in before.chunk_by(|a, b| is_single(a) && is_single(b)).chain([last]) {
            if run.len() > MOST_SINGLE_STAGES {
                stages.push(Self::of_mines(run));
            } else {
                stages.extend(run.iter().map(Self::of_step));
            }
        }
        stages
    }

    fn of_step(step: &Deduction) -> Self {
        let title = match step.pattern().hardness() {
            Hardness::Pattern => format!("{} pattern", step.pattern().title()),
            _ => step.pattern().title().to_owned(),
        };
        Self {
            kind: StageKind::Reason,
            title,
            text: step.to_string(),
            caption: step.caption.clone(),
            marks: step.marks().collect(),
        }
    }

    fn of_mines(steps: &[Deduction]) -> Self {
        let mut mines: Vec<Position> = steps.iter().flat_map(Deduction::mined).copied().collect();
        mines.sort();
        let stage = Self::new(StageKind::Reason, Pattern::AllMines.title(), |drawn| {
            let count = words::spelled(mines.len());
            let which = if drawn || mines.len() > MOST_LISTED {
                String::new()
            } else {
                format!(": {}", words::list(&mines, "and"))
            };
            let numbers = if drawn { "Each marked number touches" } else { "Several numbers touch" };
            format!("{numbers} only as many closed cells as mines, which gives {count} mines{which}.")
        });
        stage.marking(steps.iter().flat_map(Deduction::numbers).copied(), Mark::Number).marking(mines, Mark::Mine)
    }

    /// How much it gives away.
    pub fn kind(&self) -> StageKind {
        self.kind
    }

    /// A heading, such as `1-2-1 pattern`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The words to go beside a board on which the marks are drawn.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// The mark on one cell.
    pub fn mark(&self, at: Position) -> Option<Mark> {
        self.marks.get(&at).copied()
    }

    /// The marked cells, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Position, Mark)> {
        self.marks.iter().map(|(&cell, &mark)| (cell, mark))
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
