//! A verdict in words.

use super::Verdict;
use super::judge::Judgement;
use crate::coach::{Deduction, Mark, Proof, Stage, StageKind};
use crate::grid::Position;
use crate::words::{self, percent};

/// A forced guess that is riskier than the safest cell by more than this is told so.
const NOTABLE_RISK: f64 = 0.05;

impl Judgement<'_> {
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
        [stage].into_iter().chain(Deduction::stages(&steps)).collect()
    }
}
