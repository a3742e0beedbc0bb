//! A box of labelled values, each with arrows to step through them.

use ratatui::style::Style;

use super::popup;
use crate::tui::canvas::{Canvas, Piece, Target};

/// `rows` are labels and values, and `width` is that of the values.
pub fn draw(canvas: &mut Canvas, title: &str, rows: &[(&str, String)], width: usize, focus: usize, note: Piece) {
    let theme = canvas.theme;
    let [.., left, right] = theme.glyphs.arrows;
    let labels = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let mut lines = vec![vec![]];
    for (index, (label, value)) in rows.iter().enumerate() {
        let (mark, style) = if index == focus { ('>', theme.selected) } else { (' ', Style::new()) };
        lines.push(vec![
            Piece::new(format!("{mark} "), theme.accent),
            Piece::plain(format!("{label:labels$} ")).on_click(Target::Turn(index, 0)),
            Piece::new(format!("{left} "), theme.muted).on_click(Target::Turn(index, -1)),
            Piece::new(format!("{value:^width$}"), style).on_click(Target::Turn(index, 1)),
            Piece::new(format!(" {right}"), theme.muted).on_click(Target::Turn(index, 1)),
        ]);
    }
    lines.extend([vec![], vec![Piece::plain("  "), note]]);
    let shown = usize::from(canvas.area().height).saturating_sub(2);
    popup::draw(canvas, title, &lines, (focus + 2).saturating_sub(shown));
}
