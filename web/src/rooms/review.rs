//! A review, as a row of moments for the slider.

use minesweeper::internal::capital;
use minesweeper::{Review, ReviewedMove, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::remark::{Mark, Remark};
use crate::{cell, refuse, session};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Sound,
    Guess,
    Mistake,
}

/// The board just before a move, or at the end.
#[derive(Serialize, Tsify)]
pub struct Moment {
    events: usize,
    /// The clock, in milliseconds.
    elapsed: f64,
    grade: Grade,
    remark: Remark,
}

#[derive(Serialize, Tsify)]
pub struct Report {
    moments: Vec<Moment>,
    summary: String,
}

#[wasm_bindgen]
pub fn review(record: &[u8]) -> Result<Ts<Report>, JsError> {
    let session = session(record)?;
    let (review, board) = (Review::of(session.record()).map_err(refuse)?, session.view().dimensions());
    let moment = |(number, judged): (usize, &ReviewedMove)| {
        let grade = match judged.verdict {
            verdict if verdict.is_mistake() => Grade::Mistake,
            Verdict::ForcedGuess => Grade::Guess,
            _ => Grade::Sound,
        };
        let played = cell(judged.action.position(), board);
        let remark = Remark::new(format!("Move {number}"), capital(&format!("{judged}.")), Some(played));
        let remark = Remark { marks: vec![(played, Mark::Played)], ..remark };
        Moment { events: judged.event, elapsed: judged.clock.as_millis() as f64, grade, remark }
    };
    let ending = session.ending().unwrap_or_else(|| "The game was left here.".to_owned());
    let remark = Remark::new("The end".to_owned(), ending, session.exploded().map(|at| cell(at, board)));
    let elapsed = review.figures().time().as_millis() as f64;
    let end = Moment { events: session.record().events().len(), elapsed, grade: Grade::Sound, remark };
    let moments = (1..).zip(review.moves()).map(moment).chain([end]).collect();
    Ok(Report { moments, summary: review.to_string() }.into_ts()?)
}
