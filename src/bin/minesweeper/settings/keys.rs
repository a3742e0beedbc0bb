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

pub struct Entry {
    pub action: Action,
    /// Its name in the settings file.
    pub name: &'static str,
    defaults: &'static str,
    pub help: &'static str,
}

const fn entry(action: Action, name: &'static str, defaults: &'static str, help: &'static str) -> Entry {
    Entry { action, name, defaults, help }
}

use Direction::{Down, Left, Right, Up};

pub const TABLE: &[Entry] = &[
    entry(Action::Open, "open", "space enter", "open, or chord"),
    entry(Action::Flag, "flag", "f", "flag"),
    entry(Action::Chord, "chord", "c", "chord"),
    entry(Action::Undo, "undo", "u", "undo"),
    entry(Action::Pause, "pause", "p", "pause"),
    entry(Action::New, "new", "n f2", "new game"),
    entry(Action::Retry, "retry", "r", "retry this board"),
    entry(Action::TakeBack, "take_back", "U", "the last game again"),
    entry(Action::Hint, "hint", "i", "hint, or more of it"),
    entry(Action::Why, "why", "w", "why? the last move"),
    entry(Action::Back, "back", "I W", "back in a reason"),
    entry(Action::Map, "map", "x", "chances of a mine"),
    entry(Action::Solve, "solve", "a", "the solver plays on"),
    entry(Action::Review, "review", "v", "review the game"),
    entry(Action::Slowest, "slowest", "S", "its slowest moves"),
    entry(Action::Figures, "figures", "F", "its figures"),
    entry(Action::Perfect, "perfect", "P", "its perfect game"),
    entry(Action::Train, "train", "d", "lessons and drills"),
    entry(Action::Daily, "daily", "D", "the daily board"),
    entry(Action::Menu, "menu", "m esc", "menu, or back"),
    entry(Action::History, "history", "b", "history"),
    entry(Action::Stats, "stats", "o", "statistics"),
    entry(Action::Settings, "settings", "s", "settings"),
    entry(Action::Theme, "theme", "t", "next theme"),
    entry(Action::Help, "help", "? f1", "help"),
    entry(Action::Quit, "quit", "q", "quit"),
    entry(Action::NextClosed, "next_closed", "tab", "next to decide"),
    entry(Action::PreviousClosed, "previous_closed", "shift-tab", "previous one"),
    entry(Action::Step(Left), "left", "h left", "go left"),
    entry(Action::Step(Down), "down", "j down", "go down"),
    entry(Action::Step(Up), "up", "k up", "go up"),
    entry(Action::Step(Right), "right", "l right", "go right"),
    entry(Action::Jump(Left), "jump_left", "H shift-left", "jump left"),
    entry(Action::Jump(Down), "jump_down", "J shift-down", "jump down"),
    entry(Action::Jump(Up), "jump_up", "K shift-up", "jump up"),
    entry(Action::Jump(Right), "jump_right", "L shift-right", "jump right"),
    entry(Action::Edge(Left), "row_start", "0 home", "start of row"),
    entry(Action::Edge(Right), "row_end", "$ end", "end of row"),
    entry(Action::Edge(Up), "top", "g", "top row"),
    entry(Action::Edge(Down), "bottom", "G", "bottom row"),
    entry(Action::Page(Up), "page_up", "pageup", "a screen up"),
    entry(Action::Page(Down), "page_down", "pagedown", "a screen down"),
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
    entry: &'static Entry,
    from_user: bool,
}

pub struct KeyMap(Vec<Binding>);

impl Default for KeyMap {
    fn default() -> Self {
        let bindings = |entry: &'static Entry| {
            entry.defaults.split(' ').filter_map(Key::parse).map(move |key| Binding { key, entry, from_user: false })
        };
        Self(TABLE.iter().flat_map(bindings).collect())
    }
}

impl KeyMap {
    /// Gives an action these keys in place of its own, and takes them from the actions that had them by default.
    pub fn bind(&mut self, action: &str, keys: &[String]) -> Result<(), String> {
        let entry = TABLE.iter().find(|entry| entry.name == action).ok_or_else(|| {
            let names: Vec<&str> = TABLE.iter().map(|entry| entry.name).collect();
            format!("{} is not an action: use one of {}", quote(action), names.join(", "))
        })?;
        self.0.retain(|binding| binding.entry.action != entry.action);
        for text in keys {
            let quoted = quote(text);
            let key = Key::parse(text).ok_or_else(|| {
                format!("{quoted} is not a key: use a character, or a name like space, f5 or ctrl-up")
            })?;
            if [Key::INTERRUPT, Key::SUSPEND, Key::REPAINT].contains(&key) {
                return Err(format!("{quoted} is reserved for the terminal"));
            }
            if let Some(other) = self.0.iter().find(|binding| binding.key == key && binding.from_user) {
                return Err(format!("{quoted} is already the key for {}", other.entry.name));
            }
            self.0.retain(|binding| binding.key != key);
            self.0.push(Binding { key, entry, from_user: true });
        }
        Ok(())
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.key == key).map(|binding| binding.entry.action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = String> {
        self.0.iter().filter(move |binding| binding.entry.action == action).map(|binding| binding.key.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_has_one_action_and_is_in_the_manual() {
        let (map, manual) = (KeyMap::default(), include_str!("../../../../docs/playing.md"));
        for entry in TABLE {
            let row = manual.lines().find(|line| line.ends_with(&format!("| `{}` |", entry.name))).expect(entry.name);
            for text in entry.defaults.split(' ') {
                let key = Key::parse(text).expect(text);
                assert_eq!((map.action(key), key.to_string().as_str()), (Some(entry.action), text));
                assert!(row.contains(&format!("`{text}`")), "{row}");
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
