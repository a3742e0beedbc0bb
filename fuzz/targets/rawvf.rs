//! RAWVF.
#![no_main]

use minesweeper_fuzz::check_replay;

libfuzzer_sys::fuzz_target!(|input: &[u8]| check_replay(&[b"RawVF_Version: Rev6\n", input].concat()));
