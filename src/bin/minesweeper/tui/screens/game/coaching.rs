//! A game: hints, the map, the solver playing on, and why it was lost.

use std::time::Duration;

use minesweeper::{Analysis, Hardness, Hint, Input, Move, Refusal, Stage, StageKind, Status};

use super::Game;
use crate::tui::keys::Action;
use crate::tui::widgets::footer::sentence;

/// How long the solver shows a reason before it moves: one number, and anything harder.
const PACE: [Duration; 2] = [Duration::from_millis(700), Duration::from_millis(2500)];

/// What the coach is showing.
pub(super) enum Help {
    None,
    /// With the index of the stage.
    Hint(Hint, usize),
    Map(Analysis),
    /// The solver's next move, and when it is due.
    Solver(Hint, Duration),
    /// Why the game was lost: in short, or one stage of it.
    Loss(Vec<Stage>, Option<usize>),
}

impl Game {
    pub(super) fn ask(&mut self, action: Action, now: Duration) {
        let turned = |index: usize, stages: usize| {
            if action == Action::Back { index.saturating_sub(1) } else { (index + 1).min(stages - 1) }
        };
        let help = match (action, std::mem::replace(&mut self.help, Help::None)) {
            (Action::Map | Action::Solve, loss @ Help::Loss(..)) => Ok(loss),
            (Action::Map, Help::Map(_)) => Ok(Help::None),
            (Action::Map, _) => self.map(now),
            (Action::Solve, _) => self.plan(now),
            (_, Help::Loss(stages, index)) => {
                self.uncovered = false;
                let index = index.map_or(1.min(stages.len() - 1), |index| turned(index, stages.len()));
                self.pane.look_at(&stages[index]);
                Ok(Help::Loss(stages, Some(index)))
            }
            (_, Help::Hint(hint, index)) => {
                let index = turned(index, hint.stages().len());
                Ok(self.show_hint(hint, index))
            }
            (Action::Hint, _) => self.session.hint(&mut self.coach, now).map(|hint| self.show_hint(hint, 0)),
            (_, other) => Ok(other),
        };
        self.show(help);
    }

    fn show(&mut self, help: Result<Help, Refusal>) {
        self.help = help.unwrap_or_else(|refusal| {
            self.notice = Some(sentence(refusal));
            Help::None
        });
    }

    fn show_hint(&mut self, hint: Hint, index: usize) -> Help {
        let stage = &hint.stages()[index];
        if stage.kind() == StageKind::Move {
            self.pane.go_to(hint.action().position());
        }
        self.pane.look_at(stage);
        Help::Hint(hint, index)
    }

    fn map(&mut self, now: Duration) -> Result<Help, Refusal> {
        self.session.chances(&mut self.coach, now).map(Help::Map)
    }

    fn plan(&mut self, now: Duration) -> Result<Help, Refusal> {
        let hint = self.session.solver_move(&mut self.coach, now)?;
        let is_easy = hint.steps().last().is_some_and(|step| step.pattern().hardness() == Hardness::OneNumber);
        (self.pane.cursor, self.pane.cursor_shown) = (hint.action().position(), false);
        self.pane.look_at(hint.gist());
        Ok(Help::Solver(hint, now + PACE[usize::from(!is_easy)]))
    }

    /// After an input that was accepted.
    pub(super) fn update_help(&mut self, input: Input, now: Duration) {
        match (&self.help, input) {
            (_, Input::Pause | Input::Resume) => {}
            _ if self.session.status() != Status::Playing => self.explain_loss(),
            (Help::Map(_), _) => {
                let map = self.map(now);
                self.show(map);
            }
            // The player may flag the mines of a proof as it is told.
            (Help::Hint(hint, _), Input::Move(Move::Flag(at))) if at != hint.action().position() => {}
            _ => self.help = Help::None,
        }
    }

    pub(super) fn explain_loss(&mut self) {
        let stages = self.session.why_lost(&mut self.coach);
        self.help = if stages.is_empty() { Help::None } else { Help::Loss(stages, None) };
    }

    /// Puts away a hint or the map, or stops the solver, and tells whether there was any.
    pub fn dismiss(&mut self) -> bool {
        let shown = !self.session.is_paused() && !matches!(self.help, Help::None | Help::Loss(..));
        if shown {
            self.help = Help::None;
        }
        shown
    }

    pub(super) fn stop_solver(&mut self) -> bool {
        self.due().is_some() && self.dismiss()
    }

    /// When the solver moves next.
    pub fn due(&self) -> Option<Duration> {
        if let Help::Solver(_, due) = self.help { Some(due) } else { None }
    }

    /// Lets the solver do all that its reason allows, if it is time.
    pub fn tick(&mut self, now: Duration) {
        let Help::Solver(hint, due) = &self.help else { return };
        if now < *due {
            return;
        }
        for action in hint.moves() {
            // A flood may have opened the cell meanwhile.
            if self.session.view().tile(action.position()).is_some_and(|tile| !tile.is_open()) {
                self.apply(action.into(), now);
            }
        }
        if self.session.status() == Status::Playing {
            let next = self.plan(now);
            self.show(next);
        }
    }
}
