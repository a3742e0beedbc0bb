//! The uniform deals keep their promises, and their seeds.

use minesweeper::{Deal, DealError, Density, Difficulty, Dimensions, Mines, Preset, Rules, Size, Spec};
use proptest::prelude::*;

use crate::{at, cases};

const UNIFORM: [Deal; 3] = [Deal::Opening, Deal::Safe, Deal::Raw];

fn spec(size: &str, mines: Mines, deal: Deal) -> Result<Spec, minesweeper::SpecError> {
    Spec::new(size.parse().unwrap(), mines, Rules::Standard, deal)
}

#[test]
fn seeds_give_the_pinned_boards() {
    let specs = |deal| [Spec::preset(Preset::Beginner, deal), Spec::graded(Difficulty::Medium, Size::Small, deal)];
    let ids = UNIFORM.into_iter().flat_map(specs).flat_map(|spec| {
        [0, u64::MAX].map(|seed| {
            format!("{spec}, {}, seed {seed}: {}\n", spec.deal(), spec.layout(seed, at(3, 4)).unwrap().id())
        })
    });
    insta::assert_snapshot!(ids.collect::<String>());
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn every_accepted_request_is_dealt_as_promised(
        (width, height) in (1..8usize, 1..8usize),
        mines in prop_oneof![(0..50usize).prop_map(Mines::Count), (0..100u8).prop_map(|percent| Mines::Chance(Density::percent(percent).unwrap()))],
        deal in prop::sample::select(&UNIFORM[..]),
        (seed, row, column) in (any::<u64>(), 0..8usize, 0..8usize),
    ) {
        let (dimensions, first) = (Dimensions::new(width, height).unwrap(), at(row % height, column % width));
        let room = |first| dimensions.cells() - 1 - if deal == Deal::Opening { dimensions.neighbours(first).count() } else { 0 };
        let spec = Spec::new(dimensions, mines, Rules::Standard, deal);
        if let Mines::Count(count) = mines {
            prop_assert_eq!(spec.is_ok(), dimensions.positions().any(|first| count <= room(first)));
        }
        if let Ok(spec) = spec {
            let (count, dealt) = (spec.mine_count(seed), spec.layout(seed, first));
            prop_assert!(spec.layout(seed, at(0, 0)).is_ok());
            prop_assert_eq!(dealt.is_ok(), count <= room(first));
            if let Ok(layout) = dealt {
                prop_assert_eq!((layout.mine_count(), layout.start()), (count, (deal != Deal::Raw).then_some(first)));
                prop_assert!(deal != Deal::Opening || layout.number(first) == 0);
            }
        }
    }
}

#[test]
fn a_count_that_fits_only_from_a_corner_is_refused_elsewhere() {
    let spec = spec("4", Mines::Count(12), Deal::Opening).unwrap();
    assert!(matches!(spec.layout(1, at(1, 1)), Err(DealError::NoRoom { mines: 12, .. })));
    assert_eq!(spec.layout(1, at(3, 3)).unwrap().rows(), ["****", "****", "**..", "**.."]);
}

#[test]
fn counts_have_the_mean_and_variance_of_bernoulli_trials() {
    for &difficulty in Difficulty::ALL {
        let spec = Spec::graded(difficulty, Size::Small, Deal::Opening);
        let counts: Vec<f64> = (0..4000).map(|seed| spec.mine_count(seed) as f64).collect();
        let (mean, chance) = (counts.iter().sum::<f64>() / 4000.0, f64::from(u8::from(difficulty)) / 100.0);
        let variance = counts.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 4000.0;
        assert!((mean - 100.0 * chance).abs() < 0.3, "{mean}");
        assert!((variance / (100.0 * chance * (1.0 - chance)) - 1.0).abs() < 0.1, "{variance}");
    }
}

#[test]
fn every_layout_is_as_likely_as_another() {
    // Two mines among the 6, 5 or 2 + 2 cells that the deal leaves.
    for (size, deal, layouts) in [("3x2", Deal::Raw, 15), ("3x2", Deal::Safe, 10), ("4x2", Deal::Opening, 6)] {
        let spec = spec(size, Mines::Count(2), deal).unwrap();
        let mut seen = std::collections::BTreeMap::new();
        for seed in 0..layouts * 1000 {
            *seen.entry(spec.layout(seed, at(0, 0)).unwrap().rows()).or_insert(0) += 1;
        }
        assert_eq!(seen.len() as u64, layouts);
        assert!(seen.values().all(|times| (880..1120).contains(times)), "{seen:?}");
    }
}
