//! The no-guess deal.
#![allow(dead_code)]

use super::field::{Field, State};
use super::logic::{Logic, Skill};
use super::uniform;
use crate::grid::{Grid, Position};
use crate::rng::Rng;
use crate::spec::{Level, Spec};

pub(super) fn deal(spec: &Spec, mines: usize, first: Position, rng: &mut Rng) -> Option<Grid<bool>> {
    let skill = Skill { level: spec.level().unwrap_or(Level::Patterns), counts: spec.level().is_none() };
    let mut work = 0;
    while work < 30_000_000 {
        let field = Field::new(&uniform::scatter(spec.dimensions(), mines, |at| at.distance(first) <= 1, rng));
        let start = field.index(first);
        let mut logic = Logic::new(field, start, skill);
        for _ in 0..spec.dimensions().cells().min(2000) {
            if logic.solve() {
                break;
            }
            let field = logic.field();
            let closed: Vec<usize> = field.indices().filter(|&at| field[at].state == State::Closed).collect();
            work += closed.len() as u64;
            let edge: Vec<usize> =
                closed.iter().copied().filter(|&at| field.around(at, |near| near.is_clue()) != 0).collect();
            if edge.is_empty() {
                break;
            }
            let (one, other) = (edge[rng.below(edge.len())], closed[rng.below(closed.len())]);
            if field[one].mine != field[other].mine {
                logic.flip(one);
                logic.flip(other);
            }
        }
        work += logic.work();
        let grid = logic.field().mines();
        let wins = |skill| Logic::new(Field::new(&grid), start, skill).solve();
        let easier = Level::ALL.iter().rfind(|&&level| Some(level) < spec.level());
        if wins(skill) && !easier.is_some_and(|&level| wins(Skill { level, counts: true })) {
            return Some(grid);
        }
    }
    None
}
