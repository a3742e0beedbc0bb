//! A game in a line.

use minesweeper::internal::{DEALER_VERSION, count, printable, quote};
use minesweeper::{Session, Status};

use super::{percent, rate, time, words};
use crate::store::{Ending, Entry, Kind, Saved};

pub const EMPTY: &str = "No games yet. Play one, or bring in replays with `minesweeper import`.";
pub const DAILY_AGAIN: &str =
    "You have played today's board before, so this try sets no record. An unfinished first try waits in the history.";

fn columns([number, played, result, time, rate, efficiency, board]: [&str; 7]) -> String {
    format!("{number:>6}  {played:16}  {result:10} {time:>8} {rate:>6} {efficiency:>4}  {board}")
}

pub fn games_heading() -> String {
    columns(["Game", "Played", "Result", "Time", "3BV/s", "Eff.", "Board"])
}

/// The kind of board, and what sets the game apart from a plain one of the player's.
pub fn game_details(entry: &Entry) -> String {
    let mark = |holds: bool, text: &str| holds.then(|| text.to_owned());
    let player = entry.player.as_deref().map(quote);
    let notes = [
        entry.cause.as_deref().map(words),
        mark(entry.undone, "undone"),
        mark(entry.score.assisted, "assisted"),
        mark(entry.score.flagless, "flagless"),
        entry.daily.as_deref().map(|date| format!("daily {}", printable(date))),
        (!entry.own).then(|| format!("by {}", player.as_deref().unwrap_or("another player"))),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let kind = printable(&entry.kind.to_string());
    if notes.is_empty() { kind } else { format!("{kind} ({})", notes.join(", ")) }
}

/// A line under [`games_heading`].
pub fn game_line(entry: &Entry) -> String {
    let Entry { number, played, score, .. } = entry;
    let played =
        played.map(|played| played.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%F %R").to_string());
    let [played, rate, efficiency] = [played, score.bbbv_per_second().map(rate), score.efficiency().map(percent)]
        .map(|text| text.unwrap_or("-".to_owned()));
    let result = words(score.ending.name()) + if score.flagless && score.ending == Ending::Won { " NF" } else { "" };
    columns([&number.to_string(), &played, &result, &time(score.time), &rate, &efficiency, &game_details(entry)])
}

/// `expert, no-guess: 23 moves in 41.20 s`.
pub fn unfinished(Saved { session, left, .. }: &Saved) -> String {
    format!("{}: {} in {}", Kind::of(session), count(session.moves(), "move"), time(session.elapsed(*left)))
}

/// The result of a daily board that is over. It tells nothing of the board, not even its 3BV.
pub fn share_line(date: &str, session: &Session) -> Option<String> {
    let time = time(session.elapsed(session.record().latest()));
    let result = match session.status() {
        Status::Playing => return None,
        Status::Won => format!("won in {time}"),
        Status::Lost => format!("lost after {time}"),
    };
    let help = if session.is_assisted() { "assisted" } else { "unassisted" };
    Some(format!("Minesweeper daily {} (dealer {DEALER_VERSION}): {result}, {help}", printable(date)))
}
