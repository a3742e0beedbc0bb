//! The settings overlay.

use ratatui::style::Style;

use crate::settings::{ITEMS, Settings};
use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::widgets::popup;

pub fn draw(canvas: &mut Canvas, settings: &Settings, focus: usize) {
    let theme = canvas.theme;
    let [.., left, right] = theme.glyphs.arrows;
    let mut lines = vec![vec![]];
    for (index, item) in ITEMS.iter().enumerate() {
        let (mark, style) = if index == focus { ('>', theme.selected) } else { (' ', Style::new()) };
        lines.push(vec![
            Piece::new(format!("{mark} "), theme.accent),
            Piece::plain(format!("{:22}", item.label)).on_click(Target::Setting(index, 0)),
            Piece::new(format!("{left} "), theme.muted).on_click(Target::Setting(index, -1)),
            Piece::new(format!("{:^14}", item.shown(settings)), style).on_click(Target::Setting(index, 1)),
            Piece::new(format!(" {right}"), theme.muted).on_click(Target::Setting(index, 1)),
        ]);
    }
    lines.extend([vec![], vec![Piece::new("  Keys are set in settings.toml.", theme.muted)]]);
    let shown = usize::from(canvas.area().height).saturating_sub(2);
    popup::draw(canvas, "Settings", &lines, (focus + 2).saturating_sub(shown));
}
