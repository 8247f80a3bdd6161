//! A cell in one `u64`, so that moving and comparing each take one instruction.

use crate::{Board, Cell, Direction};

/// The row in the high half and the column in the low. Coordinates on a board are below 2^31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PackedCell(u64);

impl PackedCell {
    pub(super) const ORIGIN: Self = Self(0);
    /// Stands for every cell that is off the board.
    pub(super) const OFF_BOARD: Self = Self(u64::MAX);

    /// `cell`, or [`OFF_BOARD`](Self::OFF_BOARD) if it is not on `board`.
    pub(super) fn new(board: Board, cell: Cell) -> Self {
        let packed = Self::ORIGIN.offset(cell.row as u32, cell.col as u32);
        if board.contains(cell) { packed } else { Self::OFF_BOARD }
    }

    #[inline]
    pub(super) fn row(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub(super) fn col(self) -> u32 {
        self.0 as u32
    }

    /// A step up or left off the board wraps to a huge coordinate, which is off it too.
    #[inline]
    pub(super) fn unpack(self) -> Cell {
        Cell::new(self.row().into(), self.col().into())
    }

    #[inline]
    pub(super) fn offset(self, down: u32, right: u32) -> Self {
        Self(self.0 + (u64::from(down) << 32) + u64::from(right))
    }

    #[inline]
    pub(super) fn neighbour(self, direction: Direction) -> Self {
        const STEPS: [i64; 4] = [-1 << 32, 1, 1 << 32, -1];
        Self(self.0.wrapping_add_signed(STEPS[direction as usize]))
    }

    /// Whether it is in the rectangle with these two corners, which are on a board.
    #[inline]
    pub(super) fn is_between(self, top_left: Self, bottom_right: Self) -> bool {
        // Outside it, a half of one of the two differences is negative.
        const SIGNS: u64 = 1 << 63 | 1 << 31;
        (self.0.wrapping_sub(top_left.0) | bottom_right.0.wrapping_sub(self.0)) & SIGNS == 0
    }

    #[inline]
    pub(super) fn to_bits(self) -> u64 {
        self.0
    }

    /// With both coordinates rounded down to a multiple of `side`, a power of two.
    #[inline]
    pub(super) fn rounded_down(self, side: u32) -> Self {
        Self(self.0 & !Self::ORIGIN.offset(side - 1, side - 1).0)
    }
}
