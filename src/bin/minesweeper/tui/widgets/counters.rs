//! The line above the board.

use std::time::Duration;

use minesweeper::Status;
use minesweeper::play::{Game, text};

use crate::tui::canvas::{self, Canvas, Piece};

/// `pace` follows the counters, if it is given.
pub fn draw(canvas: &mut Canvas, y: u16, game: &Game, pace: Option<String>, now: Duration) {
    let theme = canvas.theme;
    let session = game.session();
    let view = session.view();
    let time = game.elapsed(now);
    let time = if session.status() == Status::Playing { text::clock(time) } else { text::time(time) };
    // Each value keeps its place while it changes.
    let digits = view.dimensions().cells().to_string().len();
    let counters = [
        ("Mines", game.mines_left().to_string(), digits, theme.flag),
        ("Safe", view.safe_left().to_string(), digits, theme.good),
        ("Time", time, 4, theme.accent),
        ("Moves", session.moves().to_string(), digits, theme.strong),
    ];
    let line = |roomy: bool| {
        let mut pieces = Vec::new();
        for (label, value, width, style) in &counters {
            let (label, value) = match roomy {
                true => (format!(" {label} "), format!("{value:width$} ")),
                false => (format!(" {}:", &label[..2]), value.clone()),
            };
            pieces.extend([Piece::new(label, theme.muted), Piece::new(value, *style)]);
        }
        pieces.extend(pace.iter().map(|pace| Piece::plain(format!(" {pace}"))));
        pieces
    };
    let roomy = canvas::width(&line(true)) <= canvas.area().width;
    canvas.centred(canvas.area(), y, &line(roomy));
}
