//! Stepping through a game that has ended.

mod scene;

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::Result;
use minesweeper::{Analysis, Assist, Coach, Input, Record, Review, ReviewedMove, Session, Stage, Status};

use super::help::{Help, Meanings};
use crate::recorded::Recorded;
use crate::store::{Saved, Ticket};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::keys::{Action, Direction};
use crate::tui::page::{Page, Shared, Step};
use crate::tui::pane::Pane;

/// The moves passed by a jump.
const JUMP: isize = 10;

const KEYS: Meanings = &[
    (Action::Step(Direction::Left), "a move back"),
    (Action::Step(Direction::Right), "a move on"),
    (Action::Jump(Direction::Left), "ten back"),
    (Action::Jump(Direction::Right), "ten on"),
    (Action::Edge(Direction::Left), "the first move"),
    (Action::Edge(Direction::Right), "the last move"),
    (Action::NextClosed, "next mistake"),
    (Action::PreviousClosed, "previous mistake"),
    (Action::Slowest, "the slowest moves"),
    (Action::Why, "on in the proof"),
    (Action::Back, "back in the proof"),
    (Action::Map, "chances of a mine"),
    (Action::Pause, "replay, or stop"),
    (Action::Open, "play on from here"),
    (Action::Step(Direction::Up), "scroll up"),
    (Action::Step(Direction::Down), "scroll down"),
    (Action::Menu, "close the review"),
    (Action::Quit, "quit"),
];

pub struct ReviewPage {
    record: Record,
    review: Review,
    /// Whose game it is, and what else there is to say of it.
    about: String,
    coach: Coach,
    pane: Pane,
    /// The index of the move about to be made; `None` for the summary, over the last position.
    place: Option<usize>,
    game: Session,
    showing: Showing,
}

enum Showing {
    Summary,
    /// The verdict and its proof, and which stage of them.
    Stages(Vec<Stage>, usize),
    Map(Analysis),
    /// The game runs at its real pace: the next event, and when it is due.
    Replay(usize, Duration),
}

impl ReviewPage {
    pub fn new(Recorded { record, about }: Recorded) -> Result<Self> {
        let (review, game) = (Review::of(&record)?, Session::replay(&record, usize::MAX));
        let mut pane = Pane::new(&game);
        pane.cursor_shown = false;
        Ok(Self { record, review, about, coach: Coach::new(), pane, place: None, game, showing: Showing::Summary })
    }

    fn current(&self) -> Option<&ReviewedMove> {
        self.review.moves().get(self.place?)
    }

    fn go_to(&mut self, place: Option<usize>) {
        self.place = place.filter(|&place| place < self.review.moves().len());
        let judged = self.current().copied();
        self.game = Session::replay(&self.record, judged.map_or(usize::MAX, |judged| judged.event));
        (self.showing, self.pane.cursor_shown) = (Showing::Summary, false);
        if let Some(judged) = judged {
            self.pane.go_to(judged.action.position());
            self.showing = Showing::Stages(judged.explain(&self.game, &mut self.coach), 0);
        }
    }

    /// The summary lies both before the first move and after the last.
    fn walk(&mut self, by: isize) {
        let last = self.review.moves().len().saturating_sub(1);
        self.go_to(match self.place {
            None => Some(if by < 0 { last } else { 0 }),
            Some(place) if by.abs() == 1 => place.checked_add_signed(by),
            Some(place) => Some(place.saturating_add_signed(by).min(last)),
        });
    }

    /// Goes to the place after this one in `order`, or else to its first.
    fn next_in(&mut self, order: &[usize], is_after: impl Fn(usize, usize) -> bool) {
        let next = self.place.and_then(|place| order.iter().find(|&&other| is_after(other, place)));
        self.go_to(next.or(order.first()).copied().or(self.place));
    }

    fn find_mistake(&mut self, forwards: bool) {
        let moves = self.review.moves().iter().enumerate();
        let mut order: Vec<usize> =
            moves.filter(|(_, judged)| judged.verdict.is_mistake() || judged.fatal).map(|(place, _)| place).collect();
        order.sort_by_key(|&place| if forwards { place } else { usize::MAX - place });
        self.next_in(&order, |other, place| other != place && (other > place) == forwards);
    }

    fn find_slowest(&mut self) {
        let ranks: Vec<_> =
            (0..).zip(self.review.moves()).map(|(place, judged)| (Reverse(judged.thought), place)).collect();
        let mut order: Vec<usize> = (0..ranks.len()).collect();
        order.sort_by_key(|&place| ranks[place]);
        // From a quick move, start again with the slowest.
        self.place = self.place.filter(|place| order.iter().take(JUMP as usize).any(|slow| slow == place));
        self.next_in(&order, |other, place| ranks[other] > ranks[place]);
    }

    fn turn_stage(&mut self, by: isize) {
        match &mut self.showing {
            Showing::Stages(stages, index) => {
                *index = index.saturating_add_signed(by).min(stages.len() - 1);
                self.pane.look_at(&stages[*index]);
            }
            _ => self.go_to(self.place),
        }
    }

    fn start_replay(&mut self, now: Duration) {
        self.go_to(self.place.or(Some(0)));
        if let Some(judged) = self.current() {
            self.showing = Showing::Replay(judged.event, now);
        }
    }

    /// A game of its own from the position shown, or from before the last move if that ended it.
    fn play_on(&mut self) -> Step {
        if self.game.status() != Status::Playing {
            self.walk(-1);
        }
        let (mut session, left) = (self.game.clone(), self.game.record().latest());
        session.note(Assist::KnownBoard, left);
        Step::Resume(Box::new(Saved { session, ticket: Ticket::new(None), left }))
    }
}

impl Page for ReviewPage {
    fn act(&mut self, action: Action, _: &mut Shared, now: Duration) -> Step {
        use Direction::{Down, Left, Right, Up};
        match action {
            Action::Quit => return Step::Quit,
            Action::Menu | Action::Review => return Step::Close,
            Action::Help => return Help::open(KEYS),
            Action::Open => return self.play_on(),
            Action::Pause if matches!(self.showing, Showing::Replay(..)) => self.go_to(self.place),
            Action::Pause => self.start_replay(now),
            Action::Step(direction @ (Left | Right)) => self.walk(direction.offset().1),
            Action::Jump(direction @ (Left | Right)) => self.walk(JUMP * direction.offset().1),
            Action::Edge(Left | Up) => self.go_to(Some(0)),
            Action::Edge(Right | Down) => self.go_to(self.review.moves().len().checked_sub(1)),
            Action::Step(direction) => self.pane.scroll(direction, 1),
            Action::Jump(direction) | Action::Page(direction) => self.pane.scroll(direction, JUMP),
            Action::NextClosed | Action::PreviousClosed => self.find_mistake(action == Action::NextClosed),
            Action::Slowest => self.find_slowest(),
            Action::Why | Action::Hint => self.turn_stage(1),
            Action::Back => self.turn_stage(-1),
            Action::Map if matches!(self.showing, Showing::Stages(..)) => {
                self.showing = self.coach.chances(self.game.view()).map_or(Showing::Summary, Showing::Map);
            }
            Action::Map => self.go_to(self.place),
            _ => {}
        }
        Step::Stay
    }

    fn click(&mut self, target: Target, _: &mut Shared, _: Duration) -> Step {
        match target {
            Target::Row(place) => self.go_to(Some(place)),
            Target::Scroll(direction) => self.pane.scroll(direction, JUMP),
            _ => {}
        }
        Step::Stay
    }

    fn due(&self) -> Option<Duration> {
        if let Showing::Replay(_, due) = self.showing { Some(due) } else { None }
    }

    fn tick(&mut self, now: Duration) {
        while let Showing::Replay(index, due) = self.showing
            && due <= now
        {
            let (event, next) = (self.record.events()[index], self.record.events().get(index + 1));
            let Some(next) = next else { return self.go_to(None) };
            if let (false, Input::Move(action)) = (event.wasted, event.input) {
                self.pane.go_to(action.position());
            }
            let before = self.game.elapsed(event.time);
            if !event.wasted {
                let _ = self.game.apply(event.input, event.time);
            }
            // By the game's clock, so that its pauses are skipped.
            self.showing = Showing::Replay(index + 1, due + self.game.elapsed(next.time).saturating_sub(before));
            self.place = Some(self.review.moves().partition_point(|judged| judged.event <= index));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Duration) {
        self.draw_scene(canvas, &shared.preferences.settings);
    }
}
