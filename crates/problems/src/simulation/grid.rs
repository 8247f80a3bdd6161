//! A value for each cell of a board.

use std::ops::{Index, IndexMut};

use gridtick_rules::{Cell, Direction};

use crate::frame::Content;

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

    /// A grid of the same size, with `convert` of each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, values: self.values.iter().map(convert).collect() }
    }

    /// A layer's content, with `convert` of each value.
    pub fn numbers(&self, convert: impl FnMut(&T) -> i32) -> Content {
        Content::Grid(self.map(convert).values)
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let cols = self.cols as i64;
        (0..self.rows as i64).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The cells of the board that share a side with `cell`: up, left, right and down.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let (rows, cols) = (self.rows, self.cols);
        let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
        let cells = sides.into_iter().map(move |side| cell.neighbour(side));
        cells.filter(move |cell| (cell.row as usize) < rows && (cell.col as usize) < cols)
    }

    /// `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        ((cell.row as usize) < self.rows && (cell.col as usize) < self.cols).then(|| &self[cell])
    }

    /// The cells whose value is `wanted`, row by row.
    pub fn cells_where(&self, wanted: impl Fn(&T) -> bool) -> Vec<Cell> {
        self.cells().filter(|&cell| wanted(&self[cell])).collect()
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
