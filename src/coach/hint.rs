//! A hint in stages: where to look, the reason, the move.

use super::{Deduction, Hardness, Mark, Stage, StageKind};
use crate::board::Move;
use crate::grid::Position;
use crate::solver::Advice;
use crate::view::{Tile, View};
use crate::words::percent;

/// Help with the next move, to be shown one [`Stage`] at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    stages: Vec<Stage>,
    steps: Vec<Deduction>,
    action: Move,
}

impl Hint {
    /// For a board on which nothing is open.
    pub(crate) fn first(view: &View, cell: Position, why: &str) -> Self {
        let stage = Stage::new(StageKind::Move, "First move", |drawn| format!("{why} {}", order(view, cell, drawn)));
        Self { stages: vec![stage.marking([cell], Mark::Guess)], steps: Vec::new(), action: action(view, cell) }
    }

    pub(super) fn guess(view: &View, advice: &Advice, exact: bool) -> Self {
        let (cell, risk) = (advice.cell(), percent(advice.risk()));
        let (none, about) = match exact {
            true => ("No cell is certainly safe, so you must guess.", ""),
            false => ("This position is too tangled to work out fully, and no safe cell was found.", "about "),
        };
        let stage = Stage::new(StageKind::Move, "Best guess", |drawn| {
            format!("{none} The best guess has a risk of {about}{risk}. {}", order(view, cell, drawn))
        });
        Self { stages: vec![stage.marking([cell], Mark::Guess)], steps: Vec::new(), action: action(view, cell) }
    }

    /// `steps` prove `cell` safe. If it has a flag, the hint is about that.
    pub(super) fn proved(view: &View, cell: Position, steps: Vec<Deduction>) -> Self {
        let news = if is_flagged(view, cell) { "One of your flags is wrong." } else { "There is a safe cell." };
        let mut stages = vec![look(view, news, &steps)];
        stages.extend(Stage::reasons(&steps));
        let last = Stage::new(StageKind::Move, "The move", |drawn| format!("{} It is safe.", order(view, cell, drawn)));
        stages.push(last.marking([cell], Mark::Safe));
        Self { stages, steps, action: action(view, cell) }
    }

    /// The stages, at least one. The last gives the move.
    pub fn stages(&self) -> &[Stage] {
        &self.stages
    }

    /// The proof; empty for a first move or a guess.
    pub fn steps(&self) -> &[Deduction] {
        &self.steps
    }

    /// The move to make: an open, or taking off a flag that is wrong or in the way.
    pub fn action(&self) -> Move {
        self.action
    }

    /// All that the proof allows at once: a flag on each of its mines, and an open of each safe cell that it ends
    /// in. A flood may make a later open needless. Without a proof, or with a flag in the way, just the action.
    pub fn moves(&self) -> Vec<Move> {
        let Some(last) = self.steps.last().filter(|_| matches!(self.action, Move::Open(_))) else {
            return vec![self.action];
        };
        let flags = self.steps.iter().flat_map(Deduction::mined).map(|&mine| Move::Flag(mine));
        flags.chain(last.safe().iter().map(|&safe| Move::Open(safe))).collect()
    }

    /// The stage that best says why in one go: the end of the proof, if there is one.
    pub fn gist(&self) -> &Stage {
        &self.stages[self.stages.len().saturating_sub(2)]
    }
}

fn is_flagged(view: &View, cell: Position) -> bool {
    view.tile(cell) == Some(Tile::Flagged)
}

fn action(view: &View, cell: Position) -> Move {
    if is_flagged(view, cell) { Move::Unflag(cell) } else { Move::Open(cell) }
}

fn order(view: &View, cell: Position, drawn: bool) -> String {
    let name = if drawn { "the marked cell".to_owned() } else { cell.to_string() };
    if is_flagged(view, cell) { format!("Take the flag off {name}, and open it.") } else { format!("Open {name}.") }
}

/// Points to the numbers of the last step and the cells around them.
fn look(view: &View, news: &str, steps: &[Deduction]) -> Stage {
    let means = match steps.iter().map(|step| step.pattern().hardness()).max() {
        Some(Hardness::OneNumber) | None => "One number at a time is enough.",
        Some(Hardness::Pattern) => "Compare numbers that touch the same cells.",
        Some(Hardness::Cases) => "It takes three or more numbers together.",
        Some(Hardness::Counting) => "Count the mines that are left.",
    };
    let numbers = steps.last().map_or(&[][..], Deduction::numbers);
    let span = |place: fn(&Position) -> usize, side: usize| {
        Some(numbers.iter().map(place).min()?.saturating_sub(1)..=(numbers.iter().map(place).max()? + 1).min(side - 1))
    };
    let board = view.dimensions();
    let Some((rows, columns)) = span(|at| at.row, board.height()).zip(span(|at| at.column, board.width())) else {
        return Stage::new(StageKind::Look, "Hint", |_| format!("{news} {means}"));
    };
    let stage = Stage::new(StageKind::Look, "Hint", |drawn| {
        let area = format!("rows {} to {}, columns {} to {}", rows.start(), rows.end(), columns.start(), columns.end());
        format!("{news} Look in {}. {means}", if drawn { "the marked area" } else { &area })
    });
    stage.marking(rows.flat_map(|row| columns.clone().map(move |column| Position::new(row, column))), Mark::Area)
}
