//! The form that filters and sorts the history and the statistics.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use minesweeper::history::{Entry, Kind};
use ratatui::crossterm::event::KeyCode;

use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::filter::{Field, Filter};
use crate::tui::keys::Action;
use crate::tui::page::{Page, Shared, Transition};
use crate::tui::widgets::form;

const VALUE_WIDTH: usize = 42;

pub struct FilterPage {
    /// Those in the history, the commonest first.
    kinds: Vec<Kind>,
    focus: usize,
}

impl FilterPage {
    pub fn open(entries: &[Entry]) -> Transition {
        let mut games: HashMap<Kind, usize> = HashMap::new();
        for entry in entries {
            *games.entry(entry.kind).or_default() += 1;
        }
        let mut kinds: Vec<Kind> = games.keys().copied().collect();
        kinds.sort_by_cached_key(|kind| (Reverse(games[kind]), kind.key()));
        Transition::Open(Box::new(Self { kinds, focus: 0 }))
    }

    fn field(&self) -> Field {
        Field::ALL[self.focus].0
    }
}

impl Page for FilterPage {
    fn act(&mut self, action: Action, shared: &mut Shared, _: Duration) -> Transition {
        let (rows, columns) = match action {
            Action::Step(direction) => direction.offset(),
            Action::NextClosed => (1, 0),
            Action::PreviousClosed => (-1, 0),
            _ => (0, 0),
        };
        if action == Action::Retry {
            shared.filter = Filter::default();
        }
        shared.filter.turn(self.field(), columns, &self.kinds);
        self.focus = (self.focus as isize + rows).rem_euclid(Field::ALL.len() as isize) as usize;
        Transition::close_if(matches!(action, Action::Menu | Action::Quit | Action::Flag | Action::Open))
    }

    fn type_in(&mut self, code: KeyCode, shared: &mut Shared) -> bool {
        let Some(text) = shared.filter.text(self.field()) else { return false };
        match code {
            KeyCode::Backspace => drop(text.pop()),
            KeyCode::Char(sign) if self.field() == Field::Player || sign.is_ascii_digit() || sign == '-' => {
                text.extend((text.len() < VALUE_WIDTH).then_some(sign));
            }
            _ => return false,
        }
        true
    }

    fn click(&mut self, target: Target, shared: &mut Shared, _: Duration) -> Transition {
        if let Target::Turn(focus, by) = target {
            self.focus = focus;
            shared.filter.turn(self.field(), by, &self.kinds);
        }
        Transition::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Duration) {
        let filter = &shared.filter;
        let unset = |field| match field {
            Field::Sort => "date",
            Field::Order if filter.value(Field::Sort).is_some() => "best first",
            Field::Order => "latest first",
            _ => "any",
        };
        let rows = Field::ALL.map(|(field, label)| (label, filter.value(field).unwrap_or(unset(field).to_owned())));
        let note = match self.field() {
            Field::Since | Field::Until => "Type a date: 2026-01-31, 2026-01 or 2026.".to_owned(),
            Field::Player => "Type a part of the name in a replay.".to_owned(),
            Field::Bbbv => "Type a range: 100-150, 100- or -150.".to_owned(),
            _ => format!("{} clears all.", canvas.key(Action::Retry)),
        };
        let style = if filter.makes_sense(self.field()) { canvas.theme.muted } else { canvas.theme.bad };
        form::draw(canvas, "Find games", &rows, VALUE_WIDTH, self.focus, Piece::new(note, style));
    }
}
