//! What the coach or a review says, and draws over the board.

use minesweeper::play::{Explanation, Topic};
use minesweeper::{Dimensions, Stage};
use serde::Serialize;
use tsify::Tsify;

use crate::cell;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Area,
    Clue,
    Shared,
    Known,
    Mined,
    Safe,
    Guess,
    Played,
    KnownSafe,
    SupposedMine,
    SupposedSafe,
    Clash,
    Counted,
}

impl From<minesweeper::Mark> for Mark {
    fn from(mark: minesweeper::Mark) -> Self {
        match mark {
            minesweeper::Mark::Number => Self::Clue,
            minesweeper::Mark::Shared => Self::Shared,
            minesweeper::Mark::KnownMine => Self::Known,
            minesweeper::Mark::Mine => Self::Mined,
            minesweeper::Mark::Safe => Self::Safe,
            minesweeper::Mark::Guess => Self::Guess,
            minesweeper::Mark::KnownSafe => Self::KnownSafe,
            minesweeper::Mark::SupposedMine => Self::SupposedMine,
            minesweeper::Mark::SupposedSafe => Self::SupposedSafe,
            minesweeper::Mark::Contradiction => Self::Clash,
            minesweeper::Mark::Counted => Self::Counted,
            _ => Self::Area,
        }
    }
}

/// Words, and the marks that go with them.
#[derive(Serialize, Tsify)]
pub struct Remark {
    pub title: String,
    pub text: String,
    /// The words for a screen reader, if `text` leans on the marks.
    pub spoken: Option<String>,
    pub marks: Vec<(usize, Mark)>,
    /// What the marks mean.
    pub legend: Vec<(Mark, String)>,
    /// The cells that should be in sight.
    pub sight: Vec<usize>,
    /// The cell for the cursor.
    pub focus: Option<usize>,
}

impl Remark {
    pub fn new(title: String, text: String, focus: Option<usize>) -> Self {
        Self {
            title,
            text,
            spoken: None,
            marks: Vec::new(),
            legend: Vec::new(),
            sight: focus.into_iter().collect(),
            focus,
        }
    }

    pub fn of_stage(stage: &Stage, board: Dimensions) -> Self {
        let used = minesweeper::Mark::ALL.iter().filter(|&&mark| stage.marks().any(|(_, other)| other == mark));
        Self {
            title: stage.title().to_owned(),
            text: stage.caption().to_owned(),
            spoken: Some(stage.to_string()),
            marks: stage.marks().map(|(at, mark)| (cell(at, board), mark.into())).collect(),
            legend: used.map(|&mark| (mark.into(), mark.meaning().to_owned())).collect(),
            sight: stage.focus().map(|at| cell(at, board)).collect(),
            focus: None,
        }
    }

    pub fn of_stages(stages: &[Stage], board: Dimensions) -> Vec<Self> {
        stages.iter().map(|stage| Self::of_stage(stage, board)).collect()
    }
}

/// The stage that an explanation is at.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    remark: Remark,
    index: usize,
    count: usize,
    /// Whether it has told a move that the player is still to make.
    tells_move: bool,
    /// Whether it is the verdict on a move that was made.
    judges_move: bool,
}

impl Shown {
    pub fn of(explanation: &Explanation, board: Dimensions) -> Self {
        let focus = explanation.cursor().map(|at| cell(at, board));
        Self {
            remark: Remark { focus, ..Remark::of_stage(explanation.stage(), board) },
            index: explanation.index(),
            count: explanation.stages().len(),
            tells_move: explanation.topic() == Topic::Hint && explanation.action().is_some(),
            judges_move: matches!(explanation.topic(), Topic::Move | Topic::Loss),
        }
    }
}
