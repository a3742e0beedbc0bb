//! A game that has ended, from the history or from a replay file.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use minesweeper::history::Entry;
use minesweeper::play::text::{printable, quote};
use minesweeper::{PointerPath, Record};

use crate::store::{Number, Store};
use crate::{input, report};

/// A game to review.
pub struct Recorded {
    pub record: Record,
    /// Where the pointer went, if that is known.
    pub path: Option<PointerPath>,
    /// A printable line on whose game it is.
    pub about: String,
}

/// A game of the history whose mines may be shown.
pub fn stored_game(store: &Store, number: Number) -> Result<(Entry, Record, Option<PointerPath>)> {
    let game = store.saved_game(number)?.with_context(|| format!("there is no game {number} in the history"))?;
    ensure!(game.entry.has_ended(), "game {number} is unfinished, so its mines are still secret");
    let record =
        game.record.with_context(|| format!("only the result of game {number} was kept, and not its moves"))?;
    if game.entry.resumable {
        store.tell_seen(number);
    }
    Ok((game.entry, record, game.path))
}

impl Recorded {
    pub fn stored(store: &Store, number: Number) -> Result<Self> {
        let (entry, record, path) = stored_game(store, number)?;
        Ok(Self { record, path, about: format!("Game {number}: {}", report::game_details(&entry)) })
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
        Ok(Self {
            record: replay.record().clone(),
            path: Some(replay.path().clone()).filter(|path| !path.is_empty()),
            about: format!("{}{player}{moved}", printable(&name)),
        })
    }
}
