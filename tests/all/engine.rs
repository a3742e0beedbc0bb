//! The rules, against the naive model.

use std::time::Duration;

use minesweeper::{Board, CellState, Dimensions, Input, Layout, Move, Position, Rules, Session, Slot, Status};
use proptest::prelude::*;

use crate::model::Model;
use crate::{at, cases};

pub fn layouts(most_side: usize) -> impl Strategy<Value = Layout> {
    (1..=most_side, 1..=most_side, 0.0..0.35).prop_flat_map(|(width, height, density)| {
        let dimensions = Dimensions::new(width, height).unwrap();
        prop::collection::vec(prop::bool::weighted(density), width * height).prop_filter_map(
            "all mines",
            move |mines| {
                Layout::new(dimensions, dimensions.positions().zip(mines).filter_map(|(at, mine)| mine.then_some(at)))
                    .ok()
            },
        )
    })
}

fn model_of(layout: &Layout, basic: bool) -> Model {
    let (width, height) = (layout.dimensions().width(), layout.dimensions().height());
    Model { width, height, basic, mines: layout.mines().map(|at| (at.row, at.column)).collect(), ..Model::default() }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn sessions_play_undo_and_replay_like_the_model(
        layout in layouts(7),
        basic in prop::bool::weighted(0.3),
        script in prop::collection::vec((prop::sample::select(&['o', 'o', 'f', 'f', 'u', 'c', 'c', 'c', 'z'][..]), 0..99usize, 0..99usize), 120),
    ) {
        let mut session = Session::with_layout(layout.clone(), if basic { Rules::Basic } else { Rules::Standard });
        let (mut model, mut past) = (model_of(&layout, basic), Vec::new());
        for (second, (kind, row, column)) in (0..).zip(script) {
            // A row and a column beyond the board are in reach.
            let cell = (row % (model.height + 1), column % (model.width + 1));
            let before = model.clone();
            let (input, accepted): (Input, bool) = match kind {
                'o' => (Move::Open(cell.into()).into(), model.play(kind, cell)),
                'f' => (Move::Flag(cell.into()).into(), model.play(kind, cell)),
                'u' => (Move::Unflag(cell.into()).into(), model.play(kind, cell)),
                'c' => (Move::Chord(cell.into()).into(), model.play(kind, cell)),
                _ => (Input::Undo, past.pop().map(|earlier| model = earlier).is_some()),
            };
            let (seen, exploded) = (session.view().clone(), session.exploded());
            let result = session.apply(input, Duration::from_secs(second));
            if accepted && kind != 'z' {
                past.push(before);
            }

            prop_assert_eq!(result.is_ok(), accepted);
            prop_assert_eq!(session.view().rows(), model.rows());
            prop_assert_eq!(session.moves(), model.moves);
            prop_assert_eq!((session.status() == Status::Won, session.status() == Status::Lost), (model.won(), model.lost));
            prop_assert_eq!(session.layout().is_some(), model.won() || model.lost);
            prop_assert_eq!(session.view().mines_left(), model.mines.len() as isize - model.flags.len() as isize);
            prop_assert_eq!(session.view().safe_left(), model.cells().len() - model.mines.len() - model.open.len());

            let mut reported: Vec<Position> = result.iter().flat_map(|changes| changes.iter()).collect();
            reported.sort();
            let blew = |at| (exploded == Some(at)) != (session.exploded() == Some(at));
            let changed = layout.dimensions().positions().filter(|&at| seen.tile(at) != session.view().tile(at) || blew(at));
            prop_assert_eq!(reported, changed.collect::<Vec<_>>());
        }
        let again = Session::replay(session.record(), usize::MAX);
        prop_assert_eq!((again.record(), again.view(), again.outcome()), (session.record(), session.view(), session.outcome()));
        prop_assert_eq!(again.elapsed(Duration::from_secs(999)), session.elapsed(Duration::from_secs(999)));
    }

    #[test]
    fn a_board_stays_counted_when_slots_are_modified(
        layout in layouts(5),
        edits in prop::collection::vec((0..6usize, 0..6usize, any::<bool>(), any::<bool>()), 30),
    ) {
        let (mut board, mut model) = (Board::new(&layout, Rules::Standard), model_of(&layout, false));
        for (row, column, mined, revealed) in edits {
            let changed = board.modify_slot(at(row, column), |slot| {
                *slot = Slot::new(mined);
                slot.set_neighbouring_mines(8);
                if revealed {
                    slot.reveal();
                }
            });
            prop_assert_eq!(changed.is_some(), model.cells().contains(&(row, column)));
            for (set, member) in [(&mut model.mines, mined), (&mut model.open, revealed)] {
                set.remove(&(row, column));
                set.extend((member && changed.is_some()).then_some((row, column)));
            }
            model.lost = !model.open.is_disjoint(&model.mines);
            prop_assert_eq!((board.mine_count(), board.is_won(), board.is_over()), (model.mines.len(), model.won(), model.won() || model.lost));
            for cell in model.cells() {
                prop_assert_eq!(usize::from(board.slot(cell.into()).unwrap().neighbouring_mines()), model.number(cell));
                prop_assert_eq!(board.is_cell_empty(cell.into()), !model.mines.contains(&cell));
            }
        }
    }
}

#[test]
fn a_flood_over_the_largest_board_needs_no_stack() {
    let layout = Layout::new(Dimensions::square(1000).unwrap(), []).unwrap();
    let flood = move || Board::new(&layout, Rules::Standard).open(at(500, 500)).unwrap().len();
    assert_eq!(std::thread::Builder::new().stack_size(64 << 10).spawn(flood).unwrap().join().unwrap(), 1_000_000);
}

#[test]
fn a_cell_has_six_states() {
    let mut board = Board::new(&"***...".parse().unwrap(), Rules::Standard);
    for mv in [Move::Flag(at(0, 1)), Move::Flag(at(0, 4)), Move::Open(at(0, 3)), Move::Open(at(0, 0))] {
        board.make_move(mv).unwrap();
    }
    use CellState::*;
    let states: Vec<_> = board.dimensions().positions().map(|at| board.slot(at).unwrap().state()).collect();
    assert_eq!(states, [Mined, FlaggedMined, ClosedMined, Empty, FlaggedEmpty, ClosedEmpty]);

    board.reveal_all();
    assert_eq!((board.status(), board.exploded()), (Status::Lost, Some(at(0, 0))));
    assert!(board.to_string().ends_with("X * * 1 0 0"));
}

#[test]
fn revealing_a_won_board_keeps_the_win() {
    let mut board = Board::new(&"*.".parse().unwrap(), Rules::Standard);
    assert_eq!(board.open(at(0, 2)).map_err(i32::from), Err(-2));
    board.open(at(0, 1)).unwrap();
    board.reveal_all();
    assert_eq!((board.status(), board.exploded()), (Status::Won, None));
}
