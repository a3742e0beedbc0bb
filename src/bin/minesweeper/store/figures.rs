//! A game's figures in one value, which reads several times as fast as a column for each.
//!
//! Each figure is a 64-bit float, least significant byte first, and NaN if it is not known. Any that are missing at
//! the end are not known either.

use minesweeper::Figure::{self, *};
use minesweeper::history::Score;

/// A later version may only add to the end. The time has a column of its own.
const ORDER: [Figure; 20] = [
    Bbbv,
    SolvedBbbv,
    BbbvPerSecond,
    Openings,
    Islands,
    Clicks,
    LeftClicks,
    RightClicks,
    ChordClicks,
    EffectiveClicks,
    Efficiency,
    Throughput,
    Correctness,
    Qg,
    Rqp,
    Stnb,
    Path,
    Zini,
    HumanZini,
    FewestClicks,
];

pub fn pack(score: &Score) -> Vec<u8> {
    let known = ORDER.iter().rposition(|&figure| score.get(figure).is_some()).map_or(0, |last| last + 1);
    ORDER[..known].iter().flat_map(|&figure| score.get(figure).unwrap_or(f64::NAN).to_le_bytes()).collect()
}

pub fn unpack(bytes: &[u8], score: &mut Score) {
    for (figure, &value) in ORDER.into_iter().zip(bytes.as_chunks().0) {
        score.set(figure, Some(f64::from_le_bytes(value)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_is_stored() {
        assert!(Figure::ALL.iter().all(|figure| *figure == Time || ORDER.contains(figure)));
    }
}
