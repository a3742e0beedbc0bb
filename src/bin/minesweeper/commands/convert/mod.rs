//! `convert`: boards and replays, in another format.

mod folder;
mod format;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use minesweeper::Replay;

use crate::store::Store;
use crate::{home, input, recorded};
use format::Format;

const EXAMPLES: &str = "Examples:
  minesweeper convert game.avf game.evf          a replay, for another program
  minesweeper convert 12 best.rawvf              game 12 of the history
  minesweeper convert game.rmv -                 the board of a replay, as text
  minesweeper convert game.rmv - --to link       the same as a board link
  minesweeper convert Replays converted          every replay in a folder, as EVF
  minesweeper convert sitting.evfs games/        each game of a set
  minesweeper convert 9x9:4,4,mb071b49fbd1cb6a0d5868 board.mbf";

/// Write a board, a replay or a folder of them in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A replay or board file, a folder of them, a board ID or link, or a game's number in the history
    #[arg(value_name = "IN", value_hint = clap::ValueHint::AnyPath)]
    source: OsString,
    /// A replay (.evf, .rawvf), a board (.mbf, .abf, .txt, .id, .link) or a folder; - prints a text layout
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format [default: by OUT's extension; evf for a folder]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
}

pub fn run(args: &Args) -> Result<()> {
    let source = Path::new(&args.source);
    let target = args.target.as_path();
    ensure!(!is_same_file(source, target), "{} is both IN and OUT: choose another name", target.display());
    if is_folder_meant(source, target)? {
        return folder::convert(source, target, args.to.unwrap_or(Format::Evf));
    }
    let format = match args.to {
        Some(format) => format,
        None if target == "-" => Format::Txt,
        None => Format::named_by(target)?,
    };
    let contents = if format.holds_moves() {
        format.write_replay(&replay(&args.source)?)
    } else {
        let layout = recorded::board(&args.source)?;
        if let Some(start) = layout.start().filter(|_| format.drops_start() && io::stderr().is_terminal()) {
            writeln!(io::stderr(), "note: this format has no place for the start cell, which is {start}")?;
        }
        format.write_board(&layout)
    };
    let refused = || format!("cannot write {}", target.display());
    let contents = contents.with_context(refused)?;
    if target == "-" {
        return Ok(io::stdout().write_all(&contents)?);
    }
    ensure!(target.with_file_name(".").is_dir(), "{}: its folder does not exist", refused());
    save(target, &contents).with_context(refused)
}

/// OUT is a folder if it is one already, ends in a slash, or IN is one.
fn is_folder_meant(source: &Path, target: &Path) -> Result<bool> {
    if target != "-" && (target.is_dir() || target.to_string_lossy().ends_with(path::is_separator)) {
        return Ok(true);
    }
    let is_folder = source != "-" && source.is_dir() && input::game_number(source.as_os_str()).is_none();
    let is_file_meant = target == "-" || target.exists() || Format::named_by(target).is_ok();
    ensure!(
        !(is_folder && is_file_meant),
        "{} is a folder, so OUT must be one too: choose the format with --to",
        source.display()
    );
    Ok(is_folder)
}

fn replay(source: &OsStr) -> Result<Replay> {
    if let Some(number) = input::game_number(source) {
        return stored_replay(number);
    }
    if input::is_id(source) {
        input::layout(source)?;
        bail!("a board ID holds no moves, and so makes no replay: end OUT in .mbf or .txt");
    }
    input::replay(source.as_ref())
}

fn stored_replay(number: u32) -> Result<Replay> {
    let (entry, record, path) = recorded::stored_game(&Store::open_to_read()?, number)?;
    let game = || format!("game {number}");
    let mut replay = Replay::from_ended(&record).with_context(game)?;
    if let Some(path) = path {
        replay = replay.with_path(&path).with_context(game)?;
    }
    if let Some(program) = entry.program {
        replay = replay.with_program(&program);
    }
    Ok(replay.with_player(&entry.player.unwrap_or_default()).with_played_at(entry.played.unwrap_or_default()))
}

fn is_same_file(source: &Path, target: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).ok().filter(|_| path != "-");
    real(source).is_some_and(|source| Some(source) == real(target))
}

/// Writes all of a file or none of it.
fn save(target: &Path, contents: &[u8]) -> Result<()> {
    if let Ok(old) = fs::metadata(target) {
        // A pipe or a device is written to, and not replaced.
        if !old.is_file() {
            return Ok(fs::write(target, contents)?);
        }
        ensure!(!old.permissions().readonly(), "it is read-only");
    }
    Ok(home::replace(target, contents)?)
}
