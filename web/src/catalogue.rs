//! What the menu offers.

use minesweeper::{Deal, Density, Difficulty, Dimensions, Level, Preset, Rules, Size, Spec};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A value of an option, and what it stands for.
#[derive(Serialize, Tsify)]
pub struct Offer {
    name: &'static str,
    detail: String,
}

/// The values of each option.
#[derive(Serialize, Tsify)]
pub struct Catalogue {
    rules: Vec<&'static str>,
    deals: Vec<&'static str>,
    levels: Vec<&'static str>,
    presets: Vec<Offer>,
    sizes: Vec<Offer>,
    difficulties: Vec<Offer>,
    /// The deal, size and count of mines that the basic rules come with.
    basic: (&'static str, String, String),
}

#[wasm_bindgen]
pub fn catalogue() -> Result<Ts<Catalogue>, JsError> {
    let preset = |&preset: &Preset| {
        let percent = (preset.mine_count() * 200 / preset.dimensions().cells()).div_ceil(2);
        Offer { name: preset.name(), detail: format!("{} ({percent}%)", Spec::preset(preset, Deal::Raw)) }
    };
    let size = |&size: &Size| Offer { name: size.name(), detail: Dimensions::from(size).to_string() };
    let difficulty = |&grade: &Difficulty| Offer { name: grade.name(), detail: Density::from(grade).to_string() };
    let basic = Spec::BASIC;
    let catalogue = Catalogue {
        rules: Rules::ALL.iter().map(|rules| rules.name()).collect(),
        deals: Deal::ALL.iter().map(|deal| deal.name()).collect(),
        levels: Level::ALL.iter().map(|level| level.name()).collect(),
        presets: Preset::ALL.iter().map(preset).collect(),
        sizes: Size::ALL.iter().map(size).collect(),
        difficulties: Difficulty::ALL.iter().map(difficulty).collect(),
        basic: (basic.deal().name(), basic.dimensions().to_string(), basic.mean_count().to_string()),
    };
    Ok(catalogue.into_ts()?)
}
