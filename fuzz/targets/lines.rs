//! Input that arrives a line at a time.
#![no_main]

use minesweeper::input::Lines;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut lines = Lines::new(input);
    let read = std::iter::from_fn(|| lines.read().unwrap());
    assert!(read.take(input.len() + 1).count() <= input.len());
});
