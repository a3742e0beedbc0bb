//! The line above the board.

use std::time::Duration;

use minesweeper::{Session, Status};

use crate::tui::canvas::{self, Canvas, Piece};

/// Minutes and seconds; with hundredths once the game is over.
fn clock(session: &Session, now: Duration) -> String {
    let time = session.elapsed(now);
    let whole = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
    if session.status() == Status::Playing { whole } else { format!("{whole}.{:02}", time.subsec_millis() / 10) }
}

pub fn draw(canvas: &mut Canvas, y: u16, session: &Session, now: Duration) {
    let (theme, view) = (canvas.theme, session.view());
    let mines = if session.status() == Status::Won { 0 } else { view.mines_left() };
    // Each value keeps its place while it changes.
    let digits = view.dimensions().cells().to_string().len();
    let counters = [
        ("Mines", mines.to_string(), digits, theme.flag),
        ("Safe", view.safe_left().to_string(), digits, theme.good),
        ("Time", clock(session, now), 4, theme.accent),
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
        pieces
    };
    let roomy = canvas::width(&line(true)) <= canvas.area().width;
    canvas.centred(canvas.area(), y, &line(roomy));
}
