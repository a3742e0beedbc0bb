//! The list of past games.

use std::time::Duration;

use minesweeper::internal::count;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::review::ReviewPage;
use crate::recorded::Recorded;
use crate::report;
use crate::store::{Entry, Store, StoreError};
use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::keys::Action;
use crate::tui::page::{self, Page, Shared, Step};
use crate::tui::widgets::footer::{self, sentence};
use crate::tui::widgets::sheet;

const WIDTH: u16 = 100;
/// The heading above the rows, and a gap and the notes below them.
const LINES_AROUND: u16 = 3;

/// Places count from the latest game. Only the rows on the screen are read.
pub struct History {
    games: usize,
    top: usize,
    focus: usize,
    notice: Option<String>,
}

impl History {
    pub fn new(shared: &Shared) -> Self {
        // An error shows when the rows are read.
        let games = shared.keeper.store().and_then(Store::count).unwrap_or(0);
        Self { games, top: 0, focus: 0, notice: None }
    }

    fn focused(&self, shared: &Shared) -> Option<Entry> {
        shared.keeper.store().and_then(|store| store.entries(self.focus, 1)).ok()?.pop()
    }

    fn open(&mut self, shared: &Shared) -> Step {
        let Some(entry) = self.focused(shared).filter(|entry| entry.resumable) else { return self.review(shared) };
        if shared.playing == Some(entry.number) {
            return Step::Close;
        }
        self.notice = Some(match shared.keeper.resume(entry.number) {
            Ok(Some(saved)) => return Step::Resume(saved.into()),
            Ok(None) => "This game is being played elsewhere.".to_owned(),
            Err(error) => sentence(error),
        });
        Step::Stay
    }

    fn review(&mut self, shared: &Shared) -> Step {
        let (Some(entry), Ok(store)) = (self.focused(shared), shared.keeper.store()) else { return Step::Stay };
        match Recorded::stored(store, entry.number).and_then(ReviewPage::new) {
            Ok(page) => return Step::Open(Box::new(page)),
            Err(error) => self.notice = Some(sentence(error)),
        }
        Step::Stay
    }

    fn draw_rows(&mut self, canvas: &mut Canvas, area: Rect, store: &Store) -> Result<(), StoreError> {
        let (theme, rows) = (canvas.theme, usize::from(area.height.saturating_sub(LINES_AROUND)).max(1));
        self.top = self.top.clamp((self.focus + 1).saturating_sub(rows), self.focus);
        let entries = store.entries(self.top, rows)?;
        if entries.is_empty() {
            footer::message(canvas, area.y, report::EMPTY, theme.muted);
            return Ok(());
        }
        canvas.line(area, 0, &[Piece::new(format!(" {}", report::games_heading()), theme.muted)]);
        for ((row, place), entry) in (1..).zip(self.top..).zip(&entries) {
            let (mark, style) = if place == self.focus { ('>', theme.selected) } else { (' ', Style::new()) };
            let line = format!("{mark}{:1$}", report::game_line(entry), usize::from(WIDTH));
            canvas.line(area, row, &[Piece::new(line, style).on_click(Target::Row(place))]);
            if place == self.focus {
                let notes = self.notice.clone().unwrap_or_else(|| report::game_details(entry));
                canvas.centred(area, area.height.saturating_sub(1), &[Piece::new(notes, theme.accent)]);
            }
        }
        Ok(())
    }
}

impl Page for History {
    fn act(&mut self, action: Action, shared: &mut Shared, _: Duration) -> Step {
        self.focus = page::scrolled(self.focus, action).min(self.games.saturating_sub(1));
        self.notice = None;
        match action {
            Action::Open => self.open(shared),
            Action::Review => self.review(shared),
            Action::Stats => Step::Pass(action),
            _ => Step::close_if(matches!(action, Action::Menu | Action::Quit | Action::History)),
        }
    }

    /// The first click picks a row, and the second opens it.
    fn click(&mut self, target: Target, shared: &mut Shared, _: Duration) -> Step {
        match target {
            Target::Row(place) if place == self.focus => return self.open(shared),
            Target::Row(place) => (self.focus, self.notice) = (place, None),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Duration) {
        let open = self.focused(shared).map(|entry| (Action::Open, if entry.resumable { "resume" } else { "review" }));
        let keys: Vec<_> = open.into_iter().chain([(Action::Stats, "statistics"), (Action::Menu, "back")]).collect();
        let area = sheet::draw(canvas, &format!("History: {}", count(self.games, "game")), WIDTH, &keys);
        if let Err(error) = shared.keeper.store().and_then(|store| self.draw_rows(canvas, area, store)) {
            footer::message(canvas, area.y, &sentence(error), canvas.theme.bad);
        }
    }
}
