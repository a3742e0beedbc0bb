//! Drills.

use std::time::Duration;

use minesweeper::internal::Course;
use minesweeper::{Answer, Drill, Hardness, Input};
use ratatui::crossterm::event::{MouseEvent, MouseEventKind};

use super::help::{Help, Meanings};
use crate::tui::canvas::{Canvas, Piece};
use crate::tui::keys::{Action, Direction};
use crate::tui::page::{Page, Shared, Step};
use crate::tui::pane::{Pane, Scene};
use crate::tui::widgets::footer::sentence;
use crate::tui::widgets::overlay::Overlay;
use crate::tui::widgets::panel::Panel;

/// For the first lessons.
const CONTROLS: &str = " Move with the arrow keys, or click to open and right-click to flag.";

const KEYS: Meanings = &[
    (Action::Open, "open, or go on"),
    (Action::Flag, "flag"),
    (Action::Hint, "show the solution"),
    (Action::New, "skip this drill"),
    (Action::Page(Direction::Down), "a harder pattern"),
    (Action::Page(Direction::Up), "an easier one"),
    (Action::Step(Direction::Left), "go left"),
    (Action::Step(Direction::Down), "go down"),
    (Action::Step(Direction::Up), "go up"),
    (Action::Step(Direction::Right), "go right"),
    (Action::Menu, "close the drills"),
    (Action::Quit, "quit"),
];

pub struct Train {
    course: Course,
    drill: Drill,
    pane: Pane,
    answer: Option<Answer>,
    notice: Option<String>,
}

impl Train {
    /// `None` for a course without drills.
    pub fn new(mut course: Course) -> Option<Self> {
        let drill = course.next_drill()?;
        let pane = Pane::new(drill.game());
        Some(Self { course, pane, drill, answer: None, notice: None })
    }

    fn next(&mut self) -> Step {
        Self::new(self.course.clone()).map_or(Step::Close, |next| Step::Replace(Box::new(next)))
    }

    fn try_input(&mut self, input: Option<Input>) {
        match input.map(|input| self.drill.answer(input)) {
            Some(Ok(Some(answer))) => self.conclude(answer),
            Some(Err(refusal)) => self.notice = Some(sentence(refusal)),
            _ => {}
        }
    }

    fn conclude(&mut self, answer: Answer) {
        self.course.score(&answer);
        self.pane.cursor_shown = true;
        self.answer = Some(answer);
    }
}

impl Page for Train {
    fn act(&mut self, action: Action, shared: &mut Shared, _: Duration) -> Step {
        self.notice = None;
        match action {
            Action::Quit => return Step::Quit,
            Action::Menu | Action::Train => return Step::Close,
            Action::Help => return Help::open(KEYS),
            Action::Page(direction) => {
                self.course.skip(direction.offset().0);
                return self.next();
            }
            Action::New => return self.next(),
            Action::Open if self.answer.is_some() => return self.next(),
            _ if self.answer.is_some() => {}
            Action::Hint | Action::Why => self.conclude(self.drill.give_up()),
            _ => {
                let input = self.pane.key(action, self.drill.game(), shared.preferences.settings.marking());
                self.try_input(input);
            }
        }
        Step::Stay
    }

    fn mouse(&mut self, event: MouseEvent, shared: &Shared) -> Step {
        if matches!(event.kind, MouseEventKind::Down(_)) {
            self.notice = None;
            if self.answer.is_some() {
                return self.next();
            }
        }
        if self.answer.is_none() {
            let input = self.pane.mouse(event, self.drill.game(), shared.preferences.settings.marking());
            self.try_input(input);
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Duration) {
        let (game, theme) = (self.drill.game(), canvas.theme);
        let (overlay, panel, keys): (_, _, &[_]) = match &self.answer {
            Some(answer) => {
                let stage = answer.stage();
                (Overlay::Marks(stage), Panel::new(stage.title(), stage.caption()), &[(Action::Open, "next")])
            }
            None => {
                let pattern = self.drill.pattern();
                let how = if pattern.hardness() == Hardness::OneNumber { CONTROLS } else { "" };
                let lesson = format!("{}{how}", pattern.lesson());
                let panel = Panel::new(self.notice.as_deref().unwrap_or(self.drill.task()), lesson);
                (Overlay::None, panel, &[(Action::Open, "open"), (Action::Flag, "flag"), (Action::Hint, "solution")])
            }
        };
        let always = [
            (Action::Page(Direction::Down), "harder"),
            (Action::Page(Direction::Up), "easier"),
            (Action::Menu, "close"),
        ];
        let keys = [keys, &always].concat();
        let scene = Scene { overlay, panel: Some(Panel { least: 4, ..panel }), ..Scene::new(game, &keys) };
        canvas.clear(canvas.area());
        if let Some(y) = self.pane.draw(canvas, &shared.preferences.settings, &scene) {
            let counts = format!("   Mines left {}   {}", game.view().mines_left(), self.course);
            canvas.centred(
                canvas.area(),
                y,
                &[Piece::new(self.course.heading(), theme.accent), Piece::new(counts, theme.muted)],
            );
        }
    }
}
