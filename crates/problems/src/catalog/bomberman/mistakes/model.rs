//! The game blast by blast, as people write it, with each bug where they put it.

use super::Parts;
use super::catalogue::{Bug, Wrap, Zeros};

/// A wrong blast may take this long to start its cycle.
const MOST_SECONDS: u64 = 400;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bombs {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// Row by row.
    pub(super) cells: Vec<bool>,
}

impl Bombs {
    pub(super) fn new(rows: usize, cols: usize, mut has: impl FnMut(usize, usize) -> bool) -> Self {
        Self { rows, cols, cells: (0..rows * cols).map(|at| has(at / cols, at % cols)).collect() }
    }

    /// Reads rows that white space divides.
    pub(super) fn from_text(text: &str) -> Self {
        let rows: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
        Self::new(rows.len(), rows[0].len(), |row, col| rows[row][col] == b'O')
    }

    pub(super) fn has(&self, row: usize, col: usize) -> bool {
        self.cells[row * self.cols + col]
    }

    pub(super) fn text(&self) -> String {
        let row = |cells: &[bool]| cells.iter().map(|&bomb| if bomb { 'O' } else { '.' }).collect();
        self.cells.chunks(self.cols).map(row).collect::<Vec<String>>().join("\n")
    }

    fn filled(&self, bomb: bool) -> Self {
        Self { cells: vec![bomb; self.cells.len()], ..*self }
    }

    /// The grid two seconds later: it is filled, and then these bombs go off.
    pub(super) fn blasted(&self, bugs: &[Bug]) -> Self {
        let wraps = |edges: &[Wrap]| edges.iter().any(|&edge| bugs.contains(&Bug::Wraps(edge)));
        let (top, left, far) = (
            wraps(&[Wrap::Top, Wrap::TopAndLeft, Wrap::All]),
            wraps(&[Wrap::Left, Wrap::TopAndLeft, Wrap::All]),
            wraps(&[Wrap::All]),
        );
        let in_place = bugs.contains(&Bug::ClearedBeforeBlast);
        let mut next = self.filled(true);
        for at in (0..self.cells.len()).filter(|&at| self.cells[at]) {
            if in_place && !next.cells[at] {
                continue;
            }
            let (row, col, own_cell) = (at / self.cols, at % self.cols, next.cells[at]);
            for hit in blast(row, self.rows, top, far) {
                next.cells[hit * self.cols + col] = false;
            }
            for hit in blast(col, self.cols, left, far) {
                next.cells[row * self.cols + hit] = false;
            }
            next.cells[at] = own_cell && bugs.contains(&Bug::OwnCellStays);
        }
        next
    }
}

/// The rows, or the columns, that a blast at `at` reaches.
fn blast(
    at: usize,
    side: usize,
    wraps_at_start: bool,
    wraps_at_end: bool,
) -> impl Iterator<Item = usize> {
    let before = if at > 0 { Some(at - 1) } else { wraps_at_start.then_some(side - 1) };
    let after = if at + 1 < side { Some(at + 1) } else { wraps_at_end.then_some(0) };
    [before, Some(at), after].into_iter().flatten()
}

/// Programs reduce n to different seconds of the same phase. With the right rules those look alike,
/// but with a wrong blast they need not, so each is allowed.
pub(super) fn outputs(parts: &Parts, bugs: &[Bug]) -> Vec<String> {
    let has = |bug| bugs.contains(&bug);
    let n = second_shown(parts.seconds, bugs);
    let start =
        if has(Bug::Zero(Zeros::Read)) { parts.bombs.filled(false) } else { parts.bombs.clone() };
    let early = (2..=n.min(9)).filter(|second| second % 4 == n % 4);
    let seconds = early.chain([n.min(MOST_SECONDS + n % 4)]);
    let mut outputs: Vec<_> = seconds.map(|second| after(&start, second, bugs).text()).collect();
    let prints_zeros = |bug: &Bug| match bug {
        Bug::Zero(Zeros::InPhases(phases)) => n >= 2 && phases.contains(&(n % 4)),
        Bug::Zero(Zeros::PlantedInOddSeconds) => n >= 2 && n % 2 == 1,
        _ => matches!(bug, Bug::Zero(_)),
    };
    if bugs.iter().any(prints_zeros) {
        outputs.iter_mut().for_each(|output| *output = output.replace('O', "0"));
        // The input may be echoed as it came.
        outputs.extend((n <= 1).then(|| parts.bombs.text()));
    }
    outputs
}

/// The second whose grid the program prints for `n`.
fn second_shown(n: u64, bugs: &[Bug]) -> u64 {
    let is_odd = n % 2 == 1;
    let confused = |bug: &Bug| match *bug {
        Bug::FiveIsOne if n % 4 == 1 && n > 1 => Some(1),
        Bug::OneIsFive if n == 1 => Some(5),
        Bug::OneIsThree if n == 1 => Some(3),
        Bug::EveryTwoFrom(from) if is_odd && n > from => Some(from),
        Bug::EveryThree { from, evens_first } if n > from && (is_odd || !evens_first) => {
            Some(from + (n - from) % 3)
        }
        Bug::OddByThree if is_odd && n > 1 => Some(if n.is_multiple_of(3) { 3 } else { 5 }),
        _ => None,
    };
    bugs.iter().find_map(confused).unwrap_or(n)
}

fn after(start: &Bombs, second: u64, bugs: &[Bug]) -> Bombs {
    let stops = |from_the_start| bugs.contains(&Bug::StopsWhenEmpty { from_the_start });
    let stops_later =
        stops(false) || bugs.contains(&Bug::StopsBetweenBlasts) && !second.is_multiple_of(2);
    let plants = |zeros| bugs.contains(&Bug::Zero(zeros));
    if second > 3 && (plants(Zeros::Planted) || plants(Zeros::PlantedInOddSeconds)) {
        return start.filled(true);
    }
    // The grid in seconds 1, 3, 5 and so on.
    let mut odd = vec![start.clone()];
    loop {
        let (now, grid) = (2 * odd.len() as u64 - 1, &odd[odd.len() - 1]);
        let gives_up = (stops(true) || stops_later && now > 1) && !grid.cells.contains(&true);
        if now >= second || gives_up {
            return grid.clone();
        }
        let repeats = odd.len() > 3 && *grid == odd[odd.len() - 3];
        let left = second - now;
        if left == 1 || repeats && left % 2 == 1 {
            return grid.filled(true);
        }
        if repeats && left.is_multiple_of(4) {
            return grid.clone();
        }
        odd.push(grid.blasted(bugs));
    }
}
