//! What each input does to a session.

use std::time::Duration;

use super::{Assist, Event, Input, Session};
use crate::board::{Changes, Move, Refusal};
use crate::grid::Position;
use crate::view::Tile;

/// What undo needs to know of an input.
#[derive(Clone)]
pub(super) struct Done {
    input: Input,
    changes: Changes,
    moves: usize,
}

impl Session {
    /// Takes a [`Move`] or another [`Input`] at the time `now`, and returns the cells that changed.
    ///
    /// # Errors
    /// A [`Refusal`], after which the game is as it was. Unless the game is
    /// over, the input is logged all the same, as a wasted click.
    pub fn apply(&mut self, input: impl Into<Input>, now: Duration) -> Result<Changes, Refusal> {
        let input = input.into();
        let result = self.perform(input);
        self.log(input, result, now)
    }

    /// Brings the record, the view and the clock up to date with what an input did.
    pub(super) fn log(
        &mut self,
        input: Input,
        result: Result<Changes, Refusal>,
        now: Duration,
    ) -> Result<Changes, Refusal> {
        let time = self.record.latest().max(now);
        if result != Err(Refusal::GameOver) {
            self.record.events.push(Event { time, input, wasted: result.is_err() });
        }
        for at in result.iter().flat_map(Changes::iter) {
            self.view.set(at, self.board.tile(at));
        }
        if self.first_end.is_none() && self.board.is_over() {
            self.first_end = Some(self.record.events.len());
        }
        self.clock.set_running(self.started && !self.paused && !self.board.is_over(), time);
        result
    }

    /// Marks the game as assisted. Short for an [`Input::Assist`], which is never refused.
    pub fn note(&mut self, assist: Assist, now: Duration) {
        let _ = self.apply(Input::Assist(assist), now);
    }

    fn perform(&mut self, input: Input) -> Result<Changes, Refusal> {
        match input {
            Input::Assist(_) => self.assisted = true,
            Input::Resume if self.paused => self.paused = false,
            Input::Resume => return Err(Refusal::NotPaused),
            _ if self.paused => return Err(Refusal::Paused),
            Input::Pause if self.board.is_over() => return Err(Refusal::GameOver),
            Input::Pause => self.paused = true,
            Input::Undo => return self.undo(),
            Input::Move(mv) => return self.make_move(mv).map(|changes| self.count(input, changes, 1)),
            Input::Pencil(at) => return self.pencil(at),
            Input::FlagAround(at) => return self.flag_around(at),
        }
        Ok(self.unchanged())
    }

    fn count(&mut self, input: Input, changes: Changes, moves: usize) -> Changes {
        self.moves += moves;
        self.done.push(Done { input, changes: changes.clone(), moves });
        changes
    }

    fn make_move(&mut self, mv: Move) -> Result<Changes, Refusal> {
        self.board.check(mv)?;
        match mv {
            Move::Open(at) => self.prepare_open(at)?,
            Move::Flag(at) | Move::Unflag(at) => self.pencilled[at] = false,
            Move::Chord(_) => {}
        }
        self.board.make_move(mv)
    }

    fn pencil(&mut self, at: Position) -> Result<Changes, Refusal> {
        self.board.check(Move::Flag(at))?;
        let changes = match self.view.tile(at) {
            Some(Tile::Flagged) => {
                self.make_move(Move::Unflag(at)).map(|changes| self.count(Input::Pencil(at), changes, 1))?
            }
            _ => Changes::new(self.view.dimensions(), [at]),
        };
        self.pencilled[at] ^= true;
        Ok(changes)
    }

    fn flag_around(&mut self, at: Position) -> Result<Changes, Refusal> {
        self.board.playable(at)?;
        let number = match self.board.tile(at) {
            Tile::Number(number) => usize::from(number),
            Tile::Blank => return Err(Refusal::NeedsNumbers),
            Tile::Closed | Tile::Flagged => return Err(Refusal::NotOpen(at)),
        };
        let closed = Changes::new(self.view.dimensions(), self.view.around(at, Tile::Closed));
        if closed.is_empty() || closed.len() + self.view.around(at, Tile::Flagged).count() != number {
            return Err(Refusal::NothingToFlag(at));
        }
        for near in closed.iter() {
            self.make_move(Move::Flag(near))?;
        }
        let moves = closed.len();
        Ok(self.count(Input::FlagAround(at), closed, moves))
    }

    fn undo(&mut self) -> Result<Changes, Refusal> {
        let done = self.done.pop().ok_or(Refusal::NothingToUndo)?;
        self.board.take_back(&done.changes);
        self.moves -= done.moves;
        self.assisted = true;
        Ok(done.changes)
    }

    /// The flags that made the last move lose, if it was a chord.
    pub(super) fn wrong_flags_of_last_chord(&self) -> Vec<Position> {
        match self.done.last().map(|done| done.input) {
            Some(Input::Move(Move::Chord(at))) => {
                self.view.around(at, Tile::Flagged).filter(|&flag| self.board.is_cell_empty(flag)).collect()
            }
            _ => Vec::new(),
        }
    }
}
