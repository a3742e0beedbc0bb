//! The real program, killed at random moments.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use minesweeper::{Deal, Layout, Move, Preset, Rules, Session, Spec, Tile};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rustix::process::{Pid, Signal, kill_process};

use crate::at;
use crate::program::run_at;
use crate::program::terminal::Terminal;

const GAMES: u64 = 10;
const KILLS_PER_GAME: usize = 20;
const MOST_MOVES_PER_RUN: u64 = 8;

/// The moves of a win, and the board as line mode prints it before each.
fn script(layout: &Layout) -> Vec<(Move, String)> {
    let mut game = Session::with_layout(layout.clone(), Rules::Standard);
    let play = |cell| {
        let printed = game.view().to_string();
        let mv = if layout.is_mine(cell) { Move::Flag(cell) } else { Move::Open(cell) };
        (game.view().tile(cell) == Some(Tile::Closed) && game.layout().is_none())
            .then(|| game.apply(mv, Duration::ZERO).map(|_| (mv, printed)).unwrap())
    };
    layout.dimensions().positions().filter_map(play).collect()
}

fn keys(mv: Move, plain: bool) -> String {
    let (at, flag) = (mv.position(), matches!(mv, Move::Flag(_)));
    match plain {
        true => format!("{} {} {}\n", if flag { "flag" } else { "open" }, at.row, at.column),
        false => format!("g0{}{}{}", "j".repeat(at.row), "l".repeat(at.column), if flag { 'f' } else { ' ' }),
    }
}

/// The latest count of moves in a text.
fn moves_in(text: &str) -> Option<usize> {
    let (_, rest) = text.rsplit_once("Moves")?;
    rest.trim_start_matches([':', ' ']).split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
}

/// What `--resume` prints; nothing if no game was saved.
fn saved(home: &Path) -> String {
    let run = run_at(home, "play --resume", "");
    assert!(run.status == 0 || run.errors.contains("no unfinished game"), "{}", run.errors);
    run.output
}

#[test]
fn every_move_that_was_shown_outlives_200_kills() {
    let mut cut_short = 0;
    for seed in 0..GAMES {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |limit: u64| rng.next_u64() % limit;
        let layout = Spec::preset(Preset::Expert, Deal::Opening).layout(seed, at(0, 0)).unwrap();
        let (script, home, mut kept) = (script(&layout), tempfile::tempdir().unwrap(), 0);
        for _ in 0..KILLS_PER_GAME {
            let (plain, sent) = (below(2) == 0, below(MOST_MOVES_PER_RUN + 1) as usize);
            let game = if kept == 0 { format!("--board {}", layout.id()) } else { "--resume".to_owned() };
            let mut terminal =
                Terminal::start(&format!("{game} {}", if plain { "--plain" } else { "" }), home.path(), &[]);
            if sent == 0 {
                // The kill comes while the program starts.
                sleep(Duration::from_micros(below(5000)));
            } else {
                terminal.wait_for(if plain { "Your move?" } else { "? help" });
            }
            for &(mv, _) in &script[kept..kept + sent] {
                terminal.send(&keys(mv, plain));
                sleep(Duration::from_micros(below(1500)));
            }
            kill_process(Pid::from_raw(terminal.process_id() as i32).unwrap(), Signal::KILL).unwrap();
            assert!(!terminal.wait_for_exit().success());

            let (shown, printed) = (moves_in(&terminal.lines().join("\n")).unwrap_or(0), saved(home.path()));
            let moves = moves_in(&printed).unwrap_or(0);
            assert!((shown.max(kept)..=kept + sent).contains(&moves), "game {seed}: {shown} shown, {moves} saved");
            assert!(moves == 0 || printed.contains(&script[moves].1), "game {seed}, move {moves}:\n{printed}");
            cut_short += usize::from(moves < kept + sent);
            kept = moves;
        }
        assert_eq!(super::json(home.path(), "history").len(), usize::from(kept > 0));
    }
    assert!(cut_short > 0, "no kill came in the middle of the moves");
}
