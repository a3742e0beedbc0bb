//! The history as a game uses it: whatever goes wrong, play goes on.

use std::path::Path;
use std::time::Duration;

use minesweeper::{Assist, Session};

use super::reviews::Reviewer;
use super::{Number, Saved, Store, StoreError, Ticket};

/// How long a move waits for another program's write, and how long once that has been in vain.
const PATIENCE: Duration = Duration::from_secs(1);
const IMPATIENCE: Duration = Duration::from_millis(10);

pub struct Keeper {
    /// Started by the first game that ends.
    reviewer: Option<Reviewer>,
    /// It may be open only for reading.
    store: Result<Store, StoreError>,
    writable: bool,
    /// Why the latest write failed, until one succeeds.
    trouble: Option<StoreError>,
}

impl Keeper {
    pub fn open(path: Option<&Path>) -> Self {
        match path {
            Some(path) => Self::open_at(path, PATIENCE),
            None => Self::failed(StoreError::NoHome),
        }
    }

    #[cfg(test)]
    pub fn in_memory() -> Self {
        Self { reviewer: None, store: Ok(Store::in_memory()), writable: true, trouble: None }
    }

    fn open_at(path: &Path, patience: Duration) -> Self {
        match Store::open_at(path, patience) {
            Ok(store) => Self { reviewer: None, store: Ok(store), writable: true, trouble: None },
            Err(error) if error.may_pass() => {
                Self { reviewer: None, store: Store::read_at(path, patience), writable: false, trouble: Some(error) }
            }
            Err(error) => Self::failed(error),
        }
    }

    fn failed(error: StoreError) -> Self {
        Self { reviewer: None, store: Err(error.clone()), writable: false, trouble: Some(error) }
    }

    /// The history, to read from.
    pub fn store(&self) -> Result<&Store, StoreError> {
        self.store.as_ref().map_err(Clone::clone)
    }

    /// A sentence for the player, while nothing is being saved.
    pub fn warning(&self) -> Option<String> {
        let cause = minesweeper::internal::printable(&self.trouble.as_ref()?.to_string());
        Some(format!("Nothing is being saved: {cause}."))
    }

    /// Saves what is new in a game. What fails is tried again with the next call.
    pub fn save(&mut self, ticket: &mut Ticket, session: &Session, now: Duration) {
        self.update(ticket, session, now, false);
    }

    /// Saves a game for the last time. If it is still being played, it is given up.
    pub fn close(&mut self, mut ticket: Ticket, session: &Session, now: Duration) {
        self.update(&mut ticket, session, now, true);
    }

    fn update(&mut self, ticket: &mut Ticket, session: &Session, now: Duration, given_up: bool) {
        let was_scored = ticket.is_scored();
        self.write(|store| store.save(ticket, session, now, given_up));
        if let Ok(store) = &self.store
            && ticket.is_scored() != was_scored
        {
            self.reviewer.get_or_insert_with(|| Reviewer::start(store.path.clone())).wake();
        }
    }

    /// The latest unfinished game that is neither live elsewhere nor was declined.
    pub fn offer(&mut self) -> Option<Saved> {
        self.latest(true).unwrap_or_else(|error| {
            self.note(error);
            None
        })
    }

    /// Keeps a game that was offered, but does not offer it again.
    pub fn decline(&mut self, saved: Saved) {
        self.write(|store| saved.ticket.number().map_or(Ok(false), |game| store.set_aside(game).map(|()| true)));
    }

    /// The latest unfinished game that is not live elsewhere.
    pub fn resume_latest(&self) -> Result<Option<Saved>, StoreError> {
        self.latest(false)
    }

    /// This game, unless it has ended or is live elsewhere.
    pub fn resume(&self, game: Number) -> Result<Option<Saved>, StoreError> {
        self.store()?.claim(game)
    }

    fn latest(&self, offered: bool) -> Result<Option<Saved>, StoreError> {
        self.store()?.resumable(offered)?.into_iter().find_map(|game| self.resume(game).transpose()).transpose()
    }

    /// Marks a new game as assisted if its daily board was played before, and tells whether it did.
    pub fn mark_if_known(&self, ticket: &Ticket, session: &mut Session) -> bool {
        let was_played = |date| self.store().and_then(|store| store.has_daily(date)).unwrap_or(false);
        let known = ticket.daily.as_deref().is_some_and(was_played);
        if known {
            session.note(Assist::KnownBoard, Duration::ZERO);
        }
        known
    }

    /// `work` tells whether it wrote anything.
    fn write(&mut self, work: impl FnOnce(&Store) -> Result<bool, StoreError>) {
        if let Some(error @ StoreError::File { path, .. }) = &self.trouble
            && !self.writable
            && error.may_pass()
        {
            *self = Self::open_at(&path.clone(), IMPATIENCE);
        }
        let (Ok(store), true) = (&self.store, self.writable) else { return };
        let _ = store.db.busy_timeout(if self.trouble.is_some() { IMPATIENCE } else { PATIENCE });
        match work(store) {
            Ok(true) => self.trouble = None,
            Ok(false) => {}
            Err(error) => self.note(error),
        }
    }

    fn note(&mut self, error: StoreError) {
        if error.may_pass() {
            self.trouble.get_or_insert(error);
        } else {
            *self = Self::failed(error);
        }
    }
}
