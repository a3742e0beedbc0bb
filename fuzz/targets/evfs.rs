//! EVFS sets.
#![no_main]

use minesweeper_fuzz::{check_replay, signed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check_replay(&signed(&[0, 0], input));
    // With this, an EVF file serves as a seed.
    let game = [b"name\0", &(input.len() as u32).to_be_bytes()[..], input].concat();
    check_replay(&[&[0, 0, 0][..], &game, &game].concat());
});
