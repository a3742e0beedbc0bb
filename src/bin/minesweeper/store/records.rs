//! The moves of the games, and the pointer's paths.

use minesweeper::{PointerPath, Record};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Fault, Number, narrow};

/// `None` for a result that was kept without its game.
pub fn read(db: &Connection, game: Number) -> Result<Option<Record>, Fault> {
    let mut query = db.prepare_cached("SELECT bytes FROM records WHERE game = ? ORDER BY first_event")?;
    let mut parts = query.query_map([game], |row| row.get::<_, Vec<u8>>(0))?;
    let Some(first) = parts.next() else { return Ok(None) };
    let mut record = Record::from_bytes(&first?)?;
    for sequel in parts {
        record.append_bytes(&sequel?)?;
    }
    Ok(Some(record))
}

/// Writes a record anew, in one piece.
pub fn write(db: &Connection, game: Number, record: &Record) -> Result<(), Fault> {
    db.prepare_cached("DELETE FROM records WHERE game = ?")?.execute([game])?;
    db.prepare_cached("INSERT INTO records VALUES (?, 0, ?)")?.execute(params![game, record.to_bytes()])?;
    Ok(())
}

/// Adds the events from `first` on.
pub fn append(db: &Connection, game: Number, record: &Record, first: usize) -> Result<(), Fault> {
    let values = params![game, narrow(first), record.sequel_bytes(first)];
    db.prepare_cached("INSERT INTO records VALUES (?, ?, ?)")?.execute(values)?;
    Ok(())
}

pub fn read_path(db: &Connection, game: Number) -> Result<Option<PointerPath>, Fault> {
    let mut query = db.prepare_cached("SELECT bytes FROM paths WHERE game = ?")?;
    let bytes: Option<Vec<u8>> = query.query_row([game], |row| row.get(0)).optional()?;
    bytes.map(|bytes| PointerPath::from_bytes(&bytes).map_err(|_| Fault::unreadable_game())).transpose()
}

pub fn write_path(db: &Connection, game: Number, path: Option<&PointerPath>) -> Result<(), Fault> {
    match path {
        Some(path) => db.prepare_cached("REPLACE INTO paths VALUES (?, ?)")?.execute(params![game, path.to_bytes()])?,
        None => db.prepare_cached("DELETE FROM paths WHERE game = ?")?.execute([game])?,
    };
    Ok(())
}
