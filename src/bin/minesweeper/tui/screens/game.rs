//! A game: what keys and the mouse do to it.

use std::time::Duration;

use minesweeper::internal::{Button, Click, Habits, Pointer};
use minesweeper::{Input, Position, Session, Status};
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::store::Ticket;
use crate::tui::keys::{Action, Direction};
use crate::tui::viewport::Viewport;
use crate::tui::widgets::footer::sentence;

const JUMP: isize = 5;

pub struct Game {
    pub session: Session,
    /// Its place in the history.
    pub ticket: Ticket,
    pub(super) cursor: Position,
    /// The cursor hides while the mouse is in use.
    pub(super) cursor_shown: bool,
    pub(super) viewport: Viewport,
    pub(super) pointer: Pointer,
    /// Each button that is down, and what it counts as: with Ctrl, the left one is the right.
    held: Vec<(MouseButton, Button)>,
    /// Whether a lost game shows all its mines yet.
    pub(super) uncovered: bool,
    /// Shown until the next input.
    pub notice: Option<String>,
}

impl Game {
    pub fn new(session: Session, ticket: Ticket) -> Self {
        let dimensions = session.view().dimensions();
        Self {
            cursor: session.start().unwrap_or(Position::new(dimensions.height() / 2, dimensions.width() / 2)),
            session,
            ticket,
            cursor_shown: true,
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            held: Vec::new(),
            uncovered: false,
            notice: None,
        }
    }

    /// Pauses a game whose clock runs, and tells whether it did.
    pub fn interrupt(&mut self, now: Duration) -> bool {
        (self.pointer, self.held) = Default::default();
        self.session.is_clock_running() && self.session.apply(Input::Pause, now).is_ok()
    }

    /// A key was pressed, with this meaning or none.
    pub fn key(&mut self, action: Option<Action>, habits: Habits, now: Duration) {
        self.notice = None;
        self.uncovered = self.session.status() == Status::Lost;
        let Some(action) = action else { return };
        match action {
            Action::Pause | Action::Open if self.session.is_paused() => self.apply(Input::Resume, now),
            _ if self.session.is_paused() => {}
            Action::Pause => self.apply(Input::Pause, now),
            Action::Undo => self.apply(Input::Undo, now),
            Action::Open => self.click_cursor(Click::Open, habits, now),
            Action::Flag => self.click_cursor(Click::Mark, habits, now),
            Action::Chord => self.click_cursor(Click::Chord, habits, now),
            Action::Step(direction) => self.walk(direction, 1),
            Action::Jump(direction) => self.walk(direction, JUMP),
            Action::Page(direction) => self.walk(direction, self.viewport.rows_shown() as isize),
            Action::Edge(direction) => self.walk(direction, isize::MAX),
            Action::NextClosed => self.seek(true),
            Action::PreviousClosed => self.seek(false),
            _ => {}
        }
    }

    fn click_cursor(&mut self, click: Click, habits: Habits, now: Duration) {
        self.cursor_shown = true;
        self.apply(click.input(self.cursor, &self.session, habits), now);
    }

    pub fn apply(&mut self, input: Input, now: Duration) {
        match self.session.apply(input, now) {
            Ok(_) => {
                self.uncovered = false;
                if let (Input::Undo, Some(start)) = (input, self.session.start()) {
                    self.go_to(start);
                }
                // A chord at the edge of the screen can hit a mine beyond it.
                if let Some(mine) = self.session.exploded().filter(|&mine| mine != self.cursor) {
                    self.viewport.follow(mine);
                }
            }
            Err(refusal) => self.notice = Some(sentence(refusal)),
        }
    }

    fn go_to(&mut self, at: Position) {
        (self.cursor, self.cursor_shown) = (at, true);
        self.viewport.follow(at);
    }

    fn walk(&mut self, direction: Direction, cells: isize) {
        let ((rows, columns), board) = (direction.offset(), self.session.view().dimensions());
        self.go_to(Position::new(
            self.cursor.row.saturating_add_signed(rows * cells).min(board.height() - 1),
            self.cursor.column.saturating_add_signed(columns * cells).min(board.width() - 1),
        ));
    }

    fn seek(&mut self, forwards: bool) {
        if let Some(at) = self.session.next_closed(self.cursor, forwards) {
            self.go_to(at);
        }
    }

    pub fn scroll(&mut self, direction: Direction, cells: isize) {
        let (rows, columns) = direction.offset();
        self.cursor = self.viewport.scroll((rows * cells, columns * cells), self.cursor);
        (self.pointer, self.held) = Default::default();
    }

    /// A button went down or up, or the mouse was dragged.
    pub fn mouse(&mut self, event: MouseEvent, habits: Habits, now: Duration) {
        let at = self.viewport.cell_at(event.column, event.row);
        let click = match event.kind {
            MouseEventKind::Down(_) if self.session.is_paused() => return self.apply(Input::Resume, now),
            MouseEventKind::Down(_) if self.session.status() != Status::Playing => return self.key(None, habits, now),
            MouseEventKind::Down(physical) => {
                // A second press of a button that is down: its release was lost outside the window.
                if self.held.iter().any(|&(down, _)| down == physical) {
                    (self.pointer, self.held) = Default::default();
                }
                let button = match physical {
                    MouseButton::Left if !event.modifiers.contains(KeyModifiers::CONTROL) => Button::Left,
                    MouseButton::Left | MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                };
                self.held.push((physical, button));
                (self.cursor, self.cursor_shown, self.notice) = (at.unwrap_or(self.cursor), false, None);
                self.pointer.press(button, at)
            }
            MouseEventKind::Up(physical) if !self.held.is_empty() => {
                // Older protocols report every release as the left button's.
                let index = self.held.iter().position(|&(down, _)| down == physical).unwrap_or(0);
                self.pointer.release(self.held.remove(index).1, at)
            }
            _ => {
                self.pointer.move_to(at);
                None
            }
        };
        if let Some((click, at)) = click {
            self.apply(click.input(at, &self.session, habits), now);
        }
    }
}
