use std::process::Command;

use serde_json::json;

use super::{PROGRAM, objects, output};

#[test]
fn the_layout_is_told_only_once_the_game_is_over() {
    let answers =
        objects(&output("play --json --board small.txt", "{\"open\":[0,0]}\n{\"flag\":[0,4]}\n{\"open\":[2,3]}\n"));
    let id = include_str!("../../fixtures/small-v1.id").trim();
    let rows = ["0001F", "0012.", "111..", "....."];
    let layout = ["....*", ".....", "...*.", "*...."];
    assert_eq!(
        answers[0],
        json!({"status": "playing", "mines": 3, "moves": 0, "rows": vec!["....."; 4], "start": [0, 0]})
    );
    assert_eq!(answers[2], json!({"status": "playing", "mines": 3, "moves": 2, "rows": rows}));
    assert_eq!(
        answers[3],
        json!({"status": "lost", "mines": 3, "moves": 3, "rows": rows, "layout": layout, "id": id, "exploded": [2, 3]})
    );
    assert_eq!(objects(&output(&format!("play --json --board {id}"), ""))[0], answers[0]);
}

#[test]
fn a_refused_request_gets_a_code_and_the_game_goes_on() {
    let script = [
        ("open 0 0", "bad-json"),
        (r#"{"open":[0]}"#, "bad-request"),
        (r#"{"open":[0.5,0]}"#, "bad-request"),
        (r#"{"open":[0,0],"flag":[1,1]}"#, "bad-request"),
        (r#"{"new":false}"#, "bad-request"),
        (r#"{"new":true,"seed":5}"#, "bad-request"),
        (r#"{"open":[-1,0]}"#, "off-board"),
        (r#"{"open":[0,99999999999999999999999]}"#, "off-board"),
        (r#"{"open":[1,1]}"#, "start-elsewhere"),
        (r#"{"chord":[0,0]}"#, "not-open"),
        (r#"{"open":[0,0]}"#, ""),
        (r#"{"flag":[0,0]}"#, "already-open"),
        (r#"{"chord":[0,0]}"#, "nothing-to-open"),
        (r#"{"chord":[0,3]}"#, "flags-differ"),
        (r#"{"open":[0,4]}"#, ""),
        (r#"{"open":[1,4]}"#, "game-over"),
    ];
    let answers = objects(&output("play --json --board small.txt", script.map(|(line, _)| line).join("\n")));
    let codes: Vec<&str> = answers[1..].iter().map(|answer| answer["code"].as_str().unwrap_or("")).collect();
    assert_eq!(codes, script.map(|(_, code)| code));
    assert_eq!(answers[15]["moves"], 2);
}

#[test]
fn game_i_is_dealt_from_seed_plus_i() {
    let open = "{\"open\":[4,4]}\n";
    let run = objects(&output("play --json --seed 18446744073709551615", format!("{open}{{\"new\":true}}\n{open}")));
    assert_eq!((&run[0]["mines"], run[0]["rows"].as_array().unwrap().len()), (&json!(99), 16));
    assert_eq!(run[3], objects(&output("play --json --seed 0", open))[1]);
    assert_ne!(run[3], run[1]);
}

#[test]
fn a_seed_may_be_asked_for_and_is_told_once_the_game_is_over() {
    let open = r#"{"open":[0,0]}"#;
    let script = [r#"{"seed":5,"new":true}"#, open, r#"{"new":true}"#, open, r#"{"new":true,"seed":"5"}"#, open];
    // The first open wins or loses.
    let boards = "--size 9x1 --mines 8 --deal raw";
    let run = objects(&output(&format!("play --json {boards}"), script.join("\n")));
    let seeds: Vec<_> = run.iter().map(|state| state["seed"].as_u64()).collect();
    assert_eq!(seeds, [None, None, Some(5), None, Some(6), None, Some(5)]);
    let dealt = objects(&output(&format!("generate --json {boards} --seed 5 --count 2"), ""));
    assert_eq!([&run[2]["id"], &run[4]["id"], &run[6]["id"]], [&dealt[0]["id"], &dealt[1]["id"], &dealt[0]["id"]]);

    for seed in ["-1", "1.5", "18446744073709551616", "null", r#""five""#] {
        let refusal = &objects(&output("play --json", format!(r#"{{"new":true,"seed":{seed}}}"#)))[1];
        assert!(refusal["error"].as_str().unwrap().starts_with("a seed is"), "{seed}: {refusal}");
    }
}

#[test]
fn changes_take_the_place_of_rows() {
    let answers = objects(&output(
        "play --json --changes --rules basic --board reference.txt",
        "{\"open\":[0,0]}\n{\"flag\":[0,1]}",
    ));
    assert_eq!(
        answers[1],
        json!({"status": "playing", "mines": 4, "moves": 1, "changes": [[0, 0, "e"], [1, 0, "e"], [1, 1, "e"]]})
    );
    assert_eq!(answers[2]["changes"], json!([[0, 1, "F"]]));
}

#[test]
fn the_bot_in_the_manual_wins_games_but_fewer_than_the_solver() {
    let bot = include_str!("../../../docs/bots.md").split("```python").nth(1).unwrap().split("```").next().unwrap();
    let Ok(ended) = Command::new("python3").args(["-c", bot, PROGRAM]).output() else {
        return eprintln!("skipped: the example bot needs python3");
    };
    assert_eq!(String::from_utf8_lossy(&ended.stderr), "");
    let output = String::from_utf8(ended.stdout).unwrap();
    let numbers: Vec<u32> = output.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let [200, bot, solver, ..] = numbers[..] else { panic!("{output}") };
    assert!(80 < bot && bot < solver, "{output}");
}
