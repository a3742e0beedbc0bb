//! Position files: what a player sees. Ours, and JSMinesweeper's `.mine`.

use std::str::FromStr;

use super::table::{self, Alphabet};
use super::{FormatError, text};
use crate::grid::Dimensions;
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
        let (mut grid, mut total, mut size) = (String::with_capacity(text.len()), None, None);
        for (number, line) in (1..).zip(text.lines()) {
            let stated = if let Some([width, height, mines]) = dot_mine_header(line) {
                size =
                    Some((number, Dimensions::new(width, height).map_err(|error| FormatError::at(number, 1, error))?));
                Some(mines)
            } else if let Some(value) = total_text(line) {
                let column = line[..line.rfind(value).unwrap_or(0)].chars().count() + 1;
                let cause = format!("{} is not a total of mines: use a whole number", words::quote(value));
                Some(value.parse().map_err(|_| FormatError::at(number, column, cause))?)
            } else {
                grid += line;
                None
            };
            if stated.is_some() && std::mem::replace(&mut total, stated).is_some() {
                return Err(FormatError::at(number, 1, "a second total of mines: a file holds one position"));
            }
            grid.push('\n');
        }

        let cells = table::read(&grid, if size.is_some() { &DOT_MINE } else { &ALPHABET })?;
        if let Some((line, size)) = size.filter(|&(_, size)| size != cells.dimensions()) {
            return Err(FormatError::at(
                line,
                1,
                format!("this line says {size}, but the rows are {}", cells.dimensions()),
            ));
        }
        let missing = || FormatError::new("the total of mines is missing: put a line like 'mines: 99' above the rows");
        Ok(Self::new(cells.dimensions(), mines.or(total).ok_or_else(missing)?, |at| tile(cells[at].sign)))
    }

    /// Reads rows such as [`rows`](Self::rows) gives.
    ///
    /// # Errors
    /// Names the row, as a line counted from 1, that is too long, too short or has an unknown sign.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: usize) -> Result<Self, FormatError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let dimensions = Dimensions::new(width, rows.len()).map_err(FormatError::new)?;
        for (line, row) in (1..).zip(rows.iter().map(AsRef::as_ref)) {
            let is_foreign = |sign: char| !matches!(sign, '.' | '0'..='8' | 'F' | 'f' | '?');
            if let Some((column, sign)) = (1..).zip(row.chars()).find(|&(_, sign)| is_foreign(sign)) {
                return Err(FormatError::at(line, column, ALPHABET.refusal(sign)));
            } else if row.len() != width {
                let cause = format!("this row has {}, but the first has {width}", words::count(row.len(), "cell"));
                return Err(FormatError::at(line, row.len().min(width) + 1, cause));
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
