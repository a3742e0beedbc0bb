//! 3BV and the other figures of a game.

use std::time::Duration;

use crate::board::{Move, Status};
use crate::grid::{Grid, Position};
use crate::layout::Layout;
use crate::session::{Event, Input, Record, Session};
use crate::view::{Tile, View};

/// The figures by which speed players compare games.
///
/// ```
/// use std::time::Duration;
/// use minesweeper::{Figures, Move, Position, Rules, Session};
///
/// let mut game = Session::with_layout("..*.".parse()?, Rules::Standard);
/// game.apply(Move::Open(Position::new(0, 0)), Duration::from_secs(10))?;
/// assert_eq!(Figures::of(&game), None);
///
/// game.apply(Move::Open(Position::new(0, 3)), Duration::from_secs(14))?;
/// let figures = Figures::of(&game).expect("the game is over");
/// assert_eq!((figures.bbbv(), figures.openings(), figures.islands()), (2, 1, 1));
/// assert_eq!((figures.bbbv_per_second(), figures.efficiency()), (Some(0.5), Some(100.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    won: bool,
    time: Duration,
    bbbv: usize,
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    clicks: usize,
    flagless: bool,
}

impl Figures {
    /// The figures of a game that is over. Before that there are none: they tell of hidden mines.
    pub fn of(session: &Session) -> Option<Self> {
        session.layout().and_then(|_| Self::so_far(session))
    }

    /// The figures at the latest input, for a game that was given up too. `None` while no board is dealt.
    #[doc(hidden)]
    pub fn so_far(session: &Session) -> Option<Self> {
        session.record().layout().map(|layout| Self::on(layout, session))
    }

    /// For a caller that has the session's layout.
    pub(crate) fn on(layout: &Layout, session: &Session) -> Self {
        let record = session.record();
        let sets_flag = |event: &Event| matches!(event.input, Input::Move(Move::Flag(_)) | Input::FlagAround(_));
        Self {
            won: session.status() == Status::Won,
            time: session.elapsed(record.events().last().map_or(Duration::ZERO, |last| last.time)),
            clicks: clicks(record),
            flagless: !record.events().iter().any(|event| !event.wasted && sets_flag(event)),
            ..Self::of_board(layout, session.view())
        }
    }

    fn of_board(layout: &Layout, view: &View) -> Self {
        let mut figures = Self::default();
        let mut parts = parts(layout);
        let is_open = |at: &Position| view.tile(*at).is_some_and(Tile::is_open);
        for at in layout.dimensions().positions() {
            match parts[at] {
                Part::Zero => {
                    figures.openings += 1;
                    figures.bbbv += 1;
                    figures.solved_bbbv += usize::from(take_group(&mut parts, at).iter().all(is_open));
                }
                Part::Lone => {
                    let island = take_group(&mut parts, at);
                    figures.islands += 1;
                    figures.bbbv += island.len();
                    figures.solved_bbbv += island.into_iter().filter(is_open).count();
                }
                Part::Other => {}
            }
        }
        figures
    }

    /// Whether the game was won.
    pub fn is_won(&self) -> bool {
        self.won
    }

    /// From the first open to the end, without pauses.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The fewest left clicks that clear the board: its openings, and its numbers with no 0 beside them.
    #[doc(alias = "3BV")]
    pub fn bbbv(&self) -> usize {
        self.bbbv
    }

    /// The part of the [3BV](Self::bbbv) that is open. In a win that is all of it.
    pub fn solved_bbbv(&self) -> usize {
        self.solved_bbbv
    }

    /// The connected groups of 0 cells.
    pub fn openings(&self) -> usize {
        self.openings
    }

    /// The connected groups of numbers with no 0 beside them.
    pub fn islands(&self) -> usize {
        self.islands
    }

    /// Opens, marks and chords, wasted ones included. Those before the first open count only while a flag stands.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    /// Solved 3BV per second; `None` for a game that took no time.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (!self.time.is_zero()).then(|| self.solved_bbbv as f64 / self.time.as_secs_f64())
    }

    /// Solved 3BV per click, as a percentage, which chords can lift above 100; `None` without a click.
    #[doc(alias = "IOE")]
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| 100.0 * self.solved_bbbv as f64 / self.clicks as f64)
    }

    /// Whether no flag was ever set.
    pub fn is_flagless(&self) -> bool {
        self.flagless
    }
}

/// What a cell adds to the 3BV.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Zero,
    /// A number with no 0 beside it.
    Lone,
    Other,
}

fn parts(layout: &Layout) -> Grid<Part> {
    let dimensions = layout.dimensions();
    let mut zero = Grid::filled(dimensions, true);
    for mine in layout.mines() {
        zero[mine] = false;
        dimensions.neighbours(mine).for_each(|near| zero[near] = false);
    }
    Grid::from_fn(dimensions, |at| match zero[at] {
        true => Part::Zero,
        false if layout.is_mine(at) || dimensions.neighbours(at).any(|near| zero[near]) => Part::Other,
        false => Part::Lone,
    })
}

/// The connected cells of the same part as `first`, which are struck out.
fn take_group(parts: &mut Grid<Part>, first: Position) -> Vec<Position> {
    let part = std::mem::replace(&mut parts[first], Part::Other);
    let (mut group, mut next) = (vec![first], 0);
    while let Some(&at) = group.get(next) {
        next += 1;
        for near in parts.dimensions().neighbours(at) {
            if parts[near] == part {
                parts[near] = Part::Other;
                group.push(near);
            }
        }
    }
    group
}

fn clicks(record: &Record) -> usize {
    let is_click = |event: &Event| matches!(event.input, Input::Move(_) | Input::Pencil(_) | Input::FlagAround(_));
    let opens = |event: &Event| !event.wasted && matches!(event.input, Input::Move(Move::Open(_)));
    let events = record.events();
    let (before, after) = events.split_at(events.iter().position(opens).unwrap_or(events.len()));
    let mut early = 0;
    if before.iter().any(is_click) {
        let mut game = Session::replay(record, 0);
        for event in before {
            if !event.wasted {
                let _ = game.apply(event.input, event.time);
            }
            let flag_stands = game.view().mines_left() < game.view().mine_count() as isize;
            early = if flag_stands { early + usize::from(is_click(event)) } else { 0 };
        }
    }
    early + after.iter().filter(|event| is_click(event)).count()
}
