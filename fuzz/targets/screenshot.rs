//! Pictures, made of a small tile over and over, as a board is.
#![no_main]

use minesweeper::Screenshot;

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, &[u8])| {
    let (width, height, side, tile) = input;
    let [width, height, side] = [width, height, side % 32 + 1].map(usize::from);
    let grey = |pixel: usize| tile.get(pixel / width % side * side + pixel % width % side).copied().unwrap_or(192);
    let rgba: Vec<u8> = (0..width * height).map(grey).flat_map(|grey| [grey, grey, grey, 255]).collect();
    if let Ok(screenshot) = Screenshot::read(width, height, &rgba) {
        screenshot.diagram();
    }
});
