//! Which screen is up, and where keys and clicks go.

use std::path::PathBuf;
use std::time::Duration;

use minesweeper::{Input, Mines, Session, Spec};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target};
use super::keys::{Action, Direction, Key, KeyMap};
use super::screens::game::Game;
use super::screens::menu::Menu;
use super::screens::{self, help};
use super::theme::{Abilities, Theme};
use super::widgets::footer::sentence;
use crate::args::usual_deal;
use crate::games::{Boards, Games};
use crate::settings::{self, ITEMS, Item, Settings};

/// Cells scrolled by a notch of the wheel.
const WHEEL: isize = 3;

/// What the user has set up, and where it is kept.
pub struct Preferences {
    pub settings: Settings,
    pub keys: KeyMap,
    pub abilities: Abilities,
    pub settings_file: Option<PathBuf>,
    pub menu_file: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlay {
    Help { first_line: usize },
    Settings { focus: usize },
}

pub struct App {
    preferences: Preferences,
    games: Games,
    menu: Menu,
    game: Option<Game>,
    in_menu: bool,
    overlay: Option<Overlay>,
    /// Whether the game is paused only because something covers it.
    covered: bool,
    /// What the last frame made clickable.
    targets: Vec<(Rect, Target)>,
    pub quit: bool,
}

impl App {
    /// Starts in a game if its board is chosen already, and otherwise in the menu.
    pub fn new(preferences: Preferences, mut games: Games, menu: Menu, boards: Option<Boards>) -> Self {
        let game = boards.map(|boards| Game::new(games.start(&boards)));
        let in_menu = game.is_none();
        Self {
            preferences,
            games,
            menu,
            game,
            in_menu,
            overlay: None,
            covered: false,
            targets: Vec::new(),
            quit: false,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    /// How long the screen stays right without input: until the clock's next second.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let session = self.session().filter(|session| session.is_clock_running())?;
        Some(Duration::from_secs(1) - Duration::from_nanos(session.elapsed(now).subsec_nanos().into()))
    }

    /// Pauses until the player resumes, as on a suspend.
    pub fn pause(&mut self, now: Duration) {
        if let Some(game) = &mut self.game {
            game.interrupt(now);
        }
    }

    pub fn key(&mut self, key: Key, now: Duration) {
        if !(self.in_menu && self.overlay.is_none() && self.menu.type_in(key.code)) {
            self.act(self.preferences.keys.action(key), now);
        }
    }

    fn act(&mut self, action: Option<Action>, now: Duration) {
        match (action, self.overlay) {
            (Some(Action::Theme), _) => self.change(settings::THEME, 1),
            (Some(action), Some(overlay)) => self.overlay = self.act_on_overlay(overlay, action),
            (None, Some(_)) => {}
            (Some(Action::Quit), None) => self.quit = true,
            (Some(Action::Help), None) => self.overlay = Some(Overlay::Help { first_line: 0 }),
            (Some(Action::Settings), None) => self.overlay = Some(Overlay::Settings { focus: 0 }),
            (Some(Action::Menu), None) => self.in_menu = !self.in_menu || self.game.is_none(),
            (Some(Action::Open | Action::New), None) if self.in_menu => self.play_choice(),
            (_, None) if self.in_menu => action.into_iter().for_each(|action| self.menu.act(action)),
            (_, None) => self.act_on_game(action, now),
        }
        self.pause_while_covered(now);
    }

    fn pause_while_covered(&mut self, now: Duration) {
        let Some(game) = &mut self.game else { return };
        if self.in_menu || self.overlay.is_some() {
            self.covered |= game.interrupt(now);
        } else if std::mem::take(&mut self.covered) && game.session.is_paused() {
            game.apply(Input::Resume, now);
        }
    }

    /// The overlay afterwards; `None` closes it.
    fn act_on_overlay(&mut self, overlay: Overlay, action: Action) -> Option<Overlay> {
        let (rows, columns) = match (action, overlay) {
            (Action::Step(direction), _) => direction.offset(),
            (Action::Page(direction), Overlay::Help { .. }) => (direction.offset().0 * 10, 0),
            (Action::Open, Overlay::Settings { .. }) => (0, 1),
            (Action::Menu | Action::Quit | Action::Help | Action::Settings | Action::Open, _) => return None,
            _ => (0, 0),
        };
        Some(match overlay {
            Overlay::Help { first_line } => Overlay::Help { first_line: first_line.saturating_add_signed(rows) },
            Overlay::Settings { focus } => {
                self.change(ITEMS[focus], columns);
                Overlay::Settings { focus: focus.saturating_add_signed(rows).min(ITEMS.len() - 1) }
            }
        })
    }

    fn act_on_game(&mut self, action: Option<Action>, now: Duration) {
        let Some(game) = &mut self.game else { return };
        match action {
            Some(Action::Retry) => *game = Game::new(game.session.retry()),
            Some(Action::New) => {
                // After a board that was given comes one of the same size and count.
                let (view, rules) = (game.session.view(), game.session.rules());
                let alike = || Spec::new(view.dimensions(), Mines::Count(view.mine_count()), rules, usual_deal(rules));
                match game.session.record().spec().map_or_else(alike, Ok) {
                    Ok(spec) => *game = Game::new(self.games.start(&Boards::Dealt(spec))),
                    Err(_) => self.in_menu = true,
                }
            }
            _ => game.key(action, self.preferences.settings.habits(), now),
        }
    }

    fn play_choice(&mut self) {
        let Ok(spec) = self.menu.choice.spec() else { return };
        self.game = Some(Game::new(self.games.start(&Boards::Dealt(spec))));
        self.in_menu = false;
        if let Some(Err(error)) = self.preferences.menu_file.as_ref().map(|file| self.menu.choice.save(file)) {
            self.tell(format!("this choice cannot be remembered: {error:#}"));
        }
    }

    fn change(&mut self, item: Item, by: isize) {
        let Preferences { settings, settings_file, .. } = &mut self.preferences;
        if by != 0
            && let Err(error) = item.turn(settings, by, settings_file.as_deref())
        {
            self.tell(format!("this setting is not saved: {error:#}"));
        }
    }

    fn tell(&mut self, cause: String) {
        match &mut self.game {
            Some(game) if !self.in_menu => game.notice = Some(sentence(cause)),
            _ => self.menu.notice = Some(sentence(cause)),
        }
    }

    pub fn mouse(&mut self, event: MouseEvent, now: Duration) {
        let sideways = event.modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
        let wheel = match event.kind {
            MouseEventKind::ScrollUp if !sideways => Some(Direction::Up),
            MouseEventKind::ScrollDown if !sideways => Some(Direction::Down),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => Some(Direction::Left),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => Some(Direction::Right),
            _ => None,
        };
        let under = self.targets.iter().rev().find(|(area, _)| area.contains((event.column, event.row).into()));
        let under = under.map(|&(_, target)| target);
        let game = self.game.as_mut().filter(|_| !self.in_menu && self.overlay.is_none());
        match (wheel, under, game) {
            (Some(direction), _, Some(game)) => game.scroll(direction, WHEEL),
            (Some(direction), Some(Target::Turn(row, _)), None) => {
                self.menu.turn(row, direction.offset().1 - direction.offset().0);
            }
            (Some(direction), _, None) => self.act(Some(Action::Step(direction)), now),
            (None, Some(target), _) if event.kind == MouseEventKind::Down(MouseButton::Left) => self.click(target, now),
            (None, _, Some(game)) => game.mouse(event, self.preferences.settings.habits(), now),
            (None, _, None) => {}
        }
    }

    fn click(&mut self, target: Target, now: Duration) {
        match target {
            Target::Action(action) => self.act(Some(action), now),
            Target::Scroll(direction) => self.game.iter_mut().for_each(|game| game.scroll(direction, 2 * WHEEL)),
            Target::Pick(row, index) => self.menu.pick(row, index),
            Target::Turn(row, by) => self.menu.turn(row, by),
            Target::Setting(focus, by) => {
                self.overlay = Some(Overlay::Settings { focus });
                self.change(ITEMS[focus], by);
            }
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Duration) {
        let Preferences { settings, keys, abilities, .. } = &self.preferences;
        let theme = &Theme::new(settings, *abilities);
        let mut canvas = Canvas { buffer, theme, keys, targets: Vec::new() };
        if canvas.area().is_empty() {
            return;
        }
        canvas.clear(canvas.area());
        match &mut self.game {
            Some(game) if !self.in_menu => game.draw(&mut canvas, settings, now),
            game => self.menu.draw(&mut canvas, game.is_some()),
        }
        match &mut self.overlay {
            Some(Overlay::Help { first_line }) => *first_line = help::draw(&mut canvas, *first_line),
            Some(Overlay::Settings { focus }) => screens::settings::draw(&mut canvas, settings, *focus),
            None => {}
        }
        self.targets = canvas.targets;
    }
}
