//! Timed mouse events.

use std::num::NonZeroU16;

use crate::formats::FormatError;
use crate::grid::{Dimensions, Position};
use crate::session::pointer::{Button, Buttons, Click};

// Far beyond any real game. They bound the memory and the work that a packed file unfolds to.
const MAX_EVENTS: usize = 3_000_000;
const MAX_CLICKS: usize = 500_000;

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move,
    Press(Button),
    Release(Button),
    /// A flag that stood before the game began.
    EarlyFlag,
    /// Left and right are now both down.
    PressBoth,
    /// Down if it was up, else up.
    Toggle(Button),
    /// The left button went down with Shift held, to chord.
    ShiftPress,
    /// Question marks were switched on or off.
    SwitchMarks,
}

impl Action {
    /// By their names in RAWVF. The first twelve are in the order of their codes in EVF and RMV.
    const ALL: [(&str, Self); 14] = [
        ("mv", Self::Move),
        ("lc", Self::Press(Button::Left)),
        ("lr", Self::Release(Button::Left)),
        ("rc", Self::Press(Button::Right)),
        ("rr", Self::Release(Button::Right)),
        ("mc", Self::Press(Button::Middle)),
        ("mr", Self::Release(Button::Middle)),
        ("pf", Self::EarlyFlag),
        ("cc", Self::PressBoth),
        ("l", Self::Toggle(Button::Left)),
        ("r", Self::Toggle(Button::Right)),
        ("m", Self::Toggle(Button::Middle)),
        ("sc", Self::ShiftPress),
        ("mt", Self::SwitchMarks),
    ];

    pub fn from_name(name: &[u8]) -> Option<Self> {
        Self::ALL.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(name)).map(|&(_, action)| action)
    }

    pub fn from_code(code: u8) -> Option<Self> {
        (1..=12).contains(&code).then(|| Self::ALL[usize::from(code) - 1].1)
    }

    pub fn code(self) -> u8 {
        1 + Self::ALL.iter().take_while(|&&(_, action)| action != self).count() as u8
    }

    pub fn name(self) -> &'static str {
        Self::ALL[usize::from(self.code()) - 1].0
    }
}

/// Pixels right and down from the board's top left corner.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct MouseEvent {
    /// Milliseconds since the first event.
    pub time: u32,
    pub action: Action,
    pub point: Point,
}

/// All that the mouse did in a game, tidied: times start at 0 and never go back,
/// and only plain presses and releases are left, each of which changes its button or chords.
#[derive(Clone)]
pub struct Trace {
    /// A cell's side in pixels.
    pub side: NonZeroU16,
    /// Whether question marks are on at the start.
    pub question_marks: bool,
    events: Vec<MouseEvent>,
    first_time: i64,
    buttons: Buttons,
    clicks: usize,
}

impl Default for Trace {
    fn default() -> Self {
        Self::new(Self::USUAL_SIDE, false)
    }
}

impl Trace {
    pub const USUAL_SIDE: NonZeroU16 = NonZeroU16::new(16).unwrap();

    pub fn new(side: NonZeroU16, question_marks: bool) -> Self {
        Self { side, question_marks, events: Vec::new(), first_time: 0, buttons: Buttons::default(), clicks: 0 }
    }

    pub fn events(&self) -> &[MouseEvent] {
        &self.events
    }

    pub fn truncate(&mut self, events: usize) {
        self.events.truncate(events);
    }

    /// Adds an event at a time in milliseconds, on any clock.
    pub fn push(&mut self, time: i64, action: Action, point: Point) -> Result<(), FormatError> {
        let action = match action {
            Action::PressBoth => {
                self.push(time, Action::Press(Button::Left), point)?;
                return self.push(time, Action::Press(Button::Right), point);
            }
            Action::Toggle(button) if self.buttons.is_down(button) => Action::Release(button),
            Action::Toggle(button) => Action::Press(button),
            action => action,
        };
        let action = if self.takes_effect(action) { action } else { Action::Move };
        let time =
            self.settle(time, action).ok_or_else(|| FormatError::new("the game is over the limit of 49 days"))?;
        self.events.push(MouseEvent { time, action, point });
        for (count, limit, what) in
            [(self.events.len(), MAX_EVENTS, "mouse events"), (self.clicks, MAX_CLICKS, "clicks")]
        {
            if count > limit {
                return Err(FormatError::new(format!("the game is over the limit of {limit} {what}")));
            }
        }
        Ok(())
    }

    /// The time of the next event. In some real files the clock steps back a
    /// little: then a button keeps its time, and the moves before it give way.
    fn settle(&mut self, time: i64, action: Action) -> Option<u32> {
        if self.events.is_empty() {
            self.first_time = time;
        }
        let time = u32::try_from(time.saturating_sub(self.first_time).max(0)).ok()?;
        let moves = self.events.iter().rev().take_while(|event| action != Action::Move && event.action == Action::Move);
        let fixed = self.events.len() - moves.count();
        let (fixed, moves) = self.events.split_at_mut(fixed);
        let time = fixed.last().map_or(time, |last| last.time.max(time));
        moves.iter_mut().for_each(|event| event.time = event.time.min(time));
        Some(time)
    }

    fn takes_effect(&mut self, action: Action) -> bool {
        let before = self.buttons;
        let click = match action {
            Action::Press(button) => self.buttons.press(button),
            Action::ShiftPress => self.buttons.press(Button::Left),
            Action::Release(button) => self.buttons.release(button),
            Action::EarlyFlag => Some(Click::Mark),
            _ => return true,
        };
        self.clicks += usize::from(click.is_some());
        click.is_some() || self.buttons != before
    }

    /// Adds other actions at the time and place of an event.
    pub fn push_as(&mut self, event: &MouseEvent, actions: &[Action]) -> Result<(), FormatError> {
        actions.iter().try_for_each(|&action| self.push(event.time.into(), action, event.point))
    }

    /// The cell under a point; `None` off the board.
    pub fn cell(&self, (x, y): Point, dimensions: Dimensions) -> Option<Position> {
        let index = |pixel: i32| Some(usize::try_from(pixel).ok()? / usize::from(self.side.get()));
        Some(Position::new(index(y)?, index(x)?)).filter(|&at| dimensions.contains(at))
    }

    /// The middle of a cell of the board, or of one just beside it.
    pub fn middle(&self, at: Position) -> Point {
        let side = i32::from(self.side.get());
        (at.column as i32 * side + side / 2, at.row as i32 * side + side / 2)
    }
}

/// The place that stands for anywhere off a board.
pub(super) fn off_board(dimensions: Dimensions) -> Position {
    Position::new(dimensions.height(), dimensions.width())
}

/// A cell's side in pixels, as a file states it.
pub(super) fn side(pixels: u16) -> Result<NonZeroU16, &'static str> {
    NonZeroU16::new(pixels).ok_or("the cells are 0 pixels wide")
}
