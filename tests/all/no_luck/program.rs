//! `play --no-luck`, in line mode and as a referee.

use crate::program::{objects, output};

/// On this board the start leaves safe cells, and (0, 0) is empty without being one of them.
const BOARD: &str = "--preset expert --seed 1";

#[test]
fn the_referee_makes_a_needless_guess_lose_and_shows_a_layout_that_fits() {
    let requests = "{\"open\":[8,15]}\n{\"open\":[0,0]}\n{\"new\":true}\n{\"open\":[8,15]}\n{\"open\":[0,0]}\n";
    assert_eq!(objects(&output(&format!("play --json {BOARD}"), requests))[2]["status"], "playing");
    let states = objects(&output(&format!("play --json --no-luck {BOARD}"), requests));
    for lost in [&states[2], &states[5]] {
        assert_eq!((&lost["status"], &lost["exploded"]), (&"lost".into(), &serde_json::json!([0, 0])));
        assert!(lost["layout"][0].as_str().unwrap().starts_with('*'));
    }
}

#[test]
fn line_mode_tells_what_was_provable() {
    let printed = output(&format!("play --no-luck {BOARD}"), "8 15\n0 0\n");
    for part in ["No luck:", "X the one that exploded", "Needless guess", "safe", "Boom! (0, 0) was a mine"] {
        assert!(printed.contains(part), "{part}:\n{printed}");
    }
}
