//! What the coach or a review says, and draws over the board.

use minesweeper::{Dimensions, Stage};
use serde::Serialize;
use tsify::Tsify;

use crate::cell;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Area,
    Clue,
    Shared,
    Known,
    Mined,
    Safe,
    Guess,
    Played,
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
    /// The cell for the cursor.
    pub focus: Option<usize>,
}

impl Remark {
    pub fn new(title: String, text: String, focus: Option<usize>) -> Self {
        Self { title, text, spoken: None, marks: Vec::new(), focus }
    }

    /// A remark for each stage, numbered if there are several.
    pub fn of_stages(stages: &[Stage], board: Dimensions) -> Vec<Self> {
        let remark = |(number, stage): (usize, &Stage)| {
            let count = if stages.len() > 1 { format!(" ({number}/{})", stages.len()) } else { String::new() };
            Self {
                title: format!("{}{count}", stage.title()),
                text: stage.caption().to_owned(),
                spoken: Some(stage.to_string()),
                marks: stage.marks().map(|(at, mark)| (cell(at, board), mark.into())).collect(),
                focus: None,
            }
        };
        (1..).zip(stages).map(remark).collect()
    }
}
