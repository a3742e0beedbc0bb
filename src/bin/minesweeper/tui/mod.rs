//! The full screen. It only translates input and draws: the rules are the library's.

mod app;
mod canvas;
mod events;
pub mod keys;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;
mod widgets;

use std::io::{self, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minesweeper::internal::MAX_SHOWN_ID;
use minesweeper::{Layout, Session};
use ratatui::crossterm::event::{Event, KeyEventKind, MouseEventKind};

use crate::args::Play;
use crate::games::{Boards, Games};
use crate::home;
use crate::settings::{Settings, Signs};
use app::{App, Preferences};
use events::Message;
use keys::Key;
use screens::menu::Menu;
use screens::menu_choice::MenuChoice;
use terminal::Screen;
use theme::Abilities;

/// Whether the terminal can move its cursor at all.
pub fn is_supported() -> bool {
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays until the player quits. Without `boards`, the start menu asks for them.
pub fn run(args: &Play, games: Games, boards: Option<Boards>) -> Result<()> {
    let (settings_file, menu_file) = (home::settings_file(), home::menu_file());
    let (mut settings, keys) = Settings::load(settings_file.as_deref())?;
    settings.theme = args.theme.unwrap_or(settings.theme);
    settings.signs = if args.ascii { Signs::Ascii } else { settings.signs };
    let choice = match &boards {
        Some(Boards::Dealt(spec)) => MenuChoice::from(*spec),
        _ => with_options(menu_file.as_deref().and_then(MenuChoice::load).unwrap_or_default(), args),
    };
    let preferences = Preferences { settings, keys, abilities: Abilities::detect(), settings_file, menu_file };
    let mut app = App::new(preferences, games, Menu::new(choice), boards);

    let messages = events::listen()?;
    let mut screen = Screen::take().context("cannot use the terminal; try --plain")?;
    event_loop(&mut app, &mut screen, &messages)?;
    drop(screen);
    Ok(app.session().map_or(Ok(()), print_result)?)
}

/// The remembered choice, with what the command line gave in its place.
fn with_options(mut choice: MenuChoice, args: &Play) -> MenuChoice {
    let (dimensions, mines) = (args.choice.dimensions(args.rules), args.choice.mines(args.rules));
    if dimensions.is_some() || mines.is_some() {
        choice.resize(dimensions.unwrap_or(minesweeper::Size::Small.into()));
        choice.mines = mines.unwrap_or(minesweeper::Difficulty::Easy.into());
        (choice.rules, choice.deal) = (args.rules, args.choice.deal(args.rules));
    }
    MenuChoice { deal: args.choice.deal.unwrap_or(choice.deal), ..choice }
}

/// Leaves a finished game's result and board ID in the shell, where they can be copied.
fn print_result(session: &Session) -> io::Result<()> {
    let mut output = io::stdout();
    if let Some(id) = session.layout().map(Layout::id).filter(|id| id.len() <= MAX_SHOWN_ID) {
        writeln!(output, "Board ID: {id}")?;
    }
    session.ending().map_or(Ok(()), |ending| writeln!(output, "{ending}"))
}

/// Sleeps until a message or the clock's next second, and draws once the queue is empty.
fn event_loop(app: &mut App, screen: &mut Screen, messages: &Receiver<Message>) -> Result<()> {
    let launched = Instant::now();
    let mut stale = true;
    while !app.quit {
        let mut message = messages.try_recv().ok();
        // A click is aimed at what the keys before it put on the screen.
        let aimed = matches!(&message, Some(Message::Input(Ok(Event::Mouse(mouse)))) if matches!(mouse.kind, MouseEventKind::Down(_)));
        if stale && (message.is_none() || aimed) {
            screen.draw(|buffer| app.draw(buffer, launched.elapsed()))?;
            stale = false;
        }
        message = message.or_else(|| match app.patience(launched.elapsed()) {
            Some(patience) => messages.recv_timeout(patience).ok(),
            None => messages.recv().ok(),
        });
        stale |= match message {
            Some(message) => handle(message, app, screen, launched.elapsed())?,
            None => true,
        };
    }
    Ok(())
}

/// Tells whether the screen may have changed.
fn handle(message: Message, app: &mut App, screen: &mut Screen, now: Duration) -> Result<bool> {
    match message {
        Message::Input(event) => match event.context("cannot read the terminal")? {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => match Key::from(key) {
                Key::INTERRUPT => app.quit = true,
                Key::REPAINT => screen.retake()?,
                #[cfg(unix)]
                Key::SUSPEND => {
                    screen.release();
                    events::suspend_job()?;
                }
                key => app.key(key, now),
            },
            Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => app.mouse(mouse, now),
            Event::Resize(..) => {}
            _ => return Ok(false),
        },
        Message::Suspend => {
            app.pause(now);
            screen.release();
            #[cfg(unix)]
            events::stop()?;
        }
        Message::Continue => {
            app.pause(now);
            screen.retake()?;
        }
        Message::Terminate(_signal) => {
            screen.release();
            app.quit = true;
            #[cfg(unix)]
            events::die(_signal)?;
        }
    }
    Ok(true)
}
