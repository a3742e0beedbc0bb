//! Sorts the cells that show something into groups that look alike, so that each group is named once.

use super::cell::Cell;
use super::sign::{Odds, Sign};
use crate::grid::{Grid, Position};

/// Past so many groups the picture is too noisy to sort, and a cell joins the nearest.
const MOST_GROUPS: usize = 200;
/// Glyphs this far apart are probably the same but for scaling and noise.
pub const SIMILAR: f32 = 1.8;

/// Copies of one glyph.
pub struct Group {
    pub cells: Vec<Position>,
    pub odds: Odds,
}

pub fn groups(cells: &Grid<&Cell>) -> Vec<Group> {
    let mut members: Vec<Vec<Position>> = Vec::new();
    for at in cells.dimensions().positions().filter(|&at| cells[at].sign != Sign::Plain) {
        let is_full = members.len() == MOST_GROUPS;
        let distances = members.iter_mut().map(|group| (cells[group[0]].glyph_distance(cells[at]), group));
        match distances.min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((distance, group)) if is_full || distance < 1.0 && agree(cells[group[0]], cells[at]) => group.push(at),
            _ => members.push(vec![at]),
        }
    }
    let own: Vec<Odds> =
        members.iter().map(|group| Odds::pooled(group.iter().map(|&at| (cells[at].odds, 1.0)))).collect();
    // A group also listens to those that are nearly like it.
    let pooled = |group: &Vec<Position>| {
        let opinion = |(other, &odds): (&Vec<Position>, &Odds)| {
            let distance = cells[group[0]].glyph_distance(cells[other[0]]);
            (odds, (other.len() as f32).sqrt() * (-1.5 * distance * distance).exp())
        };
        Group { cells: group.clone(), odds: Odds::pooled(members.iter().zip(&own).map(opinion)) }
    };
    members.iter().map(pooled).collect()
}

/// Whether the network could take two cells for the same.
fn agree(one: &Cell, other: &Cell) -> bool {
    one.odds.chance(other.sign).max(other.odds.chance(one.sign)) > 0.02
}
