//! The search for the fewest clicks: its time beside ZiNi's, and what it saves.

mod support;

use minesweeper::{Deal, Dimensions, Layout, Mines, Position, Preset, Rules, Spec};
use support::Times;

/// With a mine in the middle of each 3x3 block, no number is better to chord than the next.
fn lattice() -> Layout {
    let expert = Dimensions::new(30, 16).unwrap();
    let is_mine = |at: &Position| (at.row % 3 == 1 || at.row == 14) && at.column % 3 == 1;
    Layout::new(expert, expert.positions().filter(is_mine)).unwrap()
}

fn measure(name: &str, layouts: &[Layout]) {
    let mut perfect_times = Times::default();
    let mut zini_times = Times::default();
    let mut exact = 0;
    let mut clicks = 0;
    let mut zini = 0;
    for layout in layouts {
        let perfect = perfect_times.time(|| layout.perfect_game());
        zini += zini_times.time(|| layout.zini());
        exact += usize::from(perfect.is_exact());
        clicks += perfect.clicks().len();
    }
    println!("{name}: median {:.2} ms, {perfect_times}", perfect_times.percentile(50));
    println!(
        "  {exact} exact; {:.0} times as long as ZiNi, and {:.1} % fewer clicks",
        perfect_times.mean() / zini_times.mean(),
        100.0 - 100.0 * clicks as f64 / zini as f64
    );
}

fn dealt(spec: Spec, count: u64) -> Vec<Layout> {
    (0..count).map(|seed| spec.layout(seed, Position::new(3, 3)).unwrap()).collect()
}

fn main() {
    measure("intermediate", &dealt(Spec::preset(Preset::Intermediate, Deal::Safe), 1000));
    measure("expert", &dealt(Spec::preset(Preset::Expert, Deal::Safe), 1000));
    measure("expert, no-guess", &dealt(Spec::preset(Preset::Expert, Deal::NoGuess), 1000));
    measure("evil", &dealt(Spec::preset(Preset::Evil, Deal::Safe), 100));
    measure("a lattice of mines on 30x16", &[lattice()]);
    for side in [36, 100, 1000] {
        let spec =
            Spec::new(Dimensions::square(side).unwrap(), Mines::Count(side * side / 5), Rules::Standard, Deal::Safe)
                .unwrap();
        measure(&format!("{side}x{side} with 20 % mines"), &dealt(spec, 3));
    }
}
