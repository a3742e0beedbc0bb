//! Which screen is up, and where keys and clicks go.

mod mouse;

use std::time::Duration;

use minesweeper::{Input, Mines, Spec};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Target};
use super::keys::{Action, Key};
use super::page::{Page, Preferences, Shared, Step};
use super::screens;
use super::screens::game::Game;
use super::screens::menu::Menu;
use super::screens::offer::Offer;
use super::theme::Theme;
use super::widgets::banner;
use super::widgets::footer::sentence;
use crate::args::usual_deal;
use crate::games::{Boards, Clock, Games, Start};
use crate::report;
use crate::settings;
use crate::store::{Keeper, Saved, Ticket};

pub struct App {
    shared: Shared,
    games: Games,
    clock: Clock,
    menu: Menu,
    game: Option<Game>,
    in_menu: bool,
    /// The topmost last.
    pages: Vec<Box<dyn Page>>,
    /// Whether the run began with a page, not with the menu or a game.
    alone: bool,
    /// Whether the game is paused only because something covers it.
    covered: bool,
    /// What the last frame made clickable.
    targets: Vec<(Rect, Target)>,
    last_press: Option<mouse::Press>,
    pub quit: bool,
}

impl App {
    pub fn new(preferences: Preferences, keeper: Keeper, games: Games, menu: Menu, start: Start) -> Self {
        let mut app = Self {
            shared: Shared { preferences, keeper, playing: None, notice: None },
            games,
            clock: Clock::at(Duration::ZERO),
            menu,
            game: None,
            in_menu: true,
            pages: Vec::new(),
            alone: false,
            covered: false,
            targets: Vec::new(),
            last_press: None,
            quit: false,
        };
        match start {
            Start::Ask => {}
            Start::Offer(saved) => app.pages.push(Box::new(Offer::new(saved))),
            Start::Resume(saved) => app.resume(*saved, Duration::ZERO),
            Start::New(boards) => app.start(&boards, Duration::ZERO),
        }
        app.settle(app.now());
        app
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// A sentence, while nothing is being saved.
    pub fn warning(&self) -> Option<String> {
        self.shared.keeper.warning()
    }

    /// Brings the history up to date with the game.
    pub fn save(&mut self, now: Duration) {
        if let Some(game) = &mut self.game {
            self.shared.keeper.save(&mut game.ticket, &game.session, now);
            self.shared.playing = game.ticket.number();
        }
    }

    /// How long the screen stays right without input: until the clock's next second, or a move that is due.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let running = self.game().map(|game| &game.session).filter(|session| session.is_clock_running());
        let second =
            running.map(|session| Duration::from_secs(1) - Duration::new(0, session.elapsed(now).subsec_nanos()));
        let due = self.pages.last().map_or_else(|| self.game()?.due(), |page| page.due());
        second.into_iter().chain(due.map(|due| due.saturating_sub(now))).min()
    }

    /// Makes the moves that are due: the solver's, or those of a replay.
    pub fn tick(&mut self, now: Duration) {
        self.game.iter_mut().for_each(|game| game.tick(now));
        self.pages.last_mut().into_iter().for_each(|page| page.tick(now));
    }

    /// Starts with this page, and ends with it unless it leads to a game.
    pub fn open_alone(&mut self, page: Box<dyn Page>) {
        (self.pages, self.alone) = (vec![page], true);
    }

    /// Pauses until the player resumes, as on a suspend.
    pub fn pause(&mut self, now: Duration) {
        if let Some(game) = &mut self.game {
            game.interrupt(now);
        }
        self.save(now);
    }

    /// Shows a sentence until the next input.
    pub fn tell(&mut self, notice: &str, now: Duration) {
        self.shared.notice = Some(notice.to_owned());
        self.settle(now);
    }

    pub fn key(&mut self, key: Key, now: Duration) {
        self.last_press = None;
        if !(self.in_menu && self.pages.is_empty() && self.menu.type_in(key.code)) {
            let meaning = self.pages.last().and_then(|page| page.meaning(key));
            self.act(meaning.or(self.shared.preferences.keys.action(key)), now);
        }
        self.settle(now);
    }

    fn act(&mut self, action: Option<Action>, now: Duration) {
        match (action, self.pages.last_mut()) {
            (Some(Action::Theme), _) => self.shared.change(settings::THEME, 1),
            (Some(action), Some(page)) => {
                let step = page.act(action, &mut self.shared, now);
                self.follow(step, now);
            }
            (None, Some(_)) => {}
            (Some(Action::Quit), None) => self.quit = true,
            (Some(Action::Menu), None) if self.in_menu => self.in_menu = self.game.is_none(),
            (Some(Action::Menu), None) => self.in_menu = !self.game.as_mut().is_some_and(Game::dismiss),
            (Some(Action::Daily), None) => match Boards::today() {
                // Starting again would give up the only try that counts.
                Ok(boards) if self.game().is_some_and(|game| game.is_unfinished_daily(&boards)) => self.in_menu = false,
                Ok(boards) => self.start(&boards, now),
                Err(error) => self.shared.notice = Some(sentence(error)),
            },
            (Some(Action::Open | Action::New), None) if self.in_menu => self.play_choice(now),
            _ => {
                // A page may read the history, which must hold the game as it is.
                let page = action.and_then(screens::page).map(|open| {
                    self.save(now);
                    open(&mut self.shared, self.game.as_ref().filter(|_| !self.in_menu).map(|game| &game.session))
                });
                match page {
                    Some(Ok(page)) => self.pages.push(page),
                    Some(Err(error)) => self.shared.notice = Some(sentence(error)),
                    None if self.in_menu => action.into_iter().for_each(|action| self.menu.act(action)),
                    None => self.act_on_game(action, now),
                }
            }
        }
    }

    fn follow(&mut self, step: Step, now: Duration) {
        match step {
            Step::Stay => {}
            Step::Close => {
                self.pages.pop();
                self.quit = self.alone && self.pages.is_empty() && self.game.is_none();
            }
            Step::Open(page) => self.pages.push(page),
            Step::Replace(page) => {
                self.pages.pop();
                self.pages.push(page);
            }
            Step::Pass(action) => {
                self.pages.pop();
                self.act(Some(action), now);
            }
            Step::Resume(saved) => self.resume(*saved, now),
            Step::Quit => self.quit = true,
        }
    }

    /// After each input: shows a notice, and pauses the game for as long as it is covered.
    fn settle(&mut self, now: Duration) {
        match (self.shared.notice.take(), &mut self.game) {
            (None, _) => {}
            (notice, Some(game)) if !self.in_menu => game.notice = notice,
            (notice, _) => self.menu.notice = notice,
        }
        let Some(game) = &mut self.game else { return };
        if game.session.is_clock_running()
            && game.session.record().latest() == now
            && game.session.elapsed(now).is_zero()
        {
            // This was the first open. The time that its deal took is not the player's.
            self.clock = Clock::at(now);
        }
        if self.in_menu || !self.pages.is_empty() {
            self.covered |= game.interrupt(now);
        } else if std::mem::take(&mut self.covered) && game.session.is_paused() {
            game.apply(Input::Resume, now);
        }
    }

    fn act_on_game(&mut self, action: Option<Action>, now: Duration) {
        let Some(game) = &mut self.game else { return };
        match action {
            Some(Action::Retry) => {
                let again = Game::new(game.session.retry(), Ticket::new(game.ticket.daily.clone()));
                self.give_up(now);
                self.game = Some(again);
            }
            Some(Action::New) => {
                // After a board that was given comes one of the same size and count.
                let (view, rules) = (game.session.view(), game.session.rules());
                let alike = || Spec::new(view.dimensions(), Mines::Count(view.mine_count()), rules, usual_deal(rules));
                match game.session.record().spec().map_or_else(alike, Ok) {
                    Ok(spec) => self.start(&Boards::Dealt(spec), now),
                    Err(_) => self.in_menu = true,
                }
            }
            _ => game.key(action, self.shared.preferences.settings.habits(), now),
        }
    }

    fn play_choice(&mut self, now: Duration) {
        let Ok(spec) = self.menu.choice.spec() else { return };
        self.start(&Boards::Dealt(spec), now);
        if let Some(Err(error)) = self.shared.preferences.menu_file.as_ref().map(|file| self.menu.choice.save(file)) {
            self.shared.notice = Some(sentence(format!("this choice cannot be remembered: {error:#}")));
        }
    }

    /// Drops the game. If it is still being played, it counts as given up.
    fn give_up(&mut self, now: Duration) {
        if let Some(Game { session, ticket, .. }) = self.game.take() {
            self.shared.keeper.close(ticket, &session, now);
        }
    }

    fn start(&mut self, boards: &Boards, now: Duration) {
        self.give_up(now);
        let (mut session, ticket) = (self.games.start(boards), Ticket::new(boards.date()));
        if self.shared.keeper.mark_if_known(&ticket, &mut session) {
            self.shared.notice = Some(report::DAILY_AGAIN.to_owned());
        }
        (self.game, self.in_menu) = (Some(Game::new(session, ticket)), false);
    }

    /// The game that this one replaces stays unfinished.
    fn resume(&mut self, Saved { session, ticket, left }: Saved, now: Duration) {
        self.save(now);
        let mut game = Game::new(session, ticket);
        if game.session.is_paused() {
            game.apply(Input::Resume, left);
        }
        (self.game, self.in_menu, self.clock) = (Some(game), false, Clock::at(left));
        self.pages.clear();
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Duration) {
        let Preferences { settings, keys, abilities, .. } = &self.shared.preferences;
        let theme = &Theme::new(settings, *abilities);
        let mut canvas = Canvas { buffer, theme, keys, targets: Vec::new() };
        if canvas.area().is_empty() {
            return;
        }
        canvas.clear(canvas.area());
        banner::draw_under(&mut canvas, self.shared.keeper.warning(), |canvas| {
            match &mut self.game {
                Some(game) if !self.in_menu => game.draw(canvas, settings, now),
                game => self.menu.draw(canvas, game.is_some()),
            }
            self.pages.iter_mut().for_each(|page| page.draw(canvas, &self.shared, now));
        });
        self.targets = canvas.targets;
    }
}
