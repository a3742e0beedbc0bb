//! MVF: with a header, altered, or early.
#![no_main]

use minesweeper_fuzz::{check_replay, signed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let signature: &[u8] = match input {
        [0x11, ..] => b"\x11Minesweeper Clone",
        [0, ..] => &[0, 0],
        [30, ..] => &[30, 16],
        _ => &[8, 8],
    };
    check_replay(&signed(signature, input));
});
