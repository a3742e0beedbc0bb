//! Boards: the options that choose them, dealing, and the solver on dealt ones.

use minesweeper::play::Choice;
use minesweeper::{Deal, Effort, Layout, Solver};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::{Cell, cell, grid, position, value_error};

/// Options by their names and values on the command line.
pub type Options = Vec<(String, String)>;

/// So many games are simulated between two looks for Ctrl-C.
const GAMES_AT_ONCE: usize = 16;

pub fn choice(options: &Options) -> PyResult<Choice> {
    let mut choice = Choice::default();
    for (name, text) in options {
        choice.set(name, text).map_err(value_error)?;
    }
    Ok(choice)
}

/// The fields of a `Board`.
pub fn board<'py>(py: Python<'py>, layout: &Layout) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("mines", grid(py, layout.dimensions(), |at| layout.is_mine(at))?)?;
    fields.set_item("numbers", grid(py, layout.dimensions(), |at| layout.number(at) as i8)?)?;
    fields.set_item("start", layout.start().map(cell))?;
    fields.set_item("id", layout.id())?;
    Ok(fields)
}

#[pyfunction]
pub fn deal(py: Python<'_>, options: Options, seed: u64, start: Option<Cell>) -> PyResult<Bound<'_, PyDict>> {
    let spec = choice(&options)?.spec().map_err(value_error)?;
    let start = start.map_or_else(|| spec.drawn_start(seed), position);
    board(py, &py.detach(|| spec.layout(seed, start)).map_err(value_error)?)
}

#[pyfunction]
pub fn simulate<'py>(
    py: Python<'py>,
    options: Options,
    seeds: Vec<u64>,
    start: Option<Cell>,
    effort: &str,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let spec = choice(&options)?.or_deal(Deal::Safe).spec().map_err(value_error)?;
    let start = start.map_or_else(|| spec.best_start(), position);
    let effort: Effort = effort.parse().map_err(value_error)?;
    let mut solver = Solver::new();
    let mut wins = Vec::new();
    for seeds in seeds.chunks(GAMES_AT_ONCE) {
        let play = |&seed: &u64| solver.simulate(&spec, seed, start, effort);
        let played = py.detach(|| seeds.iter().map(play).collect::<Result<Vec<_>, _>>());
        wins.extend(played.map_err(value_error)?);
        py.check_signals()?;
    }
    Ok(PyArray1::from_vec(py, wins))
}
