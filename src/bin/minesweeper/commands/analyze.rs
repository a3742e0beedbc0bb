//! `analyze`: each closed cell's chance of a mine, and the best move.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use minesweeper::internal::count;
use minesweeper::{Advice, Analysis, Coach, Deduction, Dimensions, Effort, Impossible, Position, Solver, Tile, View};
use serde::Serialize;

use super::heat_map::HeatMap;
use super::json::{self, Cell, Failure};
use super::positions::Positions;
use crate::args::{between, named};
use crate::input;

const HELP: &str = "\
A position has a line for each row: . a closed cell, 0 to 8 an open one, F a flag. A line like
'mines: 10' above it gives the total. FILE may also be a .mine file, or hold one position on each
line, like {\"mines\":2,\"rows\":[\"....\",\"12..\"]}; each is answered before the next is read.

Examples:
  minesweeper analyze position.txt
  minesweeper analyze position.txt --mines 99 --effort best --explain
  minesweeper analyze --json - < positions.jsonl";

/// Show each closed cell's chance of a mine, and the best move
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The position; - for standard input
    file: PathBuf,
    /// The total of mines, flagged ones included, in place of the file's
    #[arg(long, value_name = "COUNT", value_parser = between(0, Dimensions::MAX_SIDE.pow(2)), allow_negative_numbers = true)]
    mines: Option<usize>,
    /// Take every flag for a mine; otherwise it is a closed cell like any other
    #[arg(long)]
    trust_flags: bool,
    /// How hard to think about a guess; none takes the safest cell
    #[arg(long, value_parser = named(Effort::ALL, Effort::name), ignore_case = true, default_value_t)]
    effort: Effort,
    /// Add the simplest chain of reasoning that ends in a safe cell
    #[arg(long)]
    explain: bool,
    /// Write one JSON object for each position
    #[arg(long)]
    json: bool,
}

struct Findings {
    view: View,
    analysis: Analysis,
    advice: Option<Advice>,
    steps: Option<Vec<Deduction>>,
}

/// Outside programs rely on every name here, and in [`Step`].
#[derive(Serialize)]
struct Answer {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
    best: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    pattern: &'static str,
    numbers: Vec<Cell>,
    uses_total: bool,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
    text: String,
}

impl From<&Deduction> for Step {
    fn from(step: &Deduction) -> Self {
        let cells = |cells: &[Position]| cells.iter().copied().map(json::cell).collect();
        Self {
            pattern: step.pattern().name(),
            numbers: cells(step.numbers()),
            uses_total: step.uses_total(),
            safe: cells(step.safe()),
            mined: cells(step.mined()),
            text: step.to_string(),
        }
    }
}

impl Findings {
    fn of(view: View, args: &Args, solver: &mut Solver, coach: &mut Coach) -> Result<Self, Impossible> {
        let explain = if args.trust_flags { Coach::explain_trusting_flags } else { Coach::explain };
        Ok(Self {
            analysis: solver.analyze(&view)?,
            advice: solver.best_move(&view, args.effort)?,
            steps: args.explain.then(|| explain(coach, &view)).transpose()?,
            view,
        })
    }

    fn answer(&self) -> Answer {
        let (analysis, size) = (&self.analysis, self.view.dimensions());
        let row = |row| (0..size.width()).map(|column| analysis.probability(Position::new(row, column))).collect();
        Answer {
            exact: analysis.is_exact(),
            probabilities: (0..size.height()).map(row).collect(),
            safe: analysis.safe().map(json::cell).collect(),
            mined: analysis.mined().map(json::cell).collect(),
            best: self.advice.map(|advice| json::cell(advice.cell())),
            steps: self.steps.as_ref().map(|steps| steps.iter().map(Step::from).collect()),
        }
    }

    fn print(&self, output: &mut impl Write) -> io::Result<()> {
        let Self { view, analysis, advice, steps } = self;
        writeln!(output, "A position of {} with {}.\n", view.dimensions(), count(view.mine_count(), "mine"))?;
        HeatMap::for_stdout(view, analysis, advice.map(|advice| advice.cell())).print(output)?;
        if !analysis.is_exact() {
            writeln!(
                output,
                "This position is too hard to count: the chances are estimates, but ok and ** are certain."
            )?;
        }
        let (safe, mined) = (count(analysis.safe().count(), "safe cell"), count(analysis.mined().count(), "mine"));
        writeln!(output, "Certain: {safe} and {mined}.")?;
        match advice {
            Some(advice) => writeln!(output, "Best move: {advice}")?,
            None => writeln!(output, "Every safe cell is open.")?,
        }
        if advice.is_some_and(|advice| view.tile(advice.cell()) == Some(Tile::Flagged)) {
            writeln!(output, "That cell has a flag. Flags count as closed cells unless --trust-flags is given.")?;
        }
        if steps.as_ref().is_some_and(Vec::is_empty) {
            writeln!(output, "No closed cell is proved safe, so there are no steps.")?;
        }
        for (number, step) in (1..).zip(steps.iter().flatten()) {
            writeln!(output, "Step {number} ({}): {step}", step.pattern().name())?;
        }
        output.flush()
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut positions = Positions::open(&args.file, args.mines)?;
    let (mut solver, mut coach) = (Solver::new().trust_flags(args.trust_flags), Coach::new());
    let output = &mut BufWriter::new(io::stdout().lock());
    let (mut first_cause, mut failures) = (None, 0);
    let premise = if args.trust_flags { "with every flag taken for a mine, " } else { "" };
    let impossible = |error: Impossible| Failure { error: format!("{premise}{error}"), code: "impossible" };
    while let Some(view) = positions.read()? {
        match view.and_then(|view| Findings::of(view, args, &mut solver, &mut coach).map_err(impossible)) {
            Ok(findings) if args.json => json::write(output, &findings.answer())?,
            Ok(findings) => findings.print(output)?,
            Err(failure) => {
                let failure = Failure { error: positions.placed(&failure.error), ..failure };
                if args.json {
                    json::write(output, &failure)?;
                }
                first_cause.get_or_insert(failure.error);
                failures += 1;
            }
        }
    }
    let Some(cause) = first_cause else { return Ok(()) };
    let others = if failures > 1 { format!(" (and {} more)", failures - 1) } else { String::new() };
    bail!("{}: {cause}{others}", input::name(&args.file))
}
