//! AVF, as Arbiter's and as FreeSweeper's.
#![no_main]

use minesweeper_fuzz::{check_replay, signed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for version in [52, 0] {
        check_replay(&signed(&[version], input));
    }
});
