//! A quick look at what opening a cell may bring, which picks the few cells that are worth a search.

use crate::grid::bits;
use crate::solver::field::Field;
use crate::solver::knowledge::Knowledge;

/// Rough chances, which take the neighbours as independent.
#[derive(Clone, Copy, Default)]
pub(super) struct Glance {
    /// That none of its unknown neighbours is a mine, and that none of the interior ones is.
    pub clear: f32,
    pub clear_interior: f32,
    /// That it leads to a safe cell.
    pub progress: f32,
    /// The variance of its neighbours on the frontier, added up.
    pub doubt: f32,
    pub touches_interior: bool,
}

/// `None` for a cell that plainly can show only one number. `chance` is that of a mine in an unknown cell.
pub(super) fn glance(field: &Field, index: usize, chance: impl Fn(usize) -> f32) -> Option<Glance> {
    let unknown = field.cells[index].unknown();
    let (mut glance, mut empty) = (Glance { clear: 1.0, clear_interior: 1.0, ..Glance::default() }, [1.0; 8]);
    for direction in bits(unknown) {
        let near = field.step(index, direction);
        let mine = chance(near);
        empty[direction] = 1.0 - mine;
        glance.clear *= 1.0 - mine;
        if field.cells[near].numbers() == 0 {
            (glance.clear_interior, glance.touches_interior) = (glance.clear_interior * (1.0 - mine), true);
        } else {
            glance.doubt += mine * (1.0 - mine);
        }
    }
    glance.progress = glance.clear.max(glance.clear_interior * (1.5 * glance.doubt).min(0.6));
    // A number whose other cells all lie around this one: if it shows just as many, the rest is safe.
    for (number, shared) in field.partners(index) {
        let itself =
            u32::from(field.cells[index].is_frontier() && field.numbers_around(index).any(|near| near == number));
        if field.cells[number].unknown().count_ones() == (unknown & shared).count_ones() + itself {
            if unknown & !shared == 0 {
                return None;
            }
            glance.progress = glance.progress.max(bits(unknown & !shared).map(|direction| empty[direction]).product());
        }
    }
    (unknown != 0).then_some(glance)
}

impl Glance {
    /// Ranks a guess with this risk.
    pub fn promise(&self, risk: f32) -> f32 {
        (1.0 - risk) * (1.0 + 0.2 * self.progress + 0.1 * self.clear)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub index: usize,
    pub risk: f64,
    pub promise: f32,
}

/// Adds the `most` promising cells, best first. Dead ones are left out.
pub(super) fn add_candidates(known: &Knowledge, most: usize, list: &mut Vec<Candidate>) {
    let (field, start) = (&known.field, list.len());
    // A corner and an edge far from everything stand for their like.
    let mut remote = [0; 9];
    for index in field.unknown_cells() {
        let (risk, cell) = (known.chance(index), field.cells[index]);
        let worst = list.get(start + most - 1).map_or(0.0, |last| last.promise);
        let worst = worst.max(list.get(start).map_or(0.0, |first| first.promise) * 0.8);
        if (Glance { progress: 1.0, clear: 1.0, ..Glance::default() }).promise(risk as f32) <= worst {
            continue;
        }
        if cell.is_interior()
            && cell.owed() == 0
            && field.unknown_around(index).all(|near| field.cells[near].is_interior())
        {
            let around = cell.unknown().count_ones() as usize;
            remote[around] += 1;
            if remote[around] > if around == 3 { 4 } else { 1 } {
                continue;
            }
        }
        let Some(glance) = glance(field, index, |near| known.chance(near) as f32) else { continue };
        let promise = glance.promise(risk as f32);
        if promise > worst {
            let place = start + list[start..].partition_point(|other| other.promise >= promise);
            list.insert(place, Candidate { index, risk, promise });
            list.truncate(start + most);
        }
    }
}
