//! How hard the solver thinks about a guess, and what that lets it spend.

use crate::spec::named;

/// How hard the solver thinks about a guess. Its budgets count work, not time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Takes the safest cell.
    None,
    /// Looks a move ahead, and searches small endgames.
    #[default]
    Fast,
    /// Looks further ahead, and searches large endgames.
    Best,
}

named!(Effort, "an effort", { None => "none", Fast => "fast", Best => "best" });

/// What an effort may spend on one guess. Work is about a nanosecond.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The most layouts of an endgame that is searched, and the work for it.
    pub layouts: f64,
    pub endgame: u64,
    /// How many cells are tried out, the rounds that narrow them down, and the work for all that.
    pub candidates: usize,
    pub rounds: &'static [Round],
    pub lookahead: u64,
}

/// Searches the best cells of the round before further.
#[derive(Clone, Copy)]
pub(super) struct Round {
    /// At most so many, each with at least this share of the best one's chance to win.
    pub cells: usize,
    pub share: f64,
    /// Lines of play are followed while their chance is about 1 in so many.
    pub reach: f64,
}

const FAST: Budget = Budget { layouts: 1000.0, endgame: 2_000_000, candidates: 10, rounds: &[], lookahead: 20_000_000 };

/// The network misjudges a cell by a few percent now and then, so a wide first round gains more than a deep last one.
const BEST: Budget = Budget {
    layouts: 10_000.0,
    endgame: 20_000_000,
    candidates: 24,
    rounds: &[
        Round { cells: 14, share: 0.92, reach: 8.0 },
        Round { cells: 6, share: 0.96, reach: 40.0 },
        Round { cells: 4, share: 0.98, reach: 200.0 },
    ],
    lookahead: 200_000_000,
};

impl Effort {
    pub(super) fn budget(self) -> Option<Budget> {
        match self {
            Self::None => None,
            Self::Fast => Some(FAST),
            Self::Best => Some(BEST),
        }
    }
}
