//! Hints and the map. They are worked out from what the player sees.

use std::time::Duration;

use minesweeper::{Certainty, Coach};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::remark::Remark;
use crate::{cell, refuse, session};

/// Each cell's chance of a mine. It is 0 or 1 only for certain.
#[wasm_bindgen(getter_with_clone)]
pub struct Chances {
    pub chances: Vec<f32>,
    pub exact: bool,
}

/// The coach, which keeps its work from one move to the next.
#[wasm_bindgen]
#[derive(Default)]
pub struct Helper {
    coach: Coach,
}

#[wasm_bindgen]
impl Helper {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The stages of a hint. The last puts the cursor on the cell to play.
    pub fn hint(&mut self, record: &[u8]) -> Result<Vec<Ts<Remark>>, JsError> {
        let mut session = session(record)?;
        let (hint, board) =
            (session.hint(&mut self.coach, Duration::ZERO).map_err(refuse)?, session.view().dimensions());
        let mut remarks = Remark::of_stages(hint.stages(), board);
        if let Some(last) = remarks.last_mut() {
            last.focus = Some(cell(hint.action().position(), board));
        }
        Ok(remarks.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    /// The stages that explain the record's last open or chord.
    pub fn why(&mut self, record: &[u8]) -> Result<Vec<Ts<Remark>>, JsError> {
        let session = session(record)?;
        let remarks = Remark::of_stages(&session.explain_last_move(&mut self.coach), session.view().dimensions());
        Ok(remarks.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
    }

    pub fn chances(&mut self, record: &[u8]) -> Result<Chances, JsError> {
        let analysis = self.coach.chances(session(record)?.view()).map_err(refuse)?;
        let chance = |at| match analysis.certainty(at) {
            Some(Certainty::Safe) | None => 0.0,
            Some(Certainty::Mined) => 1.0,
            _ => (analysis.probability(at).unwrap_or_default() as f32).clamp(f32::EPSILON, 1.0 - f32::EPSILON),
        };
        Ok(Chances { chances: analysis.dimensions().positions().map(chance).collect(), exact: analysis.is_exact() })
    }
}
