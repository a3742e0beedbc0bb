//! The no-guess deal: its speed beside Simon Tatham's Mines, and its looks beside uniform boards.
//! Then boards with stalls, and play without luck.

mod looks;
mod no_luck;
mod stalls;
#[path = "../support/mod.rs"]
mod support;

use std::process::Command;

use looks::{Looks, MEASURES};
use minesweeper::{Deal, Difficulty, Dimensions, Level, Mines, Position, Preset, Rules, Size, Spec};
use support::Times;

/// From Debian's `sgt-puzzles`, unless `SGT_MINES` names another copy.
const PEER: &str = "/usr/games/sgt-mines";
const BOARDS: u64 = 500;

fn main() {
    print_speed();
    print_all_looks();
    stalls::print();
    no_luck::print();
}

fn print_speed() {
    let expert = Spec::preset(Preset::Expert, Deal::NoGuess);
    let large = |difficulty| Spec::graded(difficulty, Size::Large, Deal::NoGuess);
    println!("CPU time for a board, on one core. The peer is given the mean count of mines.");
    for (spec, peer_boards) in
        [(expert, 300), (large(Difficulty::Easy), 200), (large(Difficulty::Medium), 100), (large(Difficulty::Hard), 20)]
    {
        let times = times(&spec, BOARDS);
        println!("{spec}: {times}");
        match peer_time(&spec, peer_boards) {
            Some(peer) => {
                println!("  Tatham: {peer:.1} ms, of {peer_boards}: {:.0} times as long", peer / times.mean())
            }
            None => {
                println!("  Tatham's Mines did not run, so there is no ratio: install sgt-puzzles, or set SGT_MINES")
            }
        }
    }
    for &level in Level::ALL {
        let spec = large(Difficulty::Hard).with_level(level).expect("the deal is no-guess");
        println!("{spec}, {level}: {}", times(&spec, 100));
    }
    for (side, difficulty, boards) in
        [(10, Difficulty::Hard, BOARDS), (100, Difficulty::Hard, 20), (1000, Difficulty::Easy, 3)]
    {
        let spec = request(Dimensions::square(side).expect("within the limits"), difficulty.into(), Deal::NoGuess);
        println!("{spec}: {}", times(&spec, boards));
    }
}

fn print_all_looks() {
    let expert = Spec::preset(Preset::Expert, Deal::NoGuess);
    let pairs =
        Size::ALL.iter().flat_map(|&size| Difficulty::ALL.iter().map(move |&it| Spec::graded(it, size, Deal::NoGuess)));
    for (start, name) in [(None, "a drawn cell"), (Some(Position::new(0, 0)), "a corner")] {
        println!("\nRatios to uniform boards of the same counts, over {BOARDS} boards that start at {name}.");
        println!("{:17}{}", "", MEASURES.map(|measure| format!("{measure:>9}")).concat());
        pairs.clone().chain([expert]).for_each(|spec| print_looks(&spec, start));
    }
}

fn request(dimensions: Dimensions, mines: Mines, deal: Deal) -> Spec {
    Spec::new(dimensions, mines, Rules::Standard, deal).expect("the mines fit")
}

fn times(spec: &Spec, boards: u64) -> Times {
    let mut times = Times::default();
    for seed in 0..boards {
        let first = spec.drawn_start(seed);
        times.time(|| spec.layout(seed, first)).expect("the board is dealt");
    }
    times
}

/// The peer's milliseconds of CPU time for a board, as the shell's `times` reports them.
fn peer_time(spec: &Spec, boards: u32) -> Option<f64> {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#""$0" --generate "$1" "$2" >/dev/null && times"#]);
    shell.arg(std::env::var_os("SGT_MINES").unwrap_or(PEER.into()));
    shell.args([boards.to_string(), format!("{}n{}#1", spec.dimensions(), spec.mean_count())]);
    let report = String::from_utf8(shell.output().ok()?.stdout).ok()?;
    // The second line holds the children's user time, like `0m1.25s`.
    let (minutes, seconds) = report.lines().nth(1)?.split_once('s')?.0.split_once('m')?;
    Some((minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?) * 1e3 / f64::from(boards))
}

fn print_looks(spec: &Spec, start: Option<Position>) {
    let mut fair = Looks::default();
    let mut uniform = Looks::default();
    for seed in 0..BOARDS {
        let first = start.unwrap_or_else(|| spec.drawn_start(seed));
        let alike = request(spec.dimensions(), Mines::Count(spec.mine_count(seed)), Deal::Opening);
        fair.add(&spec.layout(seed, first).expect("the board is dealt"));
        uniform.add(&alike.layout(seed, first).expect("the mines fit"));
    }
    let ratios = MEASURES.map(|measure| format!("{:9.2}", fair.ratio(&uniform, measure)));
    println!("{:17}{}", spec.to_string(), ratios.concat());
}
