//! The mouse over any board.

use minesweeper::{Position, internal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Button {
    Left = "left",
    Middle = "middle",
    Right = "right",
}

impl From<Button> for internal::Button {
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

impl From<Click> for internal::Click {
    fn from(click: Click) -> Self {
        match click {
            Click::Mark => Self::Mark,
            Click::Chord => Self::Chord,
            _ => Self::Open,
        }
    }
}

impl From<internal::Click> for Click {
    fn from(click: internal::Click) -> Self {
        match click {
            internal::Click::Open => Self::Open,
            internal::Click::Mark => Self::Mark,
            internal::Click::Chord => Self::Chord,
        }
    }
}

/// The cell that a release now would aim at.
#[derive(Serialize, Tsify)]
pub struct Aim {
    cell: usize,
    chord: bool,
}

/// The buttons' meaning does not depend on the board's shape, so all cells stand in one row.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mouse(internal::Pointer);

fn in_row(cell: usize) -> Position {
    Position::new(0, cell)
}

#[wasm_bindgen]
impl Mouse {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A button went down on a cell. Returns the click that this makes there.
    pub fn press(&mut self, button: Button, cell: usize) -> Option<Click> {
        self.0.press(button.into(), Some(in_row(cell))).map(|(click, _)| click.into())
    }

    /// A button went up. Returns the click that this makes on that cell.
    pub fn release(&mut self, button: Button, cell: Option<usize>) -> Option<Click> {
        self.0.release(button.into(), cell.map(in_row)).map(|(click, _)| click.into())
    }

    /// What the release of a button over `cell` would do.
    pub fn aim(&self, cell: Option<usize>) -> Result<Option<Ts<Aim>>, JsError> {
        for button in [internal::Button::Middle, internal::Button::Left] {
            let mut trial = self.0;
            if let Some((click, at)) = trial.release(button, cell.map(in_row)) {
                return Ok(Some(Aim { cell: at.column, chord: click == internal::Click::Chord }.into_ts()?));
            }
        }
        Ok(None)
    }

    /// Forgets every button that is down.
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go(&mut self) {
        *self = Self::default();
    }
}
