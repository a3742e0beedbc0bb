//! Counting a game's clicks as the speed players' programs do.

use serde::{Deserialize, Serialize};

use crate::board::Move;
use crate::grid::Grid;
use crate::layout::Layout;
use crate::session::{Input, Record, Session};

/// The clicks of each kind, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clicks {
    pub left: usize,
    pub right: usize,
    pub chords: usize,
}

impl Clicks {
    pub fn of(record: &Record) -> Self {
        let mut clicks = Self::default();
        for event in &record.events()[first_counted(record)..] {
            match event.input {
                Input::Move(Move::Open(_)) => clicks.left += 1,
                Input::Move(Move::Chord(_)) => clicks.chords += 1,
                Input::Move(Move::Flag(_) | Move::Unflag(_)) | Input::Pencil(_) | Input::FlagAround(_) => {
                    clicks.right += 1;
                }
                _ => {}
            }
        }
        clicks
    }

    pub fn total(self) -> usize {
        self.left + self.right + self.chords
    }
}

/// The first event whose click counts. Before the first open, the count starts again whenever no flag stands.
pub(crate) fn first_counted(record: &Record) -> usize {
    let early = record.first_open().map_or(record.events().len(), |first| first.event);
    if early == 0 {
        return 0;
    }
    let mut game = Session::replay(record, 0);
    let mut first = 0;
    for index in 0..early {
        game.replay_next(record);
        if game.view().mines_left() == game.view().mine_count() as isize {
            first = index + 1;
        }
    }
    first
}

/// Opens of an empty cell, chords that opened something, and the first flag on each mine.
pub(super) fn effective_clicks(record: &Record, layout: &Layout) -> usize {
    let mut was_flagged = Grid::filled(layout.dimensions(), false);
    let mut count = 0;
    for event in record.events()[first_counted(record)..].iter().filter(|event| !event.wasted) {
        let is_effective = match event.input {
            Input::Move(Move::Open(at)) => !layout.is_mine(at),
            Input::Move(Move::Chord(_)) => true,
            Input::Move(Move::Flag(at)) => layout.is_mine(at) && !std::mem::replace(&mut was_flagged[at], true),
            Input::FlagAround(at) => {
                layout.dimensions().neighbours(at).for_each(|near| was_flagged[near] = true);
                true
            }
            _ => false,
        };
        count += usize::from(is_effective);
    }
    count
}
