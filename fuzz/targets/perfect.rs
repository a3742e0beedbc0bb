//! The search for the fewest clicks, on small boards of any kind.
#![no_main]

use minesweeper::{Board, Dimensions, Layout, Position, Rules};

libfuzzer_sys::fuzz_target!(|rows: Vec<u16>| {
    let height = rows.len().min(12);
    let fewest = |is_turned: bool| {
        let turn = |row, column| if is_turned { (column, row) } else { (row, column) };
        let (rows_now, columns_now) = turn(height, 12);
        let cells = (0..height).flat_map(|row| (0..12).map(move |column| (row, column)));
        let mines = cells.filter(|&(row, column)| rows[row] >> column & 1 == 1);
        let mines = mines.map(|(row, column)| Position::from(turn(row, column)));
        let layout = Layout::new(Dimensions::new(columns_now, rows_now).ok()?, mines).ok()?;
        let perfect = layout.perfect_game();
        let mut board = Board::new(&layout, Rules::Standard);
        assert!(perfect.clicks().iter().all(|&click| board.make_move(click).is_ok()) && board.is_won());
        assert!(perfect.is_exact() && perfect.clicks().len() <= layout.zini().min(layout.human_zini()));
        Some(perfect.clicks().len())
    };
    assert_eq!(fewest(false), fewest(true));
});
