//! The perfect game beside the player's, and stepping through the clicks that were lost.

mod scene;

use std::time::Duration;

use minesweeper::play::Timeline;
use minesweeper::{ClickLoss, ClickReview, PointerPath, Position};

use super::pointer;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Action, Direction};
use crate::tui::page::{Page, Shared, Transition};
use crate::tui::viewport::Viewport;

/// The cells passed by a jump.
const JUMP: isize = 5;

pub struct PerfectPage {
    clicks: ClickReview,
    played: Timeline,
    perfect: Timeline,
    path: Option<PointerPath>,
    /// The index of the loss that is shown. With none, both games stand at their end, or play.
    loss: Option<usize>,
    /// The part of the board that both sides show.
    viewport: Viewport,
    /// What the next frame must scroll to.
    wanted: Vec<Position>,
    due: Option<Duration>,
}

impl PerfectPage {
    pub fn new(played: Timeline, path: Option<PointerPath>, clicks: ClickReview) -> Self {
        let perfect = Timeline::new(clicks.perfect_record().clone());
        let viewport = Viewport::default();
        let mut page = Self { clicks, played, perfect, path, loss: None, viewport, wanted: Vec::new(), due: None };
        page.go_to(None);
        page
    }

    fn shown_loss(&self) -> Option<&ClickLoss> {
        self.clicks.losses().get(self.loss?)
    }

    fn go_to(&mut self, loss: Option<usize>) {
        self.loss = loss.filter(|&loss| loss < self.clicks.losses().len());
        self.due = None;
        match self.shown_loss().cloned() {
            Some(loss) => {
                self.played.go_to_event(loss.event);
                self.wanted = loss.cells;
            }
            None => self.played.go_to_event(usize::MAX),
        }
        self.perfect.follow(&self.played);
    }

    /// The end lies both after the last loss and before the first.
    fn step(&mut self, forwards: bool) {
        self.go_to(match (self.loss, forwards) {
            (None, true) => Some(0),
            (None, false) => self.clicks.losses().len().checked_sub(1),
            (Some(loss), true) => Some(loss + 1),
            (Some(loss), false) => loss.checked_sub(1),
        });
    }

    /// Stops at the next lost click.
    fn stop(&mut self) {
        self.go_to(self.clicks.losses().iter().position(|loss| loss.clock >= self.played.clock()));
    }

    fn scroll(&mut self, direction: Direction, cells: isize) {
        let (rows, columns) = direction.offset();
        self.viewport.scroll((rows * cells, columns * cells), Position::default());
    }

    fn player_cursor(&self) -> Option<Position> {
        pointer::cell(&self.played, self.path.as_ref()).filter(|_| self.played.is_playing())
    }
}

impl Page for PerfectPage {
    fn act(&mut self, action: Action, _: &mut Shared, now: Duration) -> Transition {
        use Direction::{Left, Right};
        let is_playing = self.played.is_playing();
        match action {
            Action::Quit => return Transition::Quit,
            Action::Menu | Action::Perfect => return Transition::Close,
            Action::Pause if is_playing => self.stop(),
            Action::Pause => {
                self.loss = None;
                self.played.play(now);
            }
            Action::Step(direction @ (Left | Right)) if is_playing => {
                self.played.set_speed(pointer::next_speed(&self.played, direction), now);
            }
            Action::Step(Right) | Action::NextClosed => self.step(true),
            Action::Step(Left) | Action::PreviousClosed => self.step(false),
            Action::Edge(_) => self.go_to(None),
            Action::Step(direction) => self.scroll(direction, 1),
            Action::Jump(direction) | Action::Page(direction) => self.scroll(direction, JUMP),
            _ => {}
        }
        self.tick(now);
        Transition::Stay
    }

    fn click(&mut self, target: Target, _: &mut Shared, _: Duration) -> Transition {
        if let Target::Scroll(direction) = target {
            self.scroll(direction, JUMP);
        }
        Transition::Stay
    }

    fn due(&self) -> Option<Duration> {
        self.due
    }

    fn tick(&mut self, now: Duration) {
        if self.due.is_none() && !self.played.is_playing() {
            return;
        }
        self.played.tick(now);
        self.perfect.follow(&self.played);
        self.wanted = self.player_cursor().into_iter().collect();
        self.due = pointer::next_frame(&self.played, self.path.as_ref(), now);
        if self.due.is_none() {
            self.go_to(None);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Duration) {
        self.draw_scene(canvas);
    }
}
