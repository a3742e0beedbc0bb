//! The one table of keys, which feeds input, the help and the settings.

use std::fmt;

use minesweeper::play::text::quote;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Rows down and columns to the right.
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Jump(Direction),
    Page(Direction),
    Edge(Direction),
    NextClosed,
    PreviousClosed,
    Open,
    Flag,
    Chord,
    Undo,
    Pause,
    New,
    Retry,
    TakeBack,
    Hint,
    Why,
    Back,
    Map,
    Solve,
    Review,
    Slowest,
    Figures,
    Perfect,
    Train,
    Daily,
    Menu,
    History,
    Stats,
    Settings,
    Theme,
    Help,
    Quit,
}

pub struct ActionRow {
    pub action: Action,
    /// Its name in the settings file.
    pub name: &'static str,
    defaults: &'static str,
    pub help: &'static str,
}

const fn row(action: Action, name: &'static str, defaults: &'static str, help: &'static str) -> ActionRow {
    ActionRow { action, name, defaults, help }
}

use Direction::{Down, Left, Right, Up};

pub const TABLE: &[ActionRow] = &[
    row(Action::Open, "open", "space enter", "open, or chord"),
    row(Action::Flag, "flag", "f", "flag"),
    row(Action::Chord, "chord", "c", "chord"),
    row(Action::Undo, "undo", "u", "undo"),
    row(Action::Pause, "pause", "p", "pause"),
    row(Action::New, "new", "n f2", "new game"),
    row(Action::Retry, "retry", "r", "retry this board"),
    row(Action::TakeBack, "take_back", "U", "the last game again"),
    row(Action::Hint, "hint", "i", "hint, or more of it"),
    row(Action::Why, "why", "w", "why? the last move"),
    row(Action::Back, "back", "I W", "back in a reason"),
    row(Action::Map, "map", "x", "chances of a mine"),
    row(Action::Solve, "solve", "a", "the solver plays on"),
    row(Action::Review, "review", "v", "review the game"),
    row(Action::Slowest, "slowest", "S", "its slowest moves"),
    row(Action::Figures, "figures", "F", "its figures"),
    row(Action::Perfect, "perfect", "P", "its perfect game"),
    row(Action::Train, "train", "d", "lessons and drills"),
    row(Action::Daily, "daily", "D", "the daily board"),
    row(Action::Menu, "menu", "m esc", "menu, or back"),
    row(Action::History, "history", "b", "history"),
    row(Action::Stats, "stats", "o", "statistics"),
    row(Action::Settings, "settings", "s", "settings"),
    row(Action::Theme, "theme", "t", "next theme"),
    row(Action::Help, "help", "? f1", "help"),
    row(Action::Quit, "quit", "q", "quit"),
    row(Action::NextClosed, "next_closed", "tab", "next to decide"),
    row(Action::PreviousClosed, "previous_closed", "shift-tab", "previous one"),
    row(Action::Step(Left), "left", "h left", "go left"),
    row(Action::Step(Down), "down", "j down", "go down"),
    row(Action::Step(Up), "up", "k up", "go up"),
    row(Action::Step(Right), "right", "l right", "go right"),
    row(Action::Jump(Left), "jump_left", "H shift-left", "jump left"),
    row(Action::Jump(Down), "jump_down", "J shift-down", "jump down"),
    row(Action::Jump(Up), "jump_up", "K shift-up", "jump up"),
    row(Action::Jump(Right), "jump_right", "L shift-right", "jump right"),
    row(Action::Edge(Left), "row_start", "0 home", "start of row"),
    row(Action::Edge(Right), "row_end", "$ end", "end of row"),
    row(Action::Edge(Up), "top", "g", "top row"),
    row(Action::Edge(Down), "bottom", "G", "bottom row"),
    row(Action::Page(Up), "page_up", "pageup", "a screen up"),
    row(Action::Page(Down), "page_down", "pagedown", "a screen down"),
];

const NAMED: [(&str, KeyCode); 15] = [
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("tab", KeyCode::Tab),
    ("esc", KeyCode::Esc),
    ("backspace", KeyCode::Backspace),
    ("delete", KeyCode::Delete),
    ("insert", KeyCode::Insert),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

const MODIFIERS: [(&str, KeyModifiers); 3] =
    [("ctrl-", KeyModifiers::CONTROL), ("alt-", KeyModifiers::ALT), ("shift-", KeyModifiers::SHIFT)];

/// A key in the one form that is compared: Shift with a character is that character's capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };
    pub const REPAINT: Self = Self { code: KeyCode::Char('l'), modifiers: KeyModifiers::CONTROL };

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let unshifted = modifiers - KeyModifiers::SHIFT;
        let (code, modifiers) = match code {
            KeyCode::BackTab => (KeyCode::Tab, modifiers | KeyModifiers::SHIFT),
            KeyCode::Char(sign) if modifiers.contains(KeyModifiers::CONTROL) => {
                (KeyCode::Char(sign.to_ascii_lowercase()), unshifted)
            }
            KeyCode::Char(sign) if modifiers != unshifted => (KeyCode::Char(sign.to_ascii_uppercase()), unshifted),
            _ => (code, modifiers),
        };
        Self { code, modifiers }
    }

    /// Whether it is pressed without Ctrl or Alt.
    pub fn is_plain(self) -> bool {
        self.modifiers.is_empty()
    }

    fn parse(text: &str) -> Option<Self> {
        let lower = text.to_ascii_lowercase().replace('+', "-");
        if let Some(&(prefix, modifier)) =
            MODIFIERS.iter().find(|(prefix, _)| lower.starts_with(prefix) && text.len() < 32)
        {
            let key = Self::parse(&text[prefix.len()..])?;
            return Some(Self::new(key.code, key.modifiers | modifier));
        }
        let sign = text.parse().ok().filter(|sign: &char| !sign.is_control()).map(KeyCode::Char);
        let named = NAMED.iter().find(|(name, _)| *name == lower).map(|&(_, code)| code);
        let function =
            lower.strip_prefix('f').and_then(|number| number.parse().ok()).filter(|number| (1..=24).contains(number));
        Some(Self::new(sign.or(named).or(function.map(KeyCode::F))?, KeyModifiers::NONE))
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (prefix, _) in MODIFIERS.iter().filter(|(_, modifier)| self.modifiers.contains(*modifier)) {
            f.write_str(prefix)?;
        }
        match (NAMED.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, code) => code.fmt(f),
        }
    }
}

struct Binding {
    key: Key,
    row: &'static ActionRow,
    from_user: bool,
}

pub struct KeyMap(Vec<Binding>);

impl Default for KeyMap {
    fn default() -> Self {
        let bindings = |row: &'static ActionRow| {
            row.defaults.split(' ').filter_map(Key::parse).map(move |key| Binding { key, row, from_user: false })
        };
        Self(TABLE.iter().flat_map(bindings).collect())
    }
}

impl KeyMap {
    /// Gives an action these keys in place of its own, and takes them from the actions that had them by default.
    pub fn bind(&mut self, action: &str, keys: &[String]) -> Result<(), String> {
        let row = TABLE.iter().find(|row| row.name == action).ok_or_else(|| {
            let names: Vec<&str> = TABLE.iter().map(|row| row.name).collect();
            format!("{} is not an action: use one of {}", quote(action), names.join(", "))
        })?;
        self.0.retain(|binding| binding.row.action != row.action);
        for text in keys {
            let quoted = quote(text);
            let key = Key::parse(text).ok_or_else(|| {
                format!("{quoted} is not a key: use a character, or a name like space, f5 or ctrl-up")
            })?;
            if [Key::INTERRUPT, Key::SUSPEND, Key::REPAINT].contains(&key) {
                return Err(format!("{quoted} is reserved for the terminal"));
            }
            if let Some(other) = self.0.iter().find(|binding| binding.key == key && binding.from_user) {
                return Err(format!("{quoted} is already the key for {}", other.row.name));
            }
            self.0.retain(|binding| binding.key != key);
            self.0.push(Binding { key, row, from_user: true });
        }
        Ok(())
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.key == key).map(|binding| binding.row.action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = String> {
        self.0.iter().filter(move |binding| binding.row.action == action).map(|binding| binding.key.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_has_one_action_and_is_in_the_manual() {
        let map = KeyMap::default();
        let manual = include_str!("../../../../docs/playing.md");
        for row in TABLE {
            let line = manual.lines().find(|line| line.ends_with(&format!("| `{}` |", row.name))).expect(row.name);
            for text in row.defaults.split(' ') {
                let key = Key::parse(text).expect(text);
                assert_eq!((map.action(key), key.to_string().as_str()), (Some(row.action), text));
                assert!(line.contains(&format!("`{text}`")), "{line}");
            }
        }
    }

    #[test]
    fn keys_compare_however_they_are_written_or_reported() {
        let pressed = |code, modifiers| Some(Key::from(KeyEvent::new(code, modifiers)));
        assert_eq!(Key::parse("shift-h"), pressed(KeyCode::Char('H'), KeyModifiers::SHIFT));
        assert_eq!(Key::parse("H"), pressed(KeyCode::Char('H'), KeyModifiers::NONE));
        assert_eq!(Key::parse("Ctrl+X"), pressed(KeyCode::Char('x'), KeyModifiers::CONTROL));
        assert_eq!(Key::parse("shift-tab"), pressed(KeyCode::BackTab, KeyModifiers::SHIFT));
    }

    #[test]
    fn a_users_key_replaces_the_defaults_on_both_sides() {
        let mut map = KeyMap::default();
        map.bind("flag", &["space".to_owned()]).unwrap();
        assert_eq!(map.keys(Action::Flag).collect::<Vec<_>>(), ["space"]);
        assert_eq!(map.keys(Action::Open).collect::<Vec<_>>(), ["enter"]);
    }
}
