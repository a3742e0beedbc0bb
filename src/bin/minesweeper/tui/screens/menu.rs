//! The start menu.

mod draw;

use minesweeper::play::text::mine_share;
use minesweeper::{Deal, Density, Difficulty, Dimensions, Level, Mines, Preset, Rules, Size, Spec};
use ratatui::crossterm::event::KeyCode;

use super::menu_choice::MenuChoice;
use crate::args::usual_deal;
use crate::settings::turned;
use crate::tui::keys::{Action, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Preset,
    Difficulty,
    Size,
    Width,
    Height,
    Mines,
    Rules,
    Deal,
    Level,
}

impl Row {
    /// The row that `as usize` turns into this index.
    pub fn at(index: usize) -> Self {
        GROUPS.concat()[index]
    }
}

/// From top to bottom, with a blank line between the groups.
const GROUPS: [&[Row]; 4] = [
    &[Row::Preset],
    &[Row::Difficulty, Row::Size],
    &[Row::Width, Row::Height, Row::Mines],
    &[Row::Rules, Row::Deal, Row::Level],
];

/// One of a row's values: its label, whether it is chosen, and the choice that picking it makes.
struct Value {
    label: String,
    chosen: bool,
    choice: MenuChoice,
}

pub struct Menu {
    pub choice: MenuChoice,
    focus: Row,
    /// Whether the next digit adds to the number, rather than replacing it.
    typing: bool,
    pub notice: Option<String>,
}

impl Menu {
    pub fn new(choice: MenuChoice) -> Self {
        let mut menu = Self { choice, focus: Row::Preset, typing: false, notice: None };
        let is_chosen = |row: &Row| menu.values(*row).iter().any(|value| value.chosen);
        menu.focus = [Row::Preset, Row::Difficulty].into_iter().find(is_chosen).unwrap_or(Row::Width);
        menu
    }

    /// Empty for a row that holds a number.
    fn values(&self, row: Row) -> Vec<Value> {
        let now = self.choice;
        let board = |dimensions, mines| {
            let mut choice = MenuChoice { mines, ..now };
            choice.resize(dimensions);
            choice
        };
        let preset = |preset: &Preset| {
            let choice = board(preset.dimensions(), Mines::Count(preset.mine_count()));
            let label = format!("{preset} {}", mine_share(preset.mine_count(), preset.dimensions()));
            Value { label, chosen: choice == now, choice }
        };
        // A difficulty and a size go together: picking one brings the other along, unless that is set already.
        let is_graded = matches!(now.mines, Mines::Chance(_));
        let is_preset = Preset::ALL.iter().any(|one| preset(one).chosen);
        let difficulty = |&difficulty: &Difficulty| {
            let mines = difficulty.into();
            let choice = if is_preset { board(Size::Small.into(), mines) } else { MenuChoice { mines, ..now } };
            Value { label: format!("{difficulty} {}", Density::from(difficulty)), chosen: now.mines == mines, choice }
        };
        let size = |&size: &Size| Value {
            label: format!("{size} {}", Dimensions::from(size)),
            chosen: now.has_size(size.into()),
            choice: board(size.into(), if is_graded { now.mines } else { Difficulty::Easy.into() }),
        };
        let rules = |&rules: &Rules| {
            let choice = match rules {
                _ if rules == now.rules => now,
                Rules::Basic => Spec::BASIC.into(),
                _ if now == Spec::BASIC.into() => MenuChoice::default(),
                _ => MenuChoice { rules, deal: usual_deal(rules), level: None, ..now },
            };
            Value { label: rules.to_string(), chosen: rules == now.rules, choice }
        };
        let deal = |&deal: &Deal| Value {
            label: deal.to_string(),
            chosen: deal == now.deal,
            choice: MenuChoice { deal, level: now.level.filter(|_| deal == Deal::NoGuess), ..now },
        };
        // A level brings the no-guess deal along.
        let level = |level: Option<Level>| Value {
            label: level.map_or("any", Level::name).to_owned(),
            chosen: level == now.level,
            choice: MenuChoice { level, deal: level.map_or(now.deal, |_| Deal::NoGuess), ..now },
        };
        match row {
            Row::Preset => Preset::ALL.iter().map(preset).collect(),
            Row::Difficulty => Difficulty::ALL.iter().map(difficulty).collect(),
            Row::Size => Size::ALL.iter().map(size).collect(),
            Row::Rules => Rules::ALL.iter().map(rules).collect(),
            Row::Deal => Deal::ALL.iter().map(deal).collect(),
            Row::Level => [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(level).collect(),
            Row::Width | Row::Height | Row::Mines => Vec::new(),
        }
    }

    /// Changes the number in the focused row, if it holds one.
    fn edit(&mut self, change: impl Fn(usize) -> usize) {
        let choice = &mut self.choice;
        match (self.focus, choice.mines) {
            (Row::Width, _) => choice.width = change(choice.width).min(9999),
            (Row::Height, _) => choice.height = change(choice.height).min(9999),
            (Row::Mines, Mines::Count(count)) => choice.mines = Mines::Count(change(count).min(999_999)),
            (Row::Mines, _) => choice.mines = Mines::Count(change(choice.spec().map_or(0, |spec| spec.mean_count()))),
            _ => {}
        }
    }

    pub fn pick(&mut self, row: Row, index: usize) {
        (self.focus, self.typing, self.notice) = (row, false, None);
        if let Some(value) = self.values(row).get(index) {
            self.choice = value.choice;
        }
    }

    pub fn turn(&mut self, row: Row, by: isize) {
        let values = self.values(row);
        let next = |index: usize| (index as isize + by).rem_euclid(values.len() as isize) as usize;
        self.pick(row, values.iter().position(|value| value.chosen).map_or(0, next));
        if by != 0 {
            self.edit(|number| number.saturating_add_signed(by));
        }
    }

    /// Takes a digit or a backspace in a row that holds a number, and tells whether it did.
    pub fn type_in(&mut self, code: KeyCode) -> bool {
        let typing = self.typing;
        match code {
            _ if !self.values(self.focus).is_empty() => return false,
            KeyCode::Backspace => self.edit(|number| number / 10),
            KeyCode::Char(digit @ '0'..='9') => {
                self.edit(|number| usize::from(typing) * number * 10 + usize::from(digit as u8 - b'0'));
            }
            _ => return false,
        }
        self.typing = true;
        true
    }

    pub fn act(&mut self, action: Action) {
        let (rows, columns) = match action {
            Action::Step(direction) => direction.offset(),
            Action::Jump(direction @ (Direction::Left | Direction::Right)) => (0, direction.offset().1 * 10),
            Action::NextClosed => (1, 0),
            Action::PreviousClosed => (-1, 0),
            _ => return,
        };
        (self.focus, self.typing) = (turned(&GROUPS.concat(), &self.focus, rows), false);
        if columns != 0 {
            self.turn(self.focus, columns);
        }
    }
}
