//! The cells that the head enters on one leg.

use std::iter;

use crate::Direction;
use crate::snake::path::{HeadPath, Leg};

/// A run of cells in one row or column. A corner belongs to the leg that arrives there, so two
/// segments share a cell only if the head really came back to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub(super) horizontal: bool,
    /// Its row if it is horizontal, or else its column.
    pub(super) line: i32,
    /// Its lowest position along that line.
    pub(super) low: i32,
    /// Its highest position.
    pub(super) high: i32,
    /// Whether the head goes from `low` to `high`.
    ascending: bool,
    /// The second in which the head enters its first cell.
    pub(super) first_second: u64,
}

/// Numbers the cells as if all parallel lines lay end to end. It compares faster than the pair.
/// Unlike a `PackedCell` it is signed, since a path may end at -1, in the wall.
pub(super) fn cell_number(line: i32, position: i32) -> i64 {
    (i64::from(line) << 32) + i64::from(position)
}

impl Segment {
    pub(super) fn all_of(path: &HeadPath) -> impl Iterator<Item = Self> {
        let mut legs = path.legs().peekable();
        iter::from_fn(move || {
            let leg = legs.next()?;
            Some(Self::of_leg(leg, legs.peek().map_or(path.end, |next| next.start)))
        })
    }

    /// `last` is the second of the leg's last move.
    fn of_leg(leg: Leg, last: u64) -> Self {
        let first = if leg.start == 0 { 0 } else { leg.start + 1 };
        let cell_at = |second: u64| leg.from.shifted(leg.heading, (second - leg.start) as i64);
        let (from, to) = (cell_at(first), cell_at(last));
        let horizontal = matches!(leg.heading, Direction::Left | Direction::Right);
        let (line, from, to) =
            if horizontal { (from.row, from.col, to.col) } else { (from.col, from.row, to.row) };
        let (low, high) = (from.min(to) as i32, from.max(to) as i32);
        Self {
            horizontal,
            line: line as i32,
            low,
            high,
            ascending: from <= to,
            first_second: first,
        }
    }

    /// The second in which the head enters its last cell.
    pub(super) fn last_second(self) -> u64 {
        self.first_second + u64::from(self.high.abs_diff(self.low))
    }

    /// The [`cell_number`] of its lowest and its highest cell.
    pub(super) fn span(self) -> (i64, i64) {
        (cell_number(self.line, self.low), cell_number(self.line, self.high))
    }

    pub(super) fn second_at(self, position: i32) -> u64 {
        self.first_second
            + u64::from(position.abs_diff(if self.ascending { self.low } else { self.high }))
    }

    /// The first two cells that it shares with `earlier`; a single shared cell is given twice. Each
    /// is a pair of seconds: when this segment enters it, and when `earlier` did.
    pub(super) fn revisits(self, earlier: Self) -> Option<[(u64, u64); 2]> {
        if self.horizontal != earlier.horizontal {
            let cross = (self.low..=self.high).contains(&earlier.line)
                && (earlier.low..=earlier.high).contains(&self.line);
            let visit = || (self.second_at(earlier.line), earlier.second_at(self.line));
            return cross.then(|| [visit(); 2]);
        }
        let (low, high) = (self.low.max(earlier.low), self.high.min(earlier.high));
        let nearest =
            if self.ascending { [low, high.min(low + 1)] } else { [high, low.max(high - 1)] };
        let visit = |position| (self.second_at(position), earlier.second_at(position));
        (self.line == earlier.line && low <= high).then(|| nearest.map(visit))
    }
}
