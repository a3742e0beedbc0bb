//! Where clicks and the wheel go.

use std::time::Duration;

use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::App;
use crate::tui::canvas::Target;
use crate::tui::keys::{Action, Direction};
use crate::tui::screens::menu::Row;

/// Cells scrolled by a notch of the wheel.
const WHEEL: isize = 3;

impl App {
    pub fn mouse(&mut self, event: MouseEvent, now: Duration) {
        let under = self.targets.iter().rev().find(|(area, _)| area.contains((event.column, event.row).into()));
        let under = under.map(|&(_, target)| target);
        let game = self.game.as_mut().filter(|_| !self.in_menu && self.pages.is_empty());
        match (wheel(event), under, game) {
            (Some(direction), _, Some(game)) => game.pane.scroll(direction, WHEEL),
            (Some(direction), Some(Target::Turn(row, _)), None) if self.pages.is_empty() => {
                self.menu.turn(Row::at(row), direction.offset().1 - direction.offset().0);
            }
            (Some(direction), _, None) => self.act(Some(Action::Step(direction)), now),
            (None, Some(target), _) if event.kind == MouseEventKind::Down(MouseButton::Left) => self.click(target, now),
            (None, _, Some(game)) => game.mouse(event, self.shared.preferences.settings.habits(), now),
            (None, _, None) => {
                let step = self.pages.last_mut().map(|page| page.mouse(event, &self.shared));
                step.into_iter().for_each(|step| self.follow(step, now));
            }
        }
        self.settle(now);
    }

    fn click(&mut self, target: Target, now: Duration) {
        match (target, self.pages.last_mut()) {
            (Target::Action(action), _) => self.act(Some(action), now),
            (_, Some(page)) => {
                let step = page.click(target, &mut self.shared, now);
                self.follow(step, now);
            }
            (Target::Scroll(direction), None) => {
                self.game.iter_mut().for_each(|game| game.pane.scroll(direction, 2 * WHEEL))
            }
            (Target::Pick(row, index), None) => self.menu.pick(Row::at(row), index),
            (Target::Turn(row, by), None) => self.menu.turn(Row::at(row), by),
            (_, None) => {}
        }
    }
}

/// Where a turn of the wheel scrolls to.
fn wheel(event: MouseEvent) -> Option<Direction> {
    let sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
    match event.kind {
        MouseEventKind::ScrollUp if !sideways => Some(Direction::Up),
        MouseEventKind::ScrollDown if !sideways => Some(Direction::Down),
        MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Direction::Left),
        MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Direction::Right),
        _ => None,
    }
}
