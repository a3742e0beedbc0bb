//! What the start menu has chosen, and the file that remembers it.

use std::path::Path;

use minesweeper::{Deal, Dimensions, Level, Mines, Preset, Rules, Spec, SpecError};
use serde::{Deserialize, Serialize};

use crate::args::{leveled, usual_deal};
use crate::{home, input};

/// A request that is not checked yet: a side may be half typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MenuChoice {
    pub width: usize,
    pub height: usize,
    pub mines: Mines,
    pub rules: Rules,
    pub deal: Deal,
    pub level: Option<Level>,
}

/// The file's fields hold what the command line's options of the same names would.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: String,
    mines: Option<usize>,
    difficulty: Option<String>,
    rules: String,
    deal: String,
    level: Option<String>,
}

impl Default for MenuChoice {
    fn default() -> Self {
        Spec::preset(Preset::Beginner, usual_deal(Rules::Standard)).into()
    }
}

impl From<Spec> for MenuChoice {
    fn from(spec: Spec) -> Self {
        let (width, height) = (spec.dimensions().width(), spec.dimensions().height());
        Self { width, height, mines: spec.mines(), rules: spec.rules(), deal: spec.deal(), level: spec.level() }
    }
}

impl MenuChoice {
    pub fn spec(self) -> Result<Spec, SpecError> {
        leveled(Spec::new(Dimensions::new(self.width, self.height)?, self.mines, self.rules, self.deal)?, self.level)
    }

    pub fn resize(&mut self, dimensions: Dimensions) {
        (self.width, self.height) = (dimensions.width(), dimensions.height());
    }

    pub fn has_size(self, dimensions: Dimensions) -> bool {
        (self.width, self.height) == (dimensions.width(), dimensions.height())
    }

    /// `None` if there is no file that makes sense: it holds nothing worth stopping for.
    pub fn load(file: &Path) -> Option<Self> {
        let stored: Stored = toml::from_str(&input::optional_text(file).ok()?).ok()?;
        let mines = match stored.mines {
            Some(count) => Mines::Count(count),
            None => Mines::Chance(stored.difficulty?.parse().ok()?),
        };
        let spec = Spec::new(stored.size.parse().ok()?, mines, stored.rules.parse().ok()?, stored.deal.parse().ok()?);
        let level = stored.level.map(|name| name.parse()).transpose().ok()?;
        leveled(spec.ok()?, level).ok().map(Self::from)
    }

    pub fn save(self, file: &Path) -> anyhow::Result<()> {
        let stored = Stored {
            size: format!("{}x{}", self.width, self.height),
            mines: if let Mines::Count(count) = self.mines { Some(count) } else { None },
            difficulty: if let Mines::Chance(density) = self.mines { Some(density.to_string()) } else { None },
            rules: self.rules.to_string(),
            deal: self.deal.to_string(),
            level: self.level.map(|level| level.to_string()),
        };
        Ok(home::replace(file, &toml::to_string(&stored)?)?)
    }
}

#[cfg(test)]
mod tests {
    use minesweeper::{Difficulty, Size};

    use super::*;

    #[test]
    fn the_stored_format_still_opens() {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/menu-v1.toml");
        assert_eq!(MenuChoice::load(&file), Some(Spec::graded(Difficulty::Hard, Size::Large, Deal::Safe).into()));
    }
}
