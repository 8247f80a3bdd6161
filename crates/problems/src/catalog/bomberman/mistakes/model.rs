//! The game blast by blast, as people write it, with each flaw where they put it.

use super::Plan;
use super::catalogue::{Flaw, Wrap, Zeros};

/// A flawed blast may take this long to settle into its cycle.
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
    pub(super) fn spelt(text: &str) -> Self {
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
    fn blasted(&self, flaws: &[Flaw]) -> Self {
        let wraps = |edges: &[Wrap]| edges.iter().any(|&edge| flaws.contains(&Flaw::Wraps(edge)));
        let (top, left, far) = (
            wraps(&[Wrap::Top, Wrap::TopAndLeft, Wrap::All]),
            wraps(&[Wrap::Left, Wrap::TopAndLeft, Wrap::All]),
            wraps(&[Wrap::All]),
        );
        let beside = |at: usize, side: usize, near: bool| {
            let before = at.checked_sub(1).or(near.then_some(side - 1));
            [before, Some(at), (at + 1 < side).then_some(at + 1).or(far.then_some(0))]
        };
        let in_place = flaws.contains(&Flaw::ClearedBeforeBlast);
        let mut next = self.filled(true);
        for at in (0..self.cells.len()).filter(|&at| self.cells[at]) {
            if in_place && !next.cells[at] {
                continue;
            }
            let (row, col) = (at / self.cols, at % self.cols);
            for hit in beside(row, self.rows, top).into_iter().flatten() {
                next.cells[hit * self.cols + col] = false;
            }
            for hit in beside(col, self.cols, left).into_iter().flatten() {
                next.cells[row * self.cols + hit] = false;
            }
        }
        next
    }
}

/// Programs reduce n to different seconds of the same phase. With the right rules those look alike,
/// but with a flawed blast they need not, so each is allowed.
pub(super) fn outputs(plan: &Plan, flaws: &[Flaw]) -> Vec<String> {
    let has = |flaw| flaws.contains(&flaw);
    let n = second_shown(plan.seconds, flaws);
    let start =
        if has(Flaw::Zero(Zeros::Read)) { plan.bombs.filled(false) } else { plan.bombs.clone() };
    let early = (2..=n.min(9)).filter(|second| second % 4 == n % 4);
    let seconds = early.chain([n.min(MOST_SECONDS + n % 4)]);
    let mut outputs: Vec<_> = seconds.map(|second| after(&start, second, flaws).text()).collect();
    let prints_zeros = has(Flaw::Zero(Zeros::Printed))
        || has(Flaw::Zero(Zeros::Planted))
        || has(Flaw::Zero(Zeros::Read))
        || has(Flaw::Zero(Zeros::InEvenSeconds)) && n >= 2 && n.is_multiple_of(2);
    if prints_zeros {
        outputs.iter_mut().for_each(|output| *output = output.replace('O', "0"));
        // The input may be echoed as it came.
        outputs.extend((n <= 1).then(|| plan.bombs.text()));
    }
    outputs
}

/// The second that the program takes `n` to look like.
fn second_shown(n: u64, flaws: &[Flaw]) -> u64 {
    let is_odd = n % 2 == 1;
    let confused = |flaw: &Flaw| match *flaw {
        Flaw::FiveIsOne if n % 4 == 1 && n > 1 => Some(1),
        Flaw::OneIsFive if n == 1 => Some(5),
        Flaw::EveryTwoFrom(from) if is_odd && n > from => Some(from),
        Flaw::EveryThree { from, evens_first } if n > from && (is_odd || !evens_first) => {
            Some(from + (n - from) % 3)
        }
        Flaw::OddByThree if is_odd && n > 1 => Some(if n.is_multiple_of(3) { 3 } else { 5 }),
        _ => None,
    };
    flaws.iter().find_map(confused).unwrap_or(n)
}

fn after(start: &Bombs, second: u64, flaws: &[Flaw]) -> Bombs {
    let stops = |from_the_start| flaws.contains(&Flaw::StopsWhenEmpty { from_the_start });
    let stops_later =
        stops(false) || flaws.contains(&Flaw::StopsBetweenBlasts) && !second.is_multiple_of(2);
    if second > 3 && flaws.contains(&Flaw::Zero(Zeros::Planted)) {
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
        match second - now {
            left if left == 1 || repeats && left % 2 == 1 => return grid.filled(true),
            left if repeats && left % 4 == 0 => return grid.clone(),
            _ => odd.push(grid.blasted(flaws)),
        }
    }
}
