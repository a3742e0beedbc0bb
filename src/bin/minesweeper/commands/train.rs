//! `train`: drills on patterns.

use std::io::{self, BufWriter, IsTerminal};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper::{Console, Pattern};

use crate::args::between;
use crate::drills::course;
use crate::games::seed_or_fresh;
use crate::store::Store;
use crate::tui;

const EXAMPLES: &str = "\
Examples:
  minesweeper train                  your weakest patterns; for a newcomer, every lesson in turn
  minesweeper train --all            every lesson in turn, from the first
  minesweeper train 1-2-1 1-2-2-1    only these
  minesweeper train hole --count 5   five drills";

/// Practise patterns, from a first lesson up to mine counting
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to practise [default: your weakest patterns, or else all]
    #[arg(value_name = "PATTERN", value_parser = pattern(), ignore_case = true, value_delimiter = ',')]
    patterns: Vec<Pattern>,
    /// Take every pattern in turn, whatever the history says
    #[arg(long, conflicts_with = "patterns")]
    all: bool,
    /// Stop after so many drills
    #[arg(long, value_parser = between(1, 1_000_000_usize))]
    count: Option<usize>,
    /// Deal the same drills again
    #[arg(long, value_parser = between(0, u64::MAX))]
    seed: Option<u64>,
    /// Go line by line; the default when input or output is not a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    looks: tui::Looks,
}

fn pattern() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::ALL.iter().map(|pattern| pattern.name())).try_map(|name| name.parse())
}

pub fn run(args: &Args) -> Result<()> {
    let patterns = if args.all { Pattern::ALL } else { &args.patterns };
    let mut course = course(Store::open_to_read().ok().as_ref(), patterns, seed_or_fresh(args.seed)?, args.count);
    if !args.plain && tui::is_available() {
        return tui::train(&args.looks, course);
    }
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    Ok(Console::new(io::stdin().lock(), BufWriter::new(io::stdout().lock())).echoed(on_terminal).train(&mut course)?)
}
