//! `analyze` and `simulate`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::program::{PROGRAM, objects, output, run};

#[test]
fn the_heat_map_reads_without_colour() {
    insta::assert_snapshot!(output("analyze position.txt --explain", ""));
}

#[test]
fn a_bad_line_is_answered_and_the_next_is_still_read() {
    let lines = [
        r#"{"mines":1,"rows":["F1.."],"id":"other fields are ignored"}"#,
        r#"{"mines":3,"rows":["1."]}"#,
        "",
        r#"{"mines":1,"rows":["1.","."]}"#,
        r#"{"rows":["1."]}"#,
        "{",
        r#"{"mines":1,"rows":["1."]}"#,
    ];
    let run = run("analyze --json -", lines.join("\n"));
    let answers = objects(&run.output);
    assert_eq!(
        answers[0],
        json!({"exact": true, "probabilities": [[0.5, null, 0.5, 0.0]], "safe": [[0, 3]], "mined": [], "best": [0, 3]})
    );
    let codes: Vec<_> = answers[1..5].iter().map(|answer| answer["code"].as_str().unwrap()).collect();
    assert_eq!(codes, ["impossible", "bad-position", "bad-position", "bad-json"]);
    assert_eq!((&answers[5]["mined"], &answers[5]["best"]), (&json!([[0, 1]]), &Value::Null));
    let cause = "error: standard input: line 2: this position is impossible: the total of 3 mines cannot be met: there is no room for so many (and 3 more)\n";
    assert_eq!((run.status, run.errors.as_str()), (1, cause));
}

#[test]
fn the_options_change_the_total_and_the_flags() {
    let answer = |options: &str| objects(&output(&format!("analyze --json - {options}"), "mines: 1\nF1.."))[0].clone();
    assert_eq!(answer("--mines 2")["mined"], json!([[0, 3]]));
    assert_eq!(answer("--trust-flags")["safe"], json!([[0, 2], [0, 3]]));
    assert_eq!(answer("--explain")["steps"][0]["uses_total"], true);
}

#[test]
fn a_referee_plays_a_whole_game_against_the_solver() {
    let start = |arguments: &str| {
        let mut command = Command::new(PROGRAM);
        let mut child =
            command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        (child.stdin.take().unwrap(), answers.map(|line| line.unwrap().parse::<Value>().unwrap()), child)
    };
    let (mut moves, mut states, mut referee) = start("play --json --preset intermediate --seed 3");
    let (mut positions, mut answers, mut solver) = start("analyze --json -");
    let mut state = states.next().unwrap();
    while state["status"] == "playing" {
        writeln!(positions, "{state}").unwrap();
        writeln!(moves, "{}", json!({"open": answers.next().unwrap()["best"]})).unwrap();
        state = states.next().unwrap();
    }
    drop((moves, positions));
    assert!(state["status"] == "won" && referee.wait().unwrap().success() && solver.wait().unwrap().success());
}

#[test]
fn runs_add_up_whatever_the_threads() {
    let tally = |options: &str| {
        objects(&output(&format!("simulate --json --size small --difficulty easy {options}"), ""))[0].clone()
    };
    let whole = tally("--games 300 --seed 18446744073709551516 --threads 3");
    let parts = ["--games 100 --seed 18446744073709551516 --threads 1", "--games 200 --seed 0"].map(tally);
    let wins = whole["wins"].as_u64().unwrap();
    assert_eq!(parts.iter().map(|part| part["wins"].as_u64().unwrap()).sum::<u64>(), wins);
    assert!((30..150).contains(&wins) && whole["win_rate"] == wins as f64 / 300.0 && whole["games"] == 300);
    assert!(output("simulate --deal no-guess --games 20", "").contains("Won 20 of 20 games: 100.00%"));
}

#[test]
fn bad_requests_get_one_line() {
    for (arguments, status, cause) in [
        ("simulate --games 0", 2, "from 1 to"),
        ("simulate --threads 0", 2, "from 1 to"),
        ("simulate --start 3", 2, "like 3,4"),
        ("simulate --start 16,0", 1, "(16, 0) is off the board"),
        ("simulate --effort hard", 2, "none, fast, best"),
        ("analyze", 2, "<FILE>"),
        ("analyze nowhere.txt", 1, "cannot read nowhere.txt"),
        ("analyze small.txt", 1, "small.txt: line 1, column 1"),
        ("analyze position.txt --mines 0", 1, "the total of 0 mines"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.output.as_str(), run.errors.lines().count()), (status, "", 1), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}
