//! Small positions to practise one pattern on.

use std::time::Duration;

use super::facts::{Facts, Finding};
use super::search::{Goal, Search};
use super::{Coach, Deduction, Hardness, Pattern, Scene, Stage, StageKind, shapes};
use crate::board::{Move, Refusal, Status};
use crate::grid::{Dimensions, Position};
use crate::layout::Layout;
use crate::rng::SplitMix;
use crate::session::{Input, Session};
use crate::solver::{Analysis, Certainty};
use crate::spec::{Deal, Mines, Rules, Spec};
use crate::view::{Tile, View};

/// The most numbers in the step of a drill.
const MOST_NUMBERS: usize = 4;

/// A small position whose simplest next step is a chosen [`Pattern`].
///
/// ```
/// use minesweeper::{Drill, Move, Pattern};
///
/// let mut drill = Drill::new(Pattern::OneTwo, 7);
/// let safe = drill.solution().safe()[0];
/// let answer = drill.answer(Move::Open(safe).into())?.expect("an open ends the drill");
/// assert!(answer.is_right());
/// # Ok::<(), minesweeper::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drill {
    game: Session,
    solution: Deduction,
    analysis: Analysis,
}

/// How a [`Drill`] was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    right: bool,
    stage: Stage,
}

impl Answer {
    /// Whether the move was provably right.
    pub fn is_right(&self) -> bool {
        self.right
    }

    /// The verdict, and the reasoning that the drill is about.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }
}

impl Drill {
    /// Plays random small boards until the pattern comes up, which it does in every orientation.
    pub fn new(pattern: Pattern, seed: u64) -> Self {
        let (mut seeds, mut coach) = (SplitMix(seed), Coach::new());
        let board = if seeds.word() % 2 == 0 { Dimensions::fixed(8, 6) } else { Dimensions::fixed(7, 7) };
        let mines = if pattern.hardness() == Hardness::OneNumber { 8 } else { 11 };
        let spec = Spec::new(board, Mines::Count(mines), Rules::Standard, Deal::Opening).expect("the mines fit");
        loop {
            let seed = seeds.word();
            let found = spec
                .layout(seed, spec.drawn_start(seed))
                .ok()
                .and_then(|layout| Self::find(pattern, &layout, &mut coach));
            if let Some(drill) = found {
                return drill;
            }
        }
    }

    fn find(pattern: Pattern, layout: &Layout, coach: &mut Coach) -> Option<Self> {
        let mut game = Session::with_layout(layout.clone(), Rules::Standard);
        play(&mut game, &[layout.start()?], Move::Open);
        while game.status() == Status::Playing {
            if pattern != Pattern::AllMines {
                let mines: Vec<Position> = obvious(game.view()).flat_map(|step| step.mined).collect();
                play(&mut game, &mines, Move::Flag);
            }
            let safe: Vec<Position> = obvious(game.view()).flat_map(|step| step.safe).collect();
            if pattern.hardness() > Hardness::OneNumber && !safe.is_empty() {
                play(&mut game, &safe, Move::Open);
                continue;
            }
            let given = flags_given(game.view());
            let chain = Search::new(&given, Goal::AnySafe(None), Search::WHOLE_BOARD).by_patterns();
            let promising = chain.as_ref().map_or(pattern >= Pattern::Cases, |chain| chain[0].pattern == pattern);
            if let Some(drill) = promising.then(|| Self::checked(pattern, &game, coach)).flatten() {
                return Some(drill);
            }
            play(&mut game, &chain?.pop()?.safe, Move::Open);
        }
        None
    }

    /// The pattern must be the next step whether or not the flags are trusted, and a blind click must be able to fail.
    fn checked(pattern: Pattern, game: &Session, coach: &mut Coach) -> Option<Self> {
        let (view, analysis) = (game.view(), coach.chances(game.view()).ok()?);
        let solution = coach.explain_trusting_flags(view).ok()?.into_iter().next()?;
        let from_scratch = coach.explain(view).ok()?;
        let mut besides = from_scratch.iter().filter(|step| step.pattern() != Pattern::AllMines);
        let alone = pattern == Pattern::AllMines
            || !solution.safe().is_empty() && besides.all(|step| step.pattern() == pattern);
        let fair = solution.pattern() == pattern
            && (1..=MOST_NUMBERS).contains(&solution.numbers().len())
            && view.mines_left() > 0
            && Scene::whole(view).flags().all(|flag| analysis.certainty(flag) == Some(Certainty::Mined));
        (alone && fair).then(|| Self { game: game.clone(), solution, analysis })
    }

    /// The pattern that it is about.
    pub fn pattern(&self) -> Pattern {
        self.solution.pattern()
    }

    /// The position, as a game to draw.
    pub fn game(&self) -> &Session {
        &self.game
    }

    /// What the player is asked to do.
    pub fn task(&self) -> &'static str {
        match self.pattern() {
            Pattern::AllMines => "Flag a cell that must be a mine.",
            _ => "Open a cell that must be safe. Any flag shown is right.",
        }
    }

    /// The step to find.
    pub fn solution(&self) -> &Deduction {
        &self.solution
    }

    /// The solution as a wrong answer, for a player who gives up.
    pub fn give_up(&self) -> Answer {
        self.verdict(false, "Solution", |_| String::new())
    }

    /// Judges an input. `None` means that the drill goes on, as after a right flag where an open is asked for.
    ///
    /// # Errors
    /// A [`Refusal`] where a game would refuse the input. A drill has no undo.
    pub fn answer(&mut self, input: Input) -> Result<Option<Answer>, Refusal> {
        let (view, mut after) = (self.game.view(), self.game.clone());
        let changes = after.apply(input, Duration::ZERO)?;
        let (cells, claimed): (Vec<Position>, _) = match input {
            Input::Move(Move::Open(at)) => (vec![at], Certainty::Safe),
            Input::Move(Move::Chord(at)) => (view.around(at, Tile::Closed).collect(), Certainty::Safe),
            Input::Undo => return Err(Refusal::NothingToUndo),
            _ => {
                (changes.iter().filter(|&at| after.view().tile(at) == Some(Tile::Flagged)).collect(), Certainty::Mined)
            }
        };
        if let Some(&cell) = cells.iter().find(|&&cell| self.analysis.certainty(cell) != Some(claimed)) {
            let truth = match self.analysis.certainty(cell) {
                Some(Certainty::Mined) => "is a mine",
                Some(Certainty::Safe) => "is safe",
                _ => "could be a mine or safe",
            };
            let name = |drawn| if drawn { "Your cell".to_owned() } else { cell.to_string() };
            let say = |drawn| format!("{} {truth}. Here is the solution. ", name(drawn));
            return Ok(Some(self.verdict(false, "Not quite", say)));
        }
        if claimed == Certainty::Mined {
            self.game = after;
        }
        let done = claimed == Certainty::Safe || self.pattern() == Pattern::AllMines && !cells.is_empty();
        let ours = cells.iter().any(|cell| self.solution.safe().contains(cell) || self.solution.mined().contains(cell));
        Ok(done.then(|| self.verdict(true, "Right", |_| if ours { "" } else { "Here is another way. " }.to_owned())))
    }

    fn verdict(&self, right: bool, title: &str, preface: impl Fn(bool) -> String) -> Answer {
        let reason = |drawn| if drawn { self.solution.whole().caption().to_owned() } else { self.solution.to_string() };
        let stage = Stage::new(StageKind::Reason, title, |drawn| preface(drawn) + &reason(drawn));
        Answer { right, stage: stage.against(self.solution.whole().marks()) }
    }
}

fn flags_given(view: &View) -> Facts<'_> {
    Scene { trusts_flags: true, ..Scene::whole(view) }.given()
}

/// What single numbers show, given the flags.
fn obvious(view: &View) -> impl Iterator<Item = Finding> {
    let facts = flags_given(view);
    view.dimensions().positions().filter_map(move |at| shapes::single(facts.clue(at)?))
}

/// Makes the move on each of the cells that is still closed.
fn play(game: &mut Session, cells: &[Position], action: fn(Position) -> Move) {
    for &cell in cells {
        if game.view().tile(cell) == Some(Tile::Closed) {
            // Only a win on the way refuses it.
            let _ = game.apply(action(cell), Duration::ZERO);
        }
    }
}
