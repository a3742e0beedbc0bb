//! The board of the day.

use std::fmt;

use crate::grid::Position;
use crate::layout::Layout;
use crate::spec::{Deal, Difficulty, Size, Spec, SpecError};

/// The no-guess board of a date, medium in size and difficulty. It prints as the date.
///
/// ```
/// use minesweeper::Daily;
///
/// let daily = Daily::new(2028, 2, 29)?;
/// assert_eq!(daily.to_string(), "2028-02-29");
/// assert_eq!(daily.layout().start(), Some(daily.start()));
/// assert!(Daily::new(2100, 2, 29).is_err());
/// # Ok::<(), minesweeper::SpecError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily {
    year: u16,
    month: u8,
    day: u8,
}

impl Daily {
    /// The board of this date in UTC. Months and days count from 1.
    ///
    /// # Errors
    /// When the years 0 to 9999 have no such date.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, SpecError> {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        let daily = Self { year, month, day };
        if year > 9999 || !(1..=days).contains(&day) {
            return Err(SpecError::unreadable(&daily.to_string(), "a date", "a day of the years 0 to 9999"));
        }
        Ok(daily)
    }

    /// The kind of board, which is the same every day.
    pub fn spec(&self) -> Spec {
        Spec::graded(Difficulty::Medium, Size::Medium, Deal::NoGuess)
    }

    /// The date's digits as a number: 20280229.
    pub fn seed(&self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// The cell to open first.
    pub fn start(&self) -> Position {
        self.spec().drawn_start(self.seed())
    }

    /// The board, with its start.
    pub fn layout(&self) -> Layout {
        self.spec().layout(self.seed(), self.start()).expect("a medium board takes a tiny part of the dealer's budget")
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
