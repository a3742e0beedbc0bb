//! A player that sees only numbers, and reasons by trying every way to place the mines around a few of them.

use std::collections::{BTreeMap, BTreeSet};

use minesweeper::{Layout, Position};

/// So many of these cells are mines.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Clue {
    cells: Vec<Position>,
    mines: usize,
}

/// For each cell that is settled, whether it is a mine.
struct Known<'a> {
    layout: &'a Layout,
    cells: BTreeMap<Position, bool>,
    /// The open cells that may still have closed neighbours.
    numbers: BTreeSet<Position>,
}

impl<'a> Known<'a> {
    fn new(layout: &'a Layout) -> Self {
        let mut known = Self { layout, cells: BTreeMap::new(), numbers: BTreeSet::new() };
        known.learn(vec![(layout.start().unwrap(), false)]);
        known
    }

    fn learn(&mut self, found: Vec<(Position, bool)>) {
        for (at, mine) in found {
            assert_eq!(self.layout.is_mine(at), mine, "the checker is wrong about {at} in\n{}", self.layout);
            self.cells.insert(at, mine);
            self.numbers.extend((!mine).then_some(at));
        }
        let board = self.layout.dimensions();
        self.numbers.retain(|&at| board.neighbours(at).any(|near| !self.cells.contains_key(&near)));
    }

    fn count(&self, mine: bool) -> usize {
        self.cells.values().filter(|&&known| known == mine).count()
    }

    fn is_won(&self) -> bool {
        self.count(false) == self.layout.dimensions().cells() - self.layout.mine_count()
    }

    fn clue(&self, cells: impl Iterator<Item = Position>, mines: usize) -> Clue {
        let (settled, cells): (Vec<_>, Vec<_>) = cells.partition(|at| self.cells.contains_key(at));
        Clue { cells, mines: mines - settled.iter().filter(|at| self.cells[at]).count() }
    }

    fn clues(&self) -> Vec<Clue> {
        let clue = |&at: &Position| self.clue(self.layout.dimensions().neighbours(at), self.layout.number(at).into());
        self.numbers.iter().map(clue).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn total(&self) -> Clue {
        self.clue(self.layout.dimensions().positions(), self.layout.mine_count())
    }
}

/// Whether steps of at most `numbers` numbers win the game, with the count of mines or without.
pub fn wins(layout: &Layout, numbers: usize, counts: bool) -> bool {
    let mut known = Known::new(layout);
    while !known.is_won() {
        let found = simplest_steps(&known.clues(), counts.then(|| known.total()).as_ref(), numbers);
        if found.is_empty() {
            return false;
        }
        known.learn(found);
    }
    true
}

pub struct Stall {
    /// How many cells were settled before it.
    pub settled: usize,
    /// For each pair of numbers that helps, the mines that they lack, the smaller first. None in a deep stall.
    pub shapes: BTreeSet<(usize, usize)>,
}

impl Stall {
    pub fn is_deep(&self) -> bool {
        self.shapes.is_empty()
    }
}

/// The stalls of a board; `None` if at one of them five numbers are not enough.
pub fn stalls(layout: &Layout) -> Option<Vec<Stall>> {
    let mut known = Known::new(layout);
    let mut stalls = Vec::new();
    while !known.is_won() && known.count(true) < layout.mine_count() {
        let clues = known.clues();
        let mut found = simplest_steps(&clues, None, 1);
        if found.is_empty() {
            let mut shapes = BTreeSet::new();
            for (index, one) in clues.iter().enumerate() {
                for other in clues[..index].iter().filter(|other| other.cells.iter().any(|at| one.cells.contains(at))) {
                    let cells = settled(&[one, other], None);
                    shapes.extend(
                        (!cells.is_empty()).then_some((one.mines.min(other.mines), one.mines.max(other.mines))),
                    );
                    found.extend(cells);
                }
            }
            stalls.push(Stall { settled: known.cells.len(), shapes });
        }
        if found.is_empty() {
            if simplest_steps(&clues, None, 5).is_empty() {
                return None;
            }
            found = certain(&clues);
        }
        known.learn(found);
    }
    Some(stalls)
}

/// The cells that are the same in every placing that fits all the clues.
fn certain(clues: &[Clue]) -> Vec<(Position, bool)> {
    let cells: BTreeSet<Position> = clues.iter().flat_map(|clue| clue.cells.clone()).collect();
    let mut possible = BTreeSet::new();
    let mut found = Vec::new();
    for (at, mine) in cells.into_iter().flat_map(|at| [(at, false), (at, true)]) {
        if !possible.contains(&(at, mine)) {
            match complete(clues, BTreeMap::from([(at, mine)])) {
                Some(placing) => possible.extend(placing),
                None => found.push((at, !mine)),
            }
        }
    }
    found
}

/// Goes on placing until every clue that has a placed cell is met. The other clues are met in the real layout.
fn complete(clues: &[Clue], placing: BTreeMap<Position, bool>) -> Option<BTreeMap<Position, bool>> {
    let mut tightest: Option<(usize, Position)> = None;
    for clue in clues.iter().filter(|clue| clue.cells.iter().any(|at| placing.contains_key(at))) {
        let free: Vec<Position> = clue.cells.iter().copied().filter(|at| !placing.contains_key(at)).collect();
        let lacking = clue.mines.checked_sub(clue.cells.iter().filter(|at| placing.get(at) == Some(&true)).count())?;
        let ways = lacking * free.len().checked_sub(lacking)?;
        if !free.is_empty() && tightest.is_none_or(|(fewest, _)| ways < fewest) {
            tightest = Some((ways, free[0]));
        }
    }
    let Some((_, at)) = tightest else { return Some(placing) };
    [false, true]
        .into_iter()
        .find_map(|mine| complete(clues, placing.clone().into_iter().chain([(at, mine)]).collect()))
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
fn the_checker_counts_stalls() {
    let kinds = |layout: &str| stalls(&layout.parse().unwrap()).map(|all| all.iter().map(Stall::is_deep).collect());
    assert_eq!(kinds("S.*"), Some(vec![]));
    assert_eq!(kinds("S...\n....\n.**."), Some(vec![false]));
    assert_eq!(kinds("S.*\n..."), None);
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
