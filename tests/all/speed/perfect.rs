use minesweeper::{Board, Dimensions, Layout, Move, PerfectGame, Position, Rules};
use serde_json::Value;

use super::{brute, seeded};
use crate::at;

/// Also checks that the clicks win.
fn perfect(layout: &Layout) -> PerfectGame {
    let perfect = layout.perfect_game();
    let mut board = Board::new(layout, Rules::Standard);
    for &click in perfect.clicks() {
        board.make_move(click).unwrap();
    }
    assert!(board.is_won(), "{layout}");
    perfect
}

fn fewest(layout: &Layout) -> usize {
    let perfect = perfect(layout);
    assert!(perfect.is_exact(), "{layout}");
    perfect.clicks().len()
}

#[test]
fn no_game_on_a_small_board_is_shorter() {
    let mut with_chords = 0;
    for seed in 0..240 {
        let (width, height) = [(4, 4), (5, 3), (6, 3), (8, 2), (5, 4), (12, 1)][seed % 6];
        let layout = seeded(width, height, 8 + seed as u64 % 20, seed as u64);
        assert_eq!(fewest(&layout), brute::fewest_clicks(&layout), "{layout}");
        with_chords += usize::from(fewest(&layout) < layout.bbbv());
    }
    assert!(with_chords > 50, "{with_chords}");
}

#[test]
fn the_known_boards_take_their_clicks() {
    let Some(path) = crate::shared_data("fewest-clicks.jsonl") else { return };
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let layout = Layout::from_id(known["board"].as_str().unwrap()).unwrap();
        assert_eq!(known["bbbv"], layout.bbbv());
        assert_eq!(known["board"], layout.link());
        assert_eq!(known["clicks"], fewest(&layout), "{line}");
    }
}

/// The search drops other numbers and takes them in another order, so a wrong shortcut would show.
#[test]
fn a_board_takes_as_many_clicks_when_it_is_turned() {
    for seed in 0..30 {
        let layout = seeded(20, 14, 12 + seed % 14, seed);
        let turn = |mine: Position| at(19 - mine.column, 13 - mine.row);
        let turned = Layout::new(Dimensions::new(14, 20).unwrap(), layout.mines().map(turn)).unwrap();
        assert_eq!(fewest(&layout), fewest(&turned), "{layout}");
        assert!(fewest(&layout) <= layout.zini().min(layout.human_zini()).min(layout.bbbv()));
    }
}

#[test]
fn boards_with_nothing_to_choose_are_exact() {
    for (rows, clicks) in [(".", 1), ("***\n*.*\n***", 1), (".*.", 2)] {
        assert_eq!(fewest(&rows.parse().unwrap()), clicks, "{rows}");
    }
    assert_eq!(fewest(&Layout::new(Dimensions::square(200).unwrap(), [at(50, 50)]).unwrap()), 1);
}

#[test]
fn the_game_begins_at_a_start_in_an_opening() {
    let layout = seeded(16, 16, 15, 3);
    for start in layout.dimensions().positions().filter(|&at| !layout.is_mine(at) && layout.number(at) == 0).step_by(9)
    {
        let started = perfect(&layout.clone().with_start(start).unwrap());
        assert_eq!((started.clicks()[0], started.clicks().len()), (Move::Open(start), fewest(&layout)));
    }
}

#[test]
fn a_board_beyond_the_budget_still_beats_zini() {
    let layout = seeded(44, 44, 22, 1);
    let perfect = perfect(&layout);
    assert!(!perfect.is_exact());
    assert!(perfect.clicks().len() * 100 < layout.zini() * 98, "{} {}", perfect.clicks().len(), layout.zini());
}
