//! A game: where its parts go on the screen.

use std::time::Duration;

use minesweeper::internal::{count, printable};
use minesweeper::{Dimensions, Rules, Status};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::game::Game;
use crate::settings::{CellSize, Settings};
use crate::store::report::share_line;
use crate::tui::canvas::{self, Canvas, Piece};
use crate::tui::keys::Action;
use crate::tui::viewport::{LARGE_CELL, SMALL_CELL, Viewport};
use crate::tui::widgets::{board, counters, footer};

/// Beside the cells: the frame, and a blank column inside it on each side.
const COLUMNS_AROUND: u16 = 4;
/// Above and below the cells: the counters, the frame, and a line that the message and the keys share.
const LINES_AROUND: u16 = 4;
/// On a smaller screen there are only cells.
const LEAST_FRAMED: Size = Size::new(12, 7);

fn cell_size(board: Dimensions, room: Size, setting: CellSize) -> Size {
    let fits = |cells: usize, cell: u16, room: u16| cells * usize::from(cell) <= room.into();
    let whole =
        fits(board.width(), LARGE_CELL.width, room.width) && fits(board.height(), LARGE_CELL.height, room.height);
    if setting == CellSize::Large || setting == CellSize::Auto && whole { LARGE_CELL } else { SMALL_CELL }
}

impl Game {
    pub fn draw(&mut self, canvas: &mut Canvas, settings: &Settings, now: Duration) {
        let (screen, board) = (canvas.area(), self.session.view().dimensions());
        if screen.width < LEAST_FRAMED.width || screen.height < LEAST_FRAMED.height {
            let size = Viewport::fit(board, SMALL_CELL, screen.as_size());
            self.viewport.place(board, SMALL_CELL, Rect::new(0, 0, size.width, size.height), self.cursor);
            return self.draw_cells(canvas, settings, screen);
        }

        let mut room = Size::new(screen.width - COLUMNS_AROUND, screen.height - LINES_AROUND);
        let cell =
            cell_size(board, room, if canvas.theme.has_large_cells() { settings.cells } else { CellSize::Small });
        if board.height() * usize::from(cell.height) > room.height.into() {
            // It scrolls anyway, so the message can have a line of its own.
            room.height -= 1;
        }
        let size = Viewport::fit(board, cell, room);
        // A large cell ends in a gap, which serves as the blank column on the right.
        let width = size.width + COLUMNS_AROUND - u16::from(cell == LARGE_CELL);
        let whole = canvas::middle(screen, width, size.height + LINES_AROUND + 1);
        let frame = Rect { y: whole.y + 1, height: size.height + 2, ..whole };
        self.viewport.place(board, cell, Rect::new(frame.x + 2, frame.y + 1, size.width, size.height), self.cursor);

        counters::draw(canvas, whole.y, &self.session, now);
        self.draw_frame(canvas, frame);
        self.draw_cells(canvas, settings, frame.inner(Margin::new(1, 1)));
        footer::keys(canvas, screen.height - 1, self.offered());
        if let Some((text, style)) = self.message(canvas) {
            footer::message(canvas, frame.bottom(), &text, style);
        }
    }

    fn draw_cells(&self, canvas: &mut Canvas, settings: &Settings, area: Rect) {
        if self.session.is_paused() {
            return canvas.centred(area, area.height / 2, &[Piece::new("Paused", canvas.theme.accent)]);
        }
        let playing = self.session.status() == Status::Playing;
        let picture = board::Picture {
            session: &self.session,
            mines: self.session.layout().filter(|_| self.uncovered || self.session.status() == Status::Won),
            cursor: (self.cursor_shown && playing).then_some(self.cursor),
            pointer: self.pointer,
            dim_finished: settings.dim_finished,
        };
        picture.draw(canvas, &self.viewport);
    }

    /// The frame, with the kind of board on top and the cursor's place below, as far as they fit beside the arrows.
    fn draw_frame(&self, canvas: &mut Canvas, frame: Rect) {
        let (theme, view) = (canvas.theme, self.session.view());
        let style = match self.session.status() {
            Status::Playing => theme.muted,
            Status::Won => theme.good,
            Status::Lost => theme.bad,
        };
        canvas.frame(frame, style);
        let basic = if self.session.rules() == Rules::Basic { ", basic" } else { "" };
        let daily = self.ticket.daily.as_ref().map_or(String::new(), |date| format!("daily {}, ", printable(date)));
        let title = format!("{daily}{}, {}{basic}", view.dimensions(), count(view.mine_count(), "mine"));
        let assisted = if self.session.is_assisted() { "assisted" } else { "" };
        let (edge, bottom) = (frame.inner(Margin::new(1, 0)), frame.height - 1);
        let [above, below, ..] = self.viewport.beyond();
        let mut label = |text: &str, row: u16, on_right: bool, room: u16| {
            let label = [Piece::new(format!(" {text} "), theme.muted)];
            let width = canvas::width(&label);
            if !text.is_empty() && width <= room {
                canvas.line(
                    Rect { x: if on_right { edge.right() - width } else { edge.x }, width, ..edge },
                    row,
                    &label,
                );
            }
        };
        let beside_arrow = (edge.width / 2).saturating_sub(6);
        label(&title, 0, false, if above > 0 { beside_arrow } else { edge.width });
        label(assisted, bottom, false, if below > 0 { beside_arrow } else { edge.width });
        let free = if below > 0 { beside_arrow } else { edge.width.saturating_sub(assisted.len() as u16 + 2) };
        label(&self.cursor.to_string(), bottom, true, free);
        board::draw_arrows(canvas, frame, &self.viewport);
    }

    fn offered(&self) -> &'static [(Action, &'static str)] {
        use Action::{Flag, Help, Menu, New, Open, Pause, Quit, Retry, Undo};
        match self.session.status() {
            _ if self.session.is_paused() => {
                &[(Pause, "resume"), (New, "new"), (Menu, "menu"), (Quit, "quit"), (Help, "help")]
            }
            Status::Playing => &[
                (Open, "open"),
                (Flag, "flag"),
                (Undo, "undo"),
                (Pause, "pause"),
                (New, "new"),
                (Retry, "retry"),
                (Menu, "menu"),
                (Quit, "quit"),
                (Help, "help"),
            ],
            _ => &[(New, "new"), (Retry, "retry"), (Undo, "undo"), (Menu, "menu"), (Quit, "quit"), (Help, "help")],
        }
    }

    fn message(&self, canvas: &Canvas) -> Option<(String, Style)> {
        let (theme, glyphs) = (canvas.theme, canvas.theme.glyphs);
        let share = self.ticket.daily.as_ref().and_then(|date| share_line(date, &self.session));
        Some(match (self.session.ending(), self.session.status()) {
            (Some(ending), Status::Won) => (format!("{ending}\n{}", share.unwrap_or_default()), theme.good),
            (Some(ending), _) if self.uncovered => {
                let (exploded, mine, wrong) = (glyphs.exploded, glyphs.mine, glyphs.wrong_flag);
                (format!("{exploded} {ending}.  {mine} mine  {wrong} wrong flag"), theme.bad)
            }
            (Some(ending), _) => {
                let undo = canvas.key(Action::Undo);
                (format!("{ending}.\nPress {undo} to undo, or another key to see the mines."), theme.bad)
            }
            (None, _) => match (&self.notice, self.session.start()) {
                (Some(notice), _) => (notice.clone(), theme.accent),
                (None, Some(start)) => (format!("This board starts at S, {start}."), theme.muted),
                (None, None) => return None,
            },
        })
    }
}
