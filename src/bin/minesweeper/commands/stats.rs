//! `stats`: records and trends.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::history::export::{Board, Format, rounded};
use crate::report;
use crate::store::{Measure, Number, Stats, Store};
use crate::tui;

const EXAMPLES: &str = "\
Assisted games and imported games of other players set no records.

Examples:
  minesweeper stats                    wins, streaks, times and trends
  minesweeper stats --csv > stats.csv  a row for each kind of board";

/// Show records and trends for each kind of board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    format: Format,
    /// Draw the charts in plain ASCII
    #[arg(long)]
    ascii: bool,
}

/// A kind of board in JSON and CSV.
#[derive(Default, Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    board: Board<'a>,
    games: usize,
    wins: usize,
    losses: usize,
    given_up: usize,
    assisted: usize,
    unfinished: usize,
    by_others: usize,
    win_rate: Option<f64>,
    streak: usize,
    best_streak: usize,
    best_game: Option<Number>,
    best_seconds: Option<f64>,
    median_seconds: Option<f64>,
    best_flagless_seconds: Option<f64>,
    best_bbbv_per_second: Option<f64>,
    median_bbbv_per_second: Option<f64>,
    best_efficiency: Option<f64>,
    median_efficiency: Option<f64>,
    causes: BTreeMap<&'a str, usize>,
    seconds_trend: Vec<f64>,
    win_rate_trend: Vec<f64>,
}

impl<'a> From<&'a Stats> for Line<'a> {
    fn from(stats: &'a Stats) -> Self {
        let best = |measure: &Option<Measure>| measure.as_ref().map(|measure| rounded(measure.best));
        let median = |measure: &Option<Measure>| measure.as_ref().map(|measure| rounded(measure.median));
        Self {
            board: Board::from(&stats.kind),
            games: stats.games,
            wins: stats.wins,
            losses: stats.losses(),
            given_up: stats.given_up,
            assisted: stats.assisted,
            unfinished: stats.unfinished,
            by_others: stats.others,
            win_rate: stats.win_rate().map(rounded),
            streak: stats.streak,
            best_streak: stats.best_streak,
            best_game: stats.seconds.as_ref().map(|seconds| seconds.best_game),
            best_seconds: best(&stats.seconds),
            median_seconds: median(&stats.seconds),
            best_flagless_seconds: best(&stats.flagless_seconds),
            best_bbbv_per_second: best(&stats.bbbv_per_second),
            median_bbbv_per_second: median(&stats.bbbv_per_second),
            best_efficiency: best(&stats.efficiency),
            median_efficiency: median(&stats.efficiency),
            causes: stats.causes.iter().map(|(cause, count)| (cause.as_str(), *count)).collect(),
            seconds_trend: stats.seconds.iter().flat_map(|seconds| &seconds.trend).copied().map(rounded).collect(),
            win_rate_trend: stats.win_trend.iter().copied().map(rounded).collect(),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let kinds = Store::open_to_read()?.stats()?;
    let mut output = BufWriter::new(io::stdout().lock());
    if !args.format.is_text() {
        args.format.write(&mut output, kinds.iter().map(Line::from))?;
    } else if kinds.is_empty() {
        writeln!(output, "{}", report::EMPTY)?;
    } else {
        let unicode = !args.ascii && tui::has_unicode();
        let blocks: Vec<String> = kinds.iter().map(|stats| report::kind_lines(stats, unicode).join("\n")).collect();
        writeln!(output, "{}", blocks.join("\n\n"))?;
    }
    Ok(output.flush()?)
}
