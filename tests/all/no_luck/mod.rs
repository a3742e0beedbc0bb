//! Without luck, logic alone decides.

mod enumeration;
#[cfg(feature = "cli")]
mod program;

use std::time::Duration;

use minesweeper::{
    Certainty, Deal, Input, Layout, Level, Mines, Move, Position, Preset, Record, Replay, Review, Rules, Session,
    Solver, Spec, Status, Tile, Verdict,
};

use crate::at;

fn open(game: &mut Session, cell: Position) {
    game.apply(Move::Open(cell), Duration::ZERO).unwrap();
}

/// Opens all that is safe, or else any cell that is not a known mine.
fn play_carefully(game: &mut Session, solver: &mut Solver, pick: u64) {
    let analysis = solver.analyze(game.view()).unwrap();
    let mut cells: Vec<Position> = analysis.safe().collect();
    if cells.is_empty() {
        let positions = game.view().dimensions().positions();
        let guesses: Vec<Position> =
            positions.filter(|&at| analysis.certainty(at) == Some(Certainty::Uncertain)).collect();
        cells.push(guesses[pick as usize % guesses.len()]);
    }
    for cell in cells {
        if game.view().tile(cell) == Some(Tile::Closed) {
            open(game, cell);
        }
    }
}

#[test]
fn who_guesses_only_when_forced_wins_every_game() {
    let mut solver = Solver::new();
    for (seed, &deal) in (0..10_000).zip([Deal::Raw, Deal::Safe, Deal::Opening].iter().cycle()) {
        let preset = if seed % 100 == 0 { Preset::Expert } else { Preset::Classic };
        let mut game = Session::new(Spec::preset(preset, deal), seed).without_luck(seed).unwrap();
        while game.status() == Status::Playing {
            play_carefully(&mut game, &mut solver, seed);
        }
        assert_eq!(game.status(), Status::Won, "seed {seed}");
    }
}

/// A game in which mines have moved for several guesses, and which goes on.
fn eventful() -> Session {
    let spec = Spec::new("9x7".parse().unwrap(), Mines::Count(24), Rules::Standard, Deal::Safe).unwrap();
    let mut game = Session::new(spec, 3).without_luck(3).unwrap();
    for pick in 0..12 {
        play_carefully(&mut game, &mut Solver::new(), 7 * pick);
    }
    game
}

fn finished(mut game: Session) -> Session {
    while game.status() == Status::Playing {
        play_carefully(&mut game, &mut Solver::new(), 5);
    }
    game
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    let game = eventful();
    let mut record = Record::from_bytes(&Session::replay(game.record(), 1).record().to_bytes()).unwrap();
    record.append_bytes(&game.record().sequel_bytes(1)).unwrap();
    assert_eq!(&record, game.record());

    let mut resumed = Session::restore(&record, Duration::ZERO);
    resumed.apply(Input::Resume, Duration::ZERO).unwrap();
    assert_eq!(resumed.view(), game.view());
    let resumed = finished(resumed);
    assert_eq!(resumed.layout(), finished(game).layout());
    assert_ne!(resumed.layout(), resumed.layout_as_dealt());
}

#[test]
fn undo_puts_the_mines_back() {
    let mut game = finished(eventful());
    let won = game.layout().cloned();
    let inputs: Vec<Input> = game.record().events().iter().map(|event| event.input).collect();
    while game.apply(Input::Undo, Duration::ZERO).is_ok() {}
    assert_eq!(game.moves(), 0);
    for input in inputs {
        game.apply(input, Duration::ZERO).unwrap();
    }
    assert_eq!(game.layout(), won.as_ref());
    assert_eq!(Session::replay(game.record(), usize::MAX).layout(), won.as_ref());
}

#[test]
fn a_review_finds_the_guesses_forced_and_no_replay_file_holds_them() {
    let game = finished(eventful());
    let verdicts: Vec<Verdict> = Review::of(game.record()).unwrap().moves().iter().map(|it| it.verdict).collect();
    assert!(verdicts.contains(&Verdict::ForcedGuess));
    assert!(verdicts[1..].iter().all(|verdict| matches!(verdict, Verdict::Proved | Verdict::ForcedGuess)));
    let error = Replay::from_record(game.record()).unwrap_err();
    assert!(error.to_string().contains("without luck"), "{error}");
}

#[test]
fn a_fifty_fifty_that_nothing_could_settle_is_spared_while_other_cells_are_safe() {
    // No number will ever tell the two cells at the left apart. The count shows that the two at the right are safe.
    let layout: Layout = "*..S...*.\n.......*.".parse().unwrap();
    let mut game = Session::with_layout(layout, Rules::Standard).without_luck(1).unwrap();
    open(&mut game, at(0, 3));
    assert_eq!(Solver::new().analyze(game.view()).unwrap().safe().collect::<Vec<_>>(), [at(0, 8), at(1, 8)]);
    open(&mut game, at(0, 0));
    assert_eq!(game.view().rows(), ["1100002..", ".100002.."]);
}

#[test]
fn where_nothing_can_be_counted_the_player_has_the_benefit_of_the_doubt() {
    let spec = Spec::new("60".parse().unwrap(), Mines::Count(900), Rules::Standard, Deal::Safe).unwrap();
    let layout = spec.layout(1, at(0, 0)).unwrap();
    let mut game = Session::with_layout(layout.clone(), Rules::Standard);
    for cell in layout.dimensions().positions().filter(|at| at.row % 2 == 0 && at.column % 2 == 0) {
        if !layout.is_mine(cell) && game.view().tile(cell) == Some(Tile::Closed) {
            open(&mut game, cell);
        }
    }
    let analysis = Solver::new().analyze(game.view()).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().next().is_some());
    let mine = layout.mines().find(|&at| at.row > 30 && analysis.probability(at).unwrap() < 0.5).unwrap();
    let mut game = game.without_luck(1).unwrap();
    open(&mut game, mine);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn a_record_of_version_2_still_opens() {
    let bytes = include_bytes!("../../fixtures/record-v2.bin");
    let record = Record::from_bytes(bytes).unwrap();
    let spec = record.spec().unwrap();
    assert_eq!((spec.level(), spec.stalls(), spec.bbbv()), (Some(Level::Patterns), Some(3), "10-40".parse().ok()));
    let game = Session::replay(&record, usize::MAX);
    assert_eq!((record.is_no_luck(), game.exploded()), (true, Some(at(0, 0))));
    assert_eq!(
        [game.layout_as_dealt(), game.layout()].map(|layout| layout.unwrap().id()),
        ["ms16pa_mexWY_FAzOM1WuahFwXYA1I", "ms1iP8t32PNXeH7MJ4DfyLwiaQR2EE"]
    );
    assert_eq!(record.to_bytes(), bytes);
}
