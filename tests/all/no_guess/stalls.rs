//! Boards with stalls, judged by the checker.

use std::collections::BTreeSet;

use minesweeper::{Deal, Density, Difficulty, Grade, Level, Mines, Position, Preset, Rules, Size, Spec, SpecError};

use super::checker::{self, Stall};
use super::looks::Looks;
use super::{leveled, request};
use crate::at;

fn table() -> impl Iterator<Item = Spec> {
    let boards = [
        (Spec::preset(Preset::Beginner, Deal::NoGuess), 8, 2),
        (request("10", 30).unwrap(), 12, 4),
        (Spec::preset(Preset::Intermediate, Deal::NoGuess), 20, 5),
        (Spec::preset(Preset::Expert, Deal::NoGuess), 40, 10),
        (Spec::graded(Difficulty::Hard, Size::Large, Deal::NoGuess), 50, 10),
    ];
    boards.into_iter().flat_map(|(spec, patterns, deep)| {
        [(Level::Patterns, patterns), (Level::Deep, deep)]
            .map(|(level, stalls)| leveled(spec, Some(level)).with_stalls(stalls).unwrap())
    })
}

/// Deals a board, holds it to its level and its count of stalls, and returns it with those of that level.
fn check(spec: Spec, seed: u64, first: Position) -> (minesweeper::Layout, Vec<Stall>) {
    let layout = spec.layout(seed, first).unwrap_or_else(|error| panic!("{spec:?}, seed {seed}: {error}"));
    assert_eq!((layout.start(), layout.number(first), layout.mine_count()), (Some(first), 0, spec.mine_count(seed)));
    let stalls = checker::stalls(&layout).unwrap_or_else(|| panic!("five numbers do not win\n{layout}"));
    let (deep, patterns): (Vec<Stall>, Vec<Stall>) = stalls.into_iter().partition(Stall::is_deep);
    let counted = layout.stalls().unwrap();
    assert_eq!((counted.pattern, counted.deep), (patterns.len(), deep.len()), "{layout}");
    assert_eq!(deep.is_empty(), spec.level() != Some(Level::Deep), "{layout}");
    let of_level = if deep.is_empty() { patterns } else { deep };
    assert!(of_level.len() >= spec.stalls().unwrap_or(0), "{spec:?}\n{layout}");
    (layout, of_level)
}

#[test]
fn the_stalls_are_there_spread_and_varied_on_boards_that_look_uniform() {
    let mut hash = crc32fast::Hasher::new();
    for (seed, spec) in (0..).zip(table()) {
        let first = if seed % 3 == 0 { at(0, 0) } else { spec.drawn_start(seed) };
        let (layout, stalls) = check(spec, seed, first);
        hash.update(layout.id().as_bytes());

        let early = stalls.iter().filter(|stall| 2 * stall.settled < spec.dimensions().cells()).count();
        assert!(3 * early.min(stalls.len() - early) >= spec.stalls().unwrap() - 1, "{early} are early\n{layout}");
        let shapes: BTreeSet<_> = stalls.iter().map(|stall| &stall.shapes).collect();
        assert!(spec.level() == Some(Level::Deep) || shapes.len() > 1, "{layout}");

        let alike = Spec::new(spec.dimensions(), Mines::Count(layout.mine_count()), Rules::Standard, Deal::Opening);
        let mut stalled = Looks::default();
        let mut uniform = Looks::default();
        for seed in 0..100 {
            stalled.add(&layout);
            uniform.add(&alike.as_ref().unwrap().layout(seed, first).unwrap());
        }
        assert!((stalled.ratio(&uniform, "clump") - 1.0).abs() < 0.15, "{layout}");
    }
    assert_eq!(hash.finalize(), 2428054238, "after a release, other boards need a new DEALER_VERSION");
}

#[test]
fn a_refusal_names_a_count_that_is_dealt() {
    for (size, mines) in [("5", 5), ("7", 10), ("3x20", 12), ("12", 8), ("12", 70)] {
        for level in [Level::Patterns, Level::Deep] {
            let spec = leveled(request(size, mines).unwrap(), Some(level));
            let Err(SpecError::TooManyStalls { most, .. }) = spec.with_stalls(999) else { panic!("{spec}") };
            assert!(spec.with_stalls(most + 1).is_err());
            let stalls = spec.with_stalls(most).unwrap().layout(1, at(0, 0)).unwrap().stalls().unwrap();
            assert!(if level == Level::Deep { stalls.deep } else { stalls.pattern } >= most.max(1), "{spec}");
        }
    }
    let strip = leveled(request("2x30", 10).unwrap(), Some(Level::Patterns));
    assert!(strip.with_stalls(1).unwrap_err().to_string().contains("no room for any"));
}

#[test]
fn a_board_earns_the_grade_that_it_was_dealt_for() {
    let sparse = Mines::Chance(Density::percent(14).unwrap());
    let drawn = Spec::new(Size::Small.into(), sparse, Rules::Standard, Deal::NoGuess).unwrap();
    for (seed, spec) in (0..).zip([Spec::preset(Preset::Classic, Deal::NoGuess), drawn, drawn, drawn]) {
        for &grade in Grade::ALL {
            let spec = spec.with_grade(grade).unwrap();
            assert_eq!(spec.grade(), Some(grade));
            let earned = check(spec, seed, spec.drawn_start(seed)).0.stalls().unwrap().grade;
            assert!(earned == grade || (grade, earned) == (Grade::Tricky, Grade::Tough), "{spec}: {grade}, {earned}");
        }
    }
}

#[test]
fn ordinary_boards_are_counted_as_the_checker_counts() {
    let mut compared = 0;
    for seed in 0..300 {
        let spec = Spec::new(Size::Small.into(), Mines::Count(18), Rules::Standard, Deal::Opening).unwrap();
        let layout = spec.layout(seed, spec.drawn_start(seed)).unwrap();
        if let Some(stalls) = checker::stalls(&layout) {
            let deep = stalls.iter().filter(|stall| stall.is_deep()).count();
            assert_eq!(layout.stalls().map(|it| (it.pattern, it.deep)), Some((stalls.len() - deep, deep)), "{layout}");
            compared += 1;
        }
    }
    assert!(compared > 100, "{compared}");
}
