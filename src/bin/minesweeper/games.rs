//! The games of one run of the program.

use std::time::Duration;

use anyhow::{Result, anyhow};
use minesweeper::{Assist, Layout, Rules, Session, Spec};

/// What the games are played on.
#[derive(Clone)]
pub enum Boards {
    Dealt(Spec),
    Given(Layout, Rules),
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
        };
        self.seed = self.seed.wrapping_add(1);
        if known {
            session.note(Assist::KnownBoard, Duration::ZERO);
        }
        session
    }
}
