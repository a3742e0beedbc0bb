//! What can be wrong with the history, in words that say what to do.

use std::io;
use std::path::{Path, PathBuf};

use minesweeper::RecordError;
use rusqlite::ErrorCode;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no home folder for the history: set MINESWEEPER_HOME")]
    NoHome,
    #[error("{} {fault}", path.display())]
    File { path: PathBuf, fault: Fault },
}

/// Each message follows the file's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("is damaged ({0}). It is left as it is: move it away to start a new history")]
    Damaged(String),
    #[error("is from a newer version of the game. It is left as it is: upgrade to use it")]
    Newer,
    #[error("is the database of another program. It is left as it is: move it away to start a new history")]
    Foreign,
    #[error("is locked by another program")]
    Busy,
    #[error("cannot be used: {0}")]
    Unusable(String),
}

impl StoreError {
    /// Whether to try again later: a disk may get room, but a damaged file must be left alone.
    pub(super) fn may_pass(&self) -> bool {
        matches!(self, Self::File { fault: Fault::Busy | Fault::Unusable(_), .. })
    }
}

impl Fault {
    pub(super) fn unreadable_game() -> Self {
        Self::Damaged("a game in it cannot be read".to_owned())
    }

    pub(super) fn unreadable_kind() -> Self {
        Self::Damaged("a kind of board in it cannot be read".to_owned())
    }

    pub(super) fn at(self, path: &Path) -> StoreError {
        StoreError::File { path: path.to_owned(), fault: self }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let unusable = |cause: &str| Self::Unusable(cause.to_owned());
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => unusable("the disk is full"),
            Some(ErrorCode::ReadOnly) => unusable("it is read-only"),
            Some(ErrorCode::CannotOpen) => unusable("it cannot be opened; the folder may be read-only"),
            Some(ErrorCode::SystemIoFailure) => unusable("the disk failed, and may be full"),
            // A table that is missing, and a value of the wrong type, are damage too.
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) | None => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Unusable(error.to_string()),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Newer => Self::Newer,
            _ => Self::unreadable_game(),
        }
    }
}
