//! From the options of a link or of the menu to a game.

use std::error::Error;
use std::str::FromStr;
use std::time::Duration;

use minesweeper::internal::quote;
use minesweeper::{Assist, Daily, Deal, Layout, Mines, Preset, Rules, Session, Spec};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{position, refuse};

type Checked<T> = Result<T, Box<dyn Error>>;

/// The options of the command line that choose a board, as they were typed. `daily` is a date.
#[derive(Default, Deserialize, PartialEq, Tsify)]
#[serde(default)]
pub struct Choice {
    board: Option<String>,
    daily: Option<String>,
    rules: Option<String>,
    preset: Option<String>,
    size: Option<String>,
    difficulty: Option<String>,
    mines: Option<String>,
    deal: Option<String>,
    level: Option<String>,
    seed: Option<String>,
}

/// The record of a new game. `fresh` is its seed, unless the choice has one.
#[wasm_bindgen]
pub fn begin(choice: Ts<Choice>, fresh: u64) -> Result<Vec<u8>, JsError> {
    Ok(choice.to_rust()?.session(fresh).map_err(refuse)?.record().to_bytes())
}

/// The ID of the board that opening `cell` deals.
#[wasm_bindgen]
pub fn deal(record: &[u8], cell: usize) -> Result<String, JsError> {
    let session = crate::session(record)?;
    let open = minesweeper::Move::Open(position(cell, session.view().dimensions()));
    let (spec, seed, first) = session.pending_deal(open).ok_or_else(|| refuse("that cell deals no board"))?;
    Ok(spec.layout(seed, first).map_err(refuse)?.id())
}

impl Choice {
    fn session(mut self, fresh: u64) -> Checked<Session> {
        if let Some(date) = self.daily.take() {
            self.expect_no_more("the daily board")?;
            let daily = daily(&date)?;
            return Ok(Session::with_start(daily.spec(), daily.seed(), daily.start())?);
        }
        let rules = parse(&self.rules.take())?.unwrap_or_default();
        let mut session = match (self.board.take(), &self.seed) {
            (Some(id), _) => {
                self.expect_no_more("a board ID")?;
                Session::with_layout(Layout::from_id(&id)?, rules)
            }
            (None, Some(seed)) => Session::new(self.spec(rules)?, number(seed, "a seed, from 0 to 2^64 − 1")?),
            (None, None) => return Ok(Session::new(self.spec(rules)?, fresh)),
        };
        session.note(Assist::KnownBoard, Duration::ZERO);
        Ok(session)
    }

    fn expect_no_more(&self, what: &str) -> Checked<()> {
        if *self == Self::default() { Ok(()) } else { Err(format!("{what} leaves nothing else to choose").into()) }
    }

    fn spec(&self, rules: Rules) -> Checked<Spec> {
        let usual = if rules == Rules::Basic { Spec::BASIC } else { Spec::preset(Preset::Expert, Deal::NoGuess) };
        let mines = match (parse(&self.difficulty)?, &self.mines) {
            (Some(_), Some(_)) => return Err("choose a difficulty or a count of mines, not both".into()),
            (None, Some(count)) => Some(Mines::Count(number(count, "a count of mines")?)),
            (density, None) => density.map(Mines::Chance),
        };
        let (dimensions, mines) = match (parse::<Preset>(&self.preset)?, parse(&self.size)?, mines) {
            (Some(preset), None, None) => (preset.dimensions(), Mines::Count(preset.mine_count())),
            (None, Some(size), Some(mines)) => (size, mines),
            (None, None, None) => (usual.dimensions(), usual.mines()),
            _ => return Err("choose a preset, or else a size and its mines".into()),
        };
        let spec = Spec::new(dimensions, mines, rules, parse(&self.deal)?.unwrap_or(usual.deal()))?;
        Ok(parse(&self.level)?.map_or(Ok(spec), |level| spec.with_level(level))?)
    }
}

fn parse<T: FromStr>(option: &Option<String>) -> Result<Option<T>, T::Err> {
    option.as_deref().map(str::parse).transpose()
}

fn number<T: FromStr>(text: &str, what: &str) -> Checked<T> {
    text.trim().parse().map_err(|_| format!("{} is not {what}", quote(text)).into())
}

fn daily(date: &str) -> Checked<Daily> {
    let fields = || {
        let mut parts = date.splitn(3, '-');
        Some((parts.next()?.parse().ok()?, parts.next()?.parse().ok()?, parts.next()?.parse().ok()?))
    };
    let (year, month, day) = fields().ok_or_else(|| format!("{} is not a date such as 2028-02-29", quote(date)))?;
    Ok(Daily::new(year, month, day)?)
}

/// A board by its name, if it has one, or else by its size and mines.
pub fn title(session: &Session) -> String {
    let view = session.view();
    let mines = session.record().spec().map_or(Mines::Count(view.mine_count()), |spec| spec.mines());
    let is_it =
        |preset: &&Preset| (preset.dimensions(), Mines::Count(preset.mine_count())) == (view.dimensions(), mines);
    let board = Preset::ALL.iter().find(is_it).map_or(format!("{}, {mines}", view.dimensions()), Preset::to_string);
    if session.rules() == Rules::Standard { board } else { format!("{board}, {} rules", session.rules()) }
}

/// The kind of board among which best times are compared; none for a board that was given. Stored times go by it.
pub fn kind(session: &Session) -> Option<String> {
    let spec = session.record().spec()?;
    let level = spec.level().map(|level| format!(", {level}")).unwrap_or_default();
    Some(format!("{}, {}{level}", title(session), spec.deal()))
}
