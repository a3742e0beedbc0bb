//! A game on the page: a session, and the page's clock.

use std::time::Duration;

use minesweeper::internal::{self, Habits, speech_changes, speech_look};
use minesweeper::{Assist, Changes, Input, Layout, Position, Record, Refusal, Session};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::look::{Look, State};
use crate::mouse::Click;
use crate::{refuse, sentence};

/// The most changed cells that a screen reader is told one by one.
const MOST_TOLD: usize = 24;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn page_milliseconds() -> f64;
}

fn page_time() -> Duration {
    Duration::from_millis(page_milliseconds() as u64)
}

#[wasm_bindgen]
pub enum Help {
    KnownBoard = "known-board",
    Hint = "hint",
    Map = "map",
    Solver = "solver",
}

/// What came of an input: what changed, in words; why it was refused; or that the worker must deal first.
#[derive(Serialize, Tsify)]
#[serde(tag = "result", rename_all = "lowercase")]
pub enum Turn {
    Done { text: String },
    Refused { text: String },
    Undealt,
}

#[wasm_bindgen]
pub struct Game {
    session: Session,
    /// One moment on the record's clock and on the page's.
    origin: (Duration, Duration),
}

#[wasm_bindgen]
impl Game {
    /// Takes up a record where it ends, paused if its clock was running.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &[u8]) -> Result<Game, JsError> {
        let record = Record::from_bytes(record).map_err(refuse)?;
        Ok(Self::of(Session::restore(&record, record.latest())))
    }

    /// The game after so many of its events, to look at.
    pub fn after(&self, events: usize) -> Game {
        Self::of(Session::replay(self.session.record(), events))
    }

    pub fn retry(&self) -> Game {
        Self::of(self.session.retry())
    }

    pub fn record(&self) -> Vec<u8> {
        self.session.record().to_bytes()
    }

    pub fn state(&self) -> Result<Ts<State>, JsError> {
        Ok(State::of(&self.session).into_ts()?)
    }

    /// The clock, in milliseconds.
    pub fn elapsed(&self) -> f64 {
        self.session.elapsed(self.now()).as_millis() as f64
    }

    pub fn look(&self, cell: usize, uncovered: bool) -> Look {
        Look::of(self.at(cell), &self.session, uncovered)
    }

    /// The board ID, once the game is over.
    pub fn id(&self) -> Option<String> {
        self.session.layout().map(Layout::id)
    }

    /// A cell and its neighbours, in words.
    pub fn describe(&self, cell: usize) -> Result<String, JsError> {
        speech_look(self.session.view(), self.at(cell)).map_err(refuse)
    }

    #[wasm_bindgen(js_name = nextClosed)]
    pub fn next_closed(&self, cell: usize, forwards: bool) -> Option<usize> {
        let next = self.session.next_closed(self.at(cell), forwards)?;
        Some(crate::cell(next, self.session.view().dimensions()))
    }

    pub fn click(
        &mut self,
        click: Click,
        cell: usize,
        question_marks: bool,
        flag_neighbours: bool,
    ) -> Result<Ts<Turn>, JsError> {
        let habits = Habits { question_marks, flag_neighbours };
        let input = internal::Click::from(click).input(self.at(cell), &self.session, habits);
        if self.session.pending_deal(input).is_some() { Ok(Turn::Undealt.into_ts()?) } else { self.apply(input) }
    }

    /// Opens the first cell, on the board that the worker dealt for it.
    #[wasm_bindgen(js_name = openDealt)]
    pub fn open_dealt(&mut self, cell: usize, id: &str) -> Result<Ts<Turn>, JsError> {
        let layout = Layout::from_id(id).map_err(refuse)?;
        let result = self.session.open_dealt(self.at(cell), Ok(layout), self.now());
        self.turn(result)
    }

    pub fn undo(&mut self) -> Result<Ts<Turn>, JsError> {
        self.apply(Input::Undo)
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, paused: bool) -> Result<Ts<Turn>, JsError> {
        self.apply(if paused { Input::Pause } else { Input::Resume })
    }

    /// Marks the game as assisted, unless it can have no such help.
    pub fn note(&mut self, help: Help) -> Result<(), JsError> {
        let assist = match help {
            Help::Hint => Assist::Hint,
            Help::Map => Assist::Map,
            Help::Solver => Assist::Solver,
            _ => Assist::KnownBoard,
        };
        self.session.accept_help(assist, self.now()).map_err(refuse)
    }
}

impl Game {
    fn of(session: Session) -> Self {
        Self { origin: (session.record().latest(), page_time()), session }
    }

    fn now(&self) -> Duration {
        self.origin.0.saturating_add(page_time().saturating_sub(self.origin.1))
    }

    fn at(&self, cell: usize) -> Position {
        crate::position(cell, self.session.view().dimensions())
    }

    fn apply(&mut self, input: Input) -> Result<Ts<Turn>, JsError> {
        let result = self.session.apply(input, self.now());
        self.turn(result)
    }

    fn turn(&self, result: Result<Changes, Refusal>) -> Result<Ts<Turn>, JsError> {
        let turn = match result {
            Ok(changes) if changes.len() > MOST_TOLD => {
                Turn::Done { text: format!("{} cells changed.", changes.len()) }
            }
            Ok(changes) => Turn::Done { text: speech_changes(self.session.view(), &changes) },
            Err(refusal) => Turn::Refused { text: sentence(refusal) },
        };
        Ok(turn.into_ts()?)
    }
}
