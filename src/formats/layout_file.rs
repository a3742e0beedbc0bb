//! Layout files: `*` a mine, `.` an empty cell, `S` the start.

use std::fmt;
use std::str::FromStr;

use super::table::{self, Alphabet};
use super::{FormatError, check_size, looks_like_id, mbf, replay, text};
use crate::grid::{self, Grid};
use crate::layout::Layout;
use crate::view::View;

const ALPHABET: Alphabet = Alphabet { signs: "*.S", advice: "* for a mine, . for an empty cell, S for the start" };

impl Layout {
    /// Reads a board from any file that holds one: a layout file, a [board ID](Self::from_id),
    /// an MBF board or a [`Replay`](crate::Replay). The content tells them apart.
    ///
    /// In a layout file, a byte order mark, UTF-16, CRLF, blank lines, a title
    /// above, letter case and separators between the cells make no difference.
    ///
    /// # Errors
    /// Names the place of what is wrong or ambiguous.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        check_size(bytes)?;
        if let Ok(layout) = mbf::read(bytes) {
            return Ok(layout);
        }
        match replay::recognise(bytes) {
            Some(Ok(replay)) => Ok(replay.layout()),
            // The titles above a layout can look like the header of a RAWVF replay.
            replay => Self::from_text(bytes).map_err(|as_text| explain(bytes, replay.and_then(Result::err), as_text)),
        }
    }

    fn from_text(bytes: &[u8]) -> Result<Self, FormatError> {
        let text = text::decode(bytes)?;
        let joined: String = text.split_whitespace().collect();
        if looks_like_id(&joined) {
            return Self::from_id(&joined);
        }
        let cells = table::read(&text, &ALPHABET)?;
        let mut starts = cells.dimensions().positions().filter(|&at| cells[at].sign == 'S');
        let start = starts.next();
        if let Some(second) = starts.next() {
            return Err(cells[second].error("a second S: a board has at most one start"));
        }
        Self::from_grid(Grid::from_fn(cells.dimensions(), |at| cells[at].sign == '*'), start).map_err(FormatError::new)
    }
}

/// The fault of a file that is no board, in the format that it was most likely meant to have.
fn explain(bytes: &[u8], as_replay: Option<FormatError>, as_text: FormatError) -> FormatError {
    let is_other_format = text::decode(bytes).is_err() || replay::is_rawvf(bytes);
    if let Some(error) = mbf::fault(bytes).or(as_replay).filter(|_| is_other_format) {
        return error;
    }
    if !bytes.contains(&b'*') && View::from_bytes(bytes, Some(0)).is_ok() {
        let cause = "it shows what a player sees, not where the mines are, so only `analyze` takes it";
        return FormatError::new(format!("this is a position, not a board: {cause}"));
    }
    as_text
}

/// As [`Layout::from_bytes`].
impl FromStr for Layout {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// A layout file, with its `S`.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |at| match self.is_mine(at) {
            true => '*',
            false if self.start() == Some(at) => 'S',
            false => '.',
        };
        grid::rows(self.dimensions(), sign).iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
