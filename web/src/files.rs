//! Files that come in, and replays that go out.

use std::time::Duration;

use minesweeper::internal::MAX_INPUT;
use minesweeper::{Layout, Record, Replay};
use wasm_bindgen::prelude::*;

use crate::refuse;

/// What a file holds: a board, and perhaps a game on it.
#[wasm_bindgen(getter_with_clone)]
pub struct Content {
    pub board: String,
    pub record: Option<Vec<u8>>,
    /// The player's name, and its encoding. The browser has the tables for old code pages, so we ship none.
    pub player: Vec<u8>,
    pub encoding: String,
    /// Whether the program moved mines during play.
    pub moved: bool,
}

/// A file to download.
#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    pub bytes: Vec<u8>,
    pub extension: String,
}

/// The most bytes that a file may have.
#[wasm_bindgen(js_name = inputLimit)]
pub fn input_limit() -> usize {
    MAX_INPUT
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8]) -> Result<Content, JsError> {
    let replay = Replay::from_bytes(bytes);
    let layout = match &replay {
        Ok(replay) => replay.layout(),
        Err(error) => Layout::from_bytes(bytes).map_err(|_| refuse(error))?,
    };
    let replay = replay.as_ref().ok();
    let utf8 = (replay.and_then(Replay::player).unwrap_or_default().as_bytes(), "utf-8");
    let (player, encoding) = replay.and_then(Replay::player_bytes).unwrap_or(utf8);
    Ok(Content {
        board: layout.id(),
        record: replay.map(|replay| replay.record().to_bytes()),
        player: player.to_vec(),
        encoding: encoding.to_owned(),
        moved: replay.is_some_and(Replay::mines_moved),
    })
}

/// A finished game as EVF, or as RAWVF if the board is too large for that. `date` is in milliseconds since 1970.
#[wasm_bindgen(js_name = writeReplay)]
pub fn write_replay(record: &[u8], date: f64) -> Result<Download, JsError> {
    let replay = Replay::from_record(&Record::from_bytes(record).map_err(refuse)?).map_err(refuse)?;
    let replay = replay.with_played_at(Duration::from_millis(date as u64));
    let (bytes, extension) = match replay.to_evf() {
        Ok(bytes) => (bytes, "evf"),
        Err(_) => (replay.to_rawvf().map_err(refuse)?.into_bytes(), "rawvf"),
    };
    Ok(Download { bytes, extension: extension.to_owned() })
}
