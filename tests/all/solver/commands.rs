//! `simulate`.

use crate::program::{objects, output, run};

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
fn each_game_is_told_in_order_before_the_total() {
    let lines = objects(&output("simulate --json --each --size 8 --mines 14 --games 150 --seed 7 --threads 2", ""));
    let (total, games) = lines.split_last().unwrap();
    assert!(games.iter().map(|game| game["seed"].as_u64().unwrap()).eq(7..157));
    assert_eq!(total["wins"], games.iter().filter(|game| game["won"] == true).count());
    assert!(games.iter().all(|game| game["won"] == true || game["guesses"] != 0));

    for (boards, line) in [
        ("--deal no-guess", "Seed 3: won, 0 guesses"),
        ("--size 2x1 --mines 1 --deal raw", ", 1 guess"),
        ("--size 3x1 --mines 1 --start 0,1", ", 1 guess"),
    ] {
        let text = output(&format!("simulate --each --games 1 --seed 3 {boards}"), "");
        assert!(text.lines().next().unwrap().ends_with(line), "{text}");
    }
}

#[test]
fn bad_requests_get_one_line() {
    for (arguments, status, cause) in [
        ("simulate --games 0", 2, "from 1 to"),
        ("simulate --threads 0", 2, "from 1 to"),
        ("simulate --start 3", 2, "like 3,4"),
        ("simulate --start 16,0", 1, "(16, 0) is off the board"),
        ("simulate --effort hard", 2, "none, fast, best"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.output.as_str(), run.errors.lines().count()), (status, "", 1), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}
