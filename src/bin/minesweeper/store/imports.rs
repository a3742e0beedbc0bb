//! Games from replay files.

use jiff::Timestamp;
use minesweeper::{Record, Replay, Session, Verdict};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Fault, Kind, Number, Score, Store, StoreError, games};

/// A replay, with all that is slow worked out before the file is locked.
pub struct Import {
    fingerprint: [u8; 20],
    record: Record,
    kind: Kind,
    score: Score,
    cause: Option<Verdict>,
    played: Option<Timestamp>,
    player: Option<String>,
    /// Whether it is the user's own game, if the user said.
    pub own: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Imported {
    New,
    Known,
    /// Known, but it has changed hands.
    Reassigned,
}

impl Import {
    pub fn new(replay: &Replay, own: Option<bool>) -> Self {
        let (record, player) = (replay.record().clone(), replay.player().map(str::to_owned));
        let session = Session::replay(&record, usize::MAX);
        let mut score = Score::ended(&session, record.latest());
        score.assisted |= replay.mines_moved();
        let seconds = replay.played_at().and_then(|played| i64::try_from(played.as_secs()).ok());
        // The same game is known again in another format, or under another file name.
        let mut hash = sha1_smol::Sha1::from(record.to_bytes());
        hash.update(&seconds.unwrap_or(0).to_be_bytes());
        hash.update(player.as_deref().unwrap_or("").as_bytes());
        let played = seconds.and_then(|seconds| Timestamp::from_second(seconds).ok());
        Self {
            fingerprint: hash.digest().bytes(),
            cause: Verdict::of_loss(&session),
            record,
            kind: Kind::of(&session).imported(),
            score,
            played,
            player,
            own,
        }
    }

    fn add(&self, db: &Connection) -> Result<Imported, Fault> {
        let mut find = db.prepare_cached("SELECT game FROM imports WHERE fingerprint = ?")?;
        if let Some(game) = find.query_row([self.fingerprint], |row| row.get::<_, Number>(0)).optional()? {
            let changed =
                db.execute("UPDATE games SET own = ?1 WHERE number = ?2 AND own != ?1", params![self.own, game])?;
            return Ok(if changed > 0 { Imported::Reassigned } else { Imported::Known });
        }
        let game = games::insert(db, &self.kind, None)?;
        self.score.write(db, game, self.played)?;
        games::write_record(db, game, &self.record, 0)?;
        let mut attribute = db.prepare_cached("UPDATE games SET own = ?, player = ?, cause = ? WHERE number = ?")?;
        attribute.execute(params![self.own.unwrap_or(false), self.player, self.cause.map(Verdict::name), game])?;
        db.prepare_cached("INSERT INTO imports VALUES (?, ?)")?.execute(params![self.fingerprint, game])?;
        Ok(Imported::New)
    }
}

impl Store {
    /// Adds the games that are not there yet, all or none. Games being played wait meanwhile, so bring few at once.
    pub fn import(&self, imports: &[Import]) -> Result<Vec<Imported>, StoreError> {
        self.write(|db| imports.iter().map(|import| import.add(db)).collect())
    }
}
