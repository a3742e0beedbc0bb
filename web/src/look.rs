//! What the page draws.

use minesweeper::{Position, Rules, Session, Status, Tile};
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{cell, choice};

/// What a cell shows.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Closed = "closed",
    Pressed = "pressed",
    Flag = "flag",
    Pencil = "pencil",
    Start = "start",
    Blank = "blank",
    Mine = "mine",
    Exploded = "exploded",
    Wrong = "wrong",
    Zero = "0",
    One = "1",
    Two = "2",
    Three = "3",
    Four = "4",
    Five = "5",
    Six = "6",
    Seven = "7",
    Eight = "8",
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.to_str())
    }
}

impl Look {
    /// A cell as the player sees it. If `uncovered`, a game that is over shows its whole board.
    pub fn of(at: Position, session: &Session, uncovered: bool) -> Self {
        let tile = session.view().tile(at).unwrap_or(Tile::Closed);
        match (tile, session.layout().filter(|_| uncovered)) {
            _ if session.exploded() == Some(at) => Self::Exploded,
            (Tile::Number(number), _) => Self::number(number),
            (Tile::Blank, _) => Self::Blank,
            (Tile::Flagged, Some(layout)) if !layout.is_mine(at) => Self::Wrong,
            (Tile::Flagged, _) => Self::Flag,
            (Tile::Closed, Some(layout)) if layout.is_mine(at) => Self::Mine,
            (Tile::Closed, Some(_)) if session.rules() == Rules::Basic => Self::Blank,
            (Tile::Closed, Some(layout)) => Self::number(layout.number(at)),
            (Tile::Closed, None) if session.start() == Some(at) => Self::Start,
            (Tile::Closed, None) if session.is_pencilled(at) => Self::Pencil,
            (Tile::Closed, None) => Self::Closed,
        }
    }

    /// A cell of a position that is no game.
    pub fn of_tile(tile: Tile) -> Self {
        match tile {
            Tile::Number(number) => Self::number(number),
            Tile::Blank => Self::Blank,
            Tile::Flagged => Self::Flag,
            Tile::Closed => Self::Closed,
        }
    }

    fn number(number: u8) -> Self {
        use Look::*;
        [Zero, One, Two, Three, Four, Five, Six, Seven, Eight][usize::from(number)]
    }
}

/// All that is shown of a game but its cells and its clock.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct State {
    title: String,
    kind: Option<String>,
    rules: &'static str,
    width: usize,
    height: usize,
    mines_left: i32,
    safe_left: usize,
    safe_cells: usize,
    moves: usize,
    #[tsify(type = r#""playing" | "won" | "lost""#)]
    status: &'static str,
    ending: Option<String>,
    started: bool,
    running: bool,
    paused: bool,
    assisted: bool,
    /// The cell that matters most: the start, or the mine that exploded.
    focus: Option<usize>,
}

impl State {
    pub fn of(session: &Session) -> Self {
        let (view, board) = (session.view(), session.view().dimensions());
        Self {
            title: choice::title(session),
            kind: choice::kind(session),
            rules: session.rules().name(),
            width: board.width(),
            height: board.height(),
            mines_left: view.mines_left() as i32,
            safe_left: view.safe_left(),
            safe_cells: board.cells() - view.mine_count(),
            moves: session.moves(),
            status: match session.status() {
                Status::Won => "won",
                Status::Lost => "lost",
                _ => "playing",
            },
            ending: session.ending(),
            started: session.is_started(),
            running: session.is_clock_running(),
            paused: session.is_paused(),
            assisted: session.is_assisted(),
            focus: session.exploded().or(session.start()).map(|at| cell(at, board)),
        }
    }
}
