//! What all JSON output shares.

use std::io::{self, Write};

use minesweeper::Position;
use serde::Serialize;

/// `[row, column]`.
pub type Cell = [usize; 2];

pub fn cell(at: Position) -> Cell {
    [at.row, at.column]
}

/// The answer to a request that was refused.
#[derive(Serialize)]
pub struct Failure {
    pub error: String,
    pub code: &'static str,
}

/// Writes one object on a line of its own, and flushes it.
pub fn write(output: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
