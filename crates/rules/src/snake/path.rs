//! The head's cell in every second, stored as legs: the straight parts between turns.

use crate::{Cell, Direction};

#[derive(Clone, Debug)]
pub(super) struct HeadPath {
    /// Never empty.
    legs: Vec<Leg>,
    /// The second of the last move.
    pub(super) end: u64,
}

/// The head leaves a cell of the board after second `start`, and goes straight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) start: u64,
    row: i32,
    col: i32,
    pub(super) heading: Direction,
}

impl Leg {
    fn new(start: u64, from: Cell, heading: Direction) -> Self {
        Self { start, row: from.row as i32, col: from.col as i32, heading }
    }

    pub(super) fn cell_at(self, second: u64) -> Cell {
        let from = Cell::new(self.row.into(), self.col.into());
        from.shifted(self.heading, (second - self.start) as i64)
    }
}

impl HeadPath {
    pub(super) fn new(start: Cell) -> Self {
        Self { legs: vec![Leg::new(0, start, Direction::Right)], end: 0 }
    }

    /// Goes straight for `seconds`, which is at least 1.
    pub(super) fn extend(&mut self, heading: Direction, seconds: u64) {
        let latest = self.legs[self.legs.len() - 1];
        if self.end == 0 {
            self.legs[0].heading = heading;
        } else if latest.heading != heading {
            self.legs.push(Leg::new(self.end, latest.cell_at(self.end), heading));
        }
        self.end += seconds;
    }

    /// Drops everything after `second`.
    pub(super) fn truncate(&mut self, second: u64) {
        self.legs.truncate(self.index_at(second) + 1);
        self.end = second;
    }

    pub(super) fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The leg that holds the move of `second`. Second 0 is on the first leg.
    pub(super) fn index_at(&self, second: u64) -> usize {
        self.legs.partition_point(|leg| leg.start < second).saturating_sub(1)
    }

    pub(super) fn leg_at(&self, second: u64) -> Leg {
        self.legs[self.index_at(second)]
    }
}
