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
mod dealer;
mod formats;
mod grid;
mod layout;
mod line;
mod rng;
mod session;
mod spec;
mod view;
mod words;

pub use board::{Board, CellState, Changes, Move, Refusal, Slot, Status};
pub use dealer::DealError;
pub use formats::FormatError;
pub use grid::{Dimensions, Position, SideError, Step};
pub use layout::{Layout, LayoutError};
pub use line::Console;
pub use session::{Assist, Event, Input, Outcome, Record, Session};
pub use spec::{Deal, Density, Difficulty, Mines, Preset, Rules, Size, Spec, SpecError};
pub use view::{Tile, View};

/// Private to this project's own front ends and benchmarks, like every item
/// that is hidden from the documentation: any release may change or remove it.
#[doc(hidden)]
pub mod internal {
    pub use crate::formats::lines::Lines;
    pub use crate::formats::text::decode as decode_text;
    pub use crate::formats::{MAX_INPUT, looks_like_id};
    pub use crate::line::MAX_SHOWN_ID;
    pub use crate::line::command::coordinate;
    pub use crate::line::questions::percentage;
    pub use crate::session::pointer::{Button, Click, Habits, Pointer};
    pub use crate::words::{count, list, printable, quote};
}
