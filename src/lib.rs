//! The engine of a Minesweeper. It opens no file, reads no clock or entropy and
//! starts no thread: callers pass in bytes, times and seeds.
//!
//! # Play a game
//! A [`Spec`] asks for a kind of board. A [`Session`] deals it on the first
//! open, and shows only what a player may see, a [`View`].
//!
//! ```
//! use std::time::Duration;
//! use minesweeper::{Deal, Move, Position, Preset, Session, Spec, Tile};
//!
//! let mut game = Session::new(Spec::preset(Preset::Expert, Deal::Opening), 42);
//! let first = Position::new(8, 15);
//! let opened = game.apply(Move::Open(first), Duration::ZERO)?;
//!
//! assert!(opened.len() >= 9);
//! assert_eq!(game.view().tile(first), Some(Tile::Number(0)));
//! # Ok::<(), minesweeper::Refusal>(())
//! ```
//!
//! # Share a board
//! A [`Layout`] says where the mines are. It travels as a text file or as a board ID.
//!
//! ```
//! use minesweeper::Layout;
//!
//! let layout: Layout = "S..\n..*".parse()?;
//! assert_eq!(Layout::from_id(&layout.id())?, layout);
//! # Ok::<(), minesweeper::FormatError>(())
//! ```
//!
//! # Work with the mines in sight
//! A [`Board`] of [`Slot`]s applies the rules and hides nothing. A [`Console`]
//! plays a session line by line over any reader and writer. The names of the C
//! and C++ versions (`GameBoard`, `gameSlot`, `asMain`, ...) work in the search box.

mod board;
mod coach;
mod dealer;
mod exports;
mod formats;
mod grid;
mod layout;
mod line;
mod review;
mod rng;
mod session;
mod simulation;
mod solver;
mod spec;
mod view;
mod words;

pub use board::{Board, CellState, Changes, Move, Refusal, Slot, Status};
pub use exports::{coach::*, dealer::*, formats::*, session::*};
pub use grid::{Dimensions, Position, SideError, Step};
pub use layout::{Layout, LayoutError};
pub use solver::{Advice, Analysis, Certainty, Effort, Impossible, Solver};
pub use view::{Tile, View};

/// Private to this project's own front ends and benchmarks, like every item
/// that is hidden from the documentation: any release may change or remove it.
#[doc(hidden)]
#[allow(unused_imports)]
pub mod internal {
    pub use crate::exports::{coach::private::*, dealer::private::*, formats::private::*, session::private::*};
    pub use crate::solver::{FEATURES, FITTED, HIDDEN, Sample, Study, WEIGHTS, forward, percent};
    pub use crate::words::{count, list, printable, quote};
}
