//! RMV, in both versions.
#![no_main]

use minesweeper_fuzz::{check_replay, signed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| check_replay(&signed(b"*rmv\0", input)));
