//! Saving a game while it is played, and taking it up again.

use std::borrow::Cow;
use std::time::Duration;

use jiff::Timestamp;
use minesweeper::{Session, Status};
use rusqlite::{Connection, OptionalExtension, params};

use super::lock::Lock;
use super::{Ending, Fault, Kind, Number, Score, Store, StoreError, duration, games, millis};

/// A game's place in the history, and how much of it is there.
#[derive(Default)]
pub struct Ticket {
    /// The date, if the board is a daily one.
    pub daily: Option<String>,
    /// `None` until its first move is saved.
    place: Option<(Number, Lock)>,
    saved: Progress,
}

/// All that tells one state of a game from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Progress {
    events: usize,
    time: Duration,
    started: bool,
    /// Whether it has had an ending, which fixed its score.
    scored: bool,
    /// Whether it is over or given up, and so not to be resumed.
    closed: bool,
}

impl Progress {
    fn of(session: &Session, now: Duration, given_up: bool) -> Self {
        Self {
            events: session.record().events().len(),
            time: session.elapsed(now),
            started: session.is_started(),
            scored: given_up || session.first_end().is_some(),
            closed: given_up || session.status() != Status::Playing,
        }
    }
}

impl Ticket {
    pub fn new(daily: Option<String>) -> Self {
        Self { daily, place: None, saved: Progress::default() }
    }

    /// Whether the history holds the game's ending.
    pub(super) fn is_scored(&self) -> bool {
        self.saved.scored
    }

    pub fn number(&self) -> Option<Number> {
        self.place.as_ref().map(|&(number, _)| number)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some((_, lock)) = self.place.take().filter(|_| self.saved.closed) {
            lock.remove();
        }
    }
}

/// An unfinished game, which is now this program's to play.
pub struct Saved {
    /// Paused, if its clock had started.
    pub session: Session,
    pub ticket: Ticket,
    /// When it was left, on its record's clock, which must go on from there.
    pub left: Duration,
}

impl Store {
    /// Brings the file up to date with a game, and tells whether that took a write.
    pub(super) fn save(
        &self,
        ticket: &mut Ticket,
        session: &Session,
        now: Duration,
        given_up: bool,
    ) -> Result<bool, StoreError> {
        let progress = Progress::of(session, now, given_up);
        let untouched = ticket.place.is_none() && session.moves() == 0 && !progress.started;
        if untouched || progress == ticket.saved {
            return Ok(false);
        }
        let lock = self.write(|db| {
            let (game, lock) = match ticket.number() {
                Some(game) => (game, None),
                None => {
                    let game = games::insert(db, &Kind::of(session), ticket.daily.as_deref())?;
                    // Locked before the commit shows it to others.
                    (game, Some((game, Lock::take(&self.path, game).ok_or(Fault::Busy)?)))
                }
            };
            update(db, game, session, now, ticket.saved, progress)?;
            Ok(lock)
        })?;
        ticket.place = lock.or(ticket.place.take());
        ticket.saved = progress;
        Ok(true)
    }

    /// The games that can be resumed, the latest first; with `offered`, only those that were not declined.
    pub(super) fn resumable(&self, offered: bool) -> Result<Vec<Number>, StoreError> {
        self.read(|db| {
            let mut query =
                db.prepare("SELECT game FROM running WHERE offered OR NOT ? ORDER BY touched DESC, game DESC")?;
            Ok(query.query_map([offered], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Takes up a game, unless it is live elsewhere or has ended.
    pub(super) fn claim(&self, game: Number) -> Result<Option<Saved>, StoreError> {
        let Some(lock) = Lock::take(&self.path, game) else { return Ok(None) };
        self.read(|db| {
            let query = "SELECT clock, daily FROM running JOIN games ON number = game WHERE game = ?";
            let Some((clock, daily)) = db.query_row(query, [game], |row| row.try_into()).optional()? else {
                return Ok(None);
            };
            let record = games::record(db, game)?;
            let left = duration(clock).max(record.latest());
            let session = Session::restore(&record, left);
            let saved = Progress { events: record.events().len(), ..Progress::of(&session, left, false) };
            Ok(Some(Saved { session, ticket: Ticket { daily, place: Some((game, lock)), saved }, left }))
        })
    }

    /// Stops offering a game until it is played again.
    pub(super) fn set_aside(&self, game: Number) -> Result<(), StoreError> {
        self.write(|db| Ok(db.execute("UPDATE running SET offered = 0 WHERE game = ?", [game]).map(drop)?))
    }

    /// Whether the daily board of this date has been played.
    pub(super) fn has_daily(&self, date: &str) -> Result<bool, StoreError> {
        self.read(|db| Ok(db.prepare("SELECT 1 FROM games WHERE daily = ?")?.exists([date])?))
    }
}

fn update(
    db: &Connection,
    game: Number,
    session: &Session,
    now: Duration,
    old: Progress,
    new: Progress,
) -> Result<(), Fault> {
    let (record, today) = (session.record(), Timestamp::now());
    if new.closed && !new.started {
        // A few flags on a board that was never opened make no game.
        return Ok(db.execute("DELETE FROM games WHERE number = ?", [game]).map(drop)?);
    }
    // The first open brings the layout, and an ended game is kept in one piece.
    if new.started != old.started || new.closed && !old.closed {
        games::write_record(db, game, record, 0)?;
    } else if new.events > old.events {
        games::write_record(db, game, record, old.events)?;
    }
    if !old.scored {
        let score =
            if new.scored { Score::ended(&at_first_end(session), now) } else { Score::unfinished(session, now) };
        score.write(db, game, Some(today))?;
    }
    if session.first_end().is_some_and(|end| record.events()[end.max(old.events).min(new.events)..].iter().any(is_undo))
    {
        // A win that was undone was won unaided all the same.
        let undone = "UPDATE games SET undone = 1, assisted = assisted OR result != ? WHERE number = ?";
        db.execute(undone, params![Ending::Won.name(), game])?;
    }
    if new.closed {
        db.execute("DELETE FROM running WHERE game = ?", [game])?;
    } else {
        let values = params![game, millis(now), today.as_millisecond()];
        // The latest game stays the latest, even if the clock was set back.
        let touch = "INSERT OR REPLACE INTO running SELECT ?, ?, max(?, ifnull(max(touched) + 1, 0)), 1 FROM running";
        db.prepare_cached(touch)?.execute(values)?;
    }
    Ok(())
}

fn is_undo(event: &minesweeper::Event) -> bool {
    event.input == minesweeper::Input::Undo && !event.wasted
}

/// The game when it first ended; as it is, if it never did.
fn at_first_end(session: &Session) -> Cow<'_, Session> {
    match session.first_end().filter(|&end| end < session.record().events().len()) {
        Some(end) => Cow::Owned(Session::replay(session.record(), end)),
        None => Cow::Borrowed(session),
    }
}
