//! What the released program answered, today's still answers. `json-v1.jsonl` is its output, and is never rewritten.

use serde::Deserialize;
use serde_json::Value;

use crate::program::{objects, run_at};

/// Fields that keep their type but not their value: words for people, what a stronger solver does better, and
/// whether a game that was given up can be taken up again.
const FREE: [&str; 7] = ["error", "text", "best", "wins", "win_rate", "interval", "resumable"];

#[derive(Deserialize)]
struct Released {
    command: String,
    input: String,
    status: i32,
    output: Value,
}

/// The places at which `now` lacks what `released` had. It may have more fields.
fn losses(released: &Value, now: &Value, place: &str) -> Vec<String> {
    let is_kept = match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            let mut lost = Vec::new();
            for (name, old) in released {
                match now.get(name) {
                    Some(new) if FREE.contains(&name.as_str()) && is_same_type(old, new) => {}
                    Some(new) => lost.extend(losses(old, new, &format!("{place}.{name}"))),
                    None => lost.push(format!("{place}.{name} is gone")),
                }
            }
            return lost;
        }
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => {
            let pairs = released.iter().zip(now).enumerate();
            return pairs.flat_map(|(index, (old, new))| losses(old, new, &format!("{place}[{index}]"))).collect();
        }
        (Value::Number(released), Value::Number(now)) => {
            released.is_f64() == now.is_f64() && (released.as_f64().unwrap() - now.as_f64().unwrap()).abs() < 1e-9
        }
        _ => released == now,
    };
    if is_kept { Vec::new() } else { vec![format!("{place} was {released}, and is {now}")] }
}

fn is_same_type(one: &Value, other: &Value) -> bool {
    std::mem::discriminant(one) == std::mem::discriminant(other)
}

#[test]
fn every_released_field_keeps_its_value() {
    let mut lost = Vec::new();
    for line in include_str!("../fixtures/json-v1.jsonl").lines() {
        let released: Released = serde_json::from_str(line).unwrap();
        let home = tempfile::tempdir().unwrap();
        let history = rusqlite::Connection::open(home.path().join("history.db")).unwrap();
        history.execute_batch(include_str!("../fixtures/history-v1.sql")).unwrap();
        drop(history);

        let run = run_at(home.path(), &format!("{} --json", released.command), &released.input);
        assert_eq!(run.status, released.status, "{}: {}", released.command, run.errors);
        lost.extend(losses(&released.output, &objects(&run.output).into(), &released.command));
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}
