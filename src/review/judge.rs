//! The verdict on one move.

use std::fmt;

use crate::board::Move;
use crate::coach::{Coach, Hardness, Mark, Pattern, Proof, Stage, StageKind};
use crate::grid::Position;
use crate::session::Session;
use crate::solver::{Certainty, Impossible, percent};
use crate::spec::Deal;
use crate::view::{Tile, View};
use crate::words;

/// A forced guess that is riskier than the safest cell by more than this is told so.
const NOTABLE_RISK: f64 = 0.05;

/// What an open or a chord was worth, by what the player could see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing was open yet.
    First,
    /// It was provably safe.
    Proved,
    /// No cell was safe, or this was a 50/50 that nothing could ever settle.
    ForcedGuess,
    /// A guess, while another cell was provably safe.
    NeedlessGuess,
    /// It provably hit a mine.
    KnownMine,
    /// No simple proof was near, and the review of a huge board had used up its work.
    Unjudged,
}

impl Verdict {
    /// The name for programs, such as `needless-guess`. It stays the same in every release.
    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Proved => "proved",
            Self::ForcedGuess => "forced-guess",
            Self::NeedlessGuess => "needless-guess",
            Self::KnownMine => "known-mine",
            Self::Unjudged => "unjudged",
        }
    }

    /// Whether the player could have done better by logic alone.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::KnownMine)
    }
}

/// The name in words: `needless guess`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().replace('-', " "))
    }
}

pub(super) struct Judgement<'a> {
    pub verdict: Verdict,
    pub risk: f64,
    /// For a forced guess, the lowest risk that there was.
    least_risk: f64,
    /// The cells that the move opens.
    cells: Vec<Position>,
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
        let (board, mines) = (view.dimensions().cells(), view.mine_count());
        if view.safe_left() + mines == board {
            let raw = before.record().spec().is_some_and(|spec| spec.deal() == Deal::Raw);
            return Self {
                verdict: Verdict::First,
                risk: if raw { mines as f64 / board as f64 } else { 0.0 },
                ..judgement
            };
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

    /// The verdict in words, and then its proof.
    pub fn into_stages(self, fatal: bool) -> Vec<Stage> {
        let by = self.key_step().map(|(pattern, _)| format!(", by {}", pattern.in_words())).unwrap_or_default();
        let Self { verdict, risk, least_risk, cells, proof, .. } = self;
        let steps = proof.map(Proof::into_steps).unwrap_or_default();
        let (safe, mined) = steps.last().map_or((&[][..], &[][..]), |last| (last.safe(), last.mined()));
        let mine = cells.iter().copied().find(|cell| mined.contains(cell));
        let is_safer = 0.0 < least_risk && least_risk < risk - NOTABLE_RISK;
        let safer =
            if is_safer { format!(", where the safest cell had {}", percent(least_risk)) } else { String::new() };
        let risk = percent(risk);
        let name = |cell: Option<Position>, drawn: bool, otherwise: &str| {
            cell.filter(|_| !drawn).map_or(otherwise.to_owned(), |cell| cell.to_string())
        };
        let say = |drawn| match verdict {
            Verdict::First if fatal => "The first move hit a mine. Nothing could have told you.".to_owned(),
            Verdict::First => "Nothing was open yet, so there was nothing to go by.".to_owned(),
            Verdict::Proved => format!("This move was provably safe{by}."),
            Verdict::ForcedGuess => {
                format!("You had to guess, as no logic could settle it. The risk was {risk}{safer}.")
            }
            Verdict::NeedlessGuess => {
                let safe = name(safe.first().copied(), drawn, "another cell");
                format!("That was a needless guess, with a risk of {risk}: {safe} was provably safe{by}.")
            }
            Verdict::KnownMine if mine.is_none() => {
                "One of the cells that this move opened had to be a mine.".to_owned()
            }
            Verdict::KnownMine => format!("{} was provably a mine{by}.", name(mine, drawn, "That cell")),
            Verdict::Unjudged => "This move was not judged.".to_owned(),
        };
        let title = match verdict {
            Verdict::First | Verdict::ForcedGuess if fatal => "Bad luck".to_owned(),
            _ => words::capital(&verdict.to_string()),
        };
        let stage = Stage::new(StageKind::Look, &title, say);
        let stage = match verdict {
            Verdict::Proved => stage.marking(cells, Mark::Safe),
            Verdict::KnownMine if mine.is_some() => stage.marking(mine, Mark::Mine),
            _ => stage.marking(cells, Mark::Guess).marking(safe.first().copied(), Mark::Safe),
        };
        [stage].into_iter().chain(Stage::reasons(&steps)).collect()
    }
}
