//! A review: what is shown of it.

use minesweeper::internal::capital;
use ratatui::layout::Rect;

use super::{ReviewPage, Showing};
use crate::settings::Settings;
use crate::tui::canvas::{self, Canvas, Piece};
use crate::tui::keys::{Action, Direction};
use crate::tui::pane::Scene;
use crate::tui::widgets::overlay::Overlay;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::timeline;

/// Of the line above the board, and of the heading with which it starts.
const WIDTH: u16 = 110;
const HEADING: u16 = 26;

impl ReviewPage {
    pub(super) fn draw_scene(&mut self, canvas: &mut Canvas, settings: &Settings) {
        let keys = [
            (Action::Step(Direction::Left), "back"),
            (Action::Step(Direction::Right), "next"),
            (Action::NextClosed, "mistake"),
            (Action::Slowest, "slow"),
            (Action::Pause, if matches!(self.showing, Showing::Replay(..)) { "stop" } else { "replay" }),
            (Action::Open, "play on"),
            (Action::Why, "why"),
            (Action::Map, "map"),
            (Action::Menu, "close"),
        ];
        let overlay = match &self.showing {
            Showing::Stages(stages, index) => Overlay::Marks(&stages[*index]),
            Showing::Map(analysis) => Overlay::Chances(analysis),
            Showing::Summary | Showing::Replay(..) => Overlay::None,
        };
        let panel = Some(Panel { least: 3, ..self.panel(canvas) });
        let scene = Scene { mines: self.game.layout(), overlay, panel, ..Scene::new(&self.game, &keys) };
        canvas.clear(canvas.area());
        if let Some(y) = self.pane.draw(canvas, settings, &scene) {
            self.draw_heading(canvas, Rect { y, ..canvas::middle(canvas.area(), WIDTH, 1) });
        }
    }

    fn panel(&self, canvas: &Canvas) -> Panel {
        match (&self.showing, self.current()) {
            (Showing::Stages(stages, 0), Some(judged)) => {
                let more = (stages.len() > 1).then(|| format!(" Press {} for the proof.", canvas.key(Action::Why)));
                Panel::new(capital(&format!("{judged:#}")), stages[0].caption().to_owned() + &more.unwrap_or_default())
            }
            (Showing::Stages(stages, index), _) => Panel::of_stage(stages, *index),
            (Showing::Map(analysis), _) => Panel::of_chances(analysis, self.game.view(), self.pane.cursor),
            (Showing::Replay(..), _) => Panel::new("Replay", "At the pace at which it was played."),
            (Showing::Summary, _) => {
                let summary = self.review.to_string();
                let (result, rest) = summary.split_once('\n').unwrap_or_default();
                Panel::new(result, rest)
            }
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, line: Rect) {
        let (moves, style) = (self.review.moves(), canvas.theme.accent);
        let (Some(place), Some(judged)) = (self.place, self.current()) else {
            return canvas.centred(line, 0, &[Piece::new(&self.about, style)]);
        };
        let heading = format!("Move {}/{} at {:.2} s", place + 1, moves.len(), judged.clock.as_secs_f64());
        canvas.line(line, 0, &[Piece::new(heading, style)]);
        let used = HEADING.min(line.width);
        timeline::draw(canvas, Rect { x: line.x + used, width: line.width - used, ..line }, moves, place);
    }
}
