//! The `generate` command.

use minesweeper::Layout;
use serde_json::json;

use super::checker::wins;
use crate::program::{objects, output, run};

#[test]
fn json_and_text_hold_the_same_fair_boards() {
    let text = output("generate --count 3 --seed 5", "");
    let boards = output("generate --count 3 --seed 5 --json", "");
    let layouts: Vec<Layout> = text.split("\n\n").map(|layout| layout.parse().unwrap()).collect();
    let as_json = |layout: &Layout| {
        let start = layout.start().unwrap();
        json!({"id": layout.id(), "mines": 99, "start": [start.row, start.column], "rows": layout.rows()})
    };
    assert_eq!(objects(&boards), layouts.iter().map(as_json).collect::<Vec<_>>());
    assert!(layouts.len() == 3 && layouts.iter().all(|layout| wins(layout, 5, true)));
}

#[test]
fn board_i_is_dealt_from_seed_plus_i_whatever_the_threads() {
    let boards = |options: &str| objects(&output(&format!("generate --preset beginner --json {options}"), ""));
    let all = boards("--count 1200 --seed 18446744073709551615 --threads 1");
    assert_eq!(all, boards("--count 1200 --seed 18446744073709551615 --threads 3"));
    assert_eq!(all[1199..], boards("--seed 1198"));
}

#[test]
fn play_deals_the_same_board_from_the_same_cell() {
    let options = "--size small --difficulty hard --level simple --seed 3 --json";
    let board = &objects(&output(&format!("generate {options} --start 9,0"), ""))[0];
    let id = board["id"].as_str().unwrap();
    let open = "{\"open\":[9,0]}";
    let played = objects(&output(&format!("play {options}"), open));
    assert_eq!(played[1], objects(&output(&format!("play --json --board {id}"), open))[1]);
}

#[test]
fn a_size_alone_gets_a_count_that_can_be_dealt() {
    assert_eq!(objects(&output("generate --size 2x9 --json", ""))[0]["mines"], 2);
}

#[test]
fn each_fault_gets_one_line_that_names_it() {
    for (arguments, status, cause) in [
        ("generate --start 16,0", 1, "rows go from 0 to 15"),
        ("generate --start -1,0", 2, "a row and a column"),
        ("generate --count 0", 2, "from 1 to"),
        ("generate --size 2 --mines 1", 1, "at most 0"),
        ("generate --size 2x9 --mines 3", 1, "use an even count"),
        ("generate --size 4 --mines 12 --start 1,1", 1, "start in a corner"),
        ("generate --size 3 --mines 1 --level deep --count 999", 1, "ask for 1 mine and no level"),
        ("generate --stalls 3", 1, "patterns or deep"),
        ("generate --level deep --stalls 500", 1, "ask for at most"),
        ("generate --bbbv 400-", 1, "at most 381"),
        ("generate --bbbv 9-7", 2, "the smaller number first"),
        ("generate --size 9 --mines 2 --deal safe --bbbv 40-", 1, "out of reach"),
        ("generate --deal safe --level deep", 1, "not to the safe deal"),
        ("play --rules basic --deal no-guess", 1, "needs numbers"),
        ("play --rules basic --level simple", 1, "needs numbers"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.output.as_str(), run.errors.lines().count()), (status, "", 1), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}
