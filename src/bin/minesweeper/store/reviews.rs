//! What the coach finds in a game: why it was lost, and how the player fared with each pattern.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use minesweeper::{PatternResult, Record, Review, Verdict};
use rusqlite::{Connection, params};

use super::{Ending, Fault, Number, Store, StoreError, duration, file, games, millis, narrow};

/// How many games are reviewed when one ends: that one, and those that a kill left waiting.
const AT_ONCE: u32 = 8;
/// How long the end of the program waits for a review.
const PATIENCE: Duration = Duration::from_secs(1);
/// The games whose patterns tell what is worth practising now.
const RECENT: u32 = 200;

pub(super) struct Findings {
    /// The verdict on the move that hit a mine, if one did.
    cause: Verdict,
    patterns: Vec<PatternResult>,
}

impl Findings {
    pub fn of(record: &Record) -> Self {
        let review = Review::of(record).ok();
        Self {
            cause: review.as_ref().and_then(Review::loss).map_or(Verdict::Unjudged, |fatal| fatal.verdict),
            patterns: review.map_or(Vec::new(), |review| review.patterns().to_vec()),
        }
    }

    pub fn write(&self, db: &Connection, game: Number) -> Result<(), Fault> {
        let mut update =
            db.prepare_cached("UPDATE games SET reviewed = 1, cause = iif(result = ?, ?, NULL) WHERE number = ?")?;
        update.execute(params![Ending::Lost.name(), self.cause.name(), game])?;
        let mut insert = db.prepare_cached("INSERT OR REPLACE INTO patterns VALUES (?, ?, ?, ?, ?)")?;
        for &PatternResult { pattern, met, missed, time, .. } in &self.patterns {
            insert.execute(params![game, pattern.name(), narrow(met), narrow(missed), millis(time)])?;
        }
        Ok(())
    }
}

impl Store {
    /// The totals of each pattern over the player's latest games.
    #[allow(dead_code)]
    pub fn pattern_results(&self) -> Result<Vec<PatternResult>, StoreError> {
        let query = "SELECT pattern, sum(met), sum(missed), sum(time) FROM patterns
                     WHERE game IN (SELECT number FROM games WHERE own AND reviewed ORDER BY played DESC LIMIT ?)
                     GROUP BY pattern";
        self.read(|db| {
            let mut query = db.prepare(query)?;
            let rows: Vec<(String, u32, u32, i64)> =
                query.query_map([RECENT], |row| row.try_into())?.collect::<Result<_, _>>()?;
            // A pattern that only a later release knows is left out.
            let result = |(name, met, missed, time): (String, u32, u32, i64)| {
                Some(PatternResult::new(name.parse().ok()?, met as usize, missed as usize, duration(time)))
            };
            Ok(rows.into_iter().filter_map(result).collect())
        })
    }

    /// Reviews the latest games that have ended and have no review yet. The file is not locked meanwhile.
    pub(super) fn review_latest(&self) -> Result<(), StoreError> {
        let query = "SELECT number FROM games WHERE NOT reviewed AND result != ? ORDER BY number DESC LIMIT ?";
        let waiting: Vec<Number> = self.read(|db| {
            Ok(db
                .prepare(query)?
                .query_map(params![Ending::Unfinished.name(), AT_ONCE], |row| row.get(0))?
                .collect::<Result<_, _>>()?)
        })?;
        waiting.into_iter().try_for_each(|game| {
            let findings = Findings::of(&self.read(|db| games::record(db, game))?);
            self.write(|db| findings.write(db, game))
        })
    }
}

/// Reviews games on a thread and a connection of its own, so that no frame waits for it.
pub(super) struct Reviewer {
    wake: Option<Sender<()>>,
    /// Closed when the thread ends.
    alive: Receiver<()>,
}

impl Reviewer {
    pub fn start(path: PathBuf) -> Self {
        let ((wake, woken), (living, alive)) = (mpsc::channel(), mpsc::channel());
        // Whatever fails here, the game stays unreviewed and is taken up after the next one.
        let _ = thread::Builder::new().spawn(move || {
            let _living: Sender<()> = living;
            if let Ok(store) = Store::open_at(&path, file::PATIENCE) {
                woken.iter().for_each(|()| drop(store.review_latest()));
            }
        });
        Self { wake: Some(wake), alive }
    }

    /// Tells it that a game has ended.
    pub fn wake(&self) {
        let _ = self.wake.as_ref().map(|wake| wake.send(()));
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.wake = None;
        let _ = self.alive.recv_timeout(PATIENCE);
    }
}
