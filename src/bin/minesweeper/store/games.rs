//! The list of games, and their records.

use std::time::Duration;

use anyhow::{Result, bail};
use jiff::Timestamp;
use minesweeper::{Figures, Record, Session, Status};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Params, Row, params};

use super::kind::Kinds;
use super::{Fault, Kind, Store, StoreError, duration, millis, narrow};

/// A game's number in the history, from 1.
pub type Number = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    GivenUp,
    Unfinished,
}

impl Ending {
    /// The name in the file and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GivenUp => "given-up",
            Self::Unfinished => "unfinished",
        }
    }
}

impl FromSql for Ending {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let name = value.as_bytes()?;
        let all = [Self::Won, Self::Lost, Self::GivenUp, Self::Unfinished];
        all.into_iter().find(|ending| ending.name().as_bytes() == name).ok_or(FromSqlError::InvalidType)
    }
}

/// How a game went, up to its first ending.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub ending: Ending,
    pub time: Duration,
    pub moves: u32,
    /// These three are unknown while a game is unfinished, as they tell of hidden mines.
    pub bbbv: Option<u32>,
    pub solved_bbbv: Option<u32>,
    pub clicks: Option<u32>,
    pub flagless: bool,
    pub assisted: bool,
}

impl Score {
    /// The columns that `read` takes, first in a row.
    pub(super) const COLUMNS: &str = "result, time, moves, bbbv, solved_bbbv, clicks, flagless, assisted";

    pub(super) fn unfinished(session: &Session, now: Duration) -> Self {
        let (time, moves, assisted) = (session.elapsed(now), narrow(session.moves()), session.is_assisted());
        let (bbbv, solved_bbbv, clicks) = (None, None, None);
        Self { ending: Ending::Unfinished, time, moves, bbbv, solved_bbbv, clicks, flagless: false, assisted }
    }

    /// Of a game that is over, or else given up at `now`.
    pub(super) fn ended(session: &Session, now: Duration) -> Self {
        let figures = Figures::so_far(session);
        let figure = |figure: fn(&Figures) -> usize| figures.as_ref().map(figure).map(narrow);
        Self {
            ending: match session.status() {
                Status::Won => Ending::Won,
                Status::Lost => Ending::Lost,
                Status::Playing => Ending::GivenUp,
            },
            bbbv: figure(Figures::bbbv),
            solved_bbbv: figure(Figures::solved_bbbv),
            clicks: figure(Figures::clicks),
            flagless: figures.is_some_and(|figures| figures.is_flagless()),
            ..Self::unfinished(session, now)
        }
    }

    pub fn bbbv_per_second(&self) -> Option<f64> {
        (!self.time.is_zero()).then_some(f64::from(self.solved_bbbv?) / self.time.as_secs_f64())
    }

    /// In percent.
    pub fn efficiency(&self) -> Option<f64> {
        Some(100.0 * f64::from(self.solved_bbbv?) / f64::from(self.clicks.filter(|&clicks| clicks > 0)?))
    }

    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        let (ending, time, moves, bbbv, solved_bbbv, clicks, flagless, assisted) = row.try_into()?;
        Ok(Self { ending, time: duration(time), moves, bbbv, solved_bbbv, clicks, flagless, assisted })
    }

    pub(super) fn write(&self, db: &Connection, game: Number, played: Option<Timestamp>) -> Result<(), Fault> {
        let Self { ending, time, moves, bbbv, solved_bbbv, clicks, flagless, assisted } = *self;
        let (name, time, played) = (ending.name(), millis(time), played.map(Timestamp::as_millisecond));
        let update =
            format!("UPDATE games SET ({}, played) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE number = ?", Self::COLUMNS);
        let values = params![name, time, moves, bbbv, solved_bbbv, clicks, flagless, assisted, played, game];
        db.prepare_cached(&update)?.execute(values)?;
        Ok(())
    }
}

/// A line of the history.
#[derive(Clone, Debug)]
pub struct Entry {
    pub number: Number,
    pub kind: Kind,
    /// When it ended, or was last played; a replay may not say.
    pub played: Option<Timestamp>,
    pub score: Score,
    /// Whether its ending was undone.
    pub undone: bool,
    pub resumable: bool,
    /// False for another player's replay.
    pub own: bool,
    /// The name in a replay.
    pub player: Option<String>,
    /// The date of the daily board that it was played on.
    pub daily: Option<String>,
    /// Why it was lost, once it is reviewed.
    pub cause: Option<String>,
}

impl Entry {
    fn read(row: &Row, kinds: &Kinds) -> Result<Self, Fault> {
        Ok(Self {
            number: row.get("number")?,
            kind: kinds.get(row.get("kind")?)?,
            played: row.get::<_, Option<i64>>("played")?.and_then(|played| Timestamp::from_millisecond(played).ok()),
            score: Score::read(row)?,
            undone: row.get("undone")?,
            resumable: row.get("resumable")?,
            own: row.get("own")?,
            player: row.get("player")?,
            daily: row.get("daily")?,
            cause: row.get("cause")?,
        })
    }
}

impl Store {
    /// How many games there are.
    pub fn count(&self) -> Result<usize, StoreError> {
        self.read(|db| Ok(db.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0))? as usize))
    }

    /// Up to `most` games, the highest number first, after `skipped` of them.
    pub fn entries(&self, skipped: usize, most: usize) -> Result<Vec<Entry>, StoreError> {
        self.read(|db| entries(db, "ORDER BY number DESC LIMIT ? OFFSET ?", [narrow(most), narrow(skipped)]))
    }

    /// The highest number of a game that has ended.
    pub fn latest_ended(&self) -> Result<Option<Number>, StoreError> {
        let query = "SELECT max(number) FROM games WHERE result != ?";
        self.read(|db| Ok(db.query_row(query, [Ending::Unfinished.name()], |row| row.get(0))?))
    }

    /// A game that has ended. An unfinished one is refused, as its record shows its mines.
    pub fn game(&self, game: Number) -> Result<(Entry, Record)> {
        match self.read(|db| entries(db, "WHERE number = ?", [game]))?.pop() {
            None => bail!("the history has no game {game}: `minesweeper history` lists the numbers"),
            Some(entry) if entry.score.ending == Ending::Unfinished => {
                bail!("game {game} is unfinished, and its mines are still secret: resume it, and end it first")
            }
            Some(entry) => Ok((entry, self.read(|db| record(db, game))?)),
        }
    }
}

fn entries(db: &Connection, clause: &str, values: impl Params) -> Result<Vec<Entry>, Fault> {
    let columns =
        "number, kind, played, undone, number IN (SELECT game FROM running) AS resumable, own, player, daily, cause";
    let kinds = Kinds::read(db)?;
    let mut query = db.prepare_cached(&format!("SELECT {}, {columns} FROM games {clause}", Score::COLUMNS))?;
    query.query_and_then(values, |row| Entry::read(row, &kinds))?.collect()
}

/// Adds a game that has no score yet.
pub(super) fn insert(db: &Connection, kind: &Kind, daily: Option<&str>) -> Result<Number, Fault> {
    let insert = "INSERT INTO games (kind, daily, result, time, moves, flagless, assisted, undone, own)
                  VALUES (?, ?, 'unfinished', 0, 0, 0, 0, 0, 1) RETURNING number";
    Ok(db.prepare_cached(insert)?.query_row(params![kind.id(db)?, daily], |row| row.get(0))?)
}

pub(super) fn record(db: &Connection, game: Number) -> Result<Record, Fault> {
    let mut query = db.prepare_cached("SELECT bytes FROM records WHERE game = ? ORDER BY first_event")?;
    let mut parts = query.query_map([game], |row| row.get::<_, Vec<u8>>(0))?;
    let mut record = Record::from_bytes(&parts.next().transpose()?.unwrap_or_default())?;
    for sequel in parts {
        record.append_bytes(&sequel?)?;
    }
    Ok(record)
}

/// Adds the events from `first` on; from 0, the record is written anew in one piece.
pub(super) fn write_record(db: &Connection, game: Number, record: &Record, first: usize) -> Result<(), Fault> {
    let bytes = if first == 0 {
        db.prepare_cached("DELETE FROM records WHERE game = ?")?.execute([game])?;
        record.to_bytes()
    } else {
        record.sequel_bytes(first)
    };
    db.prepare_cached("INSERT INTO records VALUES (?, ?, ?)")?.execute(params![game, narrow(first), bytes])?;
    Ok(())
}
