//! From mouse events to moves and figures.

use minesweeper::{Input, Move, Replay};

use super::read;

/// Plays events like `lc0 lr0`, a second apart, on the row `..*.*..`; `-` is off the board.
fn play(script: &str) -> Replay {
    let mut file = "Width: 7\nHeight: 1\nMines: 2\nSquareSize: 10\nBoard:\n00*0*00\n".to_owned();
    for (second, event) in script.split(' ').enumerate() {
        let (action, cell) = event.split_at(event.len() - 1);
        file += &format!("{second}.00 {action} ({} 9)\n", cell.parse().map_or(-1, |column: i32| column * 10));
    }
    read(file)
}

/// The inputs, like `open0`; wasted ones in brackets. Column 7 is off the board.
fn inputs(script: &str) -> String {
    let replay = play(script);
    let words = replay.record().events().iter().filter_map(|event| {
        let (word, at) = match event.input {
            Input::Move(Move::Open(at)) => ("open", at),
            Input::Move(Move::Flag(at)) => ("flag", at),
            Input::Move(Move::Chord(at)) => ("chord", at),
            Input::Pencil(at) => ("pencil", at),
            _ => return None,
        };
        Some(if event.wasted { format!("[{word}{}]", at.column) } else { format!("{word}{}", at.column) })
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn the_standard_state_machine_makes_the_moves() {
    for (script, expected) in [
        ("lc6 mv3 lr1", "open1"),
        ("lr0 rr0 mc0 mv0", ""),
        ("lc1 lr1 lc1 lr1 lc1 lr-", "open1 [open1] [open7]"),
        ("rc2 rc3 rr3 lc2 lr2", "flag2 [open2]"),
        ("lc1 lr1 rc2 lc1 lr1 rr1", "open1 flag2 chord1"),
        ("lc1 lr1 lc1 rc1 rr1 lr3", "open1 [chord1]"),
        ("lc1 lr1 lc1 rc1 rr1 lc1 rc1 rr1", "open1 [chord1] [chord1]"),
        ("lc1 lr1 rc1 rr1 rc1 lc1 lr- rr- rc- rr-", "open1 [flag1] [flag7]"),
        ("pf2 lc1 lr1 lc3 mr1 lr3", "flag2 open1 chord1 open3"),
        ("pf2 l1 l1 cc1 l1 r1 m1 m1", "flag2 open1 chord1 [chord1]"),
        ("pf2 lc1 lr1 sc1 lr1 lc3 lr3", "flag2 open1 chord1 open3"),
        ("mt0 rc1 rr1 rc1 rr1 rc1 rr1 mt0 rc1 rr1 rc1", "flag1 pencil1 pencil1 flag1 flag1"),
        ("mt0 rc1 rr1 rc1 rr1 lc1 lr1", "flag1 pencil1 open1"),
        ("lc2 lr2 lc0 lr0", "open2"),
    ] {
        assert_eq!(inputs(script), expected, "{script}");
    }
}

#[test]
fn clicks_before_the_first_open_count_only_while_a_flag_stands() {
    for (script, clicks) in [("mr0 lc0 lr- lc0 lr0", 1), ("rc2 rr2 mr0 lc0 lr0", 3), ("rc2 rr2 mr0 rc2 rr2 lc0 lr0", 1)]
    {
        assert_eq!(play(script).figures().clicks(), clicks, "{script}");
    }
}

#[test]
fn time_runs_from_the_first_open_to_the_end_or_else_the_last_event() {
    for (script, seconds, solved) in
        [("mv0 lc0 lr0 lc3 lr3 mv- mv1", 4, 2), ("lc0 lr0 lc2 lr2 mv0", 2, 1), ("mv0 mv1", 0, 0)]
    {
        let figures = play(script).figures();
        assert_eq!((figures.is_won(), figures.time().as_secs(), figures.solved_bbbv()), (false, seconds, solved));
        assert_eq!(figures.bbbv_per_second(), (seconds > 0).then_some(0.5), "{script}");
    }
}

#[test]
fn a_clock_that_steps_back_does_not_delay_a_click() {
    let events = "0.00 lc (0 0)\n0.00 lr (0 0)\n1.00 lc (32 0)\n2.03 mv (33 0)\n2.00 lr (33 0)\n";
    let replay = read(format!("Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n{events}"));
    assert_eq!(read(replay.to_evf().unwrap()).figures().time().as_millis(), 2000);
}

#[test]
fn an_opening_is_solved_only_when_all_its_zeros_are_open() {
    let file = "Width: 5\nHeight: 1\nMines: 1\nBoard:\n0000*\n0.00 pf (16 0)\n0.00 lc (0 0)\n0.00 lr (0 0)\n";
    let figures = read(file).figures();
    assert_eq!((figures.bbbv(), figures.solved_bbbv(), figures.is_flagless()), (1, 0, false));
}
