//! Every deal keeps its promise within a range of 3BV.

use minesweeper::{Deal, DealError, Difficulty, Level, Mines, Preset, Rules, Size, Spec};

use super::{LEVELS, check, leveled};
use crate::at;

fn within(spec: Spec, range: &str) -> Spec {
    spec.with_bbbv(range.parse().unwrap()).unwrap()
}

#[test]
fn usual_and_rare_ranges_are_met_by_every_deal() {
    let mut hash = crc32fast::Hasher::new();
    for &deal in Deal::ALL {
        let presets = ["60-70", "-25", "140"].map(|range| within(Spec::preset(Preset::Intermediate, deal), range));
        for spec in presets.into_iter().chain([within(Spec::graded(Difficulty::Easy, Size::Small, deal), "30-33")]) {
            let first = at(3, 0);
            let layout = spec.layout(7, first).unwrap();
            assert!(spec.bbbv().unwrap().contains(layout.bbbv()), "{spec:?}\n{layout}");
            assert_eq!(layout.mine_count(), spec.mine_count(7));
            match deal {
                Deal::Raw => assert_eq!(layout, spec.layout(7, at(9, 9)).unwrap()),
                Deal::Safe => assert!(!layout.is_mine(first)),
                Deal::Opening => assert_eq!((layout.is_mine(first), layout.number(first)), (false, 0)),
                _ => assert!(super::wins(&layout, 5, true), "{layout}"),
            }
            hash.update(layout.id().as_bytes());
        }
    }
    assert_eq!(hash.finalize(), 3670507287, "after a release, other boards need a new DEALER_VERSION");
}

#[test]
fn a_range_goes_with_a_level_and_with_stalls() {
    let beginner = within(Spec::preset(Preset::Beginner, Deal::NoGuess), "35-");
    for level in LEVELS {
        check(leveled(beginner, level), 2, at(4, 4));
    }
    let layout = leveled(beginner, Some(Level::Patterns)).with_stalls(4).unwrap().layout(2, at(4, 4)).unwrap();
    assert!(layout.bbbv() >= 35 && layout.stalls().unwrap().pattern >= 4, "{layout}");
}

#[test]
fn a_range_out_of_reach_is_refused_with_one_that_is_not() {
    for deal in [Deal::Safe, Deal::NoGuess] {
        let spec = Spec::new(Size::Small.into(), Mines::Count(4), Rules::Standard, deal).unwrap();
        let error = within(spec, "60-").layout(1, at(4, 4)).unwrap_err();
        let DealError::BbbvOutOfReach { nearest, usual, .. } = error else { panic!("{error}") };
        assert!((1..8).contains(&usual) && nearest > 15, "{error}");
        assert_eq!(within(spec, &format!("{nearest}-")).layout(1, at(4, 4)).unwrap().bbbv(), nearest);
    }
}
