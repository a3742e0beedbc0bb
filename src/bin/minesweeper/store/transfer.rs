//! Whole games, into the history and out of it.

use minesweeper::history::{Entry, Merge, SavedGame};
use rusqlite::{Connection, params};

use super::lock::Lock;
use super::{Fault, Number, Store, StoreError, entries, findings, millis, records};

/// A game on its way in.
pub struct Import {
    pub game: SavedGame,
    /// Whether it is the user's own, if the user said. Only a replay changes hands.
    pub own: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    New,
    Known,
    /// Known, but it was played further or brought what the history lacked.
    Updated,
    /// Known, but it has changed hands.
    Reassigned,
}

impl Store {
    /// Merges games into the history, all or none. Games being played wait meanwhile, so bring few at once.
    pub fn import(&self, imports: Vec<Import>) -> Result<Vec<Imported>, StoreError> {
        self.write(|db| imports.into_iter().map(|import| self.merge(db, import)).collect())
    }

    fn merge(&self, db: &Connection, Import { game, own }: Import) -> Result<Imported, Fault> {
        let mut alike = entries::select(db, "WHERE key = ?", [game.key()])?;
        alike.retain(|stored| game.entry.may_be_same_game(stored));
        let stored = alike.iter().map(|entry| whole(db, entry.clone())).collect::<Result<Vec<_>, _>>()?;
        let merge = match own {
            Some(own) => game.merge_as(own, stored),
            None => game.merge(stored),
        };
        match merge {
            Merge::New(game) => put(db, &game).map(|_| Imported::New),
            Merge::Known(_) => Ok(Imported::Known),
            Merge::Update(game) => {
                // If it is being played, it is going on from here in a way of its own.
                let Some(_lock) = Lock::take(&self.path, game.entry.number) else { return Ok(Imported::Known) };
                put(db, &game)?;
                let has_changed_hands =
                    alike.iter().any(|old| old.number == game.entry.number && old.own != game.entry.own);
                Ok(if has_changed_hands { Imported::Reassigned } else { Imported::Updated })
            }
        }
    }

    /// One game with all that is kept of it.
    pub fn saved_game(&self, game: Number) -> Result<Option<SavedGame>, StoreError> {
        self.read(|db| entries::find(db, game)?.map(|entry| whole(db, entry)).transpose())
    }

    /// Hands over the games that can go into another history, as they all stand at one moment.
    pub fn export<T>(
        &self,
        take: impl FnOnce(&mut dyn ExactSizeIterator<Item = Result<SavedGame, StoreError>>) -> T,
    ) -> Result<T, StoreError> {
        self.read(|db| {
            let entries = entries::select(db, "WHERE key IS NOT NULL ORDER BY played, number", [])?;
            Ok(take(&mut entries.into_iter().map(|entry| whole(db, entry).map_err(|fault| fault.at(&self.path)))))
        })
    }
}

fn whole(db: &Connection, mut entry: Entry) -> Result<SavedGame, Fault> {
    let number = entry.number;
    entry.patterns = findings::patterns(db, number)?;
    let mut game = SavedGame::new(entry, records::read(db, number)?);
    game.path = records::read_path(db, number)?;
    Ok(game)
}

fn put(db: &Connection, game: &SavedGame) -> Result<Number, Fault> {
    let entry = &game.entry;
    let number = entries::write(db, entry)?;
    entries::set_key(db, number, game.key().as_deref())?;
    findings::write(db, number, entry.cause, entry.patterns.as_deref())?;
    records::write_path(db, number, game.path.as_ref())?;
    if let Some(record) = &game.record {
        records::write(db, number, record)?;
        if entry.resumable {
            let values = params![number, millis(entry.left), entry.played.map_or(0, millis)];
            db.prepare_cached("REPLACE INTO running VALUES (?, ?, ?, 1)")?.execute(values)?;
        }
    }
    Ok(number)
}
