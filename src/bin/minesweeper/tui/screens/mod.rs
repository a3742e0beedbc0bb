//! A file for each screen.

pub mod game;
mod game_layout;
pub mod help;
pub mod menu;
pub mod menu_choice;
pub mod settings;
