//! `history`: past games.

pub(super) mod export;

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use minesweeper::internal::count;
use serde::Serialize;

use crate::args::between;
use crate::report;
use crate::store::{Ending, Entry, Number, Store};
use export::{Board, Format, rounded};

/// How many games the table shows unless told otherwise.
const SHOWN: usize = 20;

const EXAMPLES: &str = "\
Examples:
  minesweeper history                    the latest games, with their numbers
  minesweeper review 12                  what the coach says of game 12
  minesweeper history --csv > games.csv  every game, for a spreadsheet";

/// List past games, the latest last
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only the latest N games; by default 20 in the table, and all in JSON and CSV
    #[arg(long, value_name = "N", value_parser = between(1, u32::MAX as usize), allow_negative_numbers = true)]
    last: Option<usize>,
    /// Every game
    #[arg(long, conflicts_with = "last")]
    all: bool,
    #[command(flatten)]
    format: Format,
}

/// A game in JSON and CSV.
#[derive(Default, Serialize)]
struct Line<'a> {
    number: Number,
    played: Option<String>,
    result: &'a str,
    won: bool,
    #[serde(flatten)]
    board: Board<'a>,
    seconds: f64,
    moves: u32,
    bbbv: Option<u32>,
    solved_bbbv: Option<u32>,
    clicks: Option<u32>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    flagless: bool,
    assisted: bool,
    undone: bool,
    resumable: bool,
    cause: Option<&'a str>,
    daily: Option<&'a str>,
    own: bool,
    player: Option<&'a str>,
}

impl<'a> From<&'a Entry> for Line<'a> {
    fn from(entry: &'a Entry) -> Self {
        let score = &entry.score;
        Self {
            number: entry.number,
            played: entry.played.map(|played| format!("{played:.0}")),
            result: score.ending.name(),
            won: score.ending == Ending::Won,
            board: Board::from(&entry.kind),
            seconds: rounded(score.time.as_secs_f64()),
            moves: score.moves,
            bbbv: score.bbbv,
            solved_bbbv: score.solved_bbbv,
            clicks: score.clicks,
            bbbv_per_second: score.bbbv_per_second().map(rounded),
            efficiency: score.efficiency().map(rounded),
            flagless: score.flagless,
            assisted: score.assisted,
            undone: entry.undone,
            resumable: entry.resumable,
            cause: entry.cause.as_deref(),
            daily: entry.daily.as_deref(),
            own: entry.own,
            player: entry.player.as_deref(),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let store = Store::open_to_read()?;
    let most = args.last.unwrap_or(if args.all || !args.format.is_text() { usize::MAX } else { SHOWN });
    let entries = store.entries(0, most)?;
    let mut output = BufWriter::new(io::stdout().lock());
    if args.format.is_text() {
        table(&mut output, &entries, store.count()?)?;
    } else {
        args.format.write(&mut output, entries.iter().rev().map(Line::from))?;
    }
    Ok(output.flush()?)
}

fn table(output: &mut impl Write, entries: &[Entry], games: usize) -> io::Result<()> {
    if entries.is_empty() {
        return writeln!(output, "{}", report::EMPTY);
    }
    writeln!(output, "{}", report::games_heading())?;
    entries.iter().rev().try_for_each(|entry| writeln!(output, "{}", report::game_line(entry)))?;
    if entries.len() < games {
        writeln!(output, "The latest {} of {}; --all lists every one.", entries.len(), count(games, "game"))?;
    }
    Ok(())
}
