//! `convert`: a board or a replay, in another format.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use minesweeper::internal::board_of;
use minesweeper::{Layout, Replay};

use crate::recorded::stored_game;
use crate::store::Store;
use crate::{home, input};

const EXAMPLES: &str = "Examples:
  minesweeper convert game.avf game.evf    a replay, for another program
  minesweeper convert 12 best.rawvf        game 12 of the history
  minesweeper convert game.rmv -           the board of a replay, as text
  minesweeper convert 9x9:4,4,mb071b49fbd1cb6a0d5868 board.mbf";

/// Write a board or a replay in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A replay or board file, a board ID (ours or Simon Tatham's), or a game's number in the history
    #[arg(value_name = "IN", value_hint = clap::ValueHint::FilePath)]
    source: OsString,
    /// A replay (.evf, .rawvf) or a board (.mbf, .abf, .txt, .id); - prints a text layout
    #[arg(value_name = "OUT")]
    target: PathBuf,
}

enum Format {
    Evf,
    Rawvf,
    Mbf,
    Text,
    Id,
}

impl Format {
    fn of(target: &Path) -> Result<Self> {
        const ADVICE: &str = "end OUT in .evf or .rawvf for a replay, or in .mbf, .abf, .txt or .id for a board";
        let extension = target.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match extension.as_str() {
            _ if target == "-" => Self::Text,
            "evf" => Self::Evf,
            "rawvf" => Self::Rawvf,
            "mbf" | "abf" => Self::Mbf,
            "txt" => Self::Text,
            "id" => Self::Id,
            "avf" | "rmv" | "mvf" => bail!("{} files are read, but not written: {ADVICE}", extension.to_uppercase()),
            "mine" => bail!("a .mine file holds a position, and positions are not written: {ADVICE}"),
            _ => bail!("the name {} tells no format: {ADVICE}", target.display()),
        })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let (source, target) = (args.source.as_os_str(), args.target.as_path());
    let format = Format::of(target)?;
    ensure!(!is_same_file(source.as_ref(), target), "{} is both IN and OUT: choose another name", target.display());
    let refused = || format!("cannot write {}", target.display());
    let contents = match format {
        Format::Evf => replay(source)?.to_evf().with_context(refused)?,
        Format::Rawvf => replay(source)?.to_rawvf().with_context(refused)?.into_bytes(),
        Format::Mbf => mbf(&board(source)?).with_context(refused)?,
        Format::Text => board(source)?.to_string().into_bytes(),
        Format::Id => (board(source)?.id() + "\n").into_bytes(),
    };
    if target == "-" {
        return Ok(io::stdout().write_all(&contents)?);
    }
    save(target, &contents).with_context(refused)
}

fn replay(source: &OsStr) -> Result<Replay> {
    if let Some(number) = input::game_number(source) {
        let (entry, record, path) = stored_game(&Store::open_to_read()?, number)?;
        let replay = Replay::so_far(&record).with_context(|| format!("game {number}"))?;
        let replay = if let Some(path) = path { replay.with_path(&path)? } else { replay };
        let played = entry.played.unwrap_or_default();
        return Ok(replay.with_player(&entry.player.unwrap_or_default()).with_played_at(played));
    }
    if input::is_id(source) {
        input::layout(source)?;
        bail!("a board ID holds no moves, and so makes no replay: end OUT in .mbf or .txt");
    }
    input::replay(source.as_ref())
}

fn board(source: &OsStr) -> Result<Layout> {
    let Some(number) = input::game_number(source) else { return input::layout(source) };
    let (_, record, _) = stored_game(&Store::open_to_read()?, number)?;
    board_of(&record).with_context(|| format!("game {number} has no board: no cell was opened"))
}

fn mbf(layout: &Layout) -> Result<Vec<u8>> {
    let file = layout.to_mbf()?;
    if let Some(start) = layout.start().filter(|_| io::stderr().is_terminal()) {
        writeln!(io::stderr(), "note: MBF has no place for the start cell, which is {start}")?;
    }
    Ok(file)
}

fn is_same_file(source: &Path, target: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|_| path != "-");
    real(source).is_some_and(|source| Some(source) == real(target))
}

/// Writes all of a file or none of it.
fn save(target: &Path, contents: &[u8]) -> Result<()> {
    match fs::metadata(target) {
        // A pipe or a device is written to, and not replaced.
        Ok(old) if !old.is_file() => return Ok(fs::write(target, contents)?),
        Ok(old) => ensure!(!old.permissions().readonly(), "it is read-only"),
        Err(_) => ensure!(target.with_file_name(".").is_dir(), "its folder does not exist"),
    }
    Ok(home::replace(target, contents)?)
}
