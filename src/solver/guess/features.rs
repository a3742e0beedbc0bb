//! A position in a few dozen numbers, from which its chance to be won is estimated.

use super::prospect::{Glance, glance};
use crate::solver::count::rough_log2;
use crate::solver::field::{Field, State};
use crate::solver::knowledge::Knowledge;

/// How many there are.
pub const FEATURES: usize = 56;

/// Grows like a logarithm, from 0.
fn damped(amount: f32) -> f32 {
    rough_log2(f64::from(1.0 + amount))
}

#[derive(Clone, Default)]
pub(super) struct Surveyor {
    /// Each cell's chance of a mine. The margin counts as mined: it tells as little.
    mine: Vec<f32>,
    /// The chance of the less likely state.
    doubt: Vec<f32>,
    /// The uncertain frontier, region by region.
    frontier: Vec<usize>,
    in_region: Vec<bool>,
    beside_safe: Vec<bool>,
}

/// Frontier cells that touch each other or share numbers.
#[derive(Default)]
struct Region {
    mines: f32,
    variance: f32,
    least_risk: f32,
    /// How often an interior cell lies beside one of them.
    coast: u32,
    touches_safe: bool,
}

impl Surveyor {
    /// The position must have been counted last.
    pub fn survey(&mut self, known: &Knowledge) -> [f32; FEATURES] {
        self.spread(known);
        let mut features = [0.0; FEATURES];
        let (size, rest) = features.split_at_mut(12);
        size.copy_from_slice(&self.size(known));
        let (frontier, rest) = rest.split_at_mut(18);
        frontier.copy_from_slice(&self.frontier(known));
        let (safe, rest) = rest.split_at_mut(10);
        safe.copy_from_slice(&self.safe_cells(&known.field));
        let (guesses, rest) = rest.split_at_mut(10);
        guesses.copy_from_slice(&self.guesses(known, 1.0 - safe[0], 1.0 - safe[3]));
        rest.copy_from_slice(&self.blind_spots(&known.field));
        features
    }

    fn spread(&mut self, known: &Knowledge) {
        let (field, interior) = (&known.field, known.chances.interior as f32);
        self.mine.clear();
        self.mine.extend(field.cells.iter().map(|&cell| {
            let is_mine = cell.is(State::Mine) | cell.is(State::Outside);
            let otherwise = if is_mine { 1.0 } else { 0.0 };
            if cell.is(State::Unknown) { interior } else { otherwise }
        }));
        for index in known.chances.frontier.iter().map(|&index| index as usize) {
            self.mine[index] = known.chance(index) as f32;
        }
        self.doubt.clear();
        self.doubt.extend(self.mine.iter().map(|&mine| smaller(mine, 1.0 - mine)));
    }

    /// How much is left, and how much of it lies along the border.
    fn size(&self, known: &Knowledge) -> [f32; 12] {
        let (field, bits) = (&known.field, known.chances.layouts.bits());
        let is_settled = known.chances.interior == 0.0 || known.chances.interior == 1.0;
        let interior = if is_settled { 0.0 } else { known.chances.interior_cells as f32 };
        let density = if is_settled { 0.0 } else { known.chances.interior as f32 };
        let (first, last, width) = (field.span().start, field.span().end - 1, field.dimensions.width());
        let tally = |(interior, doubt): (f32, f32), index: usize| {
            let is_interior = f32::from(u8::from(field.cells[index].is_interior()));
            (interior + is_interior, doubt + (1.0 - is_interior) * self.doubt[index])
        };
        let corners = [first, first + width - 1, last + 1 - width, last].into_iter().fold((0.0, 0.0), tally);
        let rows = (0..width).flat_map(|column| [first + column, last - column]).fold((0.0, 0.0), tally);
        let edges = field.span().step_by(field.stride).flat_map(|index| [index, index + width - 1]).fold(rows, tally);
        // Larger boards look like the largest that the weights were fitted to.
        let (bits, interior) = (bits.min(600.0), interior.min(600.0));
        [
            bits / 200.0,
            damped(bits) / 4.0,
            interior / 200.0,
            damped(interior) / 4.0,
            density * 4.0,
            interior * density / 40.0,
            interior * density * density / 10.0,
            damped((field.dimensions.cells() - field.unknown).min(600) as f32) / 4.0,
            corners.0 / 2.0,
            corners.1 * 2.0,
            edges.0.min(100.0) / 40.0,
            damped(edges.1),
        ]
    }

    /// The frontier's size, and the guesses that its regions will need, by how far each is cut off.
    fn frontier(&mut self, known: &Knowledge) -> [f32; 18] {
        let field = &known.field;
        let mut features = [0.0; 18];
        self.frontier.clear();
        for marks in [&mut self.in_region, &mut self.beside_safe] {
            marks.clear();
            marks.resize(field.cells.len(), false);
        }
        field.safe_cells().flat_map(|safe| field.unknown_around(safe)).for_each(|near| self.beside_safe[near] = true);
        for index in known.chances.frontier.iter().map(|&index| index as usize) {
            if self.doubt[index] == 0.0 || self.in_region[index] {
                continue;
            }
            let region = self.region(field, index);
            let cost = -rough_log2(f64::from(1.0 - region.least_risk.min(0.9)));
            let reach = [0, 8, 24].iter().filter(|&&coast| region.coast > coast).count();
            let is_fixed = reach == 0 && (region.mines - (region.mines + 0.5) as u32 as f32).abs() < 1e-4;
            let kind = if is_fixed { 0 } else { 1 + reach } + 5 * usize::from(region.touches_safe);
            features[kind] += cost;
            features[10 + reach.min(2)] += damped(region.variance) / 2.0;
            features[13] += f32::from(u8::from(reach > 1)) / 2.0;
            features[14] += region.coast as f32 / 50.0;
        }
        for &index in &self.frontier {
            let mine = self.mine[index];
            features[15] += 0.05;
            features[16] += mine * (1.0 - mine) / 4.0;
            features[17] += (1.0 - mine) * (1.0 - mine) * (1.0 - mine) * (1.0 - mine) / 6.0;
        }
        features.map(|feature| feature.min(6.0))
    }

    fn region(&mut self, field: &Field, first: usize) -> Region {
        let (mut region, mut next) = (Region { least_risk: 1.0, ..Region::default() }, self.frontier.len());
        self.in_region[first] = true;
        self.frontier.push(first);
        while let Some(&index) = self.frontier.get(next) {
            next += 1;
            let mine = self.mine[index];
            region.mines += mine;
            region.variance += mine * (1.0 - mine);
            region.least_risk = smaller(region.least_risk, mine);
            region.touches_safe |= self.beside_safe[index];
            for hub in field.numbers_around(index).chain([index]) {
                // A number is visited once, from its first cell.
                if hub != index && std::mem::replace(&mut self.in_region[hub], true) {
                    continue;
                }
                for near in field.unknown_around(hub) {
                    if field.cells[near].numbers() == 0 {
                        region.coast += 1;
                    } else if !std::mem::replace(&mut self.in_region[near], true) {
                        self.frontier.push(near);
                    }
                }
            }
        }
        region
    }

    /// What the cells that are safe already may bring.
    fn safe_cells(&self, field: &Field) -> [f32; 10] {
        let (mut count, mut outward, mut stall, mut blocked) = (0.0, 0.0, 1.0, 1.0);
        let mut sum = Glance::default();
        for glance in field.safe_cells().filter_map(|index| glance(field, index, |near| self.mine[near])) {
            count += 1.0;
            outward += f32::from(u8::from(glance.touches_interior));
            stall *= 1.0 - glance.progress;
            blocked *= 1.0 - glance.clear;
            sum.clear += glance.clear;
            sum.progress += glance.progress;
            sum.clear_interior += if glance.touches_interior { glance.clear_interior } else { 0.0 };
            sum.doubt += glance.doubt;
        }
        let amounts = [count, outward, sum.clear, sum.progress, sum.clear_interior, sum.doubt];
        let [all, outward, clear, progress, interior, doubt] = amounts.map(|amount| damped(amount) / 2.0);
        [
            count.min(1.0),
            count.min(2.0) - count.min(1.0),
            all,
            1.0 - stall,
            1.0 - blocked,
            outward,
            clear,
            progress,
            interior,
            doubt,
        ]
    }

    /// How good the next guess would be. `stuck` is 1 if it is due now, and `stall` the chance that it soon is.
    fn guesses(&self, known: &Knowledge, stuck: f32, stall: f32) -> [f32; 10] {
        let (field, interior) = (&known.field, known.chances.interior as f32);
        let has_interior = known.chances.interior_cells > 0 && interior > 0.0;
        let mut risks = [if has_interior { interior.min(0.5) } else { 0.5 }; 3];
        let clear = (1.0 - risks[0]) * (1.0 - risks[0]) * (1.0 - risks[0]) * (1.0 - risks[0]);
        let mut promise = Glance { clear, progress: clear, ..Glance::default() }.promise(risks[0]);
        for &index in &self.frontier {
            let risk = self.mine[index];
            if risk < risks[2].max(risks[0] + 0.02)
                && let Some(glance) = glance(field, index, |near| self.mine[near])
            {
                promise = promise.max(glance.promise(risk));
                let middle = risk.clamp(risks[0], risks[1]);
                risks = [risks[0].min(risk), middle, risk.clamp(risks[1], risks[2])];
            }
        }
        let ([least, second, third], lack) = (risks, 1.1 - promise);
        [
            least,
            second,
            third,
            lack,
            least * stall,
            lack * stall,
            least * stuck,
            second * stuck,
            lack * stuck,
            third * stall,
        ]
        .map(|risk| risk * 4.0)
    }

    /// The risk of 50/50s, there already or still to come: pairs and boxes of cells that only likely mines could tell apart.
    fn blind_spots(&self, field: &Field) -> [f32; 6] {
        let (start, length) = (field.span().start, field.span().len());
        // The planes as seen from each cell of the 4 by 4 whose middle box has its top left in the span.
        let from = |row: usize, column: usize| start + row * field.stride + column - field.stride - 1;
        let mine = |row, column| &self.mine[from(row, column)..][..length];
        let doubt = |row, column| &self.doubt[from(row, column)..][..length];
        let (above, below) =
            ([mine(0, 0), mine(0, 1), mine(0, 2), mine(0, 3)], [mine(3, 0), mine(3, 1), mine(3, 2), mine(3, 3)]);
        let (left, right) = ([mine(1, 0), mine(2, 0)], [mine(1, 3), mine(2, 3)]);
        let square = [doubt(1, 1), doubt(1, 2), doubt(2, 1), doubt(2, 2)];
        // Adding 8 makes a float's low bits a fixed-point number. Whole numbers can be summed in any order, so several at once.
        let (mut sums, fixed) = ([0u32; 6], |risk: f32| (risk + 8.0).to_bits() - 8f32.to_bits());
        for i in 0..length {
            let sides = above[0][i] * left[0][i] * left[1][i] * above[3][i] * right[0][i] * right[1][i];
            let ends = above[0][i] * above[1][i] * above[2][i] * below[0][i] * below[1][i] * below[2][i];
            let corners = above[0][i] * above[3][i] * below[0][i] * below[3][i];
            let (own, next, under, opposite) = (square[0][i], square[1][i], square[2][i], square[3][i]);
            let (across, upright) = (smaller(own, next) * sides, smaller(own, under) * ends);
            let boxed = smaller(own, opposite) * smaller(next, under) * corners;
            sums[0] = sums[0].wrapping_add(fixed(2.0 * (across + upright)));
            sums[1] = sums[1].wrapping_add(fixed(4.0 * (across * across + upright * upright)));
            sums[2] = sums[2].wrapping_add(fixed(4.0 * own * (next * sides + under * ends)));
            sums[3] = sums[3].wrapping_add(fixed(4.0 * boxed));
            sums[4] = sums[4].wrapping_add(fixed(16.0 * boxed * boxed));
            sums[5] = sums[5].wrapping_add(fixed(16.0 * own * opposite * next * under * corners));
        }
        sums.map(|sum| (sum as f32 / (1 << 20) as f32).min(6.0))
    }
}

/// Quicker than `f32::min`, which looks out for NaN.
fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
