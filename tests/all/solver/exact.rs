//! The chances are exact, and so is certainty.

use minesweeper::{
    Analysis, Certainty, Deal, Dimensions, Impossible, Mines, Position, Rules, Solver, Spec, Tile, View,
};
use num_bigint::BigUint;
use proptest::prelude::*;

use super::brute::{closed, fitting, seen, views};
use crate::{at, cases, shared_data};

fn analyze(view: &View) -> Result<Analysis, Impossible> {
    Solver::new().analyze(view)
}

#[track_caller]
fn assert_chance(analysis: &Analysis, at: Position, expected: f64) {
    let certainty = match expected {
        0.0 => Certainty::Safe,
        1.0 => Certainty::Mined,
        _ => Certainty::Uncertain,
    };
    assert!((analysis.probability(at).unwrap() - expected).abs() < 1e-9, "{at}: {expected} in {analysis:?}");
    assert_eq!((analysis.certainty(at), analysis.is_exact()), (Some(certainty), true), "{at}");
}

/// The same position in the corner of a board too large for plain floats, whose other cells tell nothing.
fn enlarged(view: &View) -> View {
    View::new(Dimensions::square(33).unwrap(), view.mine_count(), |at| view.tile(at).unwrap_or(Tile::Blank))
}

/// A seeded board on which the empty cells of `percent` of all are open, scattered at random.
fn scattered(size: &str, mines: usize, percent: usize, seed: u64) -> (minesweeper::Layout, View) {
    let deal = |mines, seed| {
        let spec = Spec::new(size.parse().unwrap(), Mines::Count(mines), Rules::Standard, Deal::Raw).unwrap();
        spec.layout(seed, at(0, 0)).unwrap()
    };
    let layout = deal(mines, seed);
    let opened = deal(layout.dimensions().cells() * percent / 100, seed + 1000);
    let view = seen(&layout, |at| opened.is_mine(at));
    (layout, view)
}

proptest! {
    #![proptest_config(cases(700))]

    #[test]
    fn small_positions_agree_with_brute_force(view in views(6, 4), more in -2..=2isize, wrong in 0..120usize) {
        // Some get another total, and some a wrong number.
        let wrong = at(wrong / 6, wrong % 6);
        let tile = |at| match view.tile(at).unwrap() {
            Tile::Number(number) if at == wrong => Tile::Number((number + 1) % 9),
            tile => tile,
        };
        let view = View::new(view.dimensions(), view.mine_count().saturating_add_signed(more), tile);
        prop_assume!(closed(&view).len() <= 16);
        let layouts = fitting(&view);
        for result in [analyze(&view), analyze(&enlarged(&view))] {
            prop_assert_eq!(result.is_ok(), !layouts.is_empty());
            if let Ok(analysis) = &result {
                for at in closed(&view) {
                    let mined = layouts.iter().filter(|mines| mines.contains(&at)).count();
                    assert_chance(analysis, at, mined as f64 / layouts.len() as f64);
                }
            } else {
                let with_total = |total| View::new(view.dimensions(), total, tile);
                let numbers_fit = (0..=16).any(|total| !fitting(&with_total(total)).is_empty());
                prop_assert_eq!(matches!(result, Err(Impossible::Total { .. })), numbers_fit);
            }
        }
    }

    #[test]
    fn the_risk_of_several_cells_agrees_with_brute_force(view in views(4, 4), step in 1..5usize) {
        let layouts = fitting(&view);
        let cells = closed(&view).into_iter().step_by(step).take(3).collect::<Vec<_>>();
        let lost = layouts.iter().filter(|mines| cells.iter().any(|cell| mines.contains(cell))).count();
        for view in [enlarged(&view), view] {
            let risk = Solver::new().risk_of_any(&view, &cells).unwrap();
            prop_assert!((risk - lost as f64 / layouts.len() as f64).abs() < 1e-9);
        }
    }
}

#[test]
fn a_solver_that_is_kept_agrees_with_a_fresh_one() {
    let mut solver = Solver::new();
    for (size, mines, seed) in [("12", 30, 1), ("12", 30, 2), ("9x14", 45, 3), ("70x15", 250, 4)] {
        let (layout, _) = scattered(size, mines, 0, seed);
        let rank = |at: Position| (at.row * 7 + at.column * 11 + at.row * at.column) % 23 + at.column * 2;
        for step in (0..50).chain([20, 20, 21, 5]) {
            let view = seen(&layout, |at| rank(at) < step);
            let kept = solver.analyze(&view).unwrap();
            let fresh = analyze(&view).unwrap();
            closed(&view).into_iter().for_each(|at| assert_chance(&kept, at, fresh.probability(at).unwrap()));
        }
    }
}

#[test]
fn positions_from_play_have_their_known_chances() {
    let Some(file) = shared_data("positions.jsonl") else { return };
    for line in std::fs::read_to_string(file).unwrap().lines() {
        let position: serde_json::Value = line.parse().unwrap();
        let rows: Vec<String> = serde_json::from_value(position["rows"].clone()).unwrap();
        let view = View::from_rows(&rows, position["mines"].as_u64().unwrap() as usize).unwrap();
        let analysis = analyze(&view).unwrap();
        for at in closed(&view) {
            assert_chance(&analysis, at, position["probabilities"][at.row][at.column].as_f64().unwrap());
        }
    }
}

fn choose(cells: usize, mines: usize) -> BigUint {
    (0..mines).fold(BigUint::from(1u8), |ways, i| ways * (cells - i) / (i + 1))
}

#[test]
fn many_parts_on_a_large_board_agree_with_whole_numbers() {
    // Each pair of 1s holds one mine in 4 shared cells, or two in 3 by 3 ways.
    let side = 100;
    let mines = 2500;
    let pairs = 20 * 25;
    let is_open = |at: Position| at.row % 5 == 1 && matches!(at.column % 4, 1 | 2);
    let tile = |at| if is_open(at) { Tile::Number(1) } else { Tile::Closed };
    let interior = side * side - 12 * pairs;
    let mut all = BigUint::ZERO;
    let mut doubled = BigUint::ZERO;
    let mut rest = choose(interior, mines - pairs);
    for twos in 0..=pairs {
        let ways =
            choose(pairs, twos) * BigUint::from(9u8).pow(twos as u32) * BigUint::from(4u8).pow((pairs - twos) as u32);
        all += &ways * &rest;
        doubled += ways * &rest * twos;
        let left = mines - pairs - twos;
        rest = rest * left / (interior - left + 1);
    }
    let twos = u64::try_from((doubled << 50) / all).unwrap() as f64 / (1u64 << 50) as f64;
    let analysis = analyze(&View::new(Dimensions::square(side).unwrap(), mines, tile)).unwrap();
    assert_chance(&analysis, at(0, 0), twos / pairs as f64 / 3.0);
    assert_chance(&analysis, at(4, 0), ((mines - pairs) as f64 - twos) / interior as f64);
}

#[test]
fn a_chance_too_small_for_a_float_is_not_certainty() {
    // Along the top, every third cell has a mine; which ones decides whether 333 or 334 are needed.
    let tile = |at: Position| if at.row == 1 { Tile::Number(1) } else { Tile::Closed };
    let dimensions = Dimensions::new(1000, 40).unwrap();
    let analysis = analyze(&View::new(dimensions, 334, tile)).unwrap();
    assert_chance(&analysis, at(0, 0), 0.5);
    assert_chance(&analysis, at(30, 0), 0.0);

    // With 500 pairs of 1s and as many spare mines, it is all but ruled out that none lies in the interior.
    let is_open = |at: Position| at.row == 1 && matches!(at.column % 4, 1 | 2);
    let tile = |at| if is_open(at) { Tile::Number(1) } else { Tile::Closed };
    let analysis = analyze(&View::new(dimensions, 37_000 + 499, tile)).unwrap();
    assert_eq!(analysis.certainty(at(30, 0)), Some(Certainty::Uncertain));
    assert_eq!(analysis.certainty(at(0, 1)), Some(Certainty::Uncertain));
    assert_chance(&analyze(&View::new(dimensions, 37_000 + 500, tile)).unwrap(), at(0, 1), 0.0);
}

#[test]
fn a_position_too_hard_to_count_gets_a_sound_answer() {
    let (layout, _) = scattered("90", 2400, 0, 5);
    let view = seen(&layout, |at| at.row % 2 == 0 && at.column % 2 == 0 || at.row < 3);
    let analysis = analyze(&view).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().count() > 20 && analysis.mined().count() > 20);
    assert!(analysis.safe().all(|at| !layout.is_mine(at)) && analysis.mined().all(|at| layout.is_mine(at)));
    let expected: f64 = closed(&view).into_iter().map(|at| analysis.probability(at).unwrap()).sum();
    assert!((expected / 2400.0 - 1.0).abs() < 0.02, "{expected}");
}

#[test]
fn an_impossible_position_names_what_cannot_be_met() {
    for (text, cause) in [
        ("mines: 2\n1..\n..8", "the 8 at (1, 2)"),
        ("mines: 1\n0.1", "at (0, "),
        ("mines: 3\n1.1\n111", "the total of 3 mines cannot be met: there is no room"),
        ("mines: 0\n1..", "the total of 0 mines cannot be met: more are needed"),
        ("mines: 99999999999\n...", "the total of 99999999999 mines"),
    ] {
        let error = analyze(&text.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn flags_count_only_when_they_are_trusted() {
    let mut trusting = Solver::new().trust_flags(true);
    let view = "mines: 1\nF1.".parse().unwrap();
    assert_chance(&analyze(&view).unwrap(), at(0, 0), 0.5);
    assert_chance(&trusting.analyze(&view).unwrap(), at(0, 2), 0.0);
    assert_chance(&trusting.analyze(&"mines: 1\n.1.".parse().unwrap()).unwrap(), at(0, 2), 0.5);
    assert!(trusting.analyze(&"mines: 1\nF1F".parse().unwrap()).is_err());
}
