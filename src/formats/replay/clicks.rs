//! From a game to mouse events: what was played by key, or by touch, as the clicks that would do the same.

use std::time::Duration;

use super::mouse::{self, Action, Trace};
use super::name::Name;
use super::recording::{Mode, Recording};
use super::{THIS_PROGRAM, play};
use crate::board::{Move, Refusal};
use crate::formats::FormatError;
use crate::grid::Position;
use crate::layout::Layout;
use crate::session::pointer::Button::{Left, Right};
use crate::session::{Event, Input, Record, Session};
use crate::spec::Rules;
use crate::view::Tile;

const OPEN: &[Action] = &[Action::Press(Left), Action::Release(Left)];
pub(super) const MARK: &[Action] = &[Action::Press(Right), Action::Release(Right)];
const CHORD: &[Action] = &[Action::Press(Left), Action::Press(Right), Action::Release(Left), Action::Release(Right)];

/// A recording of a game that was played here.
pub(super) fn recording(record: &Record) -> Result<Recording, FormatError> {
    if record.rules() != Rules::Standard {
        return Err(FormatError::new("a replay file cannot hold a game under the basic rules"));
    }
    let made = || record.events().iter().filter(|event| !event.wasted);
    if made().any(|event| event.input == Input::Undo) {
        return Err(FormatError::new("a replay file cannot hold an undo, and this game has one"));
    }
    let layout = record.layout().ok_or_else(|| FormatError::new("the game has no board yet: no cell was opened"))?;
    let assisted = made().any(|event| matches!(event.input, Input::Assist(_)));
    Ok(Recording {
        trace: along(record, &Trace::default())?,
        mode: if assisted { Mode::KNOWN_BOARD } else { Mode::CLASSIC },
        program: Name::new(THIS_PROGRAM.as_bytes()),
        ..Recording::new(Layout::new(layout.dimensions(), layout.mines()).map_err(FormatError::new)?)
    })
}

/// A game's inputs as clicks, with question marks off, among the pointer's moves in `path`.
pub(super) fn along(record: &Record, path: &Trace) -> Result<Trace, FormatError> {
    let mut trace = Trace::new(path.side, false);
    let mut path = path.events().iter().peekable();
    let mut game = Session::replay(record, 0);
    let started = play::first_open(record).map_or(Duration::MAX, |(_, time)| time);
    let milliseconds = |time: Duration| i64::try_from(time.as_millis()).unwrap_or(i64::MAX);
    let mut time = 0;
    for event in record.events() {
        let actions = apply(&mut game, event);
        time = milliseconds(event.time.min(started)).saturating_add(milliseconds(game.elapsed(event.time)));
        while let Some(step) = path.next_if(|step| i64::from(step.time) <= time) {
            trace.push(step.time.into(), Action::Move, step.point)?;
        }
        for (action, at) in actions {
            trace.push(time, action, trace.middle(at))?;
        }
    }
    // The clock of a game that was given up runs until the last event.
    if let Some(&last) = trace.events().last() {
        trace.push(time, Action::Move, last.point)?;
    }
    Ok(trace)
}

/// Applies an input, and returns what the mouse must do for the same effect and the same count of clicks.
fn apply(game: &mut Session, event: &Event) -> Vec<(Action, Position)> {
    let on = |actions: &'static [Action], at| actions.iter().map(move |&action| (action, at));
    let lifts_flag = matches!(event.input, Input::Pencil(at) if game.view().tile(at) == Some(Tile::Flagged));
    let result = game.apply(event.input, event.time);
    // A click is refused for these reasons under every program's rules.
    let plays_alike = matches!(
        result,
        Ok(_)
            | Err(Refusal::AlreadyOpen(_)
                | Refusal::Flagged(_)
                | Refusal::NotOpen(_)
                | Refusal::FlagsDiffer { .. }
                | Refusal::NothingToOpen(_))
    );
    match (event.input, result) {
        (Input::Move(Move::Open(at)), _) if plays_alike => on(OPEN, at).collect(),
        (Input::Move(Move::Chord(at)), _) if plays_alike => on(CHORD, at).collect(),
        (Input::Move(Move::Flag(at) | Move::Unflag(at)), _) if plays_alike => on(MARK, at).collect(),
        (Input::Pencil(at), Ok(_)) if lifts_flag => on(MARK, at).collect(),
        (Input::FlagAround(_), Ok(flags)) => flags.iter().flat_map(|at| on(MARK, at)).collect(),
        // Dragging off the board wastes a click in any position.
        (Input::Move(_) | Input::Pencil(_) | Input::FlagAround(_), _) => vec![
            (Action::Press(Left), Position::new(0, 0)),
            (Action::Release(Left), mouse::off_board(game.view().dimensions())),
        ],
        _ => Vec::new(),
    }
}
