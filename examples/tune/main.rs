//! Fits the solver's network to self-play, and measures play with little noise. See `docs/solver.md`.

mod adam;

use std::fs;
use std::path::{Path, PathBuf};

use adam::Adam;
use anyhow::{Result, anyhow};
use clap::Parser;
use minesweeper::internal::{FITTED, HIDDEN, Sample, Study, WEIGHTS};
use minesweeper::{Deal, Difficulty, Effort, Preset, Size, Solver, Spec};
use rayon::prelude::*;

/// Tuning takes its seeds from here on, so that all lower ones are fit for measuring.
const FIRST_SEED: u64 = 1 << 40;
/// Fitting keeps the latest so many samples.
const MEMORY: usize = 12_000_000;

#[derive(Parser)]
enum Job {
    /// Plays and fits in turns, and writes the weights after each round
    Fit {
        output: PathBuf,
        /// The weights to start from; random ones by default
        #[arg(long)]
        from: Option<PathBuf>,
        #[arg(long, default_value_t = 10)]
        rounds: u64,
        /// The games of a round
        #[arg(long, default_value_t = 20_000)]
        games: u64,
        /// The size of the first step in each round
        #[arg(long, default_value_t = 0.002)]
        rate: f32,
        /// How many games earlier fits have used
        #[arg(long, default_value_t = 0)]
        skip: u64,
    },
    /// Plays expert games, writes each one's result, and compares them with an earlier run on the same boards
    Judge {
        output: PathBuf,
        /// The output of the earlier run
        #[arg(long)]
        beside: Option<PathBuf>,
        /// In place of the built-in ones
        #[arg(long)]
        weights: Option<PathBuf>,
        #[arg(long, default_value_t = 40_000)]
        games: u64,
        /// Play with the best effort in place of the fast one
        #[arg(long)]
        best: bool,
    },
}

fn read_numbers(path: &Path) -> Result<Vec<f32>> {
    let text = fs::read_to_string(path)?;
    let words = text.split(|sign: char| sign.is_whitespace() || "[],".contains(sign)).filter(|word| !word.is_empty());
    Ok(words.map(str::parse).collect::<Result<_, _>>()?)
}

fn write_numbers(path: &Path, numbers: &[f32]) -> Result<()> {
    let line = |row: &[f32]| row.iter().map(|number| format!("{number:.4},")).collect::<String>() + "\n";
    Ok(fs::write(path, format!("[\n{}]\n", numbers.chunks(HIDDEN / 2).map(line).collect::<String>()))?)
}

fn read_weights(path: &Path) -> Result<[f32; WEIGHTS]> {
    read_numbers(path)?.try_into().map_err(|_| anyhow!("{} does not hold {WEIGHTS} weights", path.display()))
}

/// Expert, with the two deals in turn.
fn expert(seed: u64) -> Spec {
    Spec::preset(Preset::Expert, if seed.is_multiple_of(2) { Deal::Safe } else { Deal::Opening })
}

/// Mostly expert, with every other well-known board among them.
fn mixed(seed: u64) -> Spec {
    let (deal, kind) = (expert(seed).deal(), (seed / 2 % 48) as usize);
    match kind {
        0..9 => Spec::graded(Difficulty::ALL[kind / 3], Size::ALL[kind % 3], deal),
        9..13 => Spec::preset(Preset::ALL[kind - 9], deal),
        _ => expert(seed),
    }
}

struct Run<'a> {
    weights: &'a [f32; WEIGHTS],
    spec: fn(u64) -> Spec,
    effort: Effort,
    side_lines: usize,
    trust: f64,
}

impl Run<'_> {
    fn play(&self, seeds: std::ops::Range<u64>) -> (Vec<f32>, Vec<Vec<Sample>>) {
        let solver = || {
            let mut solver = Solver::new();
            solver.set_weights(self.weights);
            solver
        };
        let game = |solver: &mut Solver, seed: u64| {
            let spec = (self.spec)(seed);
            let layout = spec.layout(FIRST_SEED + seed, spec.best_start()).expect("these boards can be dealt");
            let open = &|at| (!layout.is_mine(at)).then(|| layout.number(at));
            let Self { effort, side_lines, trust, .. } = *self;
            let mut study = Study { open, effort, side_lines, trust, samples: Vec::new() };
            (solver.study(spec.dimensions(), layout.mine_count(), spec.best_start(), &mut study) as f32, study.samples)
        };
        seeds.into_par_iter().map_init(solver, game).unzip()
    }
}

/// The mean in percent, with its 95 % interval.
fn interval(values: impl Iterator<Item = f32>) -> String {
    let values: Vec<f64> = values.map(|value| f64::from(value) * 100.0).collect();
    let (count, mean) = (values.len() as f64, values.iter().sum::<f64>() / values.len() as f64);
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / count;
    format!("{mean:.3} ± {:.3}", 1.96 * (variance / count).sqrt())
}

fn main() -> Result<()> {
    match Job::parse() {
        Job::Fit { output, from, rounds, games, rate, skip } => {
            let mut adam = from.map_or(Ok(Adam::random()), |path| read_weights(&path).map(Adam::new))?;
            let mut memory: Vec<Sample> = Vec::new();
            for round in 0..rounds {
                let run = Run { weights: &adam.weights, spec: mixed, effort: Effort::Fast, side_lines: 3, trust: 0.5 };
                let first = (1 << 30) + skip + round * games;
                let fresh = run.play(first..first + games).1.concat();
                println!("round {round}: {} samples, error {:.5}", fresh.len(), adam.error(&fresh));
                // Early samples come from poor weights, and are forgotten soon.
                memory.drain(
                    ..(memory.len() / 5).max((memory.len() + fresh.len()).saturating_sub(MEMORY)).min(memory.len()),
                );
                memory.extend(&fresh);
                adam.fit(&memory, if round + 1 == rounds { 4 * memory.len() } else { 0 } + 6 * fresh.len(), rate);
                write_numbers(&output, &adam.weights)?;
            }
        }
        Job::Judge { output, beside, weights, games, best } => {
            let weights = &weights.map_or(Ok(FITTED), |path| read_weights(&path))?;
            let effort = if best { Effort::Best } else { Effort::Fast };
            let results = Run { weights, spec: expert, effort, side_lines: 0, trust: 1.0 }.play(0..games).0;
            let [safe, opening] = [0, 1].map(|deal| interval(results.iter().copied().skip(deal).step_by(2)));
            print!("safe {safe}, opening {opening}");
            if let Some(path) = beside {
                print!(", gain {}", interval(results.iter().zip(read_numbers(&path)?).map(|(new, old)| new - old)));
            }
            println!();
            write_numbers(&output, &results)?;
        }
    }
    Ok(())
}
