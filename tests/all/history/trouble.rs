//! Files and disks that cannot be used. Permissions would not stop root, so these tests use other means.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use super::{database, field, json, limited, version_1};
use crate::program::run_at;
use crate::program::terminal::Terminal;

const WARNING: &str = "Nothing is being saved";

type Spoil<'a> = &'a dyn Fn(&Path);

/// Plays on in the full screen and line by line, and returns the warning of each.
fn play_unsaved(home: &Path) -> [String; 2] {
    [("", "? help", " ", "Moves 1", "q"), ("--plain", "Your move?", "0 0\n", "Moves: 1.", "q\n")].map(
        |(mode, ready, open, moved, quit)| {
            let mut terminal = Terminal::start(&format!("--board small.txt {mode}"), home, &[]);
            terminal.wait_for(WARNING).wait_for(ready).send(open).wait_for(moved);
            assert!(terminal.send(quit).wait_for_exit().success());
            String::from_utf8_lossy(&terminal.written).lines().rfind(|line| line.contains(WARNING)).unwrap().to_owned()
        },
    )
}

#[test]
fn a_damaged_newer_or_foreign_file_is_named_and_left_alone() {
    let edit = |change: fn(&mut Vec<u8>)| {
        move |home: &Path| {
            let mut bytes = fs::read(home.join("history.db")).unwrap();
            change(&mut bytes);
            fs::write(home.join("history.db"), bytes).unwrap();
        }
    };
    let run = |sql: &'static str| move |home: &Path| database(home).execute_batch(sql).unwrap();
    let under_a_log = |home: &Path| {
        Terminal::start("--board small.txt", home, &[]).wait_for("? help").send(" ").wait_for("Moves 1");
        edit(|bytes| bytes[..4096].fill(b'x'))(home);
    };
    let cases: [(Spoil, &str); 7] = [
        (&edit(|bytes| *bytes = "my notes\n".repeat(99).into()), "is damaged"),
        (&edit(|bytes| bytes.truncate(1)), "is damaged"),
        (&edit(|bytes| bytes.truncate(9000)), "is damaged"),
        (&edit(|bytes| bytes.last_chunk_mut::<4096>().unwrap().fill(0xaa)), "is damaged"),
        (&under_a_log, "is damaged"),
        (&run("PRAGMA user_version = 99"), "is from a newer version"),
        (&run("PRAGMA application_id = 7"), "is the database of another program"),
    ];
    for (spoil, fault) in cases {
        let home = version_1();
        spoil(home.path());
        let file = home.path().join("history.db");
        let (before, message) = (fs::read(&file).unwrap(), format!("{} {fault}", file.display()));
        for warning in play_unsaved(home.path()) {
            assert!(warning.contains(&message), "{warning}");
        }
        for command in ["history", "stats", "import small.txt", "play --resume"] {
            let run = run_at(home.path(), command, "");
            assert!(run.status == 1 && run.errors.contains(&message), "{command}: {}", run.errors);
        }
        assert!(fs::read(&file).unwrap() == before, "{fault}");
    }
}

#[test]
fn a_damaged_game_is_never_played_as_if_it_were_whole() {
    let home = version_1();
    database(home.path()).execute("UPDATE records SET bytes = substr(bytes, 2) WHERE first_event > 0", []).unwrap();
    let run = run_at(home.path(), "play --resume", "");
    assert!(run.status == 1 && run.errors.contains("is damaged (a game in it cannot be read)"), "{}", run.errors);
    Terminal::start("", home.path(), &[]).wait_for(WARNING).wait_for("? help");
}

#[test]
fn a_home_that_cannot_be_made_does_not_stop_play() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for warning in play_unsaved(&folder.path().join("file/home")) {
        assert!(warning.contains("file/home/history.db cannot be used"), "{warning}");
    }
}

#[test]
fn a_disk_that_takes_no_byte_can_still_be_read_and_played_on() {
    let home = version_1();
    let before = limited(home.path(), 0, "history --json", "").output;
    let played = limited(home.path(), 0, "play --resume", "undo\n").output;
    assert!(played.contains(WARNING) && played.matches("Your move?").count() == 2, "{played}");
    assert_eq!(run_at(home.path(), "history --json", "").output, before);
}

#[cfg(target_os = "linux")]
#[test]
fn saving_catches_up_once_a_full_disk_has_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let home = tempdir().unwrap();
    let mut terminal = Terminal::start("--board small.txt", home.path(), &[]);
    let program = Pid::from_raw(terminal.process_id() as i32);
    let limit = |bytes| prlimit(program, Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
    terminal.wait_for("? help").send(" ").wait_for("Moves 1");
    limit(Some(0));
    terminal.send("$f").wait_for(WARNING).send("jjhf").wait_for("Moves 3");
    assert_eq!(field(&json(home.path(), "history"), "moves"), json!([1]));
    limit(None);
    terminal.wait_until("the warning to go", |terminal| !terminal.shows(WARNING)).signal("KILL").wait_for_exit();
    assert!(run_at(home.path(), "play --resume", "").output.contains("Mines left: 1. Safe cells left: 6. Moves: 3."));
}

#[test]
fn a_locked_history_does_not_stop_play() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start("--plain --board small.txt", home.path(), &[]);
    terminal.wait_for("Your move?");
    let other = database(home.path());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    terminal.send("0 0\n").wait_for(WARNING).wait_for("Moves: 1.");
    drop(other);
    terminal.send("f 0 4\n").wait_for("being saved again").wait_for("Moves: 2.");
    assert_eq!(field(&json(home.path(), "history"), "moves"), json!([2]));
}
