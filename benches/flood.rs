//! A flood over an empty board: time for each cell, and memory.

use std::time::Duration;

use divan::counter::ItemsCount;
use minesweeper::{Dimensions, Layout, Move, Position, Rules, Session};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

/// Makes the session too, so that the memory is a whole game's.
#[divan::bench(args = [100, 1000], sample_count = 20)]
fn flood(bencher: divan::Bencher, side: usize) {
    let layout = Layout::new(Dimensions::square(side).unwrap(), []).unwrap();
    bencher.counter(ItemsCount::new(side * side)).bench(|| {
        let mut game = Session::with_layout(layout.clone(), Rules::Standard);
        game.apply(Move::Open(Position::new(0, 0)), Duration::ZERO).unwrap().len()
    });
}
