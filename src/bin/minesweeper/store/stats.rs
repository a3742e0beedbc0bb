//! Records and trends for each kind of board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::kind::Kinds;
use super::{Ending, Kind, Number, Score, Store, StoreError};

/// The most points in a trend, and the fewest games behind a point of the win rate.
const POINTS: usize = 48;
const LEAST_FOR_RATE: usize = 5;

pub struct Stats {
    pub kind: Kind,
    /// The player's own games that have ended.
    pub games: usize,
    pub wins: usize,
    pub given_up: usize,
    pub assisted: usize,
    /// Games that count nowhere else.
    pub unfinished: usize,
    pub others: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// These are of the unassisted wins.
    pub seconds: Option<Measure>,
    pub flagless_seconds: Option<Measure>,
    pub bbbv_per_second: Option<Measure>,
    pub efficiency: Option<Measure>,
    /// The share of wins among runs of games, the oldest first.
    pub win_trend: Vec<f64>,
    /// Why games were lost, the commonest first.
    pub causes: Vec<(String, usize)>,
}

pub struct Measure {
    pub best: f64,
    pub best_game: Number,
    pub median: f64,
    /// The medians of runs of games, the oldest first.
    pub trend: Vec<f64>,
}

/// As much of a game as the statistics need.
struct Game {
    number: Number,
    played: Option<i64>,
    score: Score,
    own: bool,
    cause: Option<String>,
}

impl Game {
    fn counts(&self) -> bool {
        self.own && self.score.ending != Ending::Unfinished
    }
}

impl Store {
    /// The kind that was played last comes first.
    pub fn stats(&self) -> Result<Vec<Stats>, StoreError> {
        self.read(|db| {
            let mut by_kind: BTreeMap<i64, Vec<Game>> = BTreeMap::new();
            let mut query =
                db.prepare(&format!("SELECT {}, number, played, own, cause, kind FROM games", Score::COLUMNS))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let (number, played, own, cause) = (row.get(8)?, row.get(9)?, row.get(10)?, row.get(11)?);
                by_kind.entry(row.get(12)?).or_default().push(Game {
                    number,
                    played,
                    score: Score::read(row)?,
                    own,
                    cause,
                });
            }
            let mut groups: Vec<_> = by_kind.into_iter().collect();
            groups.iter_mut().for_each(|(_, games)| games.sort_by_key(|game| game.played));
            groups.sort_by_cached_key(|(_, games)| {
                Reverse(games.iter().rfind(|game| game.counts()).map(|game| (game.played, game.number)))
            });
            let kinds = Kinds::read(db)?;
            groups.into_iter().map(|(kind, games)| Ok(Stats::of(kinds.get(kind)?, &games))).collect()
        })
    }
}

impl Stats {
    /// `all` is in the order of play.
    fn of(kind: Kind, all: &[Game]) -> Self {
        let own = || all.iter().filter(|game| game.own);
        let ended: Vec<&Game> = all.iter().filter(|game| game.counts()).collect();
        let ending = |ending: Ending| ended.iter().copied().filter(move |game| game.score.ending == ending);
        let fair: Vec<&Game> = ending(Ending::Won).filter(|game| !game.score.assisted).collect();
        let seconds = |score: &Score| Some(score.time.as_secs_f64());
        let (streak, best_streak) = streaks(&ended);
        Self {
            kind,
            games: ended.len(),
            wins: ending(Ending::Won).count(),
            given_up: ending(Ending::GivenUp).count(),
            assisted: ended.iter().filter(|game| game.score.assisted).count(),
            unfinished: own().count() - ended.len(),
            others: all.len() - own().count(),
            streak,
            best_streak,
            seconds: Measure::of(&fair, seconds, f64::lt),
            flagless_seconds: Measure::of(&fair, |score| seconds(score).filter(|_| score.flagless), f64::lt),
            bbbv_per_second: Measure::of(&fair, Score::bbbv_per_second, f64::gt),
            efficiency: Measure::of(&fair, Score::efficiency, f64::gt),
            win_trend: runs(&ended, ended.len() / LEAST_FOR_RATE).map(share_of_wins).collect(),
            causes: causes(ending(Ending::Lost)),
        }
    }

    pub fn losses(&self) -> usize {
        self.games - self.wins - self.given_up
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }
}

impl Measure {
    /// Of equal values, the first stays the best.
    fn of(games: &[&Game], value: impl Fn(&Score) -> Option<f64>, beats: fn(&f64, &f64) -> bool) -> Option<Self> {
        let (numbers, values): (Vec<Number>, Vec<f64>) =
            games.iter().filter_map(|game| Some((game.number, value(&game.score)?))).unzip();
        let best =
            (0..values.len()).reduce(|best, next| if beats(&values[next], &values[best]) { next } else { best })?;
        let trend = runs(&values, values.len()).map(median).collect();
        Some(Self { best: values[best], best_game: numbers[best], median: median(&values), trend })
    }
}

/// The present run of unassisted wins, and the longest. An assisted win neither adds to a run nor ends it.
fn streaks(games: &[&Game]) -> (usize, usize) {
    games.iter().fold((0, 0), |(streak, best), game| {
        let streak = if game.score.ending == Ending::Won { streak + usize::from(!game.score.assisted) } else { 0 };
        (streak, best.max(streak))
    })
}

fn causes<'a>(losses: impl Iterator<Item = &'a Game>) -> Vec<(String, usize)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    losses.for_each(|game| *counts.entry(game.cause.as_deref().unwrap_or("not-reviewed")).or_default() += 1);
    let mut causes: Vec<_> = counts.into_iter().map(|(cause, count)| (cause.to_owned(), count)).collect();
    causes.sort_by_key(|&(_, count)| Reverse(count));
    causes
}

/// Cuts `items` into so many runs of nearly equal length, or into as many as a trend has points.
fn runs<T>(items: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    let count = count.min(POINTS);
    (0..count).map(move |run| &items[run * items.len() / count..(run + 1) * items.len() / count])
}

fn share_of_wins(games: &[&Game]) -> f64 {
    games.iter().filter(|game| game.score.ending == Ending::Won).count() as f64 / games.len() as f64
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
