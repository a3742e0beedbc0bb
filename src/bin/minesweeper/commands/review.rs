//! `review`: the verdict on each move of a recorded game.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use minesweeper::{Coach, Move, Record, Review, ReviewedMove, Session, Verdict};
use serde::Serialize;

use super::json;
use crate::recorded::Recorded;
use crate::tui;

const EXAMPLES: &str = "\
Examples:
  minesweeper review                  the latest game that has ended
  minesweeper review 12               game 12 of `minesweeper history`
  minesweeper review game.avf --json  a replay file, for a program";

/// Judge each move of a recorded game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A replay file, - for standard input, or a game's number in the history [default: the latest game]
    #[arg(value_name = "FILE|NUMBER")]
    game: Option<PathBuf>,
    /// Print the review as text; the default when input or output is not a terminal
    #[arg(long)]
    plain: bool,
    /// Print the review as one JSON object
    #[arg(long, conflicts_with = "plain")]
    json: bool,
    #[command(flatten)]
    looks: tui::Looks,
}

pub fn run(args: &Args) -> Result<()> {
    let game = Recorded::named(args.game.as_ref())?;
    if !args.json && !args.plain && tui::is_available() {
        return tui::review(&args.looks, game);
    }
    let (review, mut output) = (Review::of(&game.record)?, BufWriter::new(io::stdout().lock()));
    if args.json {
        return Ok(json::write(&mut output, &Report::new(&game.record, &review))?);
    }
    writeln!(output, "{}\n\n{}\n", game.about, review.listing())?;
    if let Some(fatal) = review.loss() {
        for stage in fatal.explain(&Session::replay(&game.record, fatal.event), &mut Coach::new()) {
            writeln!(output, "{}: {stage}", stage.title())?;
        }
        writeln!(output)?;
    }
    writeln!(output, "{review}")?;
    Ok(output.flush()?)
}

#[derive(Serialize)]
struct Report {
    width: usize,
    height: usize,
    mines: usize,
    won: bool,
    seconds: f64,
    bbbv: usize,
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    clicks: usize,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    cell: json::Cell,
    verdict: &'static str,
    risk: Option<f64>,
    chord: bool,
    pattern: Option<&'static str>,
    seconds: f64,
    fatal: bool,
    guess: Option<&'static str>,
}

impl Report {
    fn new(record: &Record, review: &Review) -> Self {
        let (start, figures) = (Session::replay(record, 0), review.figures());
        let judged = |judged: &ReviewedMove| Judged {
            cell: json::cell(judged.action.position()),
            verdict: judged.verdict.name(),
            risk: (judged.verdict != Verdict::Unjudged).then_some(judged.risk),
            chord: matches!(judged.action, Move::Chord(_)),
            pattern: judged.pattern.map(|pattern| pattern.name()),
            seconds: seconds(judged.clock),
            fatal: judged.fatal,
            guess: judged.guess.map(|guess| guess.name()),
        };
        Self {
            width: start.view().dimensions().width(),
            height: start.view().dimensions().height(),
            mines: start.view().mine_count(),
            won: figures.is_won(),
            seconds: seconds(figures.time()),
            bbbv: figures.bbbv(),
            solved_bbbv: figures.solved_bbbv(),
            openings: figures.openings(),
            islands: figures.islands(),
            clicks: figures.clicks(),
            bbbv_per_second: figures.bbbv_per_second(),
            efficiency: figures.efficiency(),
            moves: review.moves().iter().map(judged).collect(),
        }
    }
}

/// To the millisecond, and so with no stray digits.
fn seconds(time: std::time::Duration) -> f64 {
    time.as_millis() as f64 / 1e3
}
