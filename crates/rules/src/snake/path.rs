//! The head's cell in every second, in little memory whether it turns often or seldom.

use std::iter;

use crate::{Cell, Direction};

/// The moves that a [`Chunk`] stores one by one.
const STORED: u64 = 64;

/// A path takes 32 bytes for each turn or for each 64 moves, whichever is less. The same moves
/// always give the same chunks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HeadPath {
    /// Never empty. Each later one begins with a turn.
    chunks: Vec<Chunk>,
    /// The second of the last move.
    pub(super) end: u64,
}

/// Up to 64 moves in any directions, after which the last one repeats until the next chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Chunk {
    /// The second before its first move.
    start: u64,
    row: i32,
    col: i32,
    /// Bit i of each word holds one bit of the direction of move i. The bits after the path's end
    /// repeat its last move.
    is_horizontal: u64,
    is_down_or_left: u64,
}

/// A straight part of a path: the head leaves `from` after second `start`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    pub(super) start: u64,
    pub(super) from: Cell,
    pub(super) heading: Direction,
}

impl Chunk {
    fn new(start: u64, from: Cell, heading: Direction) -> Self {
        let (row, col) = (from.row as i32, from.col as i32);
        let mut chunk = Self { start, row, col, is_horizontal: 0, is_down_or_left: 0 };
        chunk.set_from(0, heading);
        chunk
    }

    /// Sets the direction of move `index`, which is below 64, and of all later ones.
    #[inline]
    fn set_from(&mut self, index: u64, heading: Direction) {
        let later = u64::MAX << index;
        let set = |word: u64, bit: u64| (word & !later) | (later * bit);
        self.is_horizontal = set(self.is_horizontal, heading as u64 % 2);
        self.is_down_or_left = set(self.is_down_or_left, heading as u64 / 2);
    }

    #[inline]
    fn heading(self, index: u64) -> Direction {
        let bit = |word: u64| (word >> index.min(STORED - 1) & 1) as usize;
        Direction::ALL[bit(self.is_down_or_left) * 2 + bit(self.is_horizontal)]
    }

    /// The head's cell after `moves` of this chunk.
    fn cell_after(self, moves: u64) -> Cell {
        let from = Cell::new(self.row.into(), self.col.into());
        if moves == 0 {
            return from;
        }
        let made = u64::MAX >> STORED.saturating_sub(moves);
        let down_or_left = |axis: u64| {
            let count = |bits: u64| i64::from((made & axis & bits).count_ones());
            count(self.is_down_or_left) - count(!self.is_down_or_left)
        };
        from.shifted(Direction::Down, down_or_left(!self.is_horizontal))
            .shifted(Direction::Left, down_or_left(self.is_horizontal))
            .shifted(self.heading(STORED), moves.saturating_sub(STORED) as i64)
    }

    /// A bit for each move that begins a leg.
    fn leg_starts(self) -> u64 {
        let changes = |word: u64| word ^ (word << 1);
        changes(self.is_horizontal) | changes(self.is_down_or_left) | 1
    }

    fn leg(self, index: u32) -> Leg {
        let index = u64::from(index);
        Leg {
            start: self.start + index,
            from: self.cell_after(index),
            heading: self.heading(index),
        }
    }
}

impl HeadPath {
    pub(super) fn new(start: Cell) -> Self {
        Self { chunks: vec![Chunk::new(0, start, Direction::Right)], end: 0 }
    }

    /// Goes straight for `seconds`, which is at least 1.
    #[inline]
    pub(super) fn extend(&mut self, heading: Direction, seconds: u64) {
        let last = self.chunks.last_mut().expect("a path has a chunk");
        let moves = self.end - last.start;
        if moves < STORED {
            last.set_from(moves, heading);
        } else if last.heading(moves) != heading {
            let next = Chunk::new(self.end, last.cell_after(moves), heading);
            self.chunks.push(next);
        }
        self.end += seconds;
    }

    /// Drops everything after `second`, which is at least 1.
    pub(super) fn truncate(&mut self, second: u64) {
        let heading = self.heading(second);
        self.chunks.truncate(self.index_at(second) + 1);
        // Making the last move again overwrites the bits after it.
        self.end = second - 1;
        self.extend(heading, 1);
    }

    /// The head's cell after `second`, which is not after the end.
    pub(super) fn cell(&self, second: u64) -> Cell {
        let chunk = self.chunks[self.index_at(second)];
        chunk.cell_after(second - chunk.start)
    }

    /// The direction of the move in `second`. Second 0 counts as second 1.
    pub(super) fn heading(&self, second: u64) -> Direction {
        let chunk = self.chunks[self.index_at(second)];
        chunk.heading((second - chunk.start).saturating_sub(1))
    }

    pub(super) fn leg_count(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.leg_starts().count_ones() as usize).sum()
    }

    /// Every leg, in order.
    pub(super) fn legs(&self) -> impl Iterator<Item = Leg> {
        self.chunks.iter().flat_map(|chunk| {
            let mut starts = chunk.leg_starts();
            iter::from_fn(move || {
                let index = (starts != 0).then(|| starts.trailing_zeros())?;
                starts ^= 1 << index;
                Some(chunk.leg(index))
            })
        })
    }

    /// The legs that start before `second`, the latest first.
    pub(super) fn legs_before(&self, second: u64) -> impl Iterator<Item = Leg> {
        self.chunks[..=self.index_at(second)].iter().rev().flat_map(move |chunk| {
            let too_late = u64::MAX.unbounded_shl((second - chunk.start).min(STORED) as u32);
            let mut starts = chunk.leg_starts() & !too_late;
            iter::from_fn(move || {
                let index = starts.checked_ilog2()?;
                starts ^= 1 << index;
                Some(chunk.leg(index))
            })
        })
    }

    /// The chunk that holds the move of `second`. Second 0 is in the first.
    fn index_at(&self, second: u64) -> usize {
        self.chunks.partition_point(|chunk| chunk.start < second).saturating_sub(1)
    }
}
