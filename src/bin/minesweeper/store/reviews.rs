//! What the coach finds in a game: why it was lost, and how the player fared with each pattern.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use minesweeper::{PatternResult, Record, Review, Session, Verdict};
use rusqlite::{Row, params};

use super::{Number, Store, StoreError, duration, file, games, millis, narrow};

/// The games whose patterns tell what is worth practising now. Older ones get no whole review.
const RECENT: &str = "SELECT number, reviewed FROM games WHERE own AND result != 'unfinished'
                      ORDER BY played DESC, number DESC LIMIT 200";
/// How many games are reviewed when one ends: that one, and those that a kill left waiting.
const AT_ONCE: usize = 8;
/// How long the end of the program waits for a review.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Findings {
    game: Number,
    cause: Option<Verdict>,
    patterns: Vec<PatternResult>,
}

impl Findings {
    /// Takes some milliseconds, and longer on a huge board.
    pub fn of(game: Number, record: &Record) -> Self {
        let cause = Verdict::of_loss(&Session::replay(record, usize::MAX));
        Self { game, cause, patterns: Review::of(record).map_or(Vec::new(), |review| review.patterns().to_vec()) }
    }
}

impl Store {
    /// The totals of each pattern over the player's latest games.
    pub fn pattern_results(&self) -> Result<Vec<PatternResult>, StoreError> {
        let totals = "pattern, sum(met), sum(missed), sum(time)";
        let query = format!("SELECT {totals} FROM ({RECENT}) JOIN patterns ON game = number GROUP BY pattern");
        self.read(|db| {
            let mut query = db.prepare(&query)?;
            let rows: Vec<_> = query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            // A pattern that only a later release knows is left out.
            let result = |(name, met, missed, time): (String, u32, u32, i64)| {
                Some(PatternResult::new(name.parse().ok()?, met as usize, missed as usize, duration(time)))
            };
            Ok(rows.into_iter().filter_map(result).collect())
        })
    }

    /// Up to `most` of the player's latest games that have ended and have no review yet.
    pub fn unreviewed(&self, most: usize) -> Result<Vec<(Number, Record)>, StoreError> {
        self.read(|db| {
            let mut query =
                db.prepare(&format!("SELECT number FROM ({RECENT}) WHERE NOT reviewed ORDER BY number DESC"))?;
            let with_record = |row: &Row| Ok((row.get(0)?, games::record(db, row.get(0)?)?));
            query.query_and_then([], with_record)?.take(most).collect()
        })
    }

    pub fn add_findings(&self, Findings { game, cause, patterns }: &Findings) -> Result<(), StoreError> {
        self.write(|db| {
            let mut update = db.prepare_cached("UPDATE games SET reviewed = 1, cause = ? WHERE number = ?")?;
            update.execute(params![cause.map(Verdict::name), game])?;
            let mut insert = db.prepare_cached("INSERT OR REPLACE INTO patterns VALUES (?, ?, ?, ?, ?)")?;
            for &PatternResult { pattern, met, missed, time, .. } in patterns {
                insert.execute(params![game, pattern.name(), narrow(met), narrow(missed), millis(time)])?;
            }
            Ok(())
        })
    }

    pub(super) fn review_latest(&self) -> Result<(), StoreError> {
        self.unreviewed(AT_ONCE)?.iter().try_for_each(|(game, record)| self.add_findings(&Findings::of(*game, record)))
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
