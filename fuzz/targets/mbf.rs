//! MBF, with the count of mines that fits the length.
#![no_main]

use minesweeper::Layout;
use minesweeper_fuzz::check_board;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((size, mines)) = input.split_at_checked(2) else { return };
    let count = (mines.len() / 2) as u16;
    check_board(Layout::from_bytes(&[size, &count.to_be_bytes(), mines].concat()));
});
