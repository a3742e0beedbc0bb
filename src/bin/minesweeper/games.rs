//! The games of one run of the program.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::{Assist, Daily, Layout, Rules, Session, Spec};

use crate::store::Saved;

/// What the games are played on.
#[derive(Clone)]
pub enum Boards {
    Dealt(Spec),
    Given(Layout, Rules),
    Daily(Daily),
}

impl Boards {
    /// The daily board of the present date in UTC.
    pub fn today() -> Result<Self> {
        let date = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
        Ok(Self::Daily(Daily::new(date.year().try_into()?, date.month().try_into()?, date.day().try_into()?)?))
    }

    /// The date of a daily board.
    pub fn date(&self) -> Option<String> {
        if let Self::Daily(daily) = self { Some(daily.to_string()) } else { None }
    }
}

/// How a run begins.
pub enum Start {
    /// With the question what to play.
    Ask,
    /// With the question whether to resume this game.
    Offer(Box<Saved>),
    Resume(Box<Saved>),
    New(Boards),
}

/// The seed that was given, or else one from the system.
pub fn seed_or_fresh(seed: Option<u64>) -> Result<u64> {
    let fresh = || getrandom::u64().map_err(|error| anyhow!("the system gave no random seed ({error}): use --seed"));
    seed.map_or_else(fresh, Ok)
}

/// Starts game i from seed + i.
pub struct Games {
    seed: u64,
    /// Whether the player chose the seed, and so may know its boards.
    seed_given: bool,
}

impl Games {
    /// Without a seed, the system gives one.
    pub fn new(seed: Option<u64>) -> Result<Self> {
        Ok(Self { seed: seed_or_fresh(seed)?, seed_given: seed.is_some() })
    }

    pub fn start(&mut self, boards: &Boards) -> Session {
        let (mut session, known) = match boards {
            Boards::Dealt(spec) => (Session::new(*spec, self.seed), self.seed_given),
            Boards::Given(layout, rules) => (Session::with_layout(layout.clone(), *rules), true),
            Boards::Daily(daily) => {
                let session = Session::with_start(daily.spec(), daily.seed(), daily.start());
                (session.expect("every daily board can be dealt"), false)
            }
        };
        self.seed = self.seed.wrapping_add(1);
        if known {
            session.note(Assist::KnownBoard, Duration::ZERO);
        }
        session
    }
}

/// The time that games are played by, in whole milliseconds.
#[derive(Clone, Copy)]
pub struct Clock {
    base: Duration,
    since: Instant,
}

impl Clock {
    /// A clock that shows `time` now: a resumed game goes on from the time at which it was left.
    pub fn at(time: Duration) -> Self {
        Self { base: time, since: Instant::now() }
    }

    pub fn now(&self) -> Duration {
        self.base.saturating_add(Duration::from_millis(self.since.elapsed().as_millis() as u64))
    }
}
