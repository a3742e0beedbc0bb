use std::time::Duration;

use minesweeper::history::{self, Ending, Entry, FileError, Kind, Merge, SavedGame, Score};
use minesweeper::play::Game;
use minesweeper::{Figure, Input, Move, Replay, Spec};

use super::{seconds, strip, won_in};
use crate::at;

fn saved(game: &Game) -> SavedGame {
    let mut entry = game.entry(seconds(20), seconds(1_800_000_000)).unwrap();
    entry.number = 7;
    SavedGame::new(entry, Some(game.session().record().clone()))
}

fn merged(new: &SavedGame, old: &SavedGame) -> &'static str {
    assert_eq!(new.key(), old.key());
    match new.clone().merge([old.clone()]) {
        Merge::New(game) if game.entry.number == 0 => "new",
        Merge::Update(game) if game.entry.number == old.entry.number => "update",
        Merge::Known(number) if number == old.entry.number => "known",
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_copy_that_was_played_further_wins_and_a_fork_is_kept() {
    let begun = strip(&[(0, 1)]);
    let goes_on = |column| {
        let mut game = Game::resume(begun.session().record(), &saved(&begun).entry, Duration::ZERO);
        game.apply(Input::Resume, seconds(1)).unwrap();
        game.apply(Move::Open(at(0, column)), seconds(2)).unwrap();
        saved(&game)
    };
    let mut only_looked_at = begun.clone();
    only_looked_at.interrupt(seconds(5));
    let mut given_up = begun.clone();
    given_up.give_up(seconds(5));

    assert_eq!(merged(&saved(&begun), &saved(&only_looked_at)), "known");
    assert_eq!(merged(&saved(&given_up), &saved(&begun)), "update");
    assert_eq!(merged(&goes_on(6), &saved(&only_looked_at)), "update");
    assert_eq!(merged(&saved(&begun), &goes_on(6)), "known");
    assert_eq!(merged(&goes_on(3), &goes_on(6)), "new");
    assert_eq!(merged(&saved(&won_in(5)), &saved(&won_in(6))), "new");
}

#[test]
fn a_replay_comes_in_once_and_brings_its_path() {
    let own = saved(&won_in(5));
    let replay = Replay::from_record(own.record.as_ref().unwrap()).unwrap().with_player("Ada");
    let imported = |bytes: &[u8]| SavedGame::from_replay(&Replay::from_bytes(bytes).unwrap());
    let evf = imported(&replay.to_evf().unwrap());
    assert_eq!(merged(&evf, &own), "known");
    assert_eq!(merged(&imported(replay.to_rawvf().unwrap().as_bytes()), &evf), "known");
    assert_eq!(merged(&imported(&replay.with_player("Grace").to_evf().unwrap()), &evf), "new");

    let without_path = SavedGame::new(evf.entry.clone(), evf.record.clone());
    assert_eq!(evf.clone().merge([without_path]), Merge::Update(evf));
}

#[test]
fn a_best_time_without_its_game_comes_in_once() {
    let time = |time| SavedGame::new(Entry::new(Kind::from(Spec::BASIC), Score::new(Ending::Won, seconds(time))), None);
    assert_eq!([merged(&time(9), &time(9)), merged(&time(8), &time(9))], ["known", "new"]);
}

#[test]
fn a_file_reads_back_as_it_was_or_names_its_fault() {
    let games = [saved(&won_in(5)), saved(&strip(&[(0, 1)]))];
    let file = history::file_header(2) + &games[0].to_line() + &games[1].to_line();
    let read = |text: &str| history::read_file(text.as_bytes());
    assert_eq!(read(&file).unwrap(), games);
    assert_eq!(read(&format!("\u{feff}{}\n\n", file.replace('\n', "\r\n"))).unwrap(), games);
    assert_eq!(read(&file.replace('\n', "\r")).unwrap(), games);

    let cause = |text: &str| read(text).unwrap_err().to_string();
    assert_eq!(cause(&file.replace(&games[1].to_line(), "")), "the file is cut short: it has 1 of its 2 games");
    assert!(cause(&file[..file.len() - 9]).starts_with("line 3 is damaged"));
    assert_eq!(cause(&file.replacen("TVNS", "TVNT", 1)), "line 2 is damaged: the saved game is damaged");
    assert_eq!(read(&file.replace("\"version\":1", "\"version\":2")), Err(FileError::Newer));
    assert_eq!(read(&games[0].to_line()), Err(FileError::Foreign));
    let remarked = format!("# my games\n{file}");
    assert!(history::is_file(remarked.as_bytes()) && !history::is_file(games[0].to_line().as_bytes()));
    assert!(cause(&remarked).starts_with("line 1 is not the header"));
}

#[test]
fn a_replay_changes_hands_when_the_user_says_so_and_a_played_game_never() {
    let played = saved(&won_in(5));
    let replay = SavedGame::from_replay(&Replay::from_record(played.record.as_ref().unwrap()).unwrap());
    let Merge::Update(claimed) = replay.clone().merge_as(true, vec![replay.clone()]) else { panic!() };
    assert!(claimed.entry.own);
    assert_eq!(replay.clone().merge_as(true, vec![claimed.clone()]), Merge::Known(0));
    assert_eq!(replay.clone().merge([claimed]), Merge::Known(0));
    assert_eq!(replay.merge_as(false, vec![played]), Merge::Known(7));
}

#[test]
fn version_1_of_the_file_opens_whole_in_either_encoding() {
    let text = include_str!("../../fixtures/history-v1.jsonl");
    let games = history::read_file(text.as_bytes()).unwrap();
    assert_eq!(games.iter().filter(|game| game.record.is_some()).count(), 11);
    let replay = games.iter().find(|game| game.entry.file.as_deref() == Some("ada.rawvf")).unwrap();
    assert_eq!(replay.entry.score.get(Figure::BbbvPerSecond), Some(1.6));
    assert_eq!(replay.path.as_ref().unwrap().position(seconds(1)), Some((30.0 / 16.0, 9.0 / 16.0)));
    let unfinished = games.last().unwrap();
    let resumed = Game::resume(unfinished.record.as_ref().unwrap(), &unfinished.entry, Duration::ZERO);
    assert_eq!((resumed.session().moves(), resumed.elapsed(seconds(9))), (3, Duration::from_millis(1459)));

    let redirected = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide: Vec<u8> = redirected.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(history::is_file(&wide));
    assert_eq!(history::read_file(&wide).unwrap(), games);
}
