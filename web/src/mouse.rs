//! The mouse over any board.

use minesweeper::{Position, play};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Button {
    Left = "left",
    Middle = "middle",
    Right = "right",
}

impl From<Button> for play::Button {
    fn from(button: Button) -> Self {
        match button {
            Button::Middle => Self::Middle,
            Button::Right => Self::Right,
            _ => Self::Left,
        }
    }
}

#[wasm_bindgen]
pub enum Click {
    Open = "open",
    Mark = "mark",
    Chord = "chord",
}

impl From<Click> for play::Click {
    fn from(click: Click) -> Self {
        match click {
            Click::Mark => Self::Mark,
            Click::Chord => Self::Chord,
            _ => Self::Open,
        }
    }
}

impl From<play::Click> for Click {
    fn from(click: play::Click) -> Self {
        match click {
            play::Click::Open => Self::Open,
            play::Click::Mark => Self::Mark,
            play::Click::Chord => Self::Chord,
        }
    }
}

/// The buttons that are down over a board. A finger is a left button.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mouse {
    pointer: play::Pointer,
    /// That of the board.
    pub width: usize,
}

#[wasm_bindgen]
impl Mouse {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A button went down on a cell. Returns the click that this makes there.
    pub fn press(&mut self, button: Button, cell: usize) -> Option<Click> {
        self.pointer.press(button.into(), Some(self.at(cell))).map(|(click, _)| click.into())
    }

    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, cell: Option<usize>) {
        self.pointer.move_to(cell.map(|cell| self.at(cell)));
    }

    /// A button went up. Returns the click that this makes on that cell.
    pub fn release(&mut self, button: Button, cell: Option<usize>) -> Option<Click> {
        self.pointer.release(button.into(), cell.map(|cell| self.at(cell))).map(|(click, _)| click.into())
    }

    /// The cell that a release now would aim at.
    pub fn target(&self) -> Option<usize> {
        self.pointer.target().map(|at| at.row * self.width + at.column)
    }

    /// Whether a closed cell is drawn pressed, given whether the target is an open number.
    #[wasm_bindgen(js_name = isPressing)]
    pub fn is_pressing(&self, cell: usize, on_number: bool) -> bool {
        self.pointer.is_pressing_around(self.at(cell), on_number)
    }

    /// Forgets every button that is down.
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        self.pointer = play::Pointer::default();
    }

    fn at(&self, cell: usize) -> Position {
        Position::new(cell / self.width, cell % self.width)
    }
}
