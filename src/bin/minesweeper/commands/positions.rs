//! The input of `analyze`: one position file, or a position in JSON on each line.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use minesweeper::View;
use minesweeper::internal::{Lines, MAX_INPUT};
use serde::Deserialize;

use super::json::Failure;
use crate::input;

/// Other fields are ignored, so a referee's state is a position too.
#[derive(Deserialize)]
#[serde(expecting = "an object with mines and rows")]
struct Written {
    mines: Option<usize>,
    rows: Vec<String>,
}

enum Source {
    /// Until it is read.
    File(Option<Vec<u8>>),
    Lines(Lines<Box<dyn BufRead>>),
}

pub struct Positions {
    source: Source,
    name: String,
    mines: Option<usize>,
    line: usize,
}

fn bad_position(error: impl ToString) -> Failure {
    Failure { error: error.to_string(), code: "bad-position" }
}

/// Whether a line of UTF-8 or UTF-16 starts with a brace.
fn starts_object(line: &[u8]) -> bool {
    line.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'{')
}

impl Positions {
    /// Reads up to the first line of JSON, or else all. `mines` takes the place of each position's total.
    pub fn open(path: &Path, mines: Option<usize>) -> Result<Self> {
        let (mut reader, mut bytes, name) = (BufReader::new(input::open(path)?), Vec::new(), input::name(path));
        let source = loop {
            let start = bytes.len();
            let read = reader.by_ref().take((MAX_INPUT + 1 - start) as u64).read_until(b'\n', &mut bytes);
            if read.with_context(|| format!("cannot read {name}"))? == 0 {
                break Source::File(Some(bytes));
            } else if starts_object(&bytes[start..]) {
                break Source::Lines(Lines::new(Box::new(Cursor::new(bytes).chain(reader))));
            }
        };
        Ok(Self { source, name, mines, line: 0 })
    }

    /// The next position, or why it cannot be read; `None` at the end.
    pub fn read(&mut self) -> Result<Option<Result<View, Failure>>> {
        let lines = match &mut self.source {
            Source::File(bytes) => {
                return Ok(bytes.take().map(|bytes| View::from_bytes(&bytes, self.mines).map_err(bad_position)));
            }
            Source::Lines(lines) => lines,
        };
        loop {
            self.line += 1;
            return match lines.read() {
                Ok(Some(line)) if line.is_empty() => continue,
                Ok(line) => Ok(line.map(|line| parse(&line, self.mines))),
                Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                    self.source = Source::File(None);
                    Ok(Some(Err(Failure { error: error.to_string(), code: "too-long" })))
                }
                Err(error) => Err(error).with_context(|| format!("cannot read {}", self.name)),
            };
        }
    }

    /// A fault of the latest position, with its line if there are several.
    pub fn placed(&self, cause: &str) -> String {
        if self.line == 0 { cause.to_owned() } else { format!("line {}: {cause}", self.line) }
    }
}

fn parse(line: &str, mines: Option<usize>) -> Result<View, Failure> {
    let written: Written = serde_json::from_str(line).map_err(|error| {
        let cause = error.to_string().replace(" at line 1 column", " at column");
        let code = if error.is_data() { "bad-position" } else { "bad-json" };
        Failure {
            error: format!(r#"{cause}: write each position on one line, like {{"mines":1,"rows":["1.",".."]}}"#),
            code,
        }
    })?;
    let mines =
        mines.or(written.mines).ok_or_else(|| bad_position(r#"the total is missing: give "mines", or --mines"#))?;
    View::from_rows(&written.rows, mines).map_err(bad_position)
}
