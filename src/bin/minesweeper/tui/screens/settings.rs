//! The settings overlay.

use std::time::Duration;

use ratatui::style::Style;

use crate::settings::{ITEMS, Settings};
use crate::tui::canvas::{Canvas, Piece, Target};
use crate::tui::keys::Action;
use crate::tui::page::{Page, Shared, Step};
use crate::tui::widgets::popup;

#[derive(Default)]
pub struct SettingsPage {
    focus: usize,
}

impl Page for SettingsPage {
    fn act(&mut self, action: Action, shared: &mut Shared, _: Duration) -> Step {
        let (rows, columns) = match action {
            Action::Step(direction) => direction.offset(),
            Action::Open => (0, 1),
            _ => (0, 0),
        };
        shared.change(ITEMS[self.focus], columns);
        self.focus = self.focus.saturating_add_signed(rows).min(ITEMS.len() - 1);
        Step::close_if(matches!(action, Action::Menu | Action::Quit | Action::Help | Action::Settings))
    }

    fn click(&mut self, target: Target, shared: &mut Shared, _: Duration) -> Step {
        if let Target::Turn(focus, by) = target {
            self.focus = focus;
            shared.change(ITEMS[focus], by);
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, shared: &Shared, _: Duration) {
        draw(canvas, &shared.preferences.settings, self.focus);
    }
}

fn draw(canvas: &mut Canvas, settings: &Settings, focus: usize) {
    let theme = canvas.theme;
    let [.., left, right] = theme.glyphs.arrows;
    let mut lines = vec![vec![]];
    for (index, item) in ITEMS.iter().enumerate() {
        let (mark, style) = if index == focus { ('>', theme.selected) } else { (' ', Style::new()) };
        lines.push(vec![
            Piece::new(format!("{mark} "), theme.accent),
            Piece::plain(format!("{:22}", item.label)).on_click(Target::Turn(index, 0)),
            Piece::new(format!("{left} "), theme.muted).on_click(Target::Turn(index, -1)),
            Piece::new(format!("{:^14}", item.shown(settings)), style).on_click(Target::Turn(index, 1)),
            Piece::new(format!(" {right}"), theme.muted).on_click(Target::Turn(index, 1)),
        ]);
    }
    lines.extend([vec![], vec![Piece::new("  Keys are set in settings.toml.", theme.muted)]]);
    let shown = usize::from(canvas.area().height).saturating_sub(2);
    popup::draw(canvas, "Settings", &lines, (focus + 2).saturating_sub(shown));
}
