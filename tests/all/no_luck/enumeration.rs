//! On a small board, every outcome and every layout that is dealt again is held against all the layouts there are.

use std::collections::BTreeMap;
use std::time::Duration;

use minesweeper::{
    Deal, Dimensions, Input, Layout, Mines, Move, Position, Review, Rules, Session, Spec, Status, Tile, Verdict, View,
};

use super::open;

const WIDTH: usize = 4;
const CELLS: usize = 16;
const MINES: usize = 4;

/// Cells are the bits of a word.
fn bits(cells: impl IntoIterator<Item = Position>) -> u32 {
    cells.into_iter().map(|at| 1 << (at.row * WIDTH + at.column)).sum()
}

fn board() -> Dimensions {
    Dimensions::new(WIDTH, CELLS / WIDTH).unwrap()
}

fn fitting(view: &View) -> Vec<u32> {
    let mut layouts: Vec<u32> = (0..1u32 << CELLS).filter(|mines| mines.count_ones() as usize == MINES).collect();
    for at in board().positions() {
        if let Some(Tile::Number(number)) = view.tile(at) {
            let around = bits(board().neighbours(at));
            layouts.retain(|mines| mines & bits([at]) == 0 && (mines & around).count_ones() == u32::from(number));
        }
    }
    layouts
}

fn dealt(seed: u64) -> Layout {
    let spec = Spec::new(board(), Mines::Count(MINES), Rules::Standard, Deal::Safe).unwrap();
    spec.layout(seed, spec.drawn_start(seed)).unwrap()
}

fn closed(view: &View) -> Vec<Position> {
    board().positions().filter(|&at| view.tile(at) == Some(Tile::Closed)).collect()
}

fn opened_by(view: &View, action: Move) -> u32 {
    match action {
        Move::Chord(at) => bits(board().neighbours(at).filter(|&near| view.tile(near) == Some(Tile::Closed))),
        _ => bits([action.position()]),
    }
}

/// Flags any cells around a number until it can be chorded.
fn prepare_chord(game: &mut Session, pick: usize) -> Option<Move> {
    let view = game.view().clone();
    let around = |at, tile| board().neighbours(at).filter(|&near| view.tile(near) == Some(tile)).collect::<Vec<_>>();
    let (at, lacking) = board().positions().find_map(|at| {
        let Some(Tile::Number(number)) = view.tile(at) else { return None };
        let lacking = usize::from(number).checked_sub(around(at, Tile::Flagged).len())?;
        (lacking < around(at, Tile::Closed).len()).then_some((at, lacking))
    })?;
    for &cell in around(at, Tile::Closed).iter().cycle().skip(pick).take(lacking) {
        game.apply(Move::Flag(cell), Duration::ZERO).unwrap();
    }
    Some(Move::Chord(at))
}

#[test]
fn each_move_ends_as_logic_says_and_as_the_review_judges() {
    let mut seen = BTreeMap::new();
    for seed in 0..300 {
        let mut game = Session::with_layout(dealt(seed), Rules::Standard).without_luck(seed).unwrap();
        open(&mut game, dealt(seed).start().unwrap());
        for pick in seed as usize..seed as usize + 12 {
            let cells = closed(game.view());
            if game.status() == Status::Won || cells.is_empty() {
                break;
            }
            let chord = if pick % 5 == 0 { prepare_chord(&mut game, pick / 5) } else { None };
            let action = chord.unwrap_or(Move::Open(cells[pick * 7 % cells.len()]));
            let layouts = fitting(game.view());
            let opened = opened_by(game.view(), action);
            let is_closed = |at: &Position| !game.view().tile(*at).unwrap().is_open();
            let unopened = bits(board().positions().filter(is_closed));
            let any_is_safe = layouts.iter().fold(unopened, |safe, mines| safe & !mines) != 0;
            let fatal = layouts.iter().filter(|&mines| mines & opened != 0).count();

            game.apply(action, Duration::ZERO).unwrap();
            let verdict = Review::of(game.record()).unwrap().moves().last().unwrap().verdict;
            let expected = match fatal {
                0 => Verdict::Proved,
                _ if fatal == layouts.len() => Verdict::KnownMine,
                _ if !any_is_safe => Verdict::ForcedGuess,
                _ if 2 * fatal == layouts.len() && verdict == Verdict::ForcedGuess => verdict,
                _ => Verdict::NeedlessGuess,
            };
            let must_lose = matches!(expected, Verdict::KnownMine | Verdict::NeedlessGuess);
            assert_eq!((verdict, game.status() == Status::Lost), (expected, must_lose), "seed {seed}, {action:?}");
            *seen.entry((chord.is_some(), format!("{verdict:?}"))).or_insert(0) += 1;
            if must_lose {
                assert!(layouts.contains(&bits(game.layout().unwrap().mines())));
                game.apply(Input::Undo, Duration::ZERO).unwrap();
            }
        }
    }
    assert_eq!(seen.len(), 8, "{seen:?}");
}

/// Makes a move under many seeds. The layouts that come of it must be the expected ones, each about as often.
fn assert_uniform(game: &Session, moves: &[Move], expected: &[u32]) {
    const TIMES: usize = 100;
    let mut seen: BTreeMap<u32, usize> = expected.iter().map(|&mines| (mines, 0)).collect();
    for seed in 0..expected.len() * TIMES {
        let mut game = game.clone().without_luck(seed as u64).unwrap();
        for &action in moves {
            let _ = game.apply(action, Duration::ZERO);
        }
        *seen.get_mut(&bits(game.layout().unwrap().mines())).expect("the layout fits") += 1;
    }
    // Pearson's statistic, against its mean and four standard deviations.
    let statistic = seen.values().map(|&times| times.abs_diff(TIMES).pow(2)).sum::<usize>() as f64 / TIMES as f64;
    let freedom = (expected.len() - 1) as f64;
    assert!(statistic < freedom + 4.0 * (2.0 * freedom).sqrt(), "{seen:?}");
}

#[test]
fn the_layouts_that_are_dealt_again_are_uniform() {
    // Forced opens, needless opens, and needless chords.
    let mut tested = [0; 3];
    for seed in 0..2000 {
        let layout = dealt(seed);
        let mut game = Session::with_layout(layout.clone(), Rules::Standard);
        for cell in layout.start().into_iter().chain(board().positions().take(seed as usize % 9)) {
            if !layout.is_mine(cell) {
                let _ = game.apply(Move::Open(cell), Duration::ZERO);
            }
        }
        let layouts = fitting(game.view());
        let cells = closed(game.view());
        let share = |cells: u32| layouts.iter().filter(|&mines| mines & cells != 0).count();
        let known_mine = cells.iter().find(|&&at| share(bits([at])) == layouts.len());
        let is_forced = cells.iter().all(|&at| share(bits([at])) > 0);

        let chord = if seed % 2 == 0 && !is_forced { prepare_chord(&mut game, seed as usize / 2) } else { None };
        let action = chord.unwrap_or(Move::Open(cells[seed as usize % cells.len()]));
        let opened = opened_by(game.view(), action);
        let expected: Vec<u32> = layouts.iter().copied().filter(|mines| (mines & opened == 0) == is_forced).collect();
        let kind = if is_forced { 0 } else { 1 + usize::from(chord.is_some()) };
        let is_telling = (6..40).contains(&expected.len()) && 2 * share(opened) != layouts.len();
        if !is_telling || expected.contains(&bits(layout.mines())) || tested[kind] == 4 {
            continue;
        }
        match (is_forced, known_mine) {
            // A known mine ends the game, which shows the layout.
            (true, Some(&mine)) => assert_uniform(&game, &[action, Move::Open(mine)], &expected),
            (true, None) => continue,
            (false, _) => assert_uniform(&game, &[action], &expected),
        }
        tested[kind] += 1;
        if tested == [4; 3] {
            return;
        }
    }
    panic!("too few positions: {tested:?}");
}
