//! What the start menu has chosen, and the file that remembers it.

use std::path::Path;

use minesweeper::play::{Choice, ChoiceError};
use minesweeper::{Deal, Difficulty, Dimensions, Grade, Level, Mines, Preset, Rules, Size, Spec, SpecError};
use toml::{Table, Value};

use crate::{home, input};

/// A choice that is not checked yet: a side or a range may be half typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuChoice {
    pub width: usize,
    pub height: usize,
    pub mines: Mines,
    pub rules: Rules,
    pub deal: Deal,
    pub reasoning: Reasoning,
    pub no_luck: bool,
    /// Empty for any 3BV.
    pub bbbv: String,
}

/// What is asked of a no-guess board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reasoning {
    Any,
    Grade(Grade),
    /// With its stalls, which only the command line sets.
    Level(Level, Option<usize>),
}

impl Reasoning {
    fn of(choice: &Choice) -> Self {
        let level = choice.level.map(|level| Self::Level(level, choice.stalls));
        choice.grade.map(Self::Grade).or(level).unwrap_or(Self::Any)
    }
}

impl Default for MenuChoice {
    fn default() -> Self {
        Spec::preset(Preset::Beginner, Deal::NoGuess).into()
    }
}

impl From<Spec> for MenuChoice {
    fn from(spec: Spec) -> Self {
        Self {
            width: spec.dimensions().width(),
            height: spec.dimensions().height(),
            mines: spec.mines(),
            rules: spec.rules(),
            deal: spec.deal(),
            reasoning: Reasoning::of(&spec.into()),
            no_luck: false,
            bbbv: spec.bbbv().map(|range| range.to_string()).unwrap_or_default(),
        }
    }
}

impl MenuChoice {
    /// The choice, if it makes a game.
    pub fn checked(&self) -> Result<Choice, ChoiceError> {
        let mut choice = Choice::default();
        choice.size = Some(Dimensions::new(self.width, self.height).map_err(SpecError::from)?);
        choice.set_amount_of_mines(self.mines);
        choice.rules = Some(self.rules);
        choice.deal = Some(self.deal);
        choice.no_luck = self.no_luck;
        match self.reasoning {
            Reasoning::Any => {}
            Reasoning::Grade(grade) => choice.grade = Some(grade),
            Reasoning::Level(level, stalls) => {
                choice.level = Some(level);
                choice.stalls = stalls;
            }
        }
        if !self.bbbv.is_empty() {
            choice.bbbv = Some(self.bbbv.parse()?);
        }
        choice.spec()?;
        if self.no_luck {
            choice.session(0)?;
        }
        Ok(choice)
    }

    /// With what the command line gave in its place. Options that say anything of the board start afresh.
    pub fn with_options(mut self, options: &Choice) -> Self {
        if options.dimensions().is_some() || options.amount_of_mines().is_some() {
            self = if options.rules == Some(Rules::Basic) { Spec::BASIC.into() } else { Self::default() };
            self.resize(options.dimensions().unwrap_or(Size::Small.into()));
            self.mines = options.amount_of_mines().unwrap_or(Difficulty::Easy.into());
        }
        self.deal = options.clone().or_deal(self.deal).deal.unwrap_or(self.deal);
        if Reasoning::of(options) != Reasoning::Any || self.deal != Deal::NoGuess {
            self.reasoning = Reasoning::of(options);
        }
        self.no_luck |= options.no_luck;
        self.bbbv = options.bbbv.map_or(self.bbbv, |range| range.to_string());
        self
    }

    pub fn resize(&mut self, dimensions: Dimensions) {
        self.width = dimensions.width();
        self.height = dimensions.height();
    }

    pub fn has_size(&self, dimensions: Dimensions) -> bool {
        self.width == dimensions.width() && self.height == dimensions.height()
    }

    /// `None` if there is no file that makes sense: it holds nothing worth stopping for.
    pub fn load(file: &Path) -> Option<Self> {
        let table: Table = toml::from_str(&input::optional_text(file).ok()?).ok()?;
        let mut choice = Choice::default();
        for (name, value) in table.iter().filter(|(name, _)| Choice::OPTIONS.contains(&name.as_str())) {
            choice.set(name, &value.as_str().map_or_else(|| value.to_string(), str::to_owned)).ok()?;
        }
        Some(Self::default().with_options(&choice)).filter(|loaded| loaded.checked().is_ok())
    }

    /// The file's fields hold what the command line's options of the same names would.
    pub fn save(&self, file: &Path) -> anyhow::Result<()> {
        let mut table = Table::new();
        for (name, text) in self.checked()?.options() {
            let value = match text.parse() {
                _ if text.is_empty() => Value::Boolean(true),
                Ok(number) => Value::Integer(number),
                Err(_) => Value::String(text),
            };
            table.insert(name.to_owned(), value);
        }
        Ok(home::replace(file, table.to_string())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fixture(name: &str) -> std::path::PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
    }

    #[test]
    fn version_1_still_opens() {
        let expected = Spec::graded(Difficulty::Hard, Size::Large, Deal::Safe).into();
        assert_eq!(MenuChoice::load(&fixture("menu-v1.toml")), Some(expected));
    }

    #[test]
    fn version_2_opens_and_is_what_is_written() {
        let expected = MenuChoice {
            reasoning: Reasoning::Grade(Grade::Tricky),
            no_luck: true,
            bbbv: "10-30".to_owned(),
            ..MenuChoice::default()
        };
        assert_eq!(MenuChoice::load(&fixture("menu-v2.toml")).as_ref(), Some(&expected));
        let file = tempfile::NamedTempFile::new().unwrap();
        expected.save(file.path()).unwrap();
        assert_eq!(std::fs::read_to_string(file).unwrap(), std::fs::read_to_string(fixture("menu-v2.toml")).unwrap());
    }
}
