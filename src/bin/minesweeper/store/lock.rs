//! Who plays a game now. The system drops a file lock however its process ends.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::Number;

/// While it is held, no other program takes up the game.
pub(super) struct Lock {
    path: PathBuf,
    /// `None` on a disk that takes no lock.
    file: Option<File>,
}

impl Lock {
    /// `None` if the game is live elsewhere.
    pub fn take(history: &Path, game: Number) -> Option<Self> {
        let path = history.with_file_name("live").join(game.to_string());
        let create = || fs::create_dir_all(history.with_file_name("live")).and_then(|()| File::create(&path));
        let file = history.is_file().then(|| create().or_else(|_| File::open(&path)).ok()).flatten();
        let is_held = matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_held).then_some(Self { path, file })
    }

    /// Only for a game that cannot be resumed: two programs could lock the old file and a new one.
    pub fn remove(self) {
        drop(self.file);
        let _ = fs::remove_file(self.path);
    }
}
