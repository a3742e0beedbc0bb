//! The answer of `analyze` for a person.

use std::io::{self, Write};

use minesweeper::play::text::{count, list};
use minesweeper::{Deduction, Diagram, Inquiry, Screenshot, Tile};

use super::Findings;
use super::heat_map::{self, HeatMap};
use super::positions::Given;

/// The most doubtful cells that are named.
const MOST_LISTED: usize = 12;

pub fn print(output: &mut impl Write, given: &Given, findings: &Findings) -> io::Result<()> {
    let Findings { report, advice, steps, inquiry } = findings;
    let diagram = &given.diagram;
    print_reading(output, given, given.screenshot.is_some())?;
    HeatMap::new(report, advice.map(|advice| advice.cell())).print(output)?;

    let safe = count(report.chances().safe().count(), "safe cell");
    let mined = count(report.chances().mined().count(), "mine");
    writeln!(output, "Certain: {safe} and {mined}.")?;
    match advice {
        Some(advice) => writeln!(output, "Best move: {advice}")?,
        None => writeln!(output, "Every safe cell is open.")?,
    }
    if advice.is_some_and(|advice| advice.risk() > 0.0 && diagram.tile(advice.cell()) == Some(Tile::Flagged)) {
        writeln!(output, "That cell has a flag. Flags count as closed cells unless --trust-flags is given.")?;
    }
    for remark in report.remarks() {
        writeln!(output, "{remark}")?;
    }
    if report.total_could_settle_more() {
        let usual = diagram.usual_total().map(|total| format!(": this size usually has {total}"));
        writeln!(output, "Give the total with --mines{}.", usual.unwrap_or_default())?;
    }
    match steps.as_deref() {
        Some([]) => writeln!(output, "No closed cell is proved safe, so there are no steps.")?,
        Some(steps) => print_steps(output, steps)?,
        None => {}
    }
    if let Some(inquiry) = inquiry {
        print_inquiry(output, diagram, inquiry)?;
    }
    output.flush()
}

/// What was read, and what that took for granted. The rows are in our own signs, to be copied and corrected.
pub fn print_reading(output: &mut impl Write, given: &Given, with_rows: bool) -> io::Result<()> {
    let diagram = &given.diagram;
    let size = diagram.dimensions();
    match diagram.total() {
        Some(total) => writeln!(output, "A position of {size} with {}.", count(total, "mine"))?,
        None => writeln!(output, "A position of {size}, whose total is not known.")?,
    }
    for assumption in &given.assumptions {
        writeln!(output, "{assumption}")?;
    }
    if let Some([left, top, right, bottom]) = given.screenshot.as_ref().map(Screenshot::bounds) {
        writeln!(output, "Read from the picture, between the pixels {left},{top} and {right},{bottom}.")?;
    }
    if !diagram.cut().is_empty() {
        writeln!(output, "The board may go on beyond these edges (--cut changes them):\ncut: {}", diagram.cut())?;
    }
    if with_rows {
        writeln!(output, "\n{}", diagram.rows().join("\n"))?;
    }
    let mut doubtful = given.screenshot.as_ref().map(Screenshot::doubtful).unwrap_or_default();
    if !doubtful.is_empty() {
        let others = doubtful.split_off(doubtful.len().min(MOST_LISTED));
        let others = (!others.is_empty()).then(|| count(others.len(), "other cell"));
        let named = doubtful.iter().map(ToString::to_string).chain(others);
        writeln!(output, "\nIn doubt: {}.", list(named, "and"))?;
        writeln!(output, "If one was misread, copy the rows into a file, correct it and analyze that.")?;
    }
    writeln!(output)?;
    output.flush()
}

fn print_steps(output: &mut impl Write, steps: &[Deduction]) -> io::Result<()> {
    for (number, step) in (1..).zip(steps) {
        write!(output, "Step {number} ({}):", step.pattern().name())?;
        match step.lines() {
            [] => write!(output, " {step}")?,
            lines => lines.iter().try_for_each(|line| write!(output, "\n  {line}"))?,
        }
        writeln!(output)?;
    }
    Ok(())
}

fn print_inquiry(output: &mut impl Write, diagram: &Diagram, inquiry: &Inquiry) -> io::Result<()> {
    let mut stages = inquiry.stages().iter();
    stages.next().map_or(Ok(()), |verdict| writeln!(output, "\n{verdict}"))?;
    print_steps(output, inquiry.steps())?;
    for (layout, stage) in inquiry.layouts().into_iter().flatten().zip(stages) {
        writeln!(output, "\n{stage}")?;
        heat_map::print_layout(output, diagram, layout, stage)?;
    }
    if inquiry.layouts().is_some() {
        writeln!(output, "\n* a mine, [ ] where the two layouts differ")?;
    }
    Ok(())
}
