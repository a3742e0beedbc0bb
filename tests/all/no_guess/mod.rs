//! The no-guess deal keeps its promises, its looks and its seeds.

mod bbbv;
mod checker;
#[cfg(feature = "cli")]
mod generate;
#[path = "../../../benches/dealer/looks.rs"]
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod looks;
mod stalls;

use std::collections::BTreeMap;

use minesweeper::{
    DEALER_VERSION, Daily, Deal, DealError, Difficulty, Dimensions, Layout, Level, Mines, Position, Preset, Rules,
    Size, Spec, SpecError,
};
use proptest::prelude::*;

use crate::{at, cases};
use checker::wins;
use looks::Looks;

const LEVELS: [Option<Level>; 4] = [None, Some(Level::Simple), Some(Level::Patterns), Some(Level::Deep)];

fn request(size: &str, mines: usize) -> Result<Spec, SpecError> {
    Spec::new(size.parse().unwrap(), Mines::Count(mines), Rules::Standard, Deal::NoGuess)
}

fn leveled(spec: Spec, level: Option<Level>) -> Spec {
    level.map_or(spec, |level| spec.with_level(level).unwrap())
}

/// The nine pairs and the presets.
fn named() -> impl Iterator<Item = Spec> {
    let pairs = |&size| Difficulty::ALL.iter().map(move |&difficulty| Spec::graded(difficulty, size, Deal::NoGuess));
    Size::ALL.iter().flat_map(pairs).chain(Preset::ALL.iter().map(|&preset| Spec::preset(preset, Deal::NoGuess)))
}

/// Deals a board, and holds it to every promise.
fn check(spec: Spec, seed: u64, first: Position) {
    let layout = spec.layout(seed, first).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
    assert_eq!((layout.start(), layout.number(first), layout.mine_count()), (Some(first), 0, spec.mine_count(seed)));
    let fits = match spec.level() {
        None => wins(&layout, 5, true),
        Some(Level::Simple) => wins(&layout, 1, false),
        Some(Level::Patterns) => wins(&layout, 2, false) && !wins(&layout, 1, false),
        Some(_) => wins(&layout, 5, true) && !wins(&layout, 2, false),
    };
    assert!(fits, "{spec:?}, seed {seed}:\n{layout}");
}

#[test]
fn every_named_board_is_fair_at_every_level() {
    for (seed, spec) in (0..).zip(named()) {
        for level in LEVELS {
            check(leveled(spec, level), seed, if seed % 2 == 0 { at(0, 0) } else { spec.drawn_start(seed) });
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn custom_boards_are_fair_from_any_cell(
        (width, height, percent) in (1..13usize, 1..13usize, 0..51u8),
        (seed, row, column) in (any::<u64>(), 0..13usize, 0..13usize),
    ) {
        let dimensions = Dimensions::new(width, height).unwrap();
let first = at(row % height, column % width);
        let mines = Mines::Chance(minesweeper::Density::percent(percent).unwrap());
        if let Ok(spec) = Spec::new(dimensions, mines, Rules::Standard, Deal::NoGuess)
            && spec.mine_count(seed) + dimensions.neighbours(first).count() < dimensions.cells()
        {
            check(spec, seed, first);
        }
    }
}

#[test]
fn a_sparse_board_needs_its_level_too() {
    for (size, mines) in [("9", 3), ("40", 8)] {
        LEVELS.into_iter().for_each(|level| check(leveled(request(size, mines).unwrap(), level), 1, at(4, 4)));
    }
}

#[test]
fn strips_take_any_count_that_fits() {
    for (size, mines) in [("1", 0), ("1x9", 1), ("200x1", 60), ("9x1", 6), ("2x200", 100), ("40x2", 2)] {
        let spec = request(size, mines).unwrap();
        (0..10).for_each(|seed| check(spec, seed, spec.drawn_start(seed)));
    }
}

#[test]
fn on_a_tiny_board_every_fair_layout_is_as_likely_as_another() {
    let spec = request("4x3", 3).unwrap();
    let first = at(0, 0);
    let free: Vec<Position> = spec.dimensions().positions().filter(|at| at.distance(first) > 1).collect();
    let layouts = (0u32..1 << free.len()).filter(|bits| bits.count_ones() == 3).map(|bits| {
        let mines = free.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &at)| at);
        Layout::new(spec.dimensions(), mines).unwrap().with_start(first).unwrap()
    });
    let mut seen: BTreeMap<_, _> = layouts.filter(|layout| wins(layout, 5, true)).map(|it| (it.id(), 0)).collect();
    for seed in 0..seen.len() as u64 * 400 {
        *seen.get_mut(&spec.layout(seed, first).unwrap().id()).unwrap() += 1;
    }
    assert!(seen.values().all(|times| (325..475).contains(times)), "{seen:?}");
}

#[test]
fn hard_boards_look_like_uniform_ones() {
    for (size, boards) in [(Size::Small, 100), (Size::Large, 40)] {
        let spec = Spec::graded(Difficulty::Hard, size, Deal::NoGuess);
        let mut fair = Looks::default();
        let mut uniform = Looks::default();
        for seed in 0..boards {
            let first = spec.drawn_start(seed);
            let mines = Mines::Count(spec.mine_count(seed));
            let alike = Spec::new(size.into(), mines, Rules::Standard, Deal::Opening).unwrap();
            fair.add(&spec.layout(seed, first).unwrap());
            uniform.add(&alike.layout(seed, first).unwrap());
        }
        for (measure, most) in [("clump", 0.03), ("3BV", 0.06), ("border", 0.05), ("far", 0.05), ("side", 0.07)] {
            let ratio = fair.ratio(&uniform, measure);
            assert!((ratio - 1.0).abs() < most, "{spec}: {measure} is {ratio}");
        }
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_with_a_request_that_can() {
    for (size, mines, level) in
        [("3", 1, Some(Level::Deep)), ("1x5", 2, Some(Level::Patterns)), ("4", 0, Some(Level::Patterns))]
    {
        let error = leveled(request(size, mines).unwrap(), level).layout(1, at(0, 0)).unwrap_err();
        let DealError::NoFairBoard { servable, .. } = error else { panic!("{error}") };
        assert!(error.to_string().contains("and no level"), "{error}");
        check(request(size, servable).unwrap(), 1, at(0, 0));
    }
}

#[test]
fn what_is_plainly_out_of_reach_is_refused_with_the_most_that_is_dealt() {
    for (size, mines, level, expected) in [
        ("50", 2000, None, 1250),
        ("1000", 800_000, None, 500_000),
        ("1000", 500_000, Some(Level::Deep), 500_000),
        ("1000", 1, Some(Level::Deep), 1),
        ("1000", 2, Some(Level::Patterns), 2),
    ] {
        let error = leveled(request(size, mines).unwrap(), level).layout(1, at(0, 0)).unwrap_err();
        assert!(matches!(error, DealError::NoFairBoard { servable, .. } if servable == expected), "{error}");
    }
    assert_eq!(request("50", 1250).unwrap().layout(1, at(0, 0)).unwrap().mine_count(), 1250);
}

#[test]
fn a_simple_board_is_dealt_at_the_limit_of_density() {
    check(leveled(request("25", 343).unwrap(), Some(Level::Simple)), 1, at(12, 12));
}

#[test]
fn what_is_never_fair_is_refused_before_play() {
    assert!(matches!(request("2", 1), Err(SpecError::TooManyMines { most: 0, .. })));
    assert!(matches!(request("9x2", 3), Err(SpecError::OddCount(_))));
    assert_eq!(
        Spec::new(Size::Small.into(), Mines::Count(5), Rules::Basic, Deal::NoGuess),
        Err(SpecError::NeedsNumbers)
    );
}

#[test]
fn a_drawn_count_is_drawn_again_above_the_limit() {
    let spec = Spec::new(Size::Small.into(), Mines::Chance("50".parse().unwrap()), Rules::Standard, Deal::NoGuess);
    assert_eq!((0..300).map(|seed| spec.as_ref().unwrap().mine_count(seed)).max(), Some(55));
}

#[test]
fn the_daily_board_follows_from_the_date() {
    let daily = Daily::new(2027, 1, 31).unwrap();
    check(daily.spec(), daily.seed(), daily.start());
    assert_ne!(daily.layout(), Daily::new(2027, 2, 1).unwrap().layout());
    for (year, month, day) in [(2027, 2, 29), (2027, 4, 31), (2027, 13, 1), (2027, 0, 1), (2027, 1, 0), (10000, 1, 1)] {
        assert!(Daily::new(year, month, day).is_err());
    }
    assert!(Daily::new(2000, 2, 29).is_ok());
}

/// A change that only makes the dealer quicker keeps the hash. After a release, any other needs a new version.
#[test]
fn seeds_give_the_pinned_boards() {
    let mut hash = crc32fast::Hasher::new();
    let released = named().filter(|spec| spec.dimensions() != Preset::Classic.dimensions());
    for spec in released.chain([request("2x30", 10).unwrap(), request("50x40", 600).unwrap()]) {
        let levels = if spec.dimensions().width() == 2 { &LEVELS[..1] } else { &LEVELS };
        for (&level, seed) in levels.iter().zip([u64::MAX, 0, 1, 2]) {
            hash.update(leveled(spec, level).layout(seed, spec.drawn_start(seed)).unwrap().id().as_bytes());
        }
    }
    let daily = Daily::new(2027, 1, 31).unwrap().layout().id();
    assert_eq!(
        (DEALER_VERSION, hash.finalize(), daily.as_str()),
        (1, 3108967184, "ms16Epk0NazZL6TENMD2aj4JlDzCKflfCoEgx2IDBfiZtOUit7yAwU")
    );
}
