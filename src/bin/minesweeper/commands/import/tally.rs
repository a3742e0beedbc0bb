//! What an import did, and telling it.

use std::collections::BTreeSet;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use minesweeper::play::text::{count, quote};

use crate::store::Imported;

/// How many players are named when `--me` matches none.
const MOST_NAMES: usize = 8;

#[derive(Default)]
pub struct Tally {
    new: usize,
    known: usize,
    updated: usize,
    reassigned: usize,
    /// The new games of which nothing says that they are the user's.
    unclaimed: usize,
    pub bad_files: usize,
    /// The names in all the games that were read.
    pub players: BTreeSet<String>,
}

pub fn is_name(player: &str, name: &str) -> bool {
    player.trim().to_lowercase() == name.trim().to_lowercase()
}

impl Tally {
    pub fn add(&mut self, outcome: Imported, is_unclaimed: bool) {
        match outcome {
            Imported::New => self.new += 1,
            Imported::Known => self.known += 1,
            Imported::Updated => self.updated += 1,
            Imported::Reassigned => self.reassigned += 1,
        }
        self.unclaimed += usize::from(outcome == Imported::New && is_unclaimed);
    }

    pub fn so_far(&self) -> String {
        format!("({})", count(self.new, "new game"))
    }

    pub fn stopped(&self) -> String {
        format!("the import stopped with {} saved", count(self.new, "new game"))
    }

    /// `me` are the names that the user claimed.
    pub fn report(&self, me: &[String]) -> Result<()> {
        let rest = [
            (self.known, "skipped as already in the history"),
            (self.updated, "brought up to date"),
            (self.reassigned, "now counted as you said"),
        ];
        let rest = rest.into_iter().filter(|&(games, _)| games > 0).map(|(games, what)| format!("; {games} {what}"));
        let mut output = io::stdout();
        writeln!(output, "Imported {}{}.", count(self.new, "game"), rest.collect::<String>())?;
        for name in me.iter().filter(|name| !self.players.iter().any(|player| is_name(player, name))) {
            writeln!(output, "No game is under the name {}. {}", quote(name), self.names())?;
        }
        if self.unclaimed > 0 {
            writeln!(output, "Left out of your statistics, as played by others: {}.", count(self.unclaimed, "game"))?;
            writeln!(output, "To claim yours, import again with --mine, or --me NAME.")?;
        }
        ensure!(self.bad_files == 0, "{} could not be imported", count(self.bad_files, "file"));
        Ok(())
    }

    fn names(&self) -> String {
        let names: Vec<String> = self.players.iter().take(MOST_NAMES).map(|name| quote(name)).collect();
        match self.players.len() - names.len() {
            _ if names.is_empty() => "These files name no player.".to_owned(),
            0 => format!("These files have: {}.", names.join(", ")),
            more => format!("These files have: {} and {more} more.", names.join(", ")),
        }
    }
}
