//! Answers by trying every layout, sharing no code with the solver.

use minesweeper::{Dimensions, Layout, Position, Tile, View};
use proptest::prelude::*;

/// The layouts that fit, each as its mines.
pub fn fitting(view: &View) -> Vec<Vec<Position>> {
    fn extend(view: &View, closed: &[Position], mines: &mut Vec<Position>, all: &mut Vec<Vec<Position>>) {
        let can_be_met = |at| match view.tile(at) {
            Some(Tile::Number(number)) => {
                let near = |cells: &[Position]| cells.iter().filter(|cell| cell.distance(at) == 1).count();
                (near(mines)..=near(mines) + near(closed)).contains(&number.into())
            }
            _ => true,
        };
        let fits = (mines.len()..=mines.len() + closed.len()).contains(&view.mine_count());
        if !fits || !view.dimensions().positions().all(can_be_met) {
            return;
        }
        let Some((&next, later)) = closed.split_first() else { return all.push(mines.clone()) };
        extend(view, later, mines, all);
        mines.push(next);
        extend(view, later, mines, all);
        mines.pop();
    }
    let mut all = Vec::new();
    extend(view, &closed(view), &mut Vec::new(), &mut all);
    all
}

pub fn closed(view: &View) -> Vec<Position> {
    view.dimensions().positions().filter(|&at| !view.tile(at).unwrap().is_open()).collect()
}

/// What a player sees of `layout` when the empty cells that `is_open` picks are open.
pub fn seen(layout: &Layout, mut is_open: impl FnMut(Position) -> bool) -> View {
    let tile = |at| if is_open(at) && !layout.is_mine(at) { Tile::Number(layout.number(at)) } else { Tile::Closed };
    View::new(layout.dimensions(), layout.mine_count(), tile)
}

/// Possible positions of up to this size.
pub fn views(width: usize, height: usize) -> impl Strategy<Value = View> {
    (1..=width, 2..=height, 0.1..0.5, 0.1..0.7).prop_flat_map(|(width, height, density, opened)| {
        let cell = (prop::bool::weighted(density), prop::bool::weighted(opened));
        prop::collection::vec(cell, width * height).prop_filter_map("all mines", move |cells| {
            let dimensions = Dimensions::new(width, height).unwrap();
            let cell = |at: Position| cells[at.row * width + at.column];
            let layout = Layout::new(dimensions, dimensions.positions().filter(|&at| cell(at).0)).ok()?;
            Some(seen(&layout, |at| cell(at).1))
        })
    })
}
