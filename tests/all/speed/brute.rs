//! The fewest clicks by trying every game, with rules of its own and no theory.

use std::collections::HashSet;

use minesweeper::{Layout, Position};

/// For boards of up to 32 cells. A state is the cells that are open or flagged. Flags are set just before their chord.
pub fn fewest_clicks(layout: &Layout) -> usize {
    let size = layout.dimensions();
    let bit = |at: Position| 1_u32 << (at.row * size.width() + at.column);
    let around = |at| size.neighbours(at).map(bit).sum::<u32>();
    let mines: u32 = layout.mines().map(bit).sum();
    let cells: Vec<(u32, u32)> =
        size.positions().filter(|&at| !layout.is_mine(at)).map(|at| (bit(at), around(at))).collect();
    let empty: u32 = cells.iter().map(|cell| cell.0).sum();
    let flooded = |mut done: u32| loop {
        let zeros = cells.iter().filter(|&&(cell, around)| done & cell != 0 && around & mines == 0);
        match zeros.fold(done, |done, zero| done | zero.1) {
            more if more == done => return done,
            more => done = more,
        }
    };

    let mut by_clicks = vec![Vec::new(); 2 * size.cells() + 10];
    by_clicks[0].push(0);
    let mut seen = HashSet::new();
    for clicks in 0.. {
        for done in std::mem::take(&mut by_clicks[clicks]).into_iter().filter(|&done| seen.insert(done)) {
            if done & empty == empty {
                return clicks;
            }
            for &(cell, around) in &cells {
                if done & cell == 0 {
                    by_clicks[clicks + 1].push(flooded(done | cell));
                } else if around & empty & !done != 0 {
                    let flags = (around & mines & !done).count_ones() as usize;
                    by_clicks[clicks + flags + 1].push(flooded(done | around));
                }
            }
        }
    }
    unreachable!()
}
