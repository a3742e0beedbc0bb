//! Every step against brute force.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::{Coach, Deal, Deduction, Hardness, Layout, Pattern, Position, Solver, Tile, View};
use proptest::prelude::*;

use super::oracle::{self, Settled};
use super::{positions, spec};

fn hardness(steps: &[Deduction]) -> Option<Hardness> {
    steps.iter().map(|step| step.pattern().hardness()).max()
}

/// The chain is right, ends at its first safe cell, and exists exactly if a safe cell does.
fn explained(view: &View) -> Vec<Deduction> {
    let steps = Coach::new().explain(view).unwrap();
    oracle::check(view, Settled::new(), &steps);
    let has_safe = Solver::new().analyze(view).unwrap().safe().next().is_some();
    let first_safe = steps.iter().position(|step| !step.safe().is_empty());
    assert_eq!((first_safe, steps.is_empty()), (steps.len().checked_sub(1), !has_safe), "\n{view}");
    steps
}

fn assert_simplest(view: &View, steps: &[Deduction]) {
    let numbers = steps.iter().map(|step| step.numbers().len()).max().unwrap_or(0);
    let fewer = match hardness(steps) {
        None | Some(Hardness::OneNumber) => return,
        Some(Hardness::Pattern) => 1,
        Some(Hardness::Cases) => (numbers - 1).min(3),
        Some(_) => {
            let all: Vec<Position> =
                view.dimensions().positions().filter(|&at| view.tile(at).unwrap().is_open()).collect();
            let is_safe = |cell| oracle::follows(view, &Settled::new(), &all, false, (cell, false));
            return assert!(!oracle::closed(view).any(is_safe), "needs no counting:\n{view}");
        }
    };
    assert!(!oracle::reaches_safety(view, fewer), "{fewer} numbers a step are enough:\n{view}");
}

#[test]
fn steps_in_play_are_sound_and_the_simplest_and_need_all_their_numbers() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        for view in positions(spec(8, 7, 11 + seed as usize % 8, Deal::Opening), seed) {
            let steps = explained(&view);
            assert_simplest(&view, &steps);
            seen.extend(steps.iter().map(Deduction::pattern));
        }
    }
    assert_eq!(seen.into_iter().collect::<Vec<_>>(), Pattern::ALL);
}

/// Random empty cells of a dense board are opened until it is nearly done, so that the total comes to matter.
#[test]
fn long_proofs_and_counting_hold_on_dense_boards() {
    let mut longest = BTreeMap::new();
    for seed in 0..2 {
        let layout = spec(25, 25, 250, Deal::Raw).layout(seed, Position::default()).unwrap();
        let mut open: BTreeSet<Position> = BTreeSet::new();
        let mut empty = (0..625)
            .map(|step| Position::new(step * 277 % 625 / 25, step * 277 % 25))
            .filter(|&at| !layout.is_mine(at));
        open.extend(empty.by_ref().take(200));
        while open.len() < 375 {
            let view = View::new(layout.dimensions(), 250, |at| {
                if open.contains(&at) { Tile::Number(layout.number(at)) } else { Tile::Closed }
            });
            let steps = Coach::new().explain(&view).unwrap();
            assert_eq!(steps.is_empty(), Solver::new().analyze(&view).unwrap().safe().next().is_none());
            if hardness(&steps) >= Some(Hardness::Cases) {
                oracle::check(&view, Settled::new(), &steps);
            }
            for step in &steps {
                let most = longest.entry(step.pattern()).or_insert(0);
                *most = step.numbers().len().max(*most);
            }
            match steps.last() {
                Some(last) => open.extend(last.safe()),
                None => open.extend(empty.next()),
            }
        }
    }
    assert!(longest[&Pattern::Cases] >= 4 && longest.contains_key(&Pattern::Counting), "{longest:?}");
}

/// Any cells open, not only those that play would open; the closed ones with right and wrong flags.
fn scattered() -> impl Strategy<Value = (Layout, View)> {
    (2..7_usize, 2..6_usize, any::<u64>(), 10..50_usize, prop::collection::vec(0..10_u8, 30)).prop_map(
        |(width, height, seed, share, fates)| {
            let layout =
                spec(width, height, width * height * share / 100, Deal::Raw).layout(seed, Position::default()).unwrap();
            let view =
                View::new(layout.dimensions(), layout.mine_count(), |at| match fates[at.row * width + at.column] {
                    0..4 if !layout.is_mine(at) => Tile::Number(layout.number(at)),
                    0..3 | 9 => Tile::Flagged,
                    _ => Tile::Closed,
                });
            (layout, view)
        },
    )
}

proptest! {
    #![proptest_config(crate::cases(1500))]

    #[test]
    fn steps_in_any_position_are_right((_, view) in scattered()) {
        assert_simplest(&view, &explained(&view));
    }

    #[test]
    fn hints_lean_only_on_flags_that_are_certain((_, view) in scattered()) {
        let analysis = Solver::new().analyze(&view).unwrap();
        let flagged = |at: &Position| view.tile(*at) == Some(Tile::Flagged);
        let Some(hint) = Coach::new().hint(&view, Some(Position::new(1, 1))).unwrap() else { return Ok(()) };
        oracle::check(&view, analysis.mined().filter(flagged).map(|at| (at, true)).collect(), hint.steps());
        let cell = hint.action().position();
        prop_assert_eq!(analysis.safe().any(|safe| safe == cell), analysis.safe().next().is_some());
        prop_assert!(flagged(&cell) || !analysis.safe().any(|safe| flagged(&safe)));
    }

    #[test]
    fn trusted_flags_are_known_mines((layout, view) in scattered()) {
        let tile = |at| view.tile(at).filter(|&tile| tile != Tile::Flagged || layout.is_mine(at)).unwrap_or(Tile::Closed);
        let view = View::new(view.dimensions(), view.mine_count(), tile);
        let steps = Coach::new().explain_trusting_flags(&view).unwrap();
        let flags = oracle::closed(&view).filter(|&at| tile(at) == Tile::Flagged);
        oracle::check(&view, flags.map(|at| (at, true)).collect(), &steps);
        prop_assert_eq!(steps.is_empty(), Solver::new().trust_flags(true).analyze(&view).unwrap().safe().next().is_none());
    }
}
