//! The coach in line mode.

use std::io::{self, BufRead, Write};

use super::Console;
use super::command::Request;
use crate::board::{Move, Refusal, Status};
use crate::coach::{Coach, Hint, Stage, StageKind};
use crate::grid::Position;
use crate::review::Review;
use crate::session::{Assist, Session};
use crate::solver::{Analysis, Certainty};
use crate::view::{Tile, View};
use crate::words::{self, percent};

#[derive(Default)]
pub(super) struct Tutor {
    coach: Coach,
    /// The latest hint, the position that it is for, and how often it was asked for.
    hint: Option<(Hint, View, usize)>,
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    pub(super) fn coach(&mut self, request: Request, session: &mut Session) -> io::Result<()> {
        let now = (self.clock)();
        let answer = match request {
            Request::SolveOne | Request::SolveAll => return self.solve(session, request == Request::SolveAll),
            Request::Hint => self.next_stage(session),
            Request::Map => session.chances(&mut self.tutor.coach, now).map(|chances| {
                if self.quiet { spoken_map(session.view(), &chances) } else { map(session.view(), &chances) }
            }),
            Request::Why | Request::Review if !session.is_started() => Ok("No cell has been opened yet.".to_owned()),
            Request::Why => {
                session.accept_help(Assist::Hint, now).map(|()| told(&session.explain_last_move(&mut self.tutor.coach)))
            }
            // Not the summary, whose 3BV tells of hidden mines.
            Request::Review => session.accept_help(Assist::Hint, now).map(|()| {
                Review::of(session.record()).map_or_else(|error| error.to_string(), |review| review.listing())
            }),
        };
        self.save(session)?;
        match answer {
            Ok(text) => writeln!(self.output, "{text}"),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// The whole proof is one stage here, since lines stay in sight.
    fn next_stage(&mut self, session: &mut Session) -> Result<String, Refusal> {
        let (hint, view, asked) = match self.tutor.hint.take().filter(|(_, view, _)| view == session.view()) {
            Some(latest) => latest,
            None => (session.hint(&mut self.tutor.coach, (self.clock)())?, session.view().clone(), 0),
        };
        let stages: Vec<&[Stage]> = hint.stages().chunk_by(|a, b| a.kind() == b.kind()).collect();
        let stage = stages[asked.min(stages.len() - 1)];
        let next = match stage[0].kind() {
            StageKind::Look => "Type hint again for the reason.".to_owned(),
            StageKind::Reason => "Type hint again for the move.".to_owned(),
            StageKind::Move => format!("Type: {}", typed(hint.action())),
        };
        let text = format!("{}\n{next}", told(stage));
        self.tutor.hint = Some((hint, view, asked + 1));
        Ok(text)
    }

    fn solve(&mut self, session: &mut Session, to_the_end: bool) -> io::Result<()> {
        loop {
            let now = (self.clock)();
            let hint = session.solver_move(&mut self.tutor.coach, now);
            let played = hint.and_then(|hint| Ok((session.apply(hint.action(), now)?, hint)));
            self.save(session)?;
            let (changes, hint) = match played {
                Ok(played) => played,
                Err(refusal) => return self.refuse(refusal),
            };
            writeln!(self.output, "The solver plays {}. {}", typed(hint.action()), hint.gist())?;
            if !to_the_end || session.status() != Status::Playing {
                return self.show(session, &changes);
            }
        }
    }

    pub(super) fn tell_why_lost(&mut self, session: &Session) -> io::Result<()> {
        let stages = session.why_lost(&mut self.tutor.coach);
        if stages.is_empty() { Ok(()) } else { writeln!(self.output, "{}", told(&stages)) }
    }
}

/// A line for each stage.
pub(super) fn told(stages: &[Stage]) -> String {
    stages.iter().map(|stage| format!("{}: {stage}", stage.title())).collect::<Vec<_>>().join("\n")
}

fn typed(action: Move) -> String {
    let Position { row, column } = action.position();
    format!("{} {row} {column}", if matches!(action, Move::Unflag(_)) { "unflag" } else { "open" })
}

fn map(view: &View, chances: &Analysis) -> String {
    let cell = |at| match chances.certainty(at).zip(chances.probability(at)) {
        Some((Certainty::Safe, _)) => "safe".to_owned(),
        Some((Certainty::Mined, _)) => "mine".to_owned(),
        Some((_, chance)) => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
        None => view.tile(at).map_or(' ', Tile::sign).to_string(),
    };
    let board = view.dimensions();
    let line = |label: String, word: &dyn Fn(usize) -> String| {
        (0..board.width()).fold(format!("{label:>3} "), |line, column| line + &format!("{:>5}", word(column)))
    };
    let rows = (0..board.height()).map(|row| line(row.to_string(), &|column| cell(Position::new(row, column))));
    let lines: Vec<String> =
        [heading(chances), line(String::new(), &|column| column.to_string())].into_iter().chain(rows).collect();
    lines.join("\n")
}

fn heading(chances: &Analysis) -> String {
    format!("Each closed cell's chance of a mine{}:", if chances.is_exact() { "" } else { ", as an estimate" })
}

/// The cells of each chance together, safest first. The many that touch no number are not listed.
fn spoken_map(view: &View, chances: &Analysis) -> String {
    let board = view.dimensions();
    let closed = board.positions().filter_map(|at| Some((chances.probability(at)?, at)));
    let beside_number =
        |&(_, at): &(f64, Position)| board.neighbours(at).any(|near| view.tile(near).is_some_and(Tile::is_open));
    let (mut edge, inland): (Vec<_>, Vec<_>) = closed.partition(beside_number);
    edge.sort_by(|a, b| a.0.total_cmp(&b.0));
    let groups = edge.chunk_by(|a, b| percent(a.0) == percent(b.0));
    let lines = groups
        .map(|group| format!("{}: {}.", percent(group[0].0), words::list(group.iter().map(|cell| cell.1), "and")));
    let rest = inland.first().map(|cell| format!("{}: every cell that touches no number.", percent(cell.0)));
    [heading(chances)].into_iter().chain(lines).chain(rest).collect::<Vec<_>>().join("\n")
}
