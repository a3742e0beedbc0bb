//! A player that sees only numbers, and reasons by trying every way to place the mines around a few of them.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::{Layout, Position};

/// So many of these cells are mines.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Clue {
    cells: Vec<Position>,
    mines: usize,
}

/// Whether steps of at most `numbers` numbers win the game, with the count of mines or without.
pub fn wins(layout: &Layout, numbers: usize, counts: bool) -> bool {
    let board = layout.dimensions();
    let mut known = BTreeMap::from([(layout.start().unwrap(), false)]);
    while known.values().filter(|&&mine| !mine).count() < board.cells() - layout.mine_count() {
        let clue = |cells: &mut dyn Iterator<Item = Position>, mines: usize| {
            let (settled, cells): (Vec<_>, Vec<_>) = cells.partition(|at| known.contains_key(at));
            Clue { cells, mines: mines - settled.iter().filter(|at| known[at]).count() }
        };
        let open = known.iter().filter(|(_, mine)| !**mine).map(|(&at, _)| at);
        let clues = open.map(|at| clue(&mut board.neighbours(at), layout.number(at).into()));
        let clues: Vec<Clue> =
            clues.filter(|clue| !clue.cells.is_empty()).collect::<BTreeSet<_>>().into_iter().collect();
        let total = counts.then(|| clue(&mut board.positions(), layout.mine_count()));

        let found = simplest_steps(&clues, total.as_ref(), numbers);
        if found.is_empty() {
            return false;
        }
        for (at, mine) in found {
            assert_eq!(layout.is_mine(at), mine, "the checker is wrong about {at} in\n{layout}");
            known.insert(at, mine);
        }
    }
    true
}

/// What the smallest groups of clues settle that settle anything.
fn simplest_steps(clues: &[Clue], total: Option<&Clue>, most: usize) -> Vec<(Position, bool)> {
    let touch = |one: usize, other: usize| clues[one].cells.iter().any(|at| clues[other].cells.contains(at));
    // The count ties together clues that share no cell, but tells nothing while there are many cells of both kinds.
    let total = total.filter(|total| total.mines.min(total.cells.len() - total.mines) <= 8 * most);
    for total in [None].into_iter().chain(total.map(Some)) {
        let mut groups = BTreeSet::from([Vec::new()]);
        for size in 0..=most {
            let settled = |group: &Vec<usize>| settled(&group.iter().map(|&i| &clues[i]).collect::<Vec<_>>(), total);
            let found: Vec<_> = groups.iter().flat_map(settled).collect();
            if !found.is_empty() {
                return found;
            }
            let mut larger = BTreeSet::new();
            for group in groups.iter().filter(|_| size < most) {
                for next in (0..clues.len()).filter(|next| !group.contains(next)) {
                    if size == 0 || total.is_some() || group.iter().any(|&member| touch(member, next)) {
                        let mut group = [&group[..], &[next]].concat();
                        group.sort();
                        larger.insert(group);
                    }
                }
            }
            groups = larger;
        }
    }
    Vec::new()
}

/// The cells that are the same in every placing that fits the clues.
fn settled(clues: &[&Clue], total: Option<&Clue>) -> Vec<(Position, bool)> {
    let cells: BTreeSet<Position> = clues.iter().flat_map(|clue| clue.cells.clone()).collect();
    let mask = |clue: &Clue| cells.iter().enumerate().map(|(bit, at)| u64::from(clue.cells.contains(at)) << bit).sum();
    let masks: Vec<(u64, usize)> = clues.iter().map(|clue| (mask(clue), clue.mines)).collect();
    let mut placings = vec![0u64];
    for bit in 0..cells.len() {
        let may_fit = |placing: &u64| {
            masks.iter().all(|&(mask, mines)| {
                let placed = (placing & mask).count_ones() as usize;
                placed <= mines && mines <= placed + (mask >> bit >> 1).count_ones() as usize
            })
        };
        placings = placings.iter().flat_map(|&placing| [placing, placing | 1 << bit]).filter(may_fit).collect();
    }
    let mut found = Vec::new();
    if let Some(total) = total {
        let others: Vec<Position> = total.cells.iter().copied().filter(|at| !cells.contains(at)).collect();
        let left = |placing: &u64| total.mines.checked_sub(placing.count_ones() as usize);
        placings.retain(|placing| left(placing).is_some_and(|left| left <= others.len()));
        for (mine, count) in [(false, 0), (true, others.len())] {
            if placings.iter().all(|placing| left(placing) == Some(count)) {
                found.extend(others.iter().map(|&at| (at, mine)));
            }
        }
    }
    for (bit, &at) in cells.iter().enumerate() {
        if placings.iter().all(|placing| placing >> bit & 1 == placings[0] >> bit & 1) {
            found.push((at, placings[0] >> bit & 1 == 1));
        }
    }
    found
}

#[test]
fn the_checker_tells_the_levels_apart() {
    let skills = [(1, false), (2, false), (5, false), (5, true)];
    for (layout, expected) in [
        ("S.*", [true; 4]),
        ("S...\n....\n.**.", [false, true, true, true]),
        ("S.*.", [false, false, false, true]),
        ("S.*\n...", [false; 4]),
    ] {
        let layout: Layout = layout.parse().unwrap();
        assert_eq!(skills.map(|(numbers, counts)| wins(&layout, numbers, counts)), expected, "{layout}");
    }
}
