//! Positions as text: ours, `.mine`, `.board`, and what people type.
#![no_main]

use minesweeper::{Reading, View};
use minesweeper_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    for mines in [None, Some(1)] {
        accepted(Reading::from_bytes(input, mines, None));
        if let Some(view) = accepted(View::from_bytes(input, mines)) {
            assert_eq!(View::from_rows(&view.rows(), view.mine_count()).unwrap(), view);
        }
    }
});
