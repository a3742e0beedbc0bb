//! A game: what is shown of it.

use std::time::Duration;

use minesweeper::internal::printable;
use minesweeper::{Figures, Mark, Rules, Stage, Status};
use ratatui::style::Style;

use super::Game;
use super::coaching::Help;
use crate::report::share_line;
use crate::settings::Settings;
use crate::tui::canvas::Canvas;
use crate::tui::keys::Action;
use crate::tui::pane::Scene;
use crate::tui::widgets::counters;
use crate::tui::widgets::overlay::Overlay;
use crate::tui::widgets::panel::Panel;

impl Game {
    pub fn draw(&mut self, canvas: &mut Canvas, settings: &Settings, now: Duration) {
        let (session, keys) = (&self.session, self.offered());
        let (overlay, panel) = match &self.help {
            _ if session.is_paused() => (Overlay::None, None),
            Help::None => (Overlay::None, None),
            Help::Map(analysis) => {
                (Overlay::Chances(analysis), Some(Panel::of_chances(analysis, session.view(), self.pane.cursor)))
            }
            Help::Hint(hint, index) => {
                (Overlay::Marks(&hint.stages()[*index]), Some(Panel::of_stage(hint.stages(), *index)))
            }
            Help::Solver(hint, _) => {
                let panel = Panel::new(format!("The solver plays: {}", hint.gist().title()), hint.gist().caption());
                (Overlay::Marks(hint.gist()), Some(Panel { least: 2, ..panel }))
            }
            Help::Loss(stages, Some(index)) if !self.uncovered => {
                (Overlay::Marks(&stages[*index]), Some(Panel::of_stage(stages, *index)))
            }
            // At first, a loss shows no mine but the one that exploded.
            Help::Loss(stages, _) => {
                let shows_safe = !self.uncovered && names_safe_cell(stages);
                (if shows_safe { Overlay::Marks(&stages[0]) } else { Overlay::None }, Some(in_short(stages)))
            }
        };
        let scene = Scene {
            mines: session.layout().filter(|_| self.uncovered || session.status() == Status::Won),
            hidden: session.is_paused(),
            overlay,
            title: self.ticket.daily.as_ref().map(|date| format!("daily {}", printable(date))),
            note: if session.is_assisted() { "assisted" } else { "" },
            message: self.message(canvas),
            panel,
            ..Scene::new(session, &keys)
        };
        if let Some(y) = self.pane.draw(canvas, settings, &scene) {
            counters::draw(canvas, y, session, now);
        }
    }

    fn offered(&self) -> Vec<(Action, &'static str)> {
        use Action::{Back, Flag, Hint, Map, Menu, New, Open, Pause, Quit, Retry, Review, Solve, Undo, Why};
        let (menu, quit, undo) = ((Menu, "menu"), (Quit, "quit"), (Undo, "undo"));
        let (open, flag, new, retry) = ((Open, "open"), (Flag, "flag"), (New, "new"), (Retry, "retry"));
        let mut keys = match (&self.help, self.session.status()) {
            _ if self.session.is_paused() => vec![(Pause, "resume"), new, menu, quit],
            (Help::Hint(hint, index), _) if index + 1 < hint.stages().len() => {
                vec![(Hint, "more"), (Back, "back"), open, flag, (Map, "map"), (Solve, "solve"), (Menu, "close")]
            }
            (Help::Hint(..), _) => vec![open, flag, (Back, "back"), (Menu, "close")],
            (Help::Map(_), _) => vec![open, flag, (Hint, "hint"), (Map, "close map")],
            (Help::Solver(..), _) => vec![(Solve, "stop")],
            (Help::Loss(..), _) => vec![new, retry, undo, (Why, "why"), (Review, "review"), menu, quit],
            (_, Status::Playing) => {
                vec![
                    open,
                    flag,
                    undo,
                    (Hint, "hint"),
                    (Pause, "pause"),
                    new,
                    menu,
                    quit,
                    (Map, "map"),
                    retry,
                    (Solve, "solve"),
                ]
            }
            _ => vec![new, retry, undo, (Review, "review"), menu, quit],
        };
        keys.retain(|(action, _)| {
            self.session.rules() != Rules::Basic || !matches!(action, Hint | Map | Solve | Review)
        });
        keys.push((Action::Help, "help"));
        keys
    }

    fn message(&self, canvas: &Canvas) -> Option<(String, Style)> {
        let (theme, glyphs) = (canvas.theme, canvas.theme.glyphs);
        Some(match (self.session.ending(), self.session.status()) {
            (Some(ending), Status::Won) => {
                let share = self.ticket.daily.as_ref().and_then(|date| share_line(date, &self.session));
                let figures = || Figures::of(&self.session).map(|figures| figures.to_string());
                (format!("{ending}\n{}", share.or_else(figures).unwrap_or_default()), theme.good)
            }
            (Some(ending), _) if self.uncovered => {
                let (exploded, mine, wrong) = (glyphs.exploded, glyphs.mine, glyphs.wrong_flag);
                (format!("{exploded} {ending}.  {mine} mine  {wrong} wrong flag"), theme.bad)
            }
            (Some(_), _) if matches!(self.help, Help::Loss(_, Some(_))) => return None,
            (Some(ending), _) => (format!("{ending}. Any key shows the mines."), theme.bad),
            (None, _) => match (&self.notice, self.session.start()) {
                (Some(notice), _) => (notice.clone(), theme.accent),
                (None, Some(start)) => (format!("This board starts at S, {start}."), theme.muted),
                (None, None) => return None,
            },
        })
    }
}

fn names_safe_cell(stages: &[Stage]) -> bool {
    stages[0].marks().any(|(_, mark)| mark == Mark::Safe)
}

/// The verdict on a loss; for a mine that could be known, with the end of its proof.
fn in_short(stages: &[Stage]) -> Panel {
    let reason =
        stages[1..].last().filter(|_| !names_safe_cell(stages)).map(|last| format!(" {last}")).unwrap_or_default();
    Panel::new(stages[0].title(), format!("{}{reason}", stages[0]))
}
