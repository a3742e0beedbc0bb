//! Saved games, with a right checksum, which the fuzzer could not find.
#![no_main]

use minesweeper::{ClickReview, Figures, Record, Replay};
use minesweeper_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let body = [b"MSR\x01", input].concat();
    let Ok(record) = Record::from_bytes(&[&body[..], &crc32fast::hash(&body).to_be_bytes()].concat()) else { return };
    assert_eq!(Record::from_bytes(&record.to_bytes()).unwrap(), record);
    // Dealing a large board takes too long to fuzz.
    if record.spec().is_none_or(|spec| spec.dimensions().cells() <= 100) {
        Figures::of_record(&record);
        if record.ended_layout().is_some_and(|layout| layout.dimensions().cells() <= 100) {
            let _ = ClickReview::of(&record);
        }
        if let Some(file) = accepted(Replay::from_ended(&record).and_then(|replay| replay.to_evf())) {
            Replay::from_bytes(&file).unwrap();
        }
    }
});
