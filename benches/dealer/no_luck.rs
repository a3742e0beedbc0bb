//! Play without luck: the time of a move, and the wins of a careful player.

use std::time::Duration;

use minesweeper::{
    Certainty, Deal, Difficulty, Effort, Move, Position, Preset, Session, Size, Solver, Spec, Status, Tile,
};

use crate::support::Times;

pub fn print() {
    println!("\nPlay without luck, by a player who guesses only when no cell is safe.");
    for (spec, games) in [
        (Spec::preset(Preset::Expert, Deal::Safe), 10_000),
        (Spec::graded(Difficulty::Hard, Size::Large, Deal::Safe), 300),
    ] {
        let mut moves = Times::default();
        let mut guesses = Times::default();
        let wins = (0..games).filter(|&seed| wins(spec, seed, &mut moves, &mut guesses)).count();
        println!("{spec}: won {wins} of {games}\n  proved moves: {moves}\n  forced guesses: {guesses}");
    }
    let no_guess = Spec::graded(Difficulty::Hard, Size::Large, Deal::NoGuess);
    println!("  needless guesses, on no-guess boards: {}", needless_guesses(no_guess, 20));
}

/// Tries a guess in every position of some no-guess games, where each guess is needless.
fn needless_guesses(spec: Spec, games: u64) -> Times {
    let mut times = Times::default();
    for seed in 0..games {
        let mut game = Session::new(spec, seed).without_luck(seed).expect("the rules are standard");
        let mut next = Some(spec.drawn_start(seed));
        while let Some(at) = next {
            game.apply(Move::Open(at), Duration::ZERO).expect("the cell is closed");
            let analysis = Solver::new().analyze(game.view()).expect("the position is real");
            next = analysis.safe().next();
            let is_doubtful = |&at: &Position| analysis.certainty(at) == Some(Certainty::Uncertain);
            if let Some(guess) = spec.dimensions().positions().find(is_doubtful) {
                let mut trial = game.clone();
                times.time(|| trial.apply(Move::Open(guess), Duration::ZERO)).expect("the cell is closed");
                assert_eq!(trial.status(), Status::Lost);
            }
        }
    }
    times
}

fn wins(spec: Spec, seed: u64, moves: &mut Times, guesses: &mut Times) -> bool {
    let mut game = Session::new(spec, seed).without_luck(seed).expect("the rules are standard");
    let mut solver = Solver::new();
    while game.status() == Status::Playing {
        let analysis = solver.analyze(game.view()).expect("the position is real");
        if analysis.safe().next().is_none() {
            let guess =
                solver.best_move(game.view(), Effort::None).expect("the position is real").expect("a cell is left");
            guesses.time(|| game.apply(Move::Open(guess.cell()), Duration::ZERO)).expect("the cell is closed");
        }
        for at in analysis.safe() {
            if game.view().tile(at) == Some(Tile::Closed) {
                moves.time(|| game.apply(Move::Open(at), Duration::ZERO)).expect("the cell is closed");
            }
        }
    }
    game.status() == Status::Won
}
