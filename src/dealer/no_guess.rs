//! The no-guess deal: ways to come by a board, and the one check that each must pass.

use super::draft::Draft;
use super::field::Field;
use super::player::Player;
use super::proof::{Proof, Skill};
use super::{DealError, uniform};
use crate::grid::{Dimensions, Grid, Position};
use crate::rng::Rng;
use crate::spec::{Level, Spec, no_guess_limit};

/// Up to this many cells, a board with no level may end in cells that only the count of mines shows to be empty.
const MOST_COUNTED: usize = 1000;
/// Up to this many cells, rejection has time to accept every board that needs no more than the deep level.
const MOST_CHAINED: usize = 256;
/// Rejection ends when the boards that it has tried add up to this many cells.
const REJECTED_CELLS: usize = 40_000;

/// The mines must leave room for an opening at `first`.
pub(super) fn deal(spec: &Spec, mines: usize, first: Position, rng: &mut Rng) -> Result<Grid<bool>, DealError> {
    let (dimensions, level) = (spec.dimensions(), spec.level());
    let skill = Skill {
        level: level.unwrap_or(Level::Patterns),
        counts: level.map_or(dimensions.cells() <= MOST_COUNTED, |level| level == Level::Deep),
    };
    let mut search = Search { dimensions, mines, first, level, rng, work: 0 };
    let board = if suits_rejection(spec) { search.by_rejection(skill) } else { None };
    board.or_else(|| search.by_design(skill)).ok_or_else(|| {
        let servable = if is_strip(dimensions) { mines } else { mines.min(no_guess_limit(dimensions) * 3 / 4) };
        DealError::NoFairBoard { dimensions, mines, first, level, servable }
    })
}

/// On a dense board too few uniform layouts are fair, and on a small dense one those crowd the border.
fn suits_rejection(spec: &Spec) -> bool {
    let cells = spec.dimensions().cells();
    let most_percent = match cells {
        0..=36 => 100,
        37..400 => 16,
        _ => 21,
    };
    spec.mean_count() * 100 <= cells * most_percent
}

fn is_strip(dimensions: Dimensions) -> bool {
    dimensions.width().min(dimensions.height()) <= 2
}

struct Search<'a> {
    dimensions: Dimensions,
    mines: usize,
    first: Position,
    level: Option<Level>,
    rng: &'a mut Rng,
    work: u64,
}

impl Search<'_> {
    /// The first fair one of some uniform boards, which is uniform among fair boards.
    fn by_rejection(&mut self, mut skill: Skill) -> Option<Grid<bool>> {
        if self.level.is_none() && self.dimensions.cells() <= MOST_CHAINED {
            skill.level = Level::Deep;
        }
        (0..REJECTED_CELLS / self.dimensions.cells()).find_map(|_| {
            let board = self.scatter();
            self.accepts(&board, skill).then_some(board)
        })
    }

    /// Gives up after about a second of work: sooner for a tiny board, and later for a huge one.
    fn by_design(&mut self, skill: Skill) -> Option<Grid<bool>> {
        let cells = self.dimensions.cells() as u64;
        let budget = (cells * 100_000).min(30_000_000) + cells * 400;
        while self.work < budget {
            let board = if is_strip(self.dimensions) { Some(self.heap()) } else { self.mended(skill, budget) };
            if let Some(board) = board.filter(|board| self.accepts(board, skill)) {
                return Some(board);
            }
        }
        None
    }

    fn mended(&mut self, skill: Skill, budget: u64) -> Option<Grid<bool>> {
        let is_slow = self.level > Some(Level::Simple) && self.work > budget / 64;
        let board = is_slow.then(|| self.knotted(skill)).flatten().unwrap_or_else(|| self.scatter());
        let (board, work) = Draft::new(&board, self.first, skill).finish(self.rng, budget - self.work);
        self.work += work;
        board
    }

    /// Whether `skill` wins the board from its first cell, and the level below the one asked for does not.
    fn accepts(&mut self, board: &Grid<bool>, skill: Skill) -> bool {
        let easier = Level::ALL.iter().rfind(|&&level| Some(level) < self.level);
        self.wins(board, skill) && !easier.is_some_and(|&level| self.wins(board, Skill { level, counts: true }))
    }

    fn wins(&mut self, board: &Grid<bool>, skill: Skill) -> bool {
        let mut proof = Proof::new(Field::new(board), self.first, skill);
        let won = Player::new(proof.field()).play(&mut proof, u64::MAX);
        self.work += proof.work();
        won
    }

    fn scatter(&mut self) -> Grid<bool> {
        uniform::scatter(self.dimensions, self.mines, |at| at.distance(self.first) <= 1, self.rng)
    }

    /// A board with a knot of mines that needs the level, in the corner furthest from the start. Scattered mines
    /// hardly ever make a sparse board need more than single numbers.
    fn knotted(&mut self, skill: Skill) -> Option<Grid<bool>> {
        // The knot is found on a patch of its own, inside a margin of empty cells.
        let (patch, inside) = (Dimensions::fixed(6, 6), 4);
        let (width, height, first) = (self.dimensions.width(), self.dimensions.height(), self.first);
        let far = |at: usize, side: usize| if 2 * at < side { side - 1 } else { 0 };
        let corner = Position::new(far(first.row, height), far(first.column, width));
        if width.min(height) < patch.width()
            || first.distance(corner) <= inside
            || 3 * self.mines > width * height - patch.cells()
        {
            return None;
        }
        let mines = self.mines.min(2 + self.rng.below(4));
        let mut search =
            Search { dimensions: patch, mines, first: Position::new(5, 5), rng: self.rng, work: 0, ..*self };
        let knot = (0..200).find_map(|_| {
            let knot = uniform::scatter(patch, mines, |at| at >= inside, search.rng);
            search.accepts(&knot, skill).then_some(knot)
        });
        self.work += search.work;
        let (knot, on_patch) =
            (knot?, |at: Position| Position::new(at.row.abs_diff(corner.row), at.column.abs_diff(corner.column)));
        let spared = |at: Position| at.distance(first) <= 1 || patch.contains(on_patch(at));
        let rest = uniform::scatter(self.dimensions, self.mines - mines, spared, self.rng);
        Some(Grid::from_fn(self.dimensions, |at| rest[at] || knot.get(on_patch(at)) == Some(&true)))
    }

    /// On a strip one or two cells wide no number sees past the first mines, so they fill its ends.
    fn heap(&mut self) -> Grid<bool> {
        let is_wide = self.dimensions.width() >= self.dimensions.height();
        let along = |at: Position| if is_wide { at.column } else { at.row };
        let length = self.dimensions.width().max(self.dimensions.height());
        let (filled, first) = (self.mines / (self.dimensions.cells() / length), along(self.first));
        let (least, most) =
            (filled.saturating_sub(length.saturating_sub(first + 2)), filled.min(first.saturating_sub(1)));
        let before = least + self.rng.below(most - least + 1);
        Grid::from_fn(self.dimensions, |at| along(at) < before || along(at) >= length - (filled - before))
    }
}
