//! Asking for a difficulty and a size.

use std::io::{self, BufRead, Write};

use super::Console;
use crate::grid::Dimensions;
use crate::spec::{Density, Difficulty, Mines, Preset, Size, SpecError};
use crate::words;

/// The share of a board's cells that are mines, in whole percent.
pub fn percentage(mines: usize, dimensions: Dimensions) -> usize {
    mines.saturating_mul(100).saturating_add(dimensions.cells() / 2) / dimensions.cells()
}

/// The first of `names` that an answer is the start of; else the answer itself.
fn complete(answer: &str, mut names: impl Iterator<Item = &'static str>) -> &str {
    let lower = answer.to_lowercase();
    names.find(|name| name.starts_with(&lower)).unwrap_or(answer)
}

impl<R: BufRead, W: Write> Console<'_, R, W> {
    /// Asks for whichever of the two is missing, until `check` accepts them. `None` if the player leaves.
    #[doc(hidden)]
    pub fn choose<T>(
        &mut self,
        dimensions: Option<Dimensions>,
        mines: Option<Mines>,
        check: impl Fn(Dimensions, Mines) -> Result<T, SpecError>,
    ) -> io::Result<Option<T>> {
        loop {
            let answer = match mines {
                Some(mines) => Some((dimensions, mines)),
                None => self.ask_difficulty(dimensions)?,
            };
            let Some((dimensions, mines)) = answer else { return Ok(None) };
            let dimensions = if dimensions.is_some() { dimensions } else { self.ask_size()? };
            let Some(dimensions) = dimensions else { return Ok(None) };
            match check(dimensions, mines) {
                Ok(chosen) => return Ok(Some(chosen)),
                Err(error) => self.refuse(error)?,
            }
        }
    }

    /// While the size is open, a preset answers both questions.
    fn ask_difficulty(&mut self, dimensions: Option<Dimensions>) -> io::Result<Option<(Option<Dimensions>, Mines)>> {
        let presets = if dimensions.is_none() { Preset::ALL } else { &[] };
        let difficulties =
            Difficulty::ALL.iter().map(|&difficulty| format!("{difficulty} ({})", Density::from(difficulty)));
        writeln!(self.output, "Difficulty, as the share of mines: {}.", words::list(difficulties, "or"))?;
        let default = presets.first().map_or(Difficulty::Easy.name(), |preset| preset.name());
        if !presets.is_empty() {
            let share = |preset: &Preset| percentage(preset.mine_count(), preset.dimensions());
            let presets = presets.iter().map(|preset| format!("{preset} ({}%)", share(preset)));
            writeln!(self.output, "Or a preset: {}.", words::list(presets, "or"))?;
        }
        let names = Difficulty::ALL
            .iter()
            .map(|difficulty| difficulty.name())
            .chain(presets.iter().map(|preset| preset.name()));
        self.ask_until("difficulty", default, |answer| {
            let answer = complete(answer, names.clone());
            match presets.iter().find(|preset| preset.name() == answer) {
                Some(preset) => Ok((Some(preset.dimensions()), Mines::Count(preset.mine_count()))),
                None => Ok((dimensions, Mines::Chance(answer.parse()?))),
            }
        })
    }

    fn ask_size(&mut self) -> io::Result<Option<Dimensions>> {
        let sizes = Size::ALL.iter().map(|&size| format!("{size} ({})", Dimensions::from(size)));
        writeln!(self.output, "Size: {}.", words::list(sizes, "or"))?;
        self.ask_until("size", Size::Small.name(), |answer| {
            complete(answer, Size::ALL.iter().map(|size| size.name())).parse()
        })
    }

    fn ask_until<T>(
        &mut self,
        what: &str,
        default: &str,
        parse: impl Fn(&str) -> Result<T, SpecError>,
    ) -> io::Result<Option<T>> {
        while let Some(answer) = self.ask(&format!("Which {what}? (Enter for {default})"))? {
            if super::Command::parse(&answer) == Ok(super::Command::Quit) {
                break;
            }
            match parse(if answer.is_empty() { default } else { &answer }) {
                Ok(value) => return Ok(Some(value)),
                Err(error) => self.refuse(error)?,
            }
        }
        Ok(None)
    }
}
