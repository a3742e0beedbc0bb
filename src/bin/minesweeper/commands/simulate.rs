//! `simulate`: the solver plays many games.

use std::io::{self, Write};

use anyhow::{Context, Result};
use minesweeper::internal::count;
use minesweeper::{Deal, Effort, Position, Solver};
use rayon::prelude::*;
use serde::Serialize;

use super::json;
use crate::args::{BoardOptions, between, cell, named};
use crate::batch::{self, Threads};
use crate::games::seed_or_fresh;

const HELP: &str = "\
Game i is dealt from seed + i, so the result does not depend on the threads, and runs on
several machines add up if their seeds are as far apart as they have games.

Examples:
  minesweeper simulate --games 10000                         expert, from a safe corner
  minesweeper simulate --deal opening --effort best --seed 0
  minesweeper simulate --size small --difficulty easy --json";

/// Let the solver play many games, and tell how many it wins
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = between(1, u64::from(u32::MAX)))]
    #[arg(allow_negative_numbers = true)]
    games: u64,
    /// How hard the solver thinks about a guess; none takes the safest cell
    #[arg(long, value_parser = named(Effort::ALL, Effort::name), ignore_case = true, default_value_t)]
    effort: Effort,
    /// The first cell to open; the solver picks it by default
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell, allow_hyphen_values = true)]
    start: Option<Position>,
    #[command(flatten)]
    threads: Threads,
    /// Write the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    choice: BoardOptions,
}

/// Outside programs rely on every name here.
#[derive(Serialize)]
struct Tally {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
}

impl Tally {
    /// With Wilson's 95 % interval, which holds near 0 and 1 too.
    fn new(games: u64, wins: u64) -> Self {
        let (win_rate, spread) = (wins as f64 / games as f64, 1.96 * 1.96 / games as f64);
        let radius = (spread * win_rate * (1.0 - win_rate) + spread * spread / 4.0).sqrt();
        let [low, high] = [-radius, radius].map(|radius| (win_rate + spread / 2.0 + radius) / (1.0 + spread));
        Self { games, wins, win_rate, interval: [low.clamp(0.0, win_rate), high.clamp(win_rate, 1.0)] }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let spec = args.choice.choice().or_deal(Deal::Safe).spec()?;
    let (seed, start) = (seed_or_fresh(args.choice.seed)?, args.start.unwrap_or_else(|| spec.best_start()));
    let progress = batch::progress(args.games, "games");
    let game = |solver: &mut Solver, game: u32| {
        progress.inc(1);
        solver.simulate(&spec, seed.wrapping_add(game.into()), start, args.effort).map(u64::from)
    };
    // Short runs, because a thread that is left with a long one finishes alone.
    let games = (0..args.games as u32).into_par_iter().with_max_len(64).map_init(Solver::new, game);
    let wins = args.threads.pool()?.install(|| games.try_reduce(|| 0, |some, more| Ok(some + more)));
    drop(progress);

    let (tally, output) = (Tally::new(args.games, wins.context("cannot deal")?), &mut io::stdout());
    if args.json {
        return Ok(json::write(output, &tally)?);
    }
    let (games, [low, high]) = (count(args.games as usize, "game"), tally.interval.map(|rate| rate * 100.0));
    writeln!(output, "{spec}, {} deal, first cell {start}, effort {}, seed {seed}", spec.deal(), args.effort)?;
    let rate = tally.win_rate * 100.0;
    Ok(writeln!(output, "Won {} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)", tally.wins)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (games, wins, expected) in
            [(10_000, 4100, [0.4004, 0.4197]), (10, 10, [0.7225, 1.0]), (10, 0, [0.0, 0.2775])]
        {
            assert_eq!(Tally::new(games, wins).interval.map(|end| (end * 1e4).round() / 1e4), expected);
        }
    }
}
