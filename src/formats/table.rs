//! A grid of signs in a text, however it was typed or saved.

use super::FormatError;
use crate::grid::{Dimensions, Grid};
use crate::words;

/// The signs that one kind of table is made of.
pub(super) struct Alphabet {
    /// In upper case.
    pub signs: &'static str,
    /// What to use, for an error message.
    pub advice: &'static str,
}

impl Alphabet {
    fn has(&self, sign: char) -> bool {
        self.signs.contains(sign.to_ascii_uppercase())
    }

    /// What to say of a sign that it lacks.
    pub fn refusal(&self, sign: char) -> String {
        format!("{} is not a cell: use {}", words::quote(&sign.to_string()), self.advice)
    }
}

/// A sign in upper case, and its place in the text.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub sign: char,
    line: u32,
    column: u32,
}

impl Cell {
    pub fn error(self, cause: impl ToString) -> FormatError {
        FormatError::at(self.line as usize, self.column as usize, cause)
    }
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

fn is_delimiter(sign: char) -> bool {
    matches!(sign, ',' | ';' | '\t')
}

fn is_separator(sign: char) -> bool {
    is_delimiter(sign) || sign.is_whitespace() || matches!(sign, '"' | '\u{200b}')
}

impl Line<'_> {
    /// Everything but separators. Word processors turn three dots into one sign.
    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let signs = (1..).zip(self.text.chars()).filter(|&(_, sign)| !is_separator(sign));
        signs.flat_map(move |(column, sign)| {
            let (sign, times) = if sign == '…' { ('.', 3) } else { (sign, 1) };
            std::iter::repeat_n(Cell { sign, line: self.number as u32, column }, times)
        })
    }

    fn error(self, column: usize, cause: impl ToString) -> FormatError {
        FormatError::at(self.number, column, cause)
    }

    /// The empty fields before the first cell.
    fn indent(self) -> usize {
        self.text.chars().take_while(|&sign| is_separator(sign)).filter(|&sign| matches!(sign, ',' | ';')).count()
    }

    /// Whether a line above the first clean row is a row with a mistake in it,
    /// rather than a title. Skipping such a row would silently change the board.
    fn resembles_row(self, alphabet: &Alphabet, width: usize) -> bool {
        let length = self.cells().count();
        let signs = self.cells().take(width).filter(|cell| alphabet.has(cell.sign)).count();
        let drawn = self.cells().filter(|cell| alphabet.has(cell.sign) && cell.sign.is_ascii_punctuation()).count();
        let has_word = self.text.split(|sign: char| !sign.is_alphabetic()).any(|word| {
            let foreign = word.chars().filter(|&sign| !alphabet.has(sign));
            word.chars().count() >= 3 && foreign.clone().min() != foreign.max()
        });
        if has_word {
            // A whole row with a remark behind it.
            signs == width
        } else {
            let is_rule = self.cells().all(|cell| matches!(cell.sign, '-' | '=' | '_'));
            !is_rule
                && (length == width
                    || drawn > 0 && drawn * 2 >= length
                    || length.abs_diff(width) == 1 && signs * 2 > width)
        }
    }

    /// The row's cells. They stand either all together or all apart, with no empty field between.
    fn row(self, alphabet: &Alphabet) -> Result<Vec<Cell>, FormatError> {
        let cells: Vec<Cell> = self.cells().take(Dimensions::MAX_SIDE + 1).collect();
        if let Some(bad) = cells.iter().find(|cell| !alphabet.has(cell.sign)) {
            return Err(bad.error(alphabet.refusal(bad.sign)));
        }
        if let Some(extra) = cells.get(Dimensions::MAX_SIDE) {
            return Err(extra.error(format!("a row is over the limit of {} cells", Dimensions::MAX_SIDE)));
        }
        let signs: Vec<char> = self.text.chars().collect();
        let gap = |pair: &[Cell]| signs.get(pair[0].column as usize..pair[1].column as usize - 1).unwrap_or_default();
        let apart = cells.windows(2).any(|pair| !gap(pair).is_empty());
        for pair in cells.windows(2) {
            let tabs = gap(pair).iter().filter(|&&sign| sign == '\t').count();
            let others = gap(pair).iter().filter(|&&sign| is_delimiter(sign)).count() - tabs;
            if others > 1 || others == 0 && tabs > 1 {
                return Err(pair[1].error(format!("the cell before this one is blank: use {}", alphabet.advice)));
            }
            if apart && gap(pair).is_empty() {
                return Err(
                    pair[1].error("some cells of this row are separated and some are not: separate all or none")
                );
            }
        }
        Ok(cells.into_iter().map(|cell| Cell { sign: cell.sign.to_ascii_uppercase(), ..cell }).collect())
    }
}

/// Reads the grid of a decoded text. Blank lines are skipped, and so are titles above the grid.
pub(super) fn read(text: &str, alphabet: &Alphabet) -> Result<Grid<Cell>, FormatError> {
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text });
    // Text pasted from a chat comes between Markdown fences.
    let lines = lines.filter(|line| line.cells().next().is_some() && !line.text.starts_with("```"));
    let Some(clean) = lines.clone().find(|line| line.cells().all(|cell| alphabet.has(cell.sign))) else {
        let fault = lines.last().and_then(|last| last.row(alphabet).err());
        return Err(
            fault.unwrap_or_else(|| FormatError::new(format!("there is no board here: use {}", alphabet.advice)))
        );
    };
    let width = clean.cells().count();
    let rows = lines.skip_while(|line| line.number < clean.number && !line.resembles_row(alphabet, width));

    let mut cells = Vec::new();
    for (height, line) in rows.enumerate() {
        let row = line.row(alphabet)?;
        if height == Dimensions::MAX_SIDE {
            return Err(line.error(1, format!("the board is over the limit of {} rows", Dimensions::MAX_SIDE)));
        }
        if row.len() != width {
            let column = row.get(width).map_or(line.text.chars().count() + 1, |extra| extra.column as usize);
            let found = words::count(row.len(), "cell");
            return Err(
                line.error(column, format!("this row has {found}, but the row in line {} has {width}", clean.number))
            );
        }
        if line.indent() != clean.indent() {
            return Err(line.error(1, format!("this row does not start in the same field as line {}", clean.number)));
        }
        cells.extend(row);
    }
    let dimensions = Dimensions::new(width, cells.len() / width).map_err(FormatError::new)?;
    Ok(Grid::from_fn(dimensions, |at| cells[dimensions.index(at)]))
}
