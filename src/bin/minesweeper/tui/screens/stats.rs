//! Records and trends, one kind of board at a time.

use std::time::Duration;

use crate::report;
use crate::store::{Stats, Store, StoreError};
use crate::tui::canvas::{Canvas, Piece};
use crate::tui::keys::{Action, Direction};
use crate::tui::page::{self, Page, Shared, Step};
use crate::tui::widgets::footer::{self, sentence};
use crate::tui::widgets::sheet;

const WIDTH: u16 = 72;

pub struct Statistics {
    kinds: Result<Vec<Stats>, StoreError>,
    shown: usize,
    first_line: usize,
}

impl Statistics {
    pub fn new(shared: &mut Shared) -> Self {
        Self { kinds: shared.keeper.store().and_then(Store::stats), shown: 0, first_line: 0 }
    }

    fn count(&self) -> usize {
        self.kinds.as_ref().map_or(0, Vec::len)
    }
}

impl Page for Statistics {
    fn act(&mut self, action: Action, _: &mut Shared, _: Duration) -> Step {
        let kinds = self.count().max(1);
        (self.shown, self.first_line) = match action {
            Action::Step(Direction::Right) | Action::NextClosed => ((self.shown + 1) % kinds, 0),
            Action::Step(Direction::Left) | Action::PreviousClosed => ((self.shown + kinds - 1) % kinds, 0),
            _ => (self.shown, page::scrolled(self.first_line, action)),
        };
        match action {
            Action::History => Step::Pass(action),
            _ => Step::close_if(matches!(action, Action::Menu | Action::Quit | Action::Stats)),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Shared, _: Duration) {
        let theme = canvas.theme;
        let turn = [(Action::Step(Direction::Left), "previous kind"), (Action::Step(Direction::Right), "next kind")];
        let turn = turn.into_iter().filter(|_| self.count() > 1);
        let keys: Vec<_> = turn.chain([(Action::History, "history"), (Action::Menu, "back")]).collect();
        let place = if self.count() > 1 { format!(": {} of {}", self.shown + 1, self.count()) } else { String::new() };
        let area = sheet::draw(canvas, &format!("Statistics{place}"), WIDTH, &keys);
        let lines = match self.kinds.as_ref().map(|kinds| kinds.get(self.shown)) {
            Ok(Some(stats)) => report::kind_lines(stats, !theme.glyphs.closed.is_ascii()),
            Ok(None) => return footer::message(canvas, area.y, report::EMPTY, theme.muted),
            Err(error) => return footer::message(canvas, area.y, &sentence(error), theme.bad),
        };
        self.first_line = self.first_line.min(lines.len().saturating_sub(area.height.into()));
        for (row, (index, line)) in (0..).zip(lines.iter().enumerate().skip(self.first_line)) {
            canvas.line(area, row, &[if index == 0 { Piece::new(line, theme.strong) } else { Piece::plain(line) }]);
        }
        if self.first_line + usize::from(area.height) < lines.len() {
            let more = Piece::new(format!("{} more", theme.glyphs.arrows[1]), theme.muted);
            canvas.centred(canvas.area(), area.bottom(), &[more]);
        }
    }
}
