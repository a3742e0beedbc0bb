//! The message and the keys at the foot of a screen.

use minesweeper::play::text;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{self, Canvas, Piece, Target};
use crate::tui::keys::Action;

/// Draws a row of keys, each a button too. Where room is short, the last ones but one go first.
pub fn keys(canvas: &mut Canvas, y: u16, actions: &[(Action, &str)]) {
    let button = |&(action, label): &(Action, &str)| {
        let target = Target::Action(action);
        let key = Piece::new(canvas.key(action), canvas.theme.accent).on_click(target);
        [
            Piece::plain(' '),
            key,
            Piece::new(format!(" {label}"), canvas.theme.muted).on_click(target),
            Piece::plain(' '),
        ]
    };
    let mut buttons: Vec<[Piece; 4]> = actions.iter().map(button).collect();
    while buttons.len() > 1 && canvas::width(buttons.as_flattened()) > canvas.area().width {
        buttons.remove(buttons.len() - 2);
    }
    canvas.centred(canvas.area(), y, buttons.as_flattened());
}

/// Draws a message from line `y` down, or from higher up if it would not fit.
pub fn message(canvas: &mut Canvas, y: u16, text: &str, style: Style) {
    let screen = canvas.area();
    let lines = wrap(text, screen.width.into());
    let top = y.min(screen.height.saturating_sub(lines.len() as u16));
    for (y, line) in (top..screen.height).zip(lines) {
        canvas.clear(Rect { y, height: 1, ..screen });
        canvas.centred(screen, y, &[Piece::new(line, style)]);
    }
}

/// Breaks a text between words, and at its own line ends. A word that is too long is cut into pieces.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (index, word) in text.lines().flat_map(|line| line.split(' ').enumerate()) {
        let signs: Vec<char> = word.chars().collect();
        match lines.last_mut() {
            Some(line) if index > 0 && line.chars().count() + signs.len() < width => *line += &format!(" {word}"),
            _ if signs.is_empty() => lines.push(String::new()),
            _ => lines.extend(signs.chunks(width.max(1)).map(String::from_iter)),
        }
    }
    lines
}

/// A cause, as a printable sentence of its own.
pub fn sentence(cause: impl ToString) -> String {
    text::sentence(text::printable(&cause.to_string()))
}
