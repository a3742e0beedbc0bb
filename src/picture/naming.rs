//! Gives each cell its tile: what the network says, unless the rules of the game say otherwise.

use super::cell::Cell;
use super::error::ScreenshotError;
use super::groups::{self, Group};
use super::plain;
use super::rules::broken_numbers;
use super::sign::Sign;
use crate::diagram::Edges;
use crate::grid::{Grid, Position};
use crate::view::Tile;

/// A broken number weighs as much as this surprise of the network.
const BROKEN: f32 = 5.0;
/// So does taking an edge for cut that seemed not to be.
const CUT: f32 = 7.0;
/// A sign that is more surprising is never tried.
const UNTHINKABLE: f32 = 9.0;
/// A group with a lower chance is doubtful, unless the rules leave it no other sign.
const SURE: f32 = 0.9;
/// The most cells that are looked at again while trying other signs.
const BUDGET: usize = 150_000;

/// A sign for each group and the cut edges, with all that follows from them.
#[derive(Clone)]
pub struct Reading {
    signs: Vec<Sign>,
    pub cut: Edges,
    pub tiles: Grid<Tile>,
    pub doubtful: Vec<Position>,
    broken: Vec<Position>,
    cost: f32,
}

struct Namer<'a> {
    cells: &'a Grid<&'a Cell>,
    groups: Vec<Group>,
    seen_cut: Edges,
}

/// # Errors
/// When the cells show mines, or are too far from any position.
pub fn name(cells: &Grid<&Cell>, cut: Edges) -> Result<Reading, ScreenshotError> {
    let namer = Namer { cells, groups: groups::groups(cells), seen_cut: cut };
    let mut reading = namer.read(namer.groups.iter().map(|group| group.odds.likeliest()).collect(), cut);
    let mut budget = BUDGET / cells.dimensions().cells();
    while let Some(better) = namer.improve(&reading, &mut budget) {
        reading = better;
    }
    namer.check(&reading)?;
    namer.add_doubts(&mut reading);
    Ok(reading)
}

impl Namer<'_> {
    fn read(&self, signs: Vec<Sign>, cut: Edges) -> Reading {
        let dimensions = self.cells.dimensions();
        let mut cost = CUT * (cut.iter().count() - self.seen_cut.iter().count()) as f32;
        let mut shown = Grid::filled(dimensions, Sign::Plain);
        for (group, &sign) in self.groups.iter().zip(&signs) {
            cost += group.odds.surprise(sign) * (group.cells.len() as f32).sqrt();
            for &at in &group.cells {
                shown[at] = sign;
            }
        }
        let mut tiles = Grid::from_fn(dimensions, |at| tile(shown[at]));
        let mut doubtful = Vec::new();
        for patch in plain::patches(self.cells, &shown, cut) {
            for &at in &patch.cells {
                tiles[at] = if patch.is_closed { Tile::Closed } else { Tile::Number(0) };
            }
            if patch.is_doubtful {
                doubtful.extend(patch.cells);
            }
        }
        let broken = broken_numbers(&tiles, cut);
        cost += BROKEN * broken.len() as f32;
        Reading { signs, cut, tiles, doubtful, broken, cost }
    }

    /// The best reading that differs in one group or one edge, if it is better. Each one tried takes from `budget`.
    fn improve(&self, reading: &Reading, budget: &mut usize) -> Option<Reading> {
        if reading.broken.is_empty() {
            return None;
        }
        let mut changes = Vec::new();
        for edge in Edges::ALL.iter().filter(|&edge| !reading.cut.contains(edge)) {
            changes.push((0.0, reading.signs.clone(), reading.cut.with(edge)));
        }
        for (index, group) in self.groups.iter().enumerate() {
            if !group.cells.iter().any(|&at| reading.broken.iter().any(|broken| broken.distance(at) <= 2)) {
                continue;
            }
            for sign in Sign::all().filter(|&sign| sign != reading.signs[index] && sign != Sign::Other) {
                if group.odds.surprise(sign) < UNTHINKABLE {
                    let mut signs = reading.signs.clone();
                    signs[index] = sign;
                    changes.push((group.odds.surprise(sign), signs, reading.cut));
                }
            }
        }
        changes.sort_by(|one, other| one.0.total_cmp(&other.0));
        changes.truncate(budget.div_ceil(3));
        *budget -= changes.len();
        let readings = changes.into_iter().map(|(_, signs, cut)| self.read(signs, cut));
        readings.min_by(|one, other| one.cost.total_cmp(&other.cost)).filter(|best| best.cost < reading.cost)
    }

    fn count(&self, reading: &Reading, is_counted: impl Fn(Sign) -> bool) -> usize {
        let groups = self.groups.iter().zip(&reading.signs);
        groups.filter(|(_, sign)| is_counted(**sign)).map(|(group, _)| group.cells.len()).sum()
    }

    fn check(&self, reading: &Reading) -> Result<(), ScreenshotError> {
        let digits = self.count(reading, Sign::is_digit);
        let mines = self.count(reading, |sign| sign == Sign::Mine);
        let others = self.count(reading, |sign| sign == Sign::Other);
        let dimensions = self.cells.dimensions();
        let is_fresh_board = reading.cut.is_empty() && dimensions.width().min(dimensions.height()) >= 8;
        if 4 * reading.broken.len() > digits
            || 4 * others > dimensions.cells()
            || digits + mines == 0 && !is_fresh_board
        {
            return Err(ScreenshotError::NoBoard);
        }
        let is_mine = |group: &Group| group.odds.chance(Sign::Mine) > 0.5;
        if self.groups.iter().any(is_mine) {
            return Err(ScreenshotError::GameOver);
        }
        Ok(())
    }

    fn add_doubts(&self, reading: &mut Reading) {
        for (group, &sign) in self.groups.iter().zip(&reading.signs) {
            if group.odds.chance(sign) < SURE || matches!(sign, Sign::Other | Sign::Mine) {
                reading.doubtful.extend(&group.cells);
            }
        }
        reading.doubtful.extend(&reading.broken);
    }
}

/// The tile of a cell that is not plain.
fn tile(sign: Sign) -> Tile {
    match sign {
        Sign::Digit(digit) => Tile::Number(digit),
        Sign::Flag | Sign::Mine | Sign::Other => Tile::Flagged,
        Sign::Plain | Sign::QuestionMark => Tile::Closed,
    }
}
