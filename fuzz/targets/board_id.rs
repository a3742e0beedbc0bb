//! Board IDs, ours and Simon Tatham's, board links, and MBF in hex.
#![no_main]

use minesweeper::Layout;
use minesweeper_fuzz::check_board;

libfuzzer_sys::fuzz_target!(|input: &str| {
    for start in ["", "ms1", "4x3:", "?b=43&m=", "04 03 00 "] {
        check_board(Layout::from_id(&format!("{start}{input}")));
    }
});
