//! The engine as the page sees it. It translates, and holds no rule.
//!
//! It is built twice: without the feature `full` it holds only what a game needs, and loads first.
//!
//! A cell is its place in reading order. A game crosses to the worker and into storage as the bytes of its record.

mod catalogue;
mod choice;
#[cfg(feature = "full")]
mod files;
mod game;
#[cfg(feature = "full")]
pub mod helper;
pub mod look;
mod mouse;
pub mod remark;
#[cfg(feature = "full")]
mod rooms;

use std::fmt::Display;

use minesweeper::{Dimensions, Position, Record, Session};
use wasm_bindgen::prelude::*;

/// The most bytes that a file may have.
#[wasm_bindgen(js_name = inputLimit)]
pub fn input_limit() -> usize {
    minesweeper::internal::MAX_INPUT
}

fn position(cell: usize, board: Dimensions) -> Position {
    Position::new(cell / board.width(), cell % board.width())
}

fn cell(at: Position, board: Dimensions) -> usize {
    at.row * board.width() + at.column
}

fn sentence(words: impl Display) -> String {
    minesweeper::internal::capital(&format!("{words}."))
}

/// An error whose message is a sentence.
fn refuse(why: impl Display) -> JsError {
    JsError::new(&sentence(why))
}

/// The game at the end of a record.
fn session(record: &[u8]) -> Result<Session, JsError> {
    Ok(Session::replay(&Record::from_bytes(record).map_err(refuse)?, usize::MAX))
}
