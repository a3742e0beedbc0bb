//! The coach, the review and the drills.

#[cfg(feature = "cli")]
mod commands;
mod drills;
mod hints;
mod learning;
mod lines;
mod oracle;
mod proofs;
mod reviews;
#[cfg(all(unix, feature = "cli"))]
mod screens;

use std::time::Duration;

use minesweeper::{Coach, Deal, Dimensions, Mines, Move, Rules, Session, Spec, Status, Tile, View};

const NOW: Duration = Duration::ZERO;

fn spec(width: usize, height: usize, mines: usize, deal: Deal) -> Spec {
    Spec::new(Dimensions::new(width, height).unwrap(), Mines::Count(mines), Rules::Standard, deal).unwrap()
}

/// Every position of a game that follows the hints, and that is lucky where it must guess.
fn positions(spec: Spec, seed: u64) -> Vec<View> {
    let start = spec.drawn_start(seed);
    let layout = spec.layout(seed, start).unwrap();
    let (mut game, mut coach, mut views) =
        (Session::with_layout(layout.clone(), Rules::Standard), Coach::new(), vec![]);
    game.apply(Move::Open(start), NOW).unwrap();
    while game.status() == Status::Playing {
        views.push(game.view().clone());
        // A hint thinks long about a guess, which luck does not need.
        let is_stuck = coach.chances(game.view()).unwrap().safe().next().is_none();
        let hinted = (!is_stuck).then(|| game.hint(&mut coach, NOW).unwrap().action().position());
        let mut cells = hinted.into_iter().chain(spec.dimensions().positions());
        let cell = cells.find(|&at| !layout.is_mine(at) && game.view().tile(at) == Some(Tile::Closed)).unwrap();
        game.apply(Move::Open(cell), NOW).unwrap();
    }
    views
}
