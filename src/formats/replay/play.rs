//! From mouse events to a game.

use std::time::Duration;

use super::mouse::{self, Action};
use super::recording::Recording;
use crate::board::Move;
use crate::grid::Position;
use crate::session::pointer::{Button, Buttons, Click, Habits};
use crate::session::{Assist, Input, Record, Session};
use crate::spec::Rules;
use crate::view::Tile;

/// Plays a recording to the end of its game, and tells how many of its events that took.
pub(super) fn play(recording: &Recording) -> (Session, usize) {
    let (trace, dimensions) = (&recording.trace, recording.layout.dimensions());
    let mut player = Player {
        session: Session::with_layout(recording.layout.clone(), Rules::Standard),
        buttons: Buttons::default(),
        habits: Habits { question_marks: trace.question_marks, ..Habits::default() },
        shifted: false,
        empty_mark: None,
        now: Duration::ZERO,
    };
    if recording.mode.is_assisted() {
        player.session.note(Assist::KnownBoard, Duration::ZERO);
    }
    for (index, event) in trace.events().iter().enumerate() {
        player.now = Duration::from_millis(event.time.into());
        if event.action != Action::Move {
            player.act(event.action, trace.cell(event.point, dimensions));
            if player.session.layout().is_some() {
                return (player.session, index + 1);
            }
        }
    }
    // Given up: the clock runs until the last event.
    player.apply(Input::Pause);
    (player.session, trace.events().len())
}

/// Where and when a game's clock started.
pub(super) fn first_open(record: &Record) -> Option<(Position, Duration)> {
    record.events().iter().find_map(|event| match event.input {
        Input::Move(Move::Open(at)) if !event.wasted => Some((at, event.time)),
        _ => None,
    })
}

struct Player {
    session: Session,
    buttons: Buttons,
    habits: Habits,
    /// Whether the left button went down with Shift.
    shifted: bool,
    /// A right press with nothing to mark. It is a wasted click, unless it turns out to begin a chord.
    empty_mark: Option<(Position, Duration)>,
    now: Duration,
}

impl Player {
    fn act(&mut self, action: Action, cell: Option<Position>) {
        let off_board = mouse::off_board(self.session.view().dimensions());
        let at = cell.unwrap_or(off_board);
        let tile = self.session.view().tile(at);
        match (action, self.click(action)) {
            (Action::SwitchMarks, _) => self.habits.question_marks ^= true,
            (Action::EarlyFlag, _) => self.apply(Move::Flag(if tile == Some(Tile::Closed) { at } else { off_board })),
            (Action::Release(Button::Right), None) => self.waste_empty_mark(),
            (_, Some(Click::Mark)) if tile.is_none_or(Tile::is_open) => self.empty_mark = Some((at, self.now)),
            (_, Some(Click::Mark)) => self.apply(Click::Mark.input(at, &self.session, self.habits)),
            // Unlike in our own game, an open on a number is wasted, and no chord.
            (_, Some(Click::Open)) if !self.shifted => self.apply(Move::Open(at)),
            (_, Some(Click::Open | Click::Chord)) if cell.is_some() => self.apply(Move::Chord(at)),
            _ => {}
        }
    }

    fn click(&mut self, action: Action) -> Option<Click> {
        match action {
            Action::Press(Button::Left) | Action::ShiftPress => {
                (self.shifted, self.empty_mark) = (action == Action::ShiftPress, None);
                self.buttons.press(Button::Left)
            }
            Action::Press(button) => self.buttons.press(button),
            Action::Release(button) => self.buttons.release(button),
            _ => None,
        }
    }

    /// A refusal is no fault: the session logs it as a wasted click.
    fn apply(&mut self, input: impl Into<Input>) {
        self.waste_empty_mark();
        let _ = self.session.apply(input, self.now);
    }

    fn waste_empty_mark(&mut self) {
        if let Some((at, time)) = self.empty_mark.take() {
            let _ = self.session.apply(Move::Flag(at), time);
        }
    }
}
