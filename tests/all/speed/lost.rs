use std::time::Duration;

use minesweeper::history::Findings;
use minesweeper::play::Timeline;
use minesweeper::{ClickReview, Figures, Input, Layout, LossKind, Move, Position, Replay, Rules, Session, Status};

use super::seeded;
use crate::at;

/// An input each second.
fn play(layout: Layout, inputs: impl IntoIterator<Item = impl Into<Input>>) -> Session {
    let mut game = Session::with_layout(layout, Rules::Standard);
    for (second, input) in (0..).zip(inputs) {
        let _ = game.apply(input, Duration::from_secs(second));
    }
    game
}

fn losses(rows: &str, inputs: &[Input]) -> Vec<(LossKind, usize, Vec<Position>, usize)> {
    let review = ClickReview::of(play(rows.parse().unwrap(), inputs.iter().copied()).record()).unwrap();
    review.losses().iter().map(|loss| (loss.kind, loss.clicks, loss.cells.clone(), loss.event)).collect()
}

fn open(row: usize, column: usize) -> Input {
    Move::Open(at(row, column)).into()
}

fn flag(row: usize, column: usize) -> Input {
    Move::Flag(at(row, column)).into()
}

fn chord(row: usize, column: usize) -> Input {
    Move::Chord(at(row, column)).into()
}

#[test]
fn each_kind_of_loss_has_its_cell_and_its_moment() {
    use LossKind::*;
    let one = |kind, column, event| (kind, 1, vec![at(0, column)], event);
    assert_eq!(
        losses("..*.", &[open(0, 0), open(0, 1), open(9, 9), open(0, 3)]),
        [one(Wasted, 1, 1), (Wasted, 1, vec![], 2)]
    );
    assert_eq!(
        losses("..*.", &[open(0, 0), flag(0, 2), flag(0, 2), open(0, 3)]),
        [one(UnpaidFlag, 2, 1), one(UnpaidFlag, 2, 2)]
    );
    let burst = [open(0, 0), open(0, 1), chord(0, 1), open(0, 1), open(0, 3)];
    assert_eq!(losses("..*.", &burst), [(Wasted, 3, vec![at(0, 1)], 1)]);
    assert_eq!(losses("..*.", &[open(0, 1), open(0, 0), open(0, 3)]), [one(SpareOpen, 1, 0)]);
    assert_eq!(losses("*..*", &[open(0, 1), flag(0, 0), chord(0, 1)]), [one(PoorChord, 1, 2)]);
    assert_eq!(losses("..*.*.", &[open(0, 0), open(0, 3), Input::Undo, open(0, 3), open(0, 5)]), [one(Wasted, 3, 1)]);

    let each_by_hand = [(1, 1), (0, 0), (0, 2), (1, 0), (1, 2)].map(|(row, column)| open(row, column));
    assert_eq!(losses(".*.\n...", &each_by_hand), [(MissedChord, 2, vec![at(1, 1)], 1)]);
}

#[test]
fn a_lost_game_is_charged_for_neither_its_mine_nor_what_it_left_closed() {
    assert_eq!(losses(".*.\n...", &[open(1, 1), open(1, 1), open(0, 1)]), [(LossKind::Wasted, 1, vec![at(1, 1)], 1)]);
}

#[test]
fn a_click_that_the_record_calls_sound_and_the_game_refuses_is_wasted() {
    let record = minesweeper::Record::from_bytes(include_bytes!("../../fixtures/record-flag-off-board.bin")).unwrap();
    let review = ClickReview::of(&record).unwrap();
    assert!(review.losses().iter().any(|loss| loss.kind == LossKind::Wasted && loss.cells.is_empty()));
}

#[test]
fn the_perfect_game_loses_nothing() {
    for seed in 0..10 {
        let layout = seeded(16, 16, 16, seed);
        let clicks = layout.perfect_game().clicks().to_vec();
        let game = play(layout, clicks.clone());
        let review = ClickReview::of(game.record()).unwrap();
        assert_eq!(review.losses(), []);
        assert_eq!(Findings::of(game.record()).fewest_clicks, Some(clicks.len()));
    }
}

fn assert_adds_up(record: &minesweeper::Record) {
    let review = ClickReview::of(record).unwrap();
    let figures = Figures::of_record(record).unwrap();
    let lost: usize = LossKind::ALL.iter().map(|&kind| review.lost(kind)).sum();
    if figures.is_won() {
        assert_eq!(lost + review.perfect().clicks().len(), figures.clicks(), "{figures:?}");
    }
    assert!(lost < figures.clicks().max(1));
    assert!(review.losses().is_sorted_by_key(|loss| loss.clock));

    let beside = Timeline::new(review.perfect_record().clone());
    assert_eq!(beside.session().status(), Status::Won);
    assert!(!figures.is_won() || beside.duration() <= figures.time());
}

#[test]
fn the_losses_of_a_win_add_up() {
    for seed in 0..40 {
        let layout = seeded(14, 12, 10 + seed % 15, seed);
        let size = layout.dimensions();
        // Every cell in a scattered order, and a chord on some.
        let cells = (0..size.cells()).map(|index| index * 55 % size.cells()).map(|index| at(index / 14, index % 14));
        let mut moves = Vec::new();
        for (index, cell) in (seed..).zip(cells.filter(|&cell| !layout.is_mine(cell))) {
            moves.push(Move::Open(cell));
            if index % (2 + seed % 9) == 0 {
                let mines = size.neighbours(cell).filter(|&near| layout.is_mine(near)).map(Move::Flag);
                moves.extend(mines.filter(|flag| !moves.contains(flag)).collect::<Vec<_>>());
                moves.push(Move::Chord(cell));
            }
        }
        let game = play(layout, moves);
        assert_eq!(game.status(), Status::Won);
        assert_adds_up(game.record());
    }
}

#[test]
fn the_losses_of_real_games_add_up() {
    for (bytes, _) in crate::replays::real::files() {
        assert_adds_up(Replay::from_bytes(&bytes).unwrap().record());
    }
}
