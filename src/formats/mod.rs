//! Bytes to values and back, a file per format.

mod board_file;
mod board_id;
mod bytes;
mod layout_file;
mod layout_signs;
pub(crate) mod lines;
mod link;
mod mbf;
mod mines;
mod position_file;
mod replay;
mod tatham;
pub(crate) mod text;
mod typed;

use std::fmt;

use board_id::looks_like_id;
pub use position_file::Reading;
pub use replay::Replay;

/// The most bytes in a file or in a line of input.
pub const MAX_INPUT: usize = 16 << 20;

fn check_size(file: &[u8]) -> Result<(), FormatError> {
    if file.len() > MAX_INPUT {
        return Err(FormatError::new(format!("the file is over the limit of {} MiB", MAX_INPUT >> 20)));
    }
    Ok(())
}

/// Why a file or an ID cannot be read, and where; or why a format cannot hold a board or a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

impl FormatError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { line: None, column: None, cause: cause.to_string() }
    }

    fn at(line: usize, column: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), column: Some(column), cause: cause.to_string() }
    }

    /// Names the format that the file was taken for.
    fn read_as(self, format: &str) -> Self {
        Self { cause: format!("{} (read as {format})", self.cause), ..self }
    }

    /// The line, counted from 1, if the fault lies in one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for FormatError {}
