//! Saved games, with a right checksum, which the fuzzer could not find.
#![no_main]

use minesweeper::{Figures, Record, Replay, Session};
use minesweeper_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let body = [b"MSR\x01", input].concat();
    let Ok(record) = Record::from_bytes(&[&body[..], &crc32fast::hash(&body).to_be_bytes()].concat()) else { return };
    assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
    // Dealing a large board takes too long to fuzz.
    if record.spec().is_none_or(|spec| spec.dimensions().cells() <= 100) {
        Figures::so_far(&Session::replay(&record, usize::MAX));
        if let Some(file) = accepted(Replay::so_far(&record).and_then(|replay| replay.to_evf())) {
            Replay::from_bytes(&file).unwrap();
        }
    }
});
