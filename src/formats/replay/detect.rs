//! Telling the formats apart by content.

use super::recording::Recording;
use super::{Replay, avf, evf, mvf, rawvf, rmv};
use crate::formats::FormatError;

struct Format {
    name: &'static str,
    /// Whether a file may be of this format, though perhaps a damaged one.
    resembles: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Recording, FormatError>,
}

/// Only the first three have a signature. FreeSweeper's AVF, EVF 0 and an altered MVF all start with a 0.
const FORMATS: [Format; 7] = [
    Format { name: "RMV", resembles: rmv::resembles, read: rmv::read },
    Format { name: "MVF", resembles: mvf::has_header, read: mvf::read },
    Format { name: "RAWVF", resembles: rawvf::resembles, read: rawvf::read },
    Format { name: "AVF", resembles: avf::resembles, read: avf::read },
    Format { name: "EVF", resembles: evf::resembles, read: evf::read },
    Format { name: "MVF", resembles: mvf::is_early, read: mvf::read_early },
    Format { name: "MVF", resembles: mvf::is_altered, read: mvf::read },
];

/// Reads a file in the first format that it fits, or else tells its fault in
/// the first that it resembles. `None` if it resembles no replay.
pub(in crate::formats) fn recognise(file: &[u8]) -> Option<Result<Replay, FormatError>> {
    let mut fault = None;
    for format in FORMATS.iter().filter(|format| (format.resembles)(file)) {
        match (format.read)(file).and_then(Replay::new) {
            Ok(replay) => return Some(Ok(replay)),
            Err(error) => fault = fault.or(Some(error.read_as(format.name))),
        }
    }
    fault.map(Err)
}
