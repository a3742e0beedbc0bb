//! Steps that take one number or two.

use super::field::{Around, Field};
use crate::grid::Step;
use crate::grid::bits;

/// For each cell of the 5x5 square around a number, the number's neighbours that are next to that cell too.
const SHARED: [Around; 25] = {
    let (mut shared, mut index) = ([0; 25], 0);
    while index < 25 * 8 {
        let (place, step) = (index / 8, Step::NEIGHBOURS[index % 8]);
        let (rows, columns) = (place as isize / 5 - 2 - step.rows, place as isize % 5 - 2 - step.columns);
        if place != 12 && rows.abs() <= 1 && columns.abs() <= 1 && (rows != 0 || columns != 0) {
            shared[place] |= 1 << (index % 8);
        }
        index += 1;
    }
    shared
};

/// For some neighbours of a number, the cells of that square that are next to them all.
const PARTNERS: [u32; 256] = {
    let (mut partners, mut index) = ([0; 256], 25);
    while index < 256 * 25 {
        let (around, place) = (index / 25, index % 25);
        if around as Around & !SHARED[place] == 0 {
            partners[around] |= 1 << place;
        }
        index += 1;
    }
    partners
};

/// Closed cells around two numbers, which one step settles.
pub(super) type Found = [(usize, Around); 2];

/// A step that takes this number alone.
pub(super) fn single(field: &Field, number: usize) -> Option<Found> {
    let cell = field[number];
    ((cell.hidden(true) == 0) | (cell.hidden(false) == 0)).then_some([(number, cell.closed), (number, 0)])
}

/// The steps that take this number and another: what only one of them sees is all mines, and what only the other
/// sees is all empty.
pub(super) fn pairs(field: &Field, number: usize) -> impl Iterator<Item = Found> {
    let (cell, stride) = (field[number], field.stride());
    [true, false].into_iter().flat_map(move |mine| {
        bits(PARTNERS[usize::from(cell.hidden(mine))]).filter_map(move |place| {
            let partner = number + place / 5 * stride + place % 5 - 2 * stride - 2;
            let other = field[partner];
            let (ours, theirs) = (cell.closed & !SHARED[place], other.closed & !SHARED[24 - place]);
            let works = other.is_clue() & (theirs & other.hidden(!mine) == 0) & (ours | theirs != 0);
            works.then_some([(number, ours), (partner, theirs)])
        })
    })
}

/// The first of the [`pairs`].
pub(super) fn pair(field: &Field, number: usize) -> Option<Found> {
    pairs(field, number).next()
}
