//! `play --json`: a referee for bots. Outside programs rely on every name here.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use anyhow::Result;
use minesweeper::internal::Lines;
use minesweeper::play::Choice;
use minesweeper::{Changes, Layout, Move, Position, Session, Status, Tile};
use serde::Serialize;
use serde_json::{Number, Value};

use super::json::{self, Cell, Failure};

enum Request {
    Move(Move),
    New,
}

#[derive(Serialize)]
struct State {
    status: &'static str,
    mines: usize,
    moves: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<(u16, u16, char)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exploded: Option<Cell>,
}

impl State {
    /// With the changed cells if they are given, and otherwise with the rows.
    fn of(session: &Session, changes: Option<Changes>) -> Self {
        let view = session.view();
        let change = |at: Position| (at.row as u16, at.column as u16, view.tile(at).map_or('.', Tile::sign));
        Self {
            status: match session.status() {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            mines: view.mine_count(),
            moves: session.moves(),
            rows: changes.is_none().then(|| view.rows()),
            changes: changes.map(|all| all.iter().filter(|&at| Some(at) != session.exploded()).map(change).collect()),
            start: session.start().map(json::cell),
            layout: session.layout().map(Layout::rows),
            id: session.layout().map(Layout::id),
            exploded: session.exploded().map(json::cell),
        }
    }
}

/// A negative or huge whole number is a coordinate too: it lies off the board.
fn coordinate(number: &Number) -> Option<usize> {
    let number = number.as_f64().filter(|number| number.fract() == 0.0)?;
    Some(if number < 0.0 { usize::MAX } else { number as usize })
}

fn parse(line: &str) -> Result<Request, Failure> {
    #[derive(serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Written {
        Open(Value),
        Flag(Value),
        Chord(Value),
        New(bool),
    }

    let bad_request = || {
        Failure {
        error: r#"a request is one of {"open":[ROW,COLUMN]}, {"flag":[ROW,COLUMN]}, {"chord":[ROW,COLUMN]} and {"new":true}, with whole numbers"#.to_owned(),
        code: "bad-request",
    }
    };
    let on_cell = |mv: fn(Position) -> Move, cell: Value| {
        let [row, column]: [Number; 2] = serde_json::from_value(cell).ok()?;
        Some(Request::Move(mv(Position::new(coordinate(&row)?, coordinate(&column)?))))
    };
    let request = match serde_json::from_str(line) {
        Ok(Written::Open(cell)) => on_cell(Move::Open, cell),
        Ok(Written::Flag(cell)) => on_cell(Move::Flag, cell),
        Ok(Written::Chord(cell)) => on_cell(Move::Chord, cell),
        Ok(Written::New(new)) => new.then_some(Request::New),
        Err(_) => match serde_json::from_str::<serde::de::IgnoredAny>(line) {
            Ok(_) => None,
            Err(error) => return Err(Failure { error: format!("this is not JSON: {error}"), code: "bad-json" }),
        },
    };
    request.ok_or_else(bad_request)
}

/// `choice` has its seed, or else the date of a daily board.
pub fn referee(mut choice: Choice, only_changes: bool, input: impl BufRead, mut output: impl Write) -> Result<()> {
    let (mut lines, launched) = (Lines::new(input), Instant::now());
    let mut session = choice.session(0)?;
    json::write(&mut output, &State::of(&session, None))?;
    loop {
        let line = match lines.read() {
            Ok(Some(line)) if line.is_empty() => continue,
            Ok(Some(line)) => line,
            Ok(None) => return Ok(()),
            Err(error) => {
                if error.kind() == io::ErrorKind::InvalidData {
                    json::write(&mut output, &Failure { error: error.to_string(), code: "too-long" })?;
                }
                return Err(error.into());
            }
        };
        let answer = parse(&line).and_then(|request| match request {
            Request::New => {
                choice = choice.next();
                session = choice.session(0).expect("only the seed has changed");
                Ok(None)
            }
            Request::Move(mv) => match session.apply(mv, launched.elapsed()) {
                Ok(changes) => Ok(only_changes.then_some(changes)),
                Err(refusal) => Err(Failure { error: refusal.to_string(), code: refusal.code() }),
            },
        });
        match answer {
            Ok(changes) => json::write(&mut output, &State::of(&session, changes))?,
            Err(failure) => json::write(&mut output, &failure)?,
        }
    }
}
