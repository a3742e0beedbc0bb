//! A replay file's board, events and figures.

use minesweeper::{Event, Figure, Figures, Input, Move, Replay, Session, Status};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::boards::board;
use crate::{Cell, cell, value_error};

/// The fields of a `Replay`, with plain tuples for its events.
#[pyfunction]
pub fn read_replay<'py>(py: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyDict>> {
    let read = || {
        Replay::from_bytes(bytes).map(|replay| {
            let status = Session::replay(replay.record(), usize::MAX).status();
            (status, replay.figures(), replay)
        })
    };
    let (status, all_figures, replay) = py.detach(read).map_err(value_error)?;
    let cell_size = f64::from(replay.path().cell_size());
    let mouse = replay.path().events().map(|event| {
        (event.time.as_secs_f64(), event.action.name(), f64::from(event.x) / cell_size, f64::from(event.y) / cell_size)
    });

    let fields = PyDict::new(py);
    fields.set_item("board", board(py, &replay.layout())?)?;
    fields.set_item("won", status == Status::Won)?;
    fields.set_item("player", replay.player())?;
    fields.set_item("program", replay.program())?;
    fields.set_item("events", replay.record().events().iter().filter_map(event).collect::<Vec<_>>())?;
    fields.set_item("mouse", mouse.collect::<Vec<_>>())?;
    fields.set_item("figures", figures(py, &all_figures)?)?;
    Ok(fields)
}

/// `None` for an input that is no click on a cell.
fn event(event: &Event) -> Option<(f64, &'static str, Cell, bool)> {
    let (action, at) = match event.input {
        Input::Move(Move::Open(at)) => ("open", at),
        Input::Move(Move::Flag(at)) => ("flag", at),
        Input::Move(Move::Unflag(at)) => ("unflag", at),
        Input::Move(Move::Chord(at)) => ("chord", at),
        Input::Pencil(at) => ("pencil", at),
        _ => return None,
    };
    Some((event.time.as_secs_f64(), action, cell(at), event.wasted))
}

fn figures<'py>(py: Python<'py>, figures: &Figures) -> PyResult<Bound<'py, PyDict>> {
    let by_key = PyDict::new(py);
    for &figure in Figure::ALL {
        match figures.get(figure) {
            Some(count) if figure.is_count() => by_key.set_item(figure.key(), count as u64)?,
            other => by_key.set_item(figure.key(), other)?,
        }
    }
    Ok(by_key)
}
