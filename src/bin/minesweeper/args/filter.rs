//! The options that pick games from the history.

use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use minesweeper::history::{Ending, Origin, Query};
use minesweeper::{BbbvRange, Density, Dimensions, Figure, Mines, Preset};

use super::choice::MOST_MINES;
use super::{between, named};

#[derive(Args)]
#[command(next_help_heading = "Which games")]
pub struct FilterOptions {
    /// On a well-known board
    #[arg(long, visible_alias = "board", value_parser = named(Preset::ALL, Preset::name), ignore_case = true)]
    #[arg(conflicts_with_all = ["size", "difficulty", "mines"])]
    preset: Option<Preset>,
    /// On boards of this size: small, medium, large, a side, or WIDTHxHEIGHT
    #[arg(long, allow_hyphen_values = true)]
    size: Option<Dimensions>,
    /// On boards of this difficulty: easy, medium, hard, or a percentage
    #[arg(long, allow_hyphen_values = true, conflicts_with = "mines")]
    difficulty: Option<Density>,
    /// On boards that were asked for with so many mines
    #[arg(long, value_name = "COUNT", value_parser = between(0, MOST_MINES), allow_negative_numbers = true)]
    mines: Option<usize>,
    /// On boards from this deal: no-guess, opening, safe, raw, given or imported
    #[arg(long)]
    deal: Option<Origin>,
    /// Played on this day, or in this month or year, by your clock: 2026-01-31, 2026-01, 2026 or today
    #[arg(long, conflicts_with_all = ["since", "until"])]
    date: Option<Period>,
    /// Played on this date or later
    #[arg(long, value_name = "DATE")]
    since: Option<Period>,
    /// Played on this date or earlier
    #[arg(long, value_name = "DATE")]
    until: Option<Period>,
    /// Replays whose player's name holds this text, in either letter case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Your own games
    #[arg(long, conflicts_with = "not_mine")]
    mine: bool,
    /// Other players' games
    #[arg(long)]
    not_mine: bool,
    /// With this result
    #[arg(long, value_parser = named(Ending::ALL, Ending::name), ignore_case = true)]
    result: Option<Ending>,
    /// In which no flag was set
    #[arg(long, conflicts_with = "flagged")]
    flagless: bool,
    /// In which a flag was set
    #[arg(long)]
    flagged: bool,
    /// With a 3BV in this range; either end may be left out
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true)]
    bbbv: Option<BbbvRange>,
    #[arg(long, value_name = "FIGURE", help = sort_help())]
    sort: Option<Figure>,
    /// Turn the order round
    #[arg(long)]
    reverse: bool,
}

fn sort_help() -> String {
    let names: Vec<&str> = Figure::ALL.iter().map(|figure| figure.key()).collect();
    format!("The best first, by one of: {}", names.join(", "))
}

impl FilterOptions {
    pub fn query(&self) -> Query {
        let either = |yes: bool, no: bool| (yes || no).then_some(yes);
        let count = self.mines.or(self.preset.map(Preset::mine_count));
        let mut query = Query::default();
        query.size = self.size.or(self.preset.map(Preset::dimensions));
        query.mines = count.map(Mines::Count).or(self.difficulty.map(Mines::Chance));
        query.origin = self.deal;
        query.since = self.since.or(self.date).map(|period| period.start);
        query.until = self.until.or(self.date).map(|period| period.end);
        query.player = self.player.clone();
        query.own = either(self.mine, self.not_mine);
        query.ending = self.result;
        query.flagless = either(self.flagless, self.flagged);
        query.bbbv = self.bbbv;
        query.sort = self.sort;
        query.reversed = self.reverse;
        query
    }
}

/// A day, a month or a year in the user's time zone, as moments since 1970.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: Duration,
    /// The first moment after it.
    pub end: Duration,
}

impl FromStr for Period {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text.trim()).ok_or("use a day, a month or a year of the calendar, like 2026-01-31, 2026-01 or 2026")
    }
}

impl Period {
    fn parse(text: &str) -> Option<Self> {
        let zone = TimeZone::system();
        let day = Span::new().days(1);
        let (first, length) = match text.split('-').collect::<Vec<_>>()[..] {
            ["today"] => (zone.to_datetime(Timestamp::now()).date(), day),
            [year, ..] if year.len() != 4 => return None,
            [year] => (date(year, "1", "1")?, Span::new().years(1)),
            [year, month] => (date(year, month, "1")?, Span::new().months(1)),
            [year, month, day_of_month] => (date(year, month, day_of_month)?, day),
            _ => return None,
        };
        let moment = |date: Date| match zone.to_timestamp(date.into()) {
            Ok(moment) => moment.as_duration().try_into().unwrap_or(Duration::ZERO),
            // The last days of the calendar lie beyond the last moment.
            Err(_) => Duration::MAX,
        };
        Some(Self { start: moment(first), end: moment(first.saturating_add(length)) })
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}
