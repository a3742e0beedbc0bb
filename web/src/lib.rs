//! The engine as the page sees it. It translates, and holds no rule.
//!
//! A cell is its place in reading order. A game crosses to the worker and into storage as the bytes of its record.

mod catalogue;
mod choice;
mod files;
mod game;
mod helper;
mod look;
mod remark;
mod review;

use std::fmt::Display;

use minesweeper::{Dimensions, Position, Record, Session};
use wasm_bindgen::JsError;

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
