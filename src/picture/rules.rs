//! Quick checks of a reading against the rules of the game.

use crate::diagram::{Edge, Edges};
use crate::grid::{Dimensions, Grid, Position};
use crate::view::Tile;

/// How many neighbours of a cell lie beyond the cut edges.
pub fn unseen_around(dimensions: Dimensions, cut: Edges, at: Position) -> usize {
    let span = |index: usize, length: usize, start: Edge, end: Edge| {
        1 + usize::from(index > 0 || cut.contains(start)) + usize::from(index + 1 < length || cut.contains(end))
    };
    let rows = span(at.row, dimensions.height(), Edge::Top, Edge::Bottom);
    let columns = span(at.column, dimensions.width(), Edge::Left, Edge::Right);
    rows * columns - 1 - dimensions.neighbours(at).count()
}

/// The numbers that cannot be right, as far as reasoning from one number at a time shows. Flags are closed cells.
pub fn broken_numbers(tiles: &Grid<Tile>, cut: Edges) -> Vec<Position> {
    let dimensions = tiles.dimensions();
    let mut is_mine = Grid::from_fn(dimensions, |at| tiles[at].is_open().then_some(false));
    let mut is_broken = Grid::filled(dimensions, false);
    let mut waiting: Vec<Position> = dimensions.positions().collect();
    while let Some(at) = waiting.pop() {
        let Tile::Number(number) = tiles[at] else { continue };
        let count = |state| dimensions.neighbours(at).filter(|&near| is_mine[near] == state).count();
        let least = count(Some(true));
        let most = least + count(None) + unseen_around(dimensions, cut, at);
        let number = usize::from(number);
        if number < least || number > most {
            is_broken[at] = true;
        } else if number == least || number == most {
            for near in dimensions.neighbours(at) {
                if is_mine[near].is_none() {
                    is_mine[near] = Some(number > least);
                    waiting.extend(dimensions.neighbours(near));
                }
            }
        }
    }
    dimensions.positions().filter(|&at| is_broken[at]).collect()
}
