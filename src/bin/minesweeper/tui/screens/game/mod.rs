//! A game: what keys and the mouse do to it.

mod coaching;
mod scene;

use std::time::Duration;

use minesweeper::internal::Habits;
use minesweeper::{Coach, Input, Session, Status};
use ratatui::crossterm::event::{MouseEvent, MouseEventKind};

use crate::games::Boards;
use crate::store::Ticket;
use crate::tui::keys::Action;
use crate::tui::pane::Pane;
use crate::tui::widgets::footer::sentence;
use coaching::Help;

pub struct Game {
    pub session: Session,
    /// Its place in the history.
    pub ticket: Ticket,
    pub pane: Pane,
    coach: Coach,
    help: Help,
    /// Whether a lost game shows all its mines yet.
    uncovered: bool,
    /// Shown until the next input.
    pub notice: Option<String>,
}

impl Game {
    pub fn new(session: Session, ticket: Ticket) -> Self {
        let (mut pane, coach) = (Pane::new(&session), Coach::new());
        pane.cursor = session.start().or(session.last_move()).unwrap_or(pane.cursor);
        let mut game = Self { session, ticket, pane, coach, help: Help::None, uncovered: false, notice: None };
        game.explain_loss();
        game
    }

    pub fn is_unfinished_daily(&self, daily: &Boards) -> bool {
        self.ticket.daily == daily.date() && self.session.status() == Status::Playing
    }

    /// Pauses a game whose clock runs, and tells whether it did.
    pub fn interrupt(&mut self, now: Duration) -> bool {
        self.pane.let_go();
        self.stop_solver();
        self.session.is_clock_running() && self.session.apply(Input::Pause, now).is_ok()
    }

    /// A key was pressed, with this meaning or none.
    pub fn key(&mut self, action: Option<Action>, habits: Habits, now: Duration) {
        self.notice = None;
        if self.stop_solver() && action != Some(Action::Pause) {
            return;
        }
        self.uncovered = self.session.status() == Status::Lost;
        let Some(action) = action else { return };
        match action {
            Action::Pause | Action::Open if self.session.is_paused() => self.apply(Input::Resume, now),
            _ if self.session.is_paused() => {}
            Action::Pause => self.apply(Input::Pause, now),
            Action::Undo => self.apply(Input::Undo, now),
            Action::Hint | Action::Why | Action::Back | Action::Map | Action::Solve => self.ask(action, now),
            _ => self.pane.key(action, &self.session, habits).into_iter().for_each(|input| self.apply(input, now)),
        }
    }

    pub fn apply(&mut self, input: Input, now: Duration) {
        match self.session.apply(input, now) {
            Ok(_) => {
                self.uncovered = false;
                if let (Input::Undo, Some(start)) = (input, self.session.start()) {
                    self.pane.go_to(start);
                }
                self.update_help(input, now);
                // A chord at the edge of the screen can hit a mine beyond it.
                if let Some(mine) = self.session.exploded() {
                    self.pane.bring_in_sight(mine);
                }
            }
            Err(refusal) => self.notice = Some(sentence(refusal)),
        }
    }

    /// A button went down or up, or the mouse was dragged.
    pub fn mouse(&mut self, event: MouseEvent, habits: Habits, now: Duration) {
        if matches!(event.kind, MouseEventKind::Down(_)) {
            self.notice = None;
            if self.session.is_paused() {
                return self.apply(Input::Resume, now);
            } else if self.session.status() != Status::Playing || self.due().is_some() {
                return self.key(None, habits, now);
            }
        }
        if let Some(input) = self.pane.mouse(event, &self.session, habits) {
            self.apply(input, now);
        }
    }
}
