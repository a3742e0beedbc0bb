//! Judging one move.

use super::Verdict;
use crate::board::Move;
use crate::coach::{Coach, Hardness, Pattern, Proof};
use crate::grid::Position;
use crate::session::Session;
use crate::solver::{Certainty, Impossible};
use crate::spec::Deal;
use crate::view::{Tile, View};

pub(super) struct Judgement<'a> {
    pub verdict: Verdict,
    pub risk: f64,
    /// For a forced guess, the lowest risk that there was.
    pub least_risk: f64,
    /// The cells that the move opens.
    pub cells: Vec<Position>,
    /// Of the move, of the mine that it hit, or of the safe cell that it passed over.
    pub proof: Option<Proof<'a>>,
    /// Whether the solver was asked, and if so whether its answer was exact.
    pub exact: Option<bool>,
}

fn hardness(proof: &Proof) -> Option<Hardness> {
    proof.outline().map(|(pattern, _)| pattern.hardness()).max()
}

impl<'a> Judgement<'a> {
    /// Judges a move in the game as it stood `before`. Without a coach, it looks only at the numbers near by.
    pub fn of(before: &'a Session, action: Move, coach: Option<&mut Coach>) -> Self {
        let view = before.view();
        let cells = match action {
            Move::Chord(at) => view.around(at, Tile::Closed).collect(),
            _ => vec![action.position()],
        };
        let mut judgement =
            Self { verdict: Verdict::Unjudged, risk: 0.0, least_risk: 0.0, cells, proof: None, exact: None };
        if view.is_untouched() {
            let raw = before.record().spec().is_some_and(|spec| spec.deal() == Deal::Raw);
            return Self { verdict: Verdict::First, risk: if raw { view.density() } else { 0.0 }, ..judgement };
        }
        let mut proofs: Vec<Proof> = Vec::new();
        let mut unproved = Vec::new();
        for &cell in &judgement.cells {
            match Proof::nearby(view, cell, coach.is_some()) {
                Some(proof) if proof.shows_mine(cell) => {
                    return Self { verdict: Verdict::KnownMine, risk: 1.0, proof: Some(proof), ..judgement };
                }
                Some(proof) => proofs.push(proof),
                None => unproved.push(cell),
            }
        }
        if unproved.is_empty() {
            return Self { verdict: Verdict::Proved, proof: proofs.into_iter().max_by_key(hardness), ..judgement };
        }
        if let Some(coach) = coach {
            judgement.solve(view, &unproved, coach).expect("the view of a real game is possible");
        }
        judgement
    }

    fn solve(&mut self, view: &'a View, cells: &[Position], coach: &mut Coach) -> Result<(), Impossible> {
        let analysis = coach.solver.analyze(view)?;
        self.exact = Some(analysis.is_exact());
        let those = |certainty| {
            cells.iter().copied().filter(|&cell| analysis.certainty(cell) == Some(certainty)).collect::<Vec<_>>()
        };
        let prove = |&cell: &Position| Proof::of_cell(view, &analysis, cell);
        let (mines, doubtful) = (those(Certainty::Mined), those(Certainty::Uncertain));
        (self.verdict, self.risk, self.proof) = if let Some(mine) = mines.first() {
            (Verdict::KnownMine, 1.0, prove(mine))
        } else if doubtful.is_empty() {
            (Verdict::Proved, 0.0, cells.iter().filter_map(prove).max_by_key(hardness))
        } else {
            let risk = coach.solver.risk_of_any(view, &doubtful)?;
            if doubtful.len() > 1 && risk >= 1.0 {
                (Verdict::KnownMine, risk, None)
            } else if analysis.safe().next().is_none()
                || doubtful.len() == 1 && coach.solver.is_toss_up(view, doubtful[0])?
            {
                let risks = view.dimensions().positions().filter_map(|at| analysis.probability(at));
                self.least_risk = risks.fold(risk, f64::min);
                (Verdict::ForcedGuess, risk, None)
            } else {
                (Verdict::NeedlessGuess, risk, Proof::of_any(view, &analysis, doubtful[0]))
            }
        };
        Ok(())
    }

    /// The hardest step of the proof.
    pub fn key_step(&self) -> Option<(Pattern, Option<Position>)> {
        self.proof.as_ref()?.outline().max_by_key(|(pattern, _)| pattern.hardness())
    }
}
