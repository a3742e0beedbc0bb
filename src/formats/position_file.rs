//! Position files: what a player sees. Ours, and JSMinesweeper's `.mine`.

use std::str::FromStr;

use super::table::{self, Alphabet, Cell};
use super::{FormatError, text};
use crate::grid::{Dimensions, Grid, Position};
use crate::view::{Tile, View};
use crate::words;

const ALPHABET: Alphabet =
    Alphabet { signs: ".012345678F?", advice: ". for a closed cell, 0 to 8 for an open one, F for a flag" };
const DOT_MINE: Alphabet =
    Alphabet { signs: "H012345678FO?.", advice: "H for a closed cell, 0 to 8 for an open one, F for a flag" };

fn tile(sign: char) -> Tile {
    match sign {
        '0'..='8' => Tile::Number(sign as u8 - b'0'),
        'F' | 'O' => Tile::Flagged,
        _ => Tile::Closed,
    }
}

fn is_filler(sign: char) -> bool {
    sign.is_whitespace() || ",;\"#".contains(sign)
}

/// The text after `mines:`, if the line gives the total. A title may begin with that word too.
fn total_text(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_matches(is_filler).split_at_checked(5)?;
    let value = rest.trim_start_matches(|sign| is_filler(sign) || ":=".contains(sign));
    let is_total =
        rest.contains([':', '=']) && rest.starts_with([':', '=', ' ']) || value.starts_with(char::is_numeric);
    (word.eq_ignore_ascii_case("mines") && is_total).then_some(value)
}

/// The size and the total in a first line like `30x16x99`.
fn dot_mine_header(line: &str) -> Option<[usize; 3]> {
    let numbers = line.trim_matches(is_filler).split(['x', 'X']).map(|number| number.trim().parse().ok());
    numbers.take(4).collect::<Option<Vec<usize>>>()?.try_into().ok()
}

/// The line that gives the total.
#[derive(Clone, Copy)]
struct Header {
    line: usize,
    mines: usize,
    /// Only a `.mine` file states it.
    size: Option<Dimensions>,
}

impl Header {
    fn read(line: usize, text: &str) -> Result<Option<Self>, FormatError> {
        if let Some([width, height, mines]) = dot_mine_header(text) {
            let size = Dimensions::new(width, height).map_err(|error| FormatError::at(line, 1, error))?;
            return Ok(Some(Self { line, mines, size: Some(size) }));
        }
        let Some(value) = total_text(text) else { return Ok(None) };
        let column = text[..text.rfind(value).unwrap_or(0)].chars().count() + 1;
        let cause = format!("{} is not a total of mines: use a whole number", words::quote(value));
        Ok(Some(Self { line, mines: value.parse().map_err(|_| FormatError::at(line, column, cause))?, size: None }))
    }

    /// The rows below it, or if nothing is there, those above it.
    fn cells(self, text: &str) -> Result<Grid<Cell>, FormatError> {
        let alphabet = if self.size.is_some() { &DOT_MINE } else { &ALPHABET };
        let (above, rest) = text.split_at(text.split_inclusive('\n').take(self.line - 1).map(str::len).sum());
        let below = rest.split_once('\n').map_or("", |(_, below)| below);
        if below.trim_matches(|sign| is_filler(sign) || sign == '`').is_empty() {
            return table::read(above, alphabet);
        }
        let cells = table::read(&("\n".repeat(self.line) + below), alphabet)?;
        let found = cells.dimensions();
        if table::read(above, alphabet).is_ok_and(|rows| rows.dimensions().width() == found.width()) {
            return Err(FormatError::at(self.line, 1, "the total stands between rows: put it above them"));
        }
        match self.size.filter(|&size| size != found) {
            Some(size) => {
                Err(FormatError::at(self.line, 1, format!("this line says {size}, but the rows are {found}")))
            }
            None => Ok(cells),
        }
    }
}

impl View {
    /// Reads a position file, or a `.mine` file. `mines` takes the place of the file's total, if it is given.
    ///
    /// It reads the same however it was saved, as [`Layout::from_bytes`](crate::Layout::from_bytes) does.
    ///
    /// ```
    /// use minesweeper::View;
    ///
    /// let view = View::from_bytes(b"1 f .\r\n1 1 .", Some(2))?;
    /// assert_eq!(view, "mines: 2\n1F.\n11.".parse()?);
    /// assert_eq!(view, "3x2x2\n1FH\n11H".parse()?);
    /// # Ok::<(), minesweeper::FormatError>(())
    /// ```
    ///
    /// # Errors
    /// Names the line and column of what is wrong or ambiguous, or says that the total is missing.
    pub fn from_bytes(bytes: &[u8], mines: Option<usize>) -> Result<Self, FormatError> {
        let text = text::decode(bytes)?;
        let lines = (1..).zip(text.lines());
        let mut headers = lines.filter_map(|(number, line)| Header::read(number, line).transpose());
        let header = headers.next().transpose()?;
        if let Some(second) = headers.next().transpose()? {
            return Err(FormatError::at(second.line, 1, "a second total of mines: a file holds one position"));
        }
        let cells = header.map_or_else(|| table::read(&text, &ALPHABET), |header| header.cells(&text))?;
        let total = header.map(|header| header.mines);
        let missing = || FormatError::new("the total of mines is missing: put a line like 'mines: 99' above the rows");
        Ok(Self::new(cells.dimensions(), mines.or(total).ok_or_else(missing)?, |at| tile(cells[at].sign)))
    }

    /// Reads rows such as [`rows`](Self::rows) gives.
    ///
    /// # Errors
    /// Names the cell where a row is too long, too short or has an unknown sign.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: usize) -> Result<Self, FormatError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let dimensions = Dimensions::new(width, rows.len()).map_err(FormatError::new)?;
        let fault = |row, column, cause| FormatError::new(format!("cell {}: {cause}", Position::new(row, column)));
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let is_foreign = |sign: char| !matches!(sign, '.' | '0'..='8' | 'F' | 'f' | '?');
            if let Some((column, sign)) = text.chars().enumerate().find(|&(_, sign)| is_foreign(sign)) {
                return Err(fault(row, column, ALPHABET.refusal(sign)));
            } else if text.len() != width {
                let cause = format!("this row has {}, but the first has {width}", words::count(text.len(), "cell"));
                return Err(fault(row, text.len().min(width), cause));
            }
        }
        Ok(Self::new(dimensions, mines, |at| {
            tile(rows[at.row].as_ref().as_bytes()[at.column].to_ascii_uppercase().into())
        }))
    }
}

/// As [`View::from_bytes`], with the total in the text.
impl FromStr for View {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        Self::from_bytes(text.as_bytes(), None)
    }
}
