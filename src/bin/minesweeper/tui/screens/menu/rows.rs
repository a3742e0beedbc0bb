//! The rows of the start menu, and the values that they offer.

use minesweeper::play::text::mine_share;
use minesweeper::{Deal, Density, Difficulty, Dimensions, Grade, Level, Mines, Preset, Rules, Size, Spec};

use crate::tui::screens::menu_choice::{MenuChoice, Reasoning};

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
    Grade,
    Level,
    Luck,
    Bbbv,
    Daily,
}

/// From top to bottom, with a blank line between the groups.
pub const GROUPS: [&[Row]; 3] = [
    &[Row::Preset, Row::Difficulty, Row::Size],
    &[Row::Width, Row::Height, Row::Mines],
    &[Row::Rules, Row::Deal, Row::Grade, Row::Level, Row::Luck, Row::Bbbv, Row::Daily],
];

/// One of a row's values: its label, whether it is chosen, and the choice that picking it makes.
pub struct Value {
    pub label: String,
    pub chosen: bool,
    pub choice: MenuChoice,
}

impl Row {
    /// The row that `as usize` turns into this index.
    pub fn at(index: usize) -> Self {
        GROUPS.concat()[index]
    }

    pub fn label(self) -> String {
        if self == Self::Bbbv { "3BV".to_owned() } else { format!("{self:?}") }
    }

    /// Empty for a row that is typed or stepped through.
    pub(super) fn values(self, now: &MenuChoice) -> Vec<Value> {
        match self {
            Self::Preset => Preset::ALL.iter().map(|&one| preset(now, one)).collect(),
            Self::Difficulty => Difficulty::ALL.iter().map(|&one| difficulty(now, one)).collect(),
            Self::Size => Size::ALL.iter().map(|&one| size(now, one)).collect(),
            Self::Rules => Rules::ALL.iter().map(|&one| rules(now, one)).collect(),
            Self::Deal => Deal::ALL.iter().map(|&one| deal(now, one)).collect(),
            Self::Grade => reasonings(now, Grade::ALL.iter().map(|&grade| (grade.name(), Reasoning::Grade(grade)))),
            Self::Level => {
                reasonings(now, Level::ALL.iter().map(|&level| (level.name(), Reasoning::Level(level, None))))
            }
            Self::Luck => vec![luck(now, "as it comes", false), luck(now, "no luck", true)],
            Self::Width | Self::Height | Self::Mines | Self::Bbbv | Self::Daily => Vec::new(),
        }
    }
}

fn board(now: &MenuChoice, dimensions: Dimensions, mines: Mines) -> MenuChoice {
    let mut choice = MenuChoice { mines, ..now.clone() };
    choice.resize(dimensions);
    if choice != *now {
        // These suit one board only.
        choice.bbbv.clear();
        if let Reasoning::Level(_, stalls) = &mut choice.reasoning {
            *stalls = None;
        }
    }
    choice
}

fn preset(now: &MenuChoice, preset: Preset) -> Value {
    let choice = board(now, preset.dimensions(), Mines::Count(preset.mine_count()));
    let label = format!("{preset} {}", mine_share(preset.mine_count(), preset.dimensions()));
    Value { label, chosen: choice == *now, choice }
}

/// A difficulty and a size go together: picking one brings the other along, unless that is set already.
fn difficulty(now: &MenuChoice, difficulty: Difficulty) -> Value {
    let mines = difficulty.into();
    let is_preset = Preset::ALL.iter().any(|&one| preset(now, one).chosen);
    let choice = if is_preset { board(now, Size::Small.into(), mines) } else { MenuChoice { mines, ..now.clone() } };
    Value { label: format!("{difficulty} {}", Density::from(difficulty)), chosen: now.mines == mines, choice }
}

fn size(now: &MenuChoice, size: Size) -> Value {
    let mines = if matches!(now.mines, Mines::Chance(_)) { now.mines } else { Difficulty::Easy.into() };
    let label = format!("{size} {}", Dimensions::from(size));
    Value { label, chosen: now.has_size(size.into()), choice: board(now, size.into(), mines) }
}

fn rules(now: &MenuChoice, rules: Rules) -> Value {
    let choice = match rules {
        _ if rules == now.rules => now.clone(),
        Rules::Basic => Spec::BASIC.into(),
        _ if *now == Spec::BASIC.into() => MenuChoice::default(),
        _ => MenuChoice { rules, deal: MenuChoice::default().deal, ..now.clone() },
    };
    Value { label: rules.to_string(), chosen: rules == now.rules, choice }
}

fn deal(now: &MenuChoice, deal: Deal) -> Value {
    let reasoning = if deal == Deal::NoGuess { now.reasoning } else { Reasoning::Any };
    Value { label: deal.to_string(), chosen: deal == now.deal, choice: MenuChoice { deal, reasoning, ..now.clone() } }
}

/// Any reasoning, or one of these. Each brings the no-guess deal along.
fn reasonings(now: &MenuChoice, named: impl Iterator<Item = (&'static str, Reasoning)>) -> Vec<Value> {
    let value = |(name, reasoning): (&str, Reasoning)| {
        let deal = if reasoning == Reasoning::Any { now.deal } else { Deal::NoGuess };
        let chosen = match (now.reasoning, reasoning) {
            (Reasoning::Level(level, _), Reasoning::Level(other, _)) => level == other,
            _ => now.reasoning == reasoning,
        };
        Value { label: name.to_owned(), chosen, choice: MenuChoice { reasoning, deal, ..now.clone() } }
    };
    [("any", Reasoning::Any)].into_iter().chain(named).map(value).collect()
}

fn luck(now: &MenuChoice, label: &str, no_luck: bool) -> Value {
    Value { label: label.to_owned(), chosen: no_luck == now.no_luck, choice: MenuChoice { no_luck, ..now.clone() } }
}
