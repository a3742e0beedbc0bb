//! Boards with many stalls: their speed beside boards of the same level, and their looks beside uniform boards.

use minesweeper::{Deal, Difficulty, Level, Mines, Position, Preset, Size, Spec};

use crate::looks::Looks;
use crate::support::Times;
use crate::{request, times};

const BOARDS: u64 = 60;

pub fn print() {
    println!("\nBoards with stalls. A quarter of them start in a corner, and the others at a drawn cell.");
    for (spec, patterns, deep) in [
        (Spec::preset(Preset::Beginner, Deal::NoGuess), 8, 2),
        (request(Size::Small.into(), Mines::Count(30), Deal::NoGuess), 12, 4),
        (Spec::preset(Preset::Intermediate, Deal::NoGuess), 20, 5),
        (Spec::preset(Preset::Expert, Deal::NoGuess), 40, 10),
        (Spec::graded(Difficulty::Hard, Size::Large, Deal::NoGuess), 50, 10),
    ] {
        print_row(spec, Level::Patterns, patterns);
        print_row(spec, Level::Deep, deep);
    }
}

fn print_row(spec: Spec, level: Level, stalls: usize) {
    let leveled = spec.with_level(level).expect("the deal is no-guess");
    let spec = leveled.with_stalls(stalls).expect("within the limit");
    let mut deals = Times::default();
    let mut stalled = Looks::default();
    let mut uniform = Looks::default();
    for seed in 0..BOARDS {
        let first = if seed % 4 == 0 { Position::new(0, 0) } else { spec.drawn_start(seed) };
        stalled.add(&deals.time(|| spec.layout(seed, first)).expect("the board is dealt"));
        let alike = request(spec.dimensions(), Mines::Count(spec.mine_count(seed)), Deal::Opening);
        uniform.add(&alike.layout(seed, first).expect("the mines fit"));
    }
    let ratio = deals.mean() / times(&leveled, BOARDS).mean();
    let looks = ["clump", "border", "3BV"].map(|measure| format!("{measure} {:.2}", stalled.ratio(&uniform, measure)));
    println!("{spec}, {level}, {stalls} of at most {}: {deals}", spec.most_stalls(level));
    println!("  {ratio:.0} times as long as the level alone; {}", looks.join(", "));
}
