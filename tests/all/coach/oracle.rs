//! What follows from some numbers, by trying every layout. It shares nothing with the coach.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::{Deduction, Position, Tile, View};

/// Whether each cell is a mine.
pub type Settled = BTreeMap<Position, bool>;

pub fn closed(view: &View) -> impl Iterator<Item = Position> {
    view.dimensions().positions().filter(|&at| !view.tile(at).unwrap().is_open())
}

fn around(view: &View, at: Position) -> impl Iterator<Item = Position> + Clone {
    view.dimensions().neighbours(at).filter(|&near| !view.tile(near).unwrap().is_open())
}

/// How many more mines each layout has that fits the numbers; unless `all`, only the first.
fn layouts(view: &View, numbers: &[Position], cells: &mut Settled, all: bool) -> BTreeSet<usize> {
    let mut tightest: Option<Vec<Position>> = None;
    for &at in numbers {
        let Some(Tile::Number(number)) = view.tile(at) else { panic!("{at} is no number") };
        let mines = around(view, at).filter(|near| cells.get(near) == Some(&true)).count();
        let free: Vec<Position> = around(view, at).filter(|near| !cells.contains_key(near)).collect();
        if !(mines..=mines + free.len()).contains(&number.into()) {
            return BTreeSet::new();
        }
        if !free.is_empty() && tightest.as_ref().is_none_or(|other| free.len() < other.len()) {
            tightest = Some(free);
        }
    }
    let Some(free) = tightest else { return BTreeSet::from([0]) };
    let mut counts = BTreeSet::new();
    for mine in [false, true] {
        if all || counts.is_empty() {
            cells.insert(free[0], mine);
            counts.extend(layouts(view, numbers, cells, all).iter().map(|count| count + usize::from(mine)));
            cells.remove(&free[0]);
        }
    }
    counts
}

/// Numbers that share no cell are tried apart.
fn fits(view: &View, numbers: &[Position], total: bool, cells: &mut Settled) -> bool {
    let (mut rest, mut touched) = (numbers.to_vec(), BTreeSet::new());
    let mut counts = BTreeSet::from([cells.values().filter(|&&mine| mine).count()]);
    while let Some(mut next) = rest.len().checked_sub(1) {
        let mut part = Vec::new();
        loop {
            part.push(rest.remove(next));
            touched.extend(around(view, part[part.len() - 1]).filter(|near| !cells.contains_key(near)));
            let Some(linked) = rest.iter().position(|&at| around(view, at).any(|near| touched.contains(&near))) else {
                break;
            };
            next = linked;
        }
        counts = layouts(view, &part, cells, total)
            .iter()
            .flat_map(|more| counts.iter().map(move |count| count + more))
            .collect();
    }
    let free = closed(view).count() - cells.len() - touched.len();
    counts.iter().any(|&count| !total || (count..=count + free).contains(&view.mine_count()))
}

/// Whether every layout that fits makes the claim true.
pub fn follows(
    view: &View,
    settled: &Settled,
    numbers: &[Position],
    total: bool,
    (cell, mine): (Position, bool),
) -> bool {
    let mut cells = settled.clone();
    assert_eq!(cells.insert(cell, !mine), None, "{cell} was settled before");
    !fits(view, numbers, total, &mut cells)
}

/// Each step is sound, and needs each of its numbers and, if it says so, the total.
pub fn check(view: &View, mut settled: Settled, steps: &[Deduction]) {
    for step in steps {
        let claims = step.safe().iter().map(|&at| (at, false)).chain(step.mined().iter().map(|&at| (at, true)));
        let claims: Vec<_> = claims.collect();
        let holds =
            |numbers: &[Position], total| claims.iter().all(|&claim| follows(view, &settled, numbers, total, claim));
        assert!(!claims.is_empty() && holds(step.numbers(), step.uses_total()), "unsound: {step:?}\n{view}");
        assert!(!step.uses_total() || !holds(step.numbers(), false), "needs no total: {step:?}\n{view}");
        for spare in step.numbers() {
            let rest: Vec<Position> = step.numbers().iter().copied().filter(|at| at != spare).collect();
            assert!(!holds(&rest, step.uses_total()), "does not need {spare}: {step:?}\n{view}");
        }
        settled.extend(claims);
    }
}

/// Whether steps of at most `most` numbers each lead to a safe cell.
pub fn reaches_safety(view: &View, most: usize) -> bool {
    let beside = |cell: Position, at: &Position| at.distance(cell) == 1;
    let is_useful = |at: &Position| view.tile(*at).unwrap().is_open() && closed(view).any(|cell| beside(cell, at));
    let numbers: Vec<Position> = view.dimensions().positions().filter(is_useful).collect();
    let mut sets: Vec<Vec<Position>> = numbers.iter().map(|&at| vec![at]).collect();
    for _ in 1..most {
        for set in sets.clone() {
            for &next in
                numbers.iter().filter(|&next| !set.contains(next) && set.iter().any(|at| at.distance(*next) <= 2))
            {
                sets.push([&set[..], &[next]].concat());
                sets.last_mut().unwrap().sort();
            }
        }
        sets.sort();
        sets.dedup();
    }
    // What follows from a few numbers follows from all, so no other claim is worth trying.
    let claims: Vec<(Position, bool)> = closed(view)
        .flat_map(|cell| [(cell, false), (cell, true)])
        .filter(|&claim| follows(view, &Settled::new(), &numbers, false, claim))
        .collect();
    let mut settled = Settled::new();
    loop {
        let before = settled.len();
        for set in &sets {
            for &(cell, mine) in claims.iter().filter(|&&(cell, _)| set.iter().any(|at| beside(cell, at))) {
                if settled.contains_key(&cell) || !follows(view, &settled, set, false, (cell, mine)) {
                    continue;
                }
                if !mine {
                    return true;
                }
                settled.insert(cell, true);
            }
        }
        if settled.len() == before {
            return false;
        }
    }
}
