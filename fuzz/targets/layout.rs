//! Layout files, and whatever else is taken for a board.
#![no_main]

use minesweeper::Layout;
use minesweeper_fuzz::check_board;

libfuzzer_sys::fuzz_target!(|input: &[u8]| check_board(Layout::from_bytes(input)));
