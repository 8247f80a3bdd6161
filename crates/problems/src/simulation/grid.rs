//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use gridtick_rules::Cell;

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Grid<T> {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub values: Vec<T>,
}

impl<T> Grid<T> {
    /// The rows of a field, each value turned by `convert`.
    pub fn of(rows: &[Vec<i64>], convert: impl Fn(i64) -> T) -> Self {
        Self {
            rows: rows.len(),
            cols: rows[0].len(),
            values: rows.iter().flatten().copied().map(convert).collect(),
        }
    }

    /// `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        ((cell.row as usize) < self.rows && (cell.col as usize) < self.cols).then(|| &self[cell])
    }

    /// The cells whose value is `wanted`, row by row.
    pub fn cells_where(&self, wanted: impl Fn(&T) -> bool) -> Vec<Cell> {
        let indexes = (0..self.values.len()).filter(|&index| wanted(&self.values[index]));
        indexes
            .map(|index| Cell::new((index / self.cols) as i64, (index % self.cols) as i64))
            .collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.row as usize * self.cols + cell.col as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.row as usize * self.cols + cell.col as usize]
    }
}
