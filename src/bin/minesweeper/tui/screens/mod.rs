//! A file for each screen.

pub mod game;
mod game_layout;
pub mod help;
pub mod history;
pub mod menu;
pub mod menu_choice;
pub mod offer;
pub mod settings;
pub mod stats;

use super::keys::Action;
use super::page::{Page, Shared};

type Opener = fn(&mut Shared) -> Box<dyn Page>;

/// What opens the page that an action leads to, from the game or the menu.
pub fn page(action: Action) -> Option<Opener> {
    Some(match action {
        Action::Help => |_| Box::new(help::Help::default()),
        Action::Settings => |_| Box::new(settings::SettingsPage::default()),
        Action::History => |shared| Box::new(history::History::new(shared)),
        Action::Stats => |shared| Box::new(stats::Statistics::new(shared)),
        _ => return None,
    })
}
