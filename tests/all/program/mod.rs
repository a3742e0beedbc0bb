//! The real program.

mod bad_input;
mod bots;
#[cfg(unix)]
mod full_screen;
mod line_mode;
#[cfg(unix)]
mod terminal;

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_minesweeper");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

struct Run {
    status: i32,
    output: String,
    errors: String,
}

/// Runs the program among the fixtures, with a home of its own.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).current_dir(FIXTURES).env("MINESWEEPER_HOME", home.path());
    let ended = command.write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: ended.status.code().unwrap(), output: text(ended.stdout), errors: text(ended.stderr) }
}

/// The output of a run that must succeed quietly.
fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, run.errors.as_str()), (0, ""), "{arguments}");
    run.output
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
