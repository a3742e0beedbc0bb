//! Guesses that cannot be avoided. Waiting gains nothing, while what they show may help elsewhere.

use crate::solver::field::{Field, State};
use crate::solver::knowledge::Knowledge;

pub(in crate::solver) fn is_even(chance: f64) -> bool {
    (chance - 0.5).abs() < 1e-9
}

/// Whether some cells, `index` among them, flip together between two states that neither the
/// total nor any cell that could ever be opened tells apart. It leaves the chances stale.
pub(in crate::solver) fn is_toss_up(known: &mut Knowledge, index: usize) -> bool {
    if !known.chances.is_exact {
        return false;
    }
    let frontier = known.chances.frontier.iter().map(|&cell| cell as usize);
    let mut even: Vec<usize> = frontier.filter(|&cell| is_even(known.chance(cell))).collect();
    if is_even(known.chances.interior) && known.chances.interior_cells == 2 {
        even.extend(known.field.unknown_cells().filter(|&cell| known.field.cells[cell].is_interior()));
    }
    // For each of them 1 if it is then a mine, -1 if it is safe, and otherwise 0.
    let [if_mine, if_safe] = [true, false].map(|mine| {
        known.suppose(|known| {
            known.field.settle(index, mine);
            let is_counted = known.count().is_ok();
            let is = |cell: usize, state| i32::from(is_counted && known.field.cells[cell].is(state));
            even.iter().map(|&cell| is(cell, State::Mine) - is(cell, State::Safe)).collect::<Vec<_>>()
        })
    });
    let signs = even.iter().zip(if_mine.iter().zip(if_safe));
    let flips: Vec<_> =
        signs.filter(|&(_, (&one, other))| one * other == -1).map(|(&cell, signs)| (cell, *signs.0)).collect();
    !flips.is_empty() && goes_unseen(&known.field, &flips)
}

/// Whether adding these mines, or taking them away, leaves the total and every other cell's number as it is.
pub(super) fn goes_unseen(field: &Field, flips: &[(usize, i32)]) -> bool {
    let sign = |cell: usize| flips.iter().find(|flip| flip.0 == cell).map_or(0, |flip| flip.1);
    let can_show = |&cell: &usize| !field.cells[cell].is(State::Mine) && !field.cells[cell].is(State::Outside);
    let mut watchers = flips.iter().flat_map(|flip| field.around(flip.0, u8::MAX)).filter(can_show);
    flips.iter().map(|flip| flip.1).sum::<i32>() == 0
        && watchers.all(|cell| sign(cell) != 0 || field.unknown_around(cell).map(sign).sum::<i32>() == 0)
}
