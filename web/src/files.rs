//! Files that come in, and replays that go out.

use std::time::Duration;

use minesweeper::{Layout, Record, Replay};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refuse;

/// What a file holds: a board, and perhaps a game on it.
#[derive(Serialize, Tsify)]
pub struct Content {
    board: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array | undefined")]
    record: Option<Vec<u8>>,
    player: Option<String>,
}

/// A file to download.
#[derive(Serialize, Tsify)]
pub struct Download {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    bytes: Vec<u8>,
    extension: String,
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8]) -> Result<Ts<Content>, JsError> {
    let replay = Replay::from_bytes(bytes);
    let layout = match &replay {
        Ok(replay) => replay.layout(),
        Err(error) => Layout::from_bytes(bytes).map_err(|_| refuse(error))?,
    };
    let replay = replay.as_ref().ok();
    Ok(Content {
        board: layout.id(),
        record: replay.map(|replay| replay.record().to_bytes()),
        player: replay.and_then(Replay::player).map(str::to_owned),
    }
    .into_ts()?)
}

/// A finished game as EVF, or as RAWVF if the board is too large for that. `date` is in milliseconds since 1970.
#[wasm_bindgen(js_name = writeReplay)]
pub fn write_replay(record: &[u8], date: f64) -> Result<Ts<Download>, JsError> {
    let replay = Replay::from_record(&Record::from_bytes(record).map_err(refuse)?).map_err(refuse)?;
    let replay = replay.with_played_at(Duration::from_millis(date as u64));
    let (bytes, extension) = match replay.to_evf() {
        Ok(bytes) => (bytes, "evf"),
        Err(_) => (replay.to_rawvf().map_err(refuse)?.into_bytes(), "rawvf"),
    };
    Ok(Download { bytes, extension: extension.to_owned() }.into_ts()?)
}
