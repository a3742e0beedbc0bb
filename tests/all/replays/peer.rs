//! Our EVF files in ms_toollib. It runs in a process of its own, as it aborts on what it does not expect.

use std::io::Write;
use std::process::Command;

use minesweeper::Replay;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{read, real, samples, writers};
use crate::cases;

/// Names a Python that has ms_toollib.
const PYTHON: &str = "MS_TOOLLIB_PYTHON";

fn draw<T>(strategy: impl Strategy<Value = T>) -> impl Iterator<Item = T> {
    let mut runner = TestRunner::new(cases(1));
    (0..300).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

/// In the order of `peer.py`.
fn figures(replay: &Replay) -> Vec<usize> {
    let (layout, figures) = (replay.layout(), replay.figures());
    let size = [layout.dimensions().width(), layout.dimensions().height(), layout.mine_count()];
    let play = [figures.is_won().into(), figures.time().as_millis() as usize, figures.solved_bbbv(), figures.clicks()];
    [&size[..], &[figures.bbbv(), figures.openings(), figures.islands()], &play].concat()
}

#[test]
fn ms_toollib_gets_the_same_figures_from_our_evf() {
    let Some(python) = std::env::var_os(PYTHON) else {
        return writeln!(std::io::stderr(), "skipped: the check against ms_toollib, as {PYTHON} is not set").unwrap();
    };
    let files = samples::all("Zoë".as_bytes()).into_iter().map(|(_, file)| file);
    let mut replays: Vec<Replay> = files.chain(real::files().into_iter().map(|(file, _)| file)).map(read).collect();
    replays.extend(draw(writers::games()).map(|game| Replay::from_ended(game.record()).unwrap()));
    replays.extend(draw(writers::wild_mice()));

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(python);
    // When it aborts, it leaves a log in the current folder.
    command.args(["-c", include_str!("peer.py")]).current_dir(folder.path());
    for (number, replay) in replays.iter().enumerate() {
        let path = folder.path().join(format!("{number}.evf"));
        std::fs::write(&path, replay.to_evf().unwrap()).unwrap();
        command.arg(path);
    }
    let run = command.output().unwrap();
    let mut lines = str::from_utf8(&run.stdout).unwrap().lines();
    for replay in &replays {
        let theirs = lines.next().and_then(|line| serde_json::from_str(line).ok());
        assert_eq!(theirs, Some(figures(replay)), "{replay:?}\n{}", String::from_utf8_lossy(&run.stderr));
    }
}
