use crate::dealer::DealError;
use crate::grid::{Dimensions, Position};
use crate::words;

/// Why a move was refused. A refused move changes nothing and is not counted.
///
/// As an `i32`, a move off the board or an open on a flag is -2, and any other refusal -1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is not on a board of these dimensions.
    #[error("that cell is off the board: rows go from 0 to {}, columns from 0 to {}", .0.height() - 1, .0.width() - 1)]
    OffBoard(Dimensions),
    /// A flagged cell cannot be opened.
    #[error("{0} has a flag: take it off first")]
    Flagged(Position),
    /// The cell is open already.
    #[error("{0} is already open")]
    AlreadyOpen(Position),
    /// There is no flag to take off.
    #[error("{0} has no flag to take off")]
    NotFlagged(Position),
    /// The move starts from an open number, and this cell is closed.
    #[error("{0} is closed: a chord needs an open number")]
    NotOpen(Position),
    /// The number and the flags around it differ.
    #[error("the {number} at {at} has {} around it: a chord needs as many as the number", words::count((*.flags).into(), "flag"))]
    #[non_exhaustive]
    FlagsDiffer {
        /// The open cell.
        at: Position,
        /// Its number.
        number: u8,
        /// The flags around it.
        flags: u8,
    },
    /// Every neighbour is open or flagged.
    #[error("there is nothing left to open around {0}")]
    NothingToOpen(Position),
    /// The number's closed neighbours are not all mines, or all have flags.
    #[error("the number at {0} leaves nothing to flag for certain")]
    NothingToFlag(Position),
    /// The basic rules have no numbers.
    #[error("chords and hints need numbers, and the basic rules have none")]
    NeedsNumbers,
    /// There are no chances to show while the first cell is promised to be safe.
    #[error("the first cell is safe: open it, and then there are chances to show")]
    NothingOpen,
    /// The board is fair only from its start cell.
    #[error("this board starts at {0}: open that cell first")]
    StartElsewhere(Position),
    /// No board can be dealt from this first cell.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// The game has been won or lost.
    #[error("the game is over")]
    GameOver,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// Only a paused game resumes.
    #[error("the game is not paused")]
    NotPaused,
    /// No move stands.
    #[error("there is no move to undo")]
    NothingToUndo,
}

impl Refusal {
    /// A name for programs, which stays the same when the message changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::OffBoard(_) => "off-board",
            Self::Flagged(_) => "flagged",
            Self::AlreadyOpen(_) => "already-open",
            Self::NotFlagged(_) => "not-flagged",
            Self::NotOpen(_) => "not-open",
            Self::FlagsDiffer { .. } => "flags-differ",
            Self::NothingToOpen(_) => "nothing-to-open",
            Self::NothingToFlag(_) => "nothing-to-flag",
            Self::NeedsNumbers => "needs-numbers",
            Self::NothingOpen => "nothing-open",
            Self::StartElsewhere(_) => "start-elsewhere",
            Self::Deal(_) => "cannot-deal",
            Self::GameOver => "game-over",
            Self::Paused => "paused",
            Self::NotPaused => "not-paused",
            Self::NothingToUndo => "nothing-to-undo",
        }
    }
}

impl From<Refusal> for i32 {
    fn from(refusal: Refusal) -> i32 {
        match refusal {
            Refusal::OffBoard(_) | Refusal::Flagged(_) => -2,
            _ => -1,
        }
    }
}
