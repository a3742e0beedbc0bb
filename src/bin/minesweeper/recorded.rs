//! A game that has ended, from the history or from a replay file.

use std::path::PathBuf;

use anyhow::{Context, Result};
use minesweeper::Record;
use minesweeper::internal::{printable, quote};

use crate::store::{Number, Store};
use crate::{input, report};

/// A game to review.
pub struct Recorded {
    pub record: Record,
    /// A printable line on whose game it is.
    pub about: String,
}

impl Recorded {
    pub fn stored(store: &Store, number: Number) -> Result<Self> {
        let (entry, record) = store.game(number)?;
        Ok(Self { record, about: format!("Game {number}: {}", report::game_details(&entry)) })
    }

    pub fn latest(store: &Store) -> Result<Self> {
        Self::stored(store, store.latest_ended()?.context("the history has no finished game to review")?)
    }

    /// A replay file or a number in the history; with neither, the latest game.
    pub fn named(game: Option<&PathBuf>) -> Result<Self> {
        let Some(path) = game else { return Self::latest(&Store::open_to_read()?) };
        if let Some(number) = input::game_number(path.as_os_str()) {
            return Self::stored(&Store::open_to_read()?, number);
        }
        let replay = input::replay(path)?;
        let name = path.file_name().map_or_else(|| input::name(path), |name| input::name(name.as_ref()));
        let player = replay.player().map(|player| format!(", by {}", quote(player))).unwrap_or_default();
        let moved = if replay.mines_moved() { " (mines were moved in play, so the risks may differ)" } else { "" };
        Ok(Self { record: replay.record().clone(), about: format!("{}{player}{moved}", printable(&name)) })
    }
}
