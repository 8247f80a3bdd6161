//! The bombs of second 0.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use fearless_simd::Level;

use super::{GridBuilder, View};
#[cfg(feature = "serde")]
use crate::saved::SavedGrid;
use crate::{Cell, Error};

/// The bombs of second 0, at one bit a cell.
///
/// ```
/// use gridtick_rules::bomberman::Grid;
///
/// let grid = Grid::from_rows(&["O..", "..."])?;
/// assert_eq!(grid.at(1_000_000_000_000_000_003).to_string(), "..O\n.OO\n");
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "SavedGrid", try_from = "SavedGrid"))]
pub struct Grid {
    pub(super) rows: u64,
    pub(super) cols: u64,
    /// One bit for each byte of the grid's text, line ends included. So no shape wastes memory,
    /// and the unset bit between two rows stops a blast from reaching the next row.
    pub(super) words: Vec<u64>,
    pub(super) level: Level,
}

impl Grid {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: u64 = 1 << 32;

    /// Reads rows of `.` (empty) and `O` (a bomb), the top row first.
    ///
    /// # Errors
    /// [`Error::GridSize`], [`Error::UnknownCell`], [`Error::RaggedRow`] or [`Error::OutOfMemory`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let cols = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut builder = GridBuilder::new(rows.len() as u64, cols as u64)?;
        for (index, row) in rows.iter().map(AsRef::as_ref).enumerate() {
            let taken = builder.push_cells(row.as_bytes())?;
            if taken < cols.min(row.len()) {
                return Err(Error::UnknownCell(Cell::new(index as i64, taken as i64)));
            }
            if row.len() != cols {
                return Err(Error::RaggedRow(index as u64));
            }
        }
        builder.finish()
    }

    /// The number of rows.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> u64 {
        self.cols
    }

    /// The grid after `second`. This is O(1): cells are computed when they are read.
    pub fn at(&self, second: u64) -> View<'_> {
        View { grid: self, second }
    }

    /// The judge's input that asks for this grid after `seconds`. `gridtick watch` and
    /// `gridtick render` show it.
    pub fn judge_input(&self, seconds: u64) -> String {
        format!("{} {} {seconds}\n{self}", self.rows, self.cols)
    }

    /// The number of bits in a row, with its line end.
    pub(super) fn stride(&self) -> u64 {
        self.cols + 1
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (cell.row as u64) < self.rows && (cell.col as u64) < self.cols
    }

    pub(super) fn has_bomb(&self, cell: Cell) -> bool {
        let bit = cell.row as u64 * self.stride() + cell.col as u64;
        self.words[(bit / 64) as usize] >> (bit % 64) & 1 == 1
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols, &self.words) == (other.rows, other.cols, &other.words)
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rows, self.cols, &self.words).hash(state);
    }
}

/// Rows of `.` and `O`, each with a line end.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at(0).fmt(f)
    }
}

/// Rows of `.` and `O`, separated by line ends or other white space.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_rows(&text.split_whitespace().collect::<Vec<_>>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.to_string().lines()).finish()
    }
}
