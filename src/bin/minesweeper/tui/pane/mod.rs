//! A board on the screen, with its cursor and scrolling. It turns keys and the mouse into the library's inputs.

mod layout;

use minesweeper::play::{Button, Click, Marking, Pointer};
use minesweeper::{Input, Mark, Position, Session, Stage};
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

pub use layout::Scene;

use super::keys::{Action, Direction};
use super::viewport::Viewport;

const JUMP: isize = 5;

pub struct Pane {
    pub cursor: Position,
    /// The cursor hides while the mouse is in use.
    pub cursor_shown: bool,
    viewport: Viewport,
    pointer: Pointer,
    /// Each button that is down, and what it counts as: with Ctrl, the left one is the right.
    held: Vec<(MouseButton, Button)>,
    /// What the next frame must scroll to, the most important last.
    wanted: Vec<Position>,
}

impl Pane {
    pub fn new(session: &Session) -> Self {
        let board = session.view().dimensions();
        let cursor = session.start().unwrap_or(Position::new(board.height() / 2, board.width() / 2));
        Self {
            cursor,
            cursor_shown: true,
            viewport: Viewport::default(),
            pointer: Pointer::default(),
            held: Vec::new(),
            wanted: Vec::new(),
        }
    }

    /// Forgets the buttons that are down.
    pub fn let_go(&mut self) {
        self.pointer = Pointer::default();
        self.held.clear();
    }

    /// Moves the cursor, or tells what the key does to the cell under it.
    pub fn key(&mut self, action: Action, session: &Session, marking: Marking) -> Option<Input> {
        let click = match action {
            Action::Open => Click::Open,
            Action::Flag => Click::Mark,
            Action::Chord => Click::Chord,
            _ => {
                if let Some(at) = self.destination(action, session) {
                    self.go_to(at);
                }
                return None;
            }
        };
        self.cursor_shown = true;
        Some(click.input(self.cursor, session, marking))
    }

    fn destination(&self, action: Action, session: &Session) -> Option<Position> {
        let (direction, cells) = match action {
            Action::Step(direction) => (direction, 1),
            Action::Jump(direction) => (direction, JUMP),
            Action::Page(direction) => (direction, self.viewport.rows_shown() as isize),
            Action::Edge(direction) => (direction, isize::MAX),
            Action::NextClosed => return session.next_closed(self.cursor, true),
            Action::PreviousClosed => return session.next_closed(self.cursor, false),
            _ => return None,
        };
        let (rows, columns) = direction.offset();
        let board = session.view().dimensions();
        Some(Position::new(
            self.cursor.row.saturating_add_signed(rows * cells).min(board.height() - 1),
            self.cursor.column.saturating_add_signed(columns * cells).min(board.width() - 1),
        ))
    }

    pub fn go_to(&mut self, at: Position) {
        self.cursor = at;
        self.cursor_shown = true;
        self.viewport.follow(at);
    }

    pub fn bring_in_sight(&mut self, at: Position) {
        self.wanted = vec![at];
    }

    /// Scrolls to what a stage speaks of, above all to what it concludes.
    pub fn look_at(&mut self, stage: &Stage) {
        self.wanted = stage.focus().collect();
        let is_conclusion = |mark| matches!(mark, Mark::Safe | Mark::Mine | Mark::Guess | Mark::Contradiction);
        self.wanted.sort_by_key(|&at| stage.mark(at).is_some_and(is_conclusion));
    }

    pub fn scroll(&mut self, direction: Direction, cells: isize) {
        let (rows, columns) = direction.offset();
        self.cursor = self.viewport.scroll((rows * cells, columns * cells), self.cursor);
        self.let_go();
    }

    pub fn cell_at(&self, event: MouseEvent) -> Option<Position> {
        self.viewport.cell_at(event.column, event.row)
    }

    /// A button went down or up, or the mouse was dragged.
    pub fn mouse(&mut self, event: MouseEvent, session: &Session, marking: Marking) -> Option<Input> {
        let at = self.cell_at(event);
        let click = match event.kind {
            MouseEventKind::Down(physical) => {
                // A second press of a button that is down: its release was lost outside the window.
                if self.held.iter().any(|&(down, _)| down == physical) {
                    self.let_go();
                }
                let button = match physical {
                    MouseButton::Left if !event.modifiers.contains(KeyModifiers::CONTROL) => Button::Left,
                    MouseButton::Left | MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                };
                self.held.push((physical, button));
                self.cursor = at.unwrap_or(self.cursor);
                self.cursor_shown = false;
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
        click.map(|(click, at)| click.input(at, session, marking))
    }
}
