//! The `convert` command, and other programs' files as boards.

use std::fs;
use std::path::Path;

use super::{read, samples};
use crate::SMALL;
use crate::program::{Run, objects, output, run_at};

/// Runs `convert` with a folder as its home, for which `@` stands.
fn convert(folder: &Path, arguments: &str) -> Run {
    run_at(folder, &format!("convert {}", arguments.replace('@', &format!("{}/", folder.display()))), "")
}

fn converted(folder: &Path, arguments: &str) -> String {
    let run = convert(folder, arguments);
    assert_eq!((run.status, run.errors.as_str()), (0, ""), "{arguments}");
    run.output
}

#[test]
fn a_replay_goes_through_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let original = samples::rmv(1, b"Ren\xe9e");
    fs::write(folder.path().join("a.dat"), &original).unwrap();
    for step in ["@a.dat @b.EVF", "@b.EVF @c.rawvf", "@c.rawvf @d.txt", "@d.txt @e.id", "@e.id @f.mbf"] {
        assert_eq!(converted(folder.path(), step), "");
    }
    let (copy, original) = (read(fs::read(folder.path().join("c.rawvf")).unwrap()), read(original));
    assert_eq!((copy.record(), copy.player()), (original.record(), Some("Renée")));
    assert_eq!(converted(folder.path(), "@e.id -"), original.layout().to_string());
    assert_eq!(converted(folder.path(), "@f.mbf -"), original.layout().to_string().replace('S', "."));
}

#[test]
fn a_game_of_the_history_is_taken_by_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let original = samples::avf(52, b"Ada");
    assert_eq!(run_at(folder.path(), "import -", &original).status, 0);
    converted(folder.path(), "1 @game.evf");
    let (copy, original) = (read(fs::read(folder.path().join("game.evf")).unwrap()), read(original));
    assert_eq!((copy.record(), copy.player()), (original.record(), Some("Ada")));
    assert_eq!(copy.played_at(), original.played_at());
    assert_eq!(converted(folder.path(), "1 -"), original.layout().to_string());
    assert!(convert(folder.path(), "2 -").errors.contains("no game 2"));
}

#[test]
fn boards_are_taken_from_ids_and_from_standard_input() {
    assert_eq!(output("convert 3x2:2,1,80 -", ""), "*..\n..S\n");
    assert_eq!(output("convert small-v1.id -", ""), SMALL);
    assert_eq!(output("convert - -", [3, 2, 0, 1, 2, 0]), "..*\n...\n");
    let state = &objects(&output("play --json --board 9x9:4,4,mb071b49fbd1cb6a0d5868", ""))[0];
    assert_eq!((&state["mines"], &state["start"]), (&10.into(), &serde_json::json!([4, 4])));
}

#[test]
fn a_refusal_says_why_and_touches_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("game.evf", samples::evf(3, b"Ada")), ("old.evf", b"old".to_vec()), ("a.mine", b"2x1x1\n1H".to_vec())];
    files.iter().for_each(|(name, contents)| fs::write(folder.path().join(name), contents).unwrap());
    for (arguments, expected) in [
        ("@game.evf @./game.evf", "is both IN and OUT"),
        ("@game.evf @new.avf", "AVF files are read, but not written"),
        ("@game.evf @new.mine", "positions are not written"),
        ("@game.evf @new", "tells no format"),
        ("@game.evf @missing/new.evf", "its folder does not exist"),
        ("small.txt @old.evf", "this is a board, not a replay"),
        ("3x2:80 @old.evf", "a board ID holds no moves"),
        ("@a.mine @new.mbf", "this is a position, not a board"),
        ("@a.mine @old.evf", "this is a position, not a replay"),
        ("@missing.avf @old.evf", "cannot read"),
    ] {
        let run = convert(folder.path(), arguments);
        assert!(run.status == 1 && run.errors.contains(expected), "{arguments}: {}", run.errors);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
    assert!(files.iter().all(|(name, contents)| &fs::read(folder.path().join(name)).unwrap() == contents));
}
