//! Whose a replay is, which only the user can say.

use super::{Merge, Origin, SavedGame};

impl SavedGame {
    /// As [`merge`](Self::merge), when the user has said whether the game is their [own](super::Entry::own). That
    /// holds for a copy that is stored already too. Only a replay changes hands.
    pub fn merge_as(mut self, own: bool, stored: Vec<Self>) -> Merge {
        if !self.is_replay() {
            return self.merge(stored);
        }
        self.entry.own = own;
        let is_others = |game: &Self| game.is_replay() && game.entry.own != own;
        let mut game = match self.merge(stored.iter().cloned()) {
            Merge::Update(game) if is_others(&game) => game,
            Merge::Known(number) => match stored.into_iter().find(|game| game.entry.number == number) {
                Some(game) if is_others(&game) => game,
                _ => return Merge::Known(number),
            },
            merge => return merge,
        };
        game.entry.own = own;
        Merge::Update(game)
    }

    fn is_replay(&self) -> bool {
        self.entry.kind.origin == Origin::Imported
    }
}
