//! The move that the solver advises, and why.

use std::fmt;

use crate::grid::Position;
use crate::words::percent;

/// Why a cell was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    Safe,
    Safest,
    /// A 50/50 that nothing can settle.
    TossUp,
    /// One of two cells that nothing can tell apart, and that hold at most one mine.
    Twin,
    /// All play was searched: the chance to win, and that after the safest cell if it is known.
    Endgame {
        wins: f64,
        rival: Option<f64>,
    },
    /// The same for a region that the rest of the board has no bearing on.
    Region {
        wins: f64,
    },
    /// Estimated chances to win, and to have a safe cell next: for this cell, and for the safest unless that can tell nothing.
    Outlook {
        own: Prospect,
        rival: Option<Prospect>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Prospect {
    pub wins: f64,
    pub progress: f64,
}

/// The cell to open. It prints as a sentence or two that say why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(super) cell: Position,
    pub(super) risk: f64,
    pub(super) safest: (Position, f64),
    pub(super) reason: Reason,
}

impl Advice {
    pub(in crate::solver) fn safe(cell: Position) -> Self {
        Self { cell, risk: 0.0, safest: (cell, 0.0), reason: Reason::Safe }
    }

    /// The cell to open.
    pub fn cell(&self) -> Position {
        self.cell
    }

    /// Its chance of a mine, which is 0 only if it is certain to be safe.
    pub fn risk(&self) -> f64 {
        self.risk
    }

    /// A cell with the least risk: the advised one, unless it is better to risk more.
    pub fn safest(&self) -> Position {
        self.safest.0
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cell, (safest, least)) = (self.cell, self.safest);
        match self.reason {
            Reason::Safe => return write!(f, "{cell} is safe."),
            _ if cell == safest => write!(f, "{cell} is a mine by {}, and no cell is safer.", percent(self.risk))?,
            _ => write!(f, "{cell} is a mine by {}, and {safest} only by {}.", percent(self.risk), percent(least))?,
        }
        let but = if cell == safest { "It" } else { "But it" };
        match self.reason {
            Reason::Safe | Reason::Safest => Ok(()),
            Reason::TossUp => {
                write!(f, " {but} is a 50/50 that nothing can settle, and what it shows may help elsewhere.")
            }
            Reason::Twin => {
                write!(f, " {but} is either safe or part of a 50/50 that nothing can settle, so waiting gains nothing.")
            }
            Reason::Region { wins } => write!(
                f,
                " {but} lies in a region that nothing else can help with, and best play from this cell clears it by {}.",
                percent(wins)
            ),
            Reason::Endgame { wins, rival: Some(rival) } if cell != safest => {
                write!(
                    f,
                    " But best play from {cell} wins by {}, and from {safest} by {}.",
                    percent(wins),
                    percent(rival)
                )
            }
            Reason::Endgame { wins, .. } => write!(f, " Best play starts at {cell}, and wins by {}.", percent(wins)),
            Reason::Outlook { own, .. } if cell == safest => {
                write!(f, " It leads to a safe cell by {}.", percent(own.progress))
            }
            Reason::Outlook { rival: None, .. } => {
                write!(f, " But {safest} can show only one number, which would tell nothing.")
            }
            Reason::Outlook { own, rival: Some(rival) } if own.progress > rival.progress => {
                write!(
                    f,
                    " But {cell} leads to a safe cell by {}, and {safest} by {}.",
                    percent(own.progress),
                    percent(rival.progress)
                )
            }
            Reason::Outlook { own, rival: Some(rival) } => write!(
                f,
                " But {cell} leaves less to guess later: it wins by an estimated {}, and {safest} by {}.",
                percent(own.wins),
                percent(rival.wins)
            ),
        }
    }
}
