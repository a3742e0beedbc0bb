//! Hints and the map. They are worked out from what the player sees.

use std::cell::RefCell;
use std::time::Duration;

use minesweeper::{Analysis, Certainty, Coach};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::remark::Remark;
use crate::{cell, refuse, session};

thread_local! {
    /// It keeps its work from one move to the next.
    pub static COACH: RefCell<Coach> = RefCell::default();
}

#[derive(Serialize, Tsify)]
pub struct Chances {
    chances: Vec<f32>,
    exact: bool,
}

/// Each cell's chance of a mine. It is 0 or 1 only for certain.
pub fn chances_of(analysis: &Analysis) -> Vec<f32> {
    let chance = |at| match analysis.certainty(at) {
        Some(Certainty::Safe) | None => 0.0,
        Some(Certainty::Mined) => 1.0,
        _ => (analysis.probability(at).unwrap_or_default() as f32).clamp(f32::EPSILON, 1.0 - f32::EPSILON),
    };
    analysis.dimensions().positions().map(chance).collect()
}

/// The stages of a hint. The last puts the cursor on the cell to play.
#[wasm_bindgen]
pub fn hint(record: &[u8]) -> Result<Vec<Ts<Remark>>, JsError> {
    let mut session = session(record)?;
    let hint = COACH.with_borrow_mut(|coach| session.hint(coach, Duration::ZERO)).map_err(refuse)?;
    let board = session.view().dimensions();
    let mut remarks = Remark::of_stages(hint.stages(), board);
    if let Some(last) = remarks.last_mut() {
        last.focus = Some(cell(hint.action().position(), board));
    }
    Ok(remarks.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// The stages that explain the record's last open or chord.
#[wasm_bindgen]
pub fn why(record: &[u8]) -> Result<Vec<Ts<Remark>>, JsError> {
    let session = session(record)?;
    let stages = COACH.with_borrow_mut(|coach| session.explain_last_move(coach));
    let remarks = Remark::of_stages(&stages, session.view().dimensions());
    Ok(remarks.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

#[wasm_bindgen]
pub fn chances(record: &[u8]) -> Result<Ts<Chances>, JsError> {
    let session = session(record)?;
    let analysis = COACH.with_borrow_mut(|coach| coach.chances(session.view())).map_err(refuse)?;
    Ok(Chances { chances: chances_of(&analysis), exact: analysis.is_exact() }.into_ts()?)
}
