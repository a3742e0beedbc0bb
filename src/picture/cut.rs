//! Tells at which edges the board may go on: off the picture, or under a toolbar.

use super::cell::THUMB;
use super::extent::Extent;
use super::lattice::{Block, Spot, spots};
use super::pixels::{Area, Colour, contrast, quantile};
use super::seam;
use super::side;
use super::survey::Survey;
use crate::diagram::Edge;

/// With less than this share of a cell in sight beyond an edge, seams cannot be told.
const LEAST_DEPTH: f32 = 0.2;
/// With this share, a digit would show.
const DIGIT_DEPTH: f32 = 0.6;
/// With fewer pixels than these, nothing can.
const LEAST_PIXELS: f32 = 2.5;
/// Colours with more contrast than this are of different things.
const FOREIGN: f32 = 25.0;
/// The most cells that another is compared with.
const COMPARED: usize = 100;

/// Whether the board is not seen to end at `edge`.
pub fn goes_on(survey: &Survey, extent: &Extent, edge: Edge) -> bool {
    let axis = side::axis(edge);
    let pitch = survey.lattice.pitch();
    let board = survey.lattice.area(&extent.block);
    let room = if side::is_far(edge) { survey.picture.size[axis] as f32 - board.end[axis] } else { board.start[axis] };
    if room < LEAST_PIXELS {
        return true;
    }
    let depth = room.min(0.3 * pitch[axis]);
    // The part of a cell that is in sight beyond the edge, but for the half that a line or a frame may take.
    let sliver = |spot: Spot| {
        let mut area = survey.lattice.cell(spot);
        let start = if side::is_far(edge) { area.start[axis] + depth / 2.0 } else { area.end[axis] - depth };
        area.start[axis] = start;
        area.end[axis] = start + depth / 2.0;
        area
    };
    let colour = |area: &Area| survey.picture.scaled(area, [1, 1]).colours[0];
    let beyond: Vec<Area> = spots(&side::outer_strip(&extent.block, edge)).map(sliver).collect();

    if room < LEAST_DEPTH * pitch[axis] {
        let known: Vec<Colour> = spread(&extent.block).map(|spot| colour(&sliver(spot))).collect();
        let strangeness = |area| known.iter().map(|&known| contrast(known, colour(area))).fold(f32::MAX, f32::min);
        return quantile(beyond.iter().map(strangeness), 0.5) < FOREIGN;
    }
    let along = 1 - axis;
    // Beside a closed cell, an open one would show its digit.
    let may_be_open = room < DIGIT_DEPTH * pitch[axis] || extent.is_open_along(edge);
    let continues = |area: &&Area| {
        let strength = |share: f32| {
            let line = area.start[along] + share * pitch[along];
            seam::strength_in(survey.picture, along, line, pitch[along], area.start[axis]..area.end[axis], 1)
        };
        strength(0.0) > seam::FAINTEST + strength(0.5) / 2.0
            || extent.is_seamless_closed(colour(area), along)
            || may_be_open && extent.is_seamless_open(colour(area))
    };
    5 * beyond[1..].iter().filter(continues).count() >= 3 * (beyond.len() - 1)
}

/// Whether something lies over the outer part of the cells along `edge`.
pub fn is_covered(survey: &Survey, block: &Block, edge: Edge) -> bool {
    let axis = side::axis(edge);
    if block[axis].len() <= 3 {
        return false;
    }
    // The outermost line of a thumbnail may hold the board's frame, and the next may not.
    let line = if side::is_far(edge) { THUMB - 2 } else { 1 };
    let colours = |spot: Spot| {
        let thumb = &survey.cell(spot).thumb;
        [1, THUMB - 2].map(|step| thumb[if axis == 0 { step * THUMB + line } else { line * THUMB + step }])
    };
    let known: Vec<[Colour; 2]> = spread(&side::moved(block, edge, -1)).map(colours).collect();
    let strangeness = |spot: Spot| {
        let own = colours(spot);
        let nearest = known.iter().map(|known| contrast(known[0], own[0]).max(contrast(known[1], own[1])));
        // A cell of a kind that is nowhere else on the board has nothing to be compared with.
        let cell = survey.cell(spot);
        let is_known = spread(&side::moved(block, edge, -1))
            .any(|other| contrast(survey.cell(other).ground, cell.ground) < FOREIGN);
        if is_known { nearest.fold(f32::MAX, f32::min) } else { 0.0 }
    };
    quantile(spots(&side::inner_strip(block, edge)).map(strangeness), 0.25) > FOREIGN
}

/// Some cells from all over a block.
fn spread(block: &Block) -> impl Iterator<Item = Spot> + use<> {
    spots(block).step_by((block[0].len() * block[1].len() / COMPARED) | 1)
}
