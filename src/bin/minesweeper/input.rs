//! Reading what the user names, within the size limit.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use minesweeper::internal::{MAX_INPUT, decode_text, looks_like_id};
use minesweeper::play::text::quote;
use minesweeper::{Layout, Replay, history};

/// Enough of a file to tell whether it is an exported history.
pub const HISTORY_HEADER: u64 = 1024;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", name(path)))?))
}

/// What to call a file in a message.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Stops one byte over the limit, which the decoders then refuse.
pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open(path)?.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {}", name(path)))?;
    Ok(bytes)
}

/// As [`bytes`], but an exported history is read whole: it grows with every game.
pub fn bytes_or_history(path: &Path) -> Result<Vec<u8>> {
    let failed = || format!("cannot read {}", name(path));
    let mut file = open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(HISTORY_HEADER).read_to_end(&mut bytes).with_context(failed)?;
    let rest = if history::is_file(&bytes) { u64::MAX } else { MAX_INPUT as u64 + 1 - HISTORY_HEADER };
    file.take(rest).read_to_end(&mut bytes).with_context(failed)?;
    Ok(bytes)
}

/// One of the program's own text files; empty if there is none yet.
pub fn optional_text(path: &Path) -> Result<String> {
    if !path.exists() {
        return Ok(String::new());
    }
    decode_text(&bytes(path)?).with_context(|| name(path))
}

/// Whether an argument is meant as a board ID: it looks like one, and no file has that name.
pub fn is_id(argument: &OsStr) -> bool {
    looks_like_id(argument.to_string_lossy().trim()) && !Path::new(argument).exists()
}

/// A board ID, or any file that holds a board.
pub fn layout(argument: &OsStr) -> Result<Layout> {
    let (path, text) = (Path::new(argument), argument.to_string_lossy());
    if is_id(argument) {
        Layout::from_id(&text).with_context(|| quote(&text))
    } else if path == "-" || path.try_exists().unwrap_or(true) {
        Layout::from_bytes(&bytes(path)?).with_context(|| name(path))
    } else {
        bail!("{text}: no such file, and not a board ID")
    }
}

/// A replay file of any format.
pub fn replay(path: &Path) -> Result<Replay> {
    Replay::from_bytes(&bytes(path)?).with_context(|| name(path))
}

/// The number of a game in the history, if the argument is one and no file has that name.
pub fn game_number(argument: &OsStr) -> Option<u32> {
    let digits = argument.to_str().filter(|text| !text.starts_with('+'))?;
    digits.parse().ok().filter(|_| !Path::new(argument).is_file())
}
