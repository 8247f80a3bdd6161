//! Cells, directions and boards.

use crate::Error;

/// A cell on a board or outside it. Row 0 is on top and column 0 on the left.
///
/// ```
/// use gridtick_rules::{Cell, Direction};
///
/// assert_eq!(Cell::new(0, 0).neighbour(Direction::Up), Cell::new(-1, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Increases downwards.
    pub row: i64,
    /// Increases to the right.
    pub col: i64,
}

impl Cell {
    /// The cell in `row` and `col`: **the row comes first**. Both count from 0.
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// The next cell in `direction`. Coordinates wrap at the ends of `i64`.
    #[inline]
    #[must_use]
    pub const fn neighbour(self, direction: Direction) -> Self {
        self.shifted(direction, 1)
    }

    /// The cell `distance` steps away in `direction`. Coordinates wrap at the ends of `i64`.
    #[inline]
    #[must_use]
    pub const fn shifted(self, direction: Direction, distance: i64) -> Self {
        // A table, since a branch on a snake's next direction is often mispredicted.
        const STEPS: [[i64; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];
        let [down, right] = STEPS[direction as usize];
        Self {
            row: self.row.wrapping_add(down.wrapping_mul(distance)),
            col: self.col.wrapping_add(right.wrapping_mul(distance)),
        }
    }
}

/// One of the four directions. It also names the wall on that side of a board.
///
/// ```
/// use gridtick_rules::{Direction, Turn};
///
/// let heading: Direction = "R".parse()?;
/// assert_eq!(heading.turned(Turn::Right), Direction::Down);
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The heading after `turn`.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        match turn {
            Turn::Left => self.clockwise(3),
            Turn::Right => self.clockwise(1),
        }
    }

    /// The opposite direction.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }

    /// `U`, `R`, `D` or `L`, which [`str::parse`] reads back.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    const fn clockwise(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A quarter turn, as the snake itself sees it.
///
/// ```
/// use gridtick_rules::{Direction, Turn};
///
/// assert_eq!(Direction::Down.turned(Turn::Left), Direction::Right);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Turn {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

/// The size of a snake's board. It holds no cells, so a huge one costs nothing.
///
/// ```
/// use gridtick_rules::{Board, Cell};
///
/// let board = Board::new(3, 2)?;
/// assert!(board.contains(Cell::new(1, 2)));
/// assert!(!board.contains(Cell::new(2, 1)));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::saved::SavedBoard"))]
pub struct Board {
    width: u64,
    height: u64,
}

impl Board {
    /// The longest side: room for 10^9 cells each way from a centre cell.
    pub const MAX_SIDE: u64 = 2_000_000_001;

    /// A board of `width` columns and `height` rows: **the width comes first**, as in LeetCode 353.
    /// A [`Cell`] has its row first.
    ///
    /// # Errors
    /// [`Error::BoardSide`] if a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(width: u64, height: u64) -> Result<Self, Error> {
        match [width, height].into_iter().find(|side| !(1..=Self::MAX_SIDE).contains(side)) {
            Some(side) => Err(Error::BoardSide(side.into())),
            None => Ok(Self { width, height }),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u64 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u64 {
        self.height
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        // A negative coordinate becomes a huge one.
        (cell.row as u64) < self.height && (cell.col as u64) < self.width
    }
}
