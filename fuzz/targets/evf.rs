//! EVF, in every version.
#![no_main]

use minesweeper_fuzz::{check_replay, signed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| check_replay(&signed(&[input.first().unwrap_or(&0) % 5], input)));
