//! `export`, and merging what it wrote.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{field, json, version_1, version_2};
use crate::program::run_at;

fn export(home: &Path) -> String {
    run_at(home, "export -", "").output
}

/// The games that have an open cell, without their numbers.
fn games(home: &Path) -> Vec<Value> {
    let mut games = json(home, "history");
    games.retain(|game| game["number"] != 10 || game["result"] != "unfinished" || game["moves"] != 1);
    games.iter_mut().for_each(|game| game["number"] = Value::Null);
    games
}

#[test]
fn a_history_arrives_whole_and_only_once() {
    let source = version_2();
    let file = export(source.path());
    let home = tempdir().unwrap();
    assert!(run_at(home.path(), "import -", &file).output.starts_with("Imported 13 games.\n"));
    assert_eq!(games(home.path()), games(source.path()));
    assert_eq!(run_at(home.path(), "play --resume", "").output, run_at(source.path(), "play --resume", "").output);
    for home in [&home, &source] {
        assert_eq!(
            run_at(home.path(), "import -", &file).output,
            "Imported 0 games; 13 skipped as already in the history.\n"
        );
    }
}

#[test]
fn a_game_that_went_on_elsewhere_replaces_its_beginning() {
    let here = version_1();
    let there = version_1();
    let older = export(there.path());
    run_at(there.path(), "play --resume", "undo\n");
    let run = run_at(here.path(), "import -", export(there.path()));
    assert!(
        run.output.contains("Imported 0 games; 9 skipped as already in the history; 1 brought up to date."),
        "{}",
        run.output
    );
    run_at(here.path(), "import -", older);
    assert_eq!(field(&json(here.path(), "history --preset beginner"), "moves"), json!([2]));
}

#[test]
fn a_file_that_is_cut_short_is_refused_whole() {
    let file = export(version_1().path());
    let home = tempdir().unwrap();
    let run = run_at(home.path(), "import -", file.trim_end().rsplit_once('\n').unwrap().0);
    assert!(run.status == 1 && run.errors.contains("cut short"), "{}", run.errors);
    assert!(json(home.path(), "history").is_empty());
}

#[test]
fn only_an_earlier_export_is_written_over() {
    let home = version_1();
    let export_to = |name: &str| run_at(home.path(), &format!("export {}", home.path().join(name).display()), "");
    for _ in 0..2 {
        assert!(export_to("games.jsonl").output.starts_with("Wrote 10 games to "));
    }
    assert_eq!(fs::read_to_string(home.path().join("games.jsonl")).unwrap(), export(home.path()));
    for (name, cause) in [("history.db", "no exported history"), ("missing/games.jsonl", "folder does not exist")] {
        let run = export_to(name);
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_export() {
    let home = version_1();
    let file = home.path().join("games.jsonl");
    run_at(home.path(), &format!("export {}", file.display()), "");
    let before = fs::read(&file).unwrap();
    assert_eq!(super::limited(home.path(), 1, &format!("export {}", file.display()), "").status, 1);
    assert_eq!(fs::read(&file).unwrap(), before);
}
