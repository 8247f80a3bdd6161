//! Builds a grid from text that arrives in pieces.

use fearless_simd::{Level, dispatch};

use super::{Grid, vector};
use crate::{Cell, Error};

/// Builds a [`Grid`] from text that arrives in pieces. Memory grows with the cells pushed, not with
/// the size given to [`new`](Self::new).
///
/// ```
/// use gridtick_rules::bomberman::{Grid, GridBuilder};
///
/// let mut builder = GridBuilder::new(3, 2)?;
/// for piece in ["O.", ".", ".", ".O"] {
///     assert_eq!(builder.push_cells(piece.as_bytes())?, piece.len());
/// }
/// assert_eq!(builder.finish()?, Grid::from_rows(&["O.", "..", ".O"])?);
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone)]
pub struct GridBuilder {
    grid: Grid,
    row: u64,
    col: u64,
}

impl GridBuilder {
    /// Starts a grid of `rows` by `cols` cells: **the rows come first**, as in the judge's input.
    ///
    /// # Errors
    /// [`Error::GridSize`] for no cells or more than [`Grid::MAX_CELLS`].
    pub fn new(rows: u64, cols: u64) -> Result<Self, Error> {
        Self::with_level(rows, cols, Level::new())
    }

    pub(super) fn with_level(rows: u64, cols: u64, level: Level) -> Result<Self, Error> {
        if !(1..=Grid::MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            return Err(Error::GridSize { rows, cols });
        }
        Ok(Self { grid: Grid { rows, cols, words: Vec::new(), level }, row: 0, col: 0 })
    }

    /// The cell that comes next, or `None` when the grid is complete.
    pub fn next_cell(&self) -> Option<Cell> {
        (self.row < self.grid.rows).then(|| Cell::new(self.row as i64, self.col as i64))
    }

    /// Takes the `.` and `O` that `text` starts with, up to the end of the current row, and says
    /// how many it took.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn push_cells(&mut self, text: &[u8]) -> Result<usize, Error> {
        if self.next_cell().is_none() {
            return Ok(0);
        }
        let wanted = (self.grid.cols - self.col).min(text.len() as u64) as usize;
        let at = self.make_room(wanted as u64)?;
        let words = &mut self.grid.words;
        let taken = dispatch!(self.grid.level, simd => vector::pack(simd, text, wanted, words, at));
        self.col += taken as u64;
        if self.col == self.grid.cols {
            (self.row, self.col) = (self.row + 1, 0);
        }
        Ok(taken)
    }

    /// Takes the whole rows that `text` starts with, each followed by `line_end`, and says how many
    /// it took. It takes none in the middle of a row.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    #[doc(hidden)]
    pub fn push_rows<const N: usize>(
        &mut self,
        text: &[u8],
        line_end: &[u8; N],
    ) -> Result<u64, Error> {
        let (cols, stride) = (self.grid.cols, self.grid.stride());
        let wanted = (text.len() as u64 / (cols + N as u64)).min(self.grid.rows - self.row);
        if self.col > 0 || wanted == 0 {
            return Ok(0);
        }
        let at = self.make_room(wanted * stride)?;
        let (shape, words) = ([wanted as usize, cols as usize], &mut self.grid.words);
        let taken = dispatch!(self.grid.level, simd => {
            vector::pack_rows(simd, text, shape, line_end, words, at)
        });
        self.row += taken as u64;
        Ok(taken as u64)
    }

    /// The finished grid.
    ///
    /// # Errors
    /// [`Error::RaggedRow`] if cells are missing.
    pub fn finish(mut self) -> Result<Grid, Error> {
        if self.next_cell().is_some() {
            return Err(Error::RaggedRow(self.row));
        }
        self.grid.words.truncate(self.position().div_ceil(64) as usize);
        Ok(self.grid)
    }

    fn position(&self) -> u64 {
        self.row * self.grid.stride() + self.col
    }

    /// Makes room for `bits` more, and returns where they start.
    fn make_room(&mut self, bits: u64) -> Result<u64, Error> {
        let at = self.position();
        let words_for = |bits: u64| (bits / 64 + 2) as usize;
        let (needed, whole) =
            (words_for(at + bits), words_for(self.grid.rows * self.grid.stride()));
        let words = &mut self.grid.words;
        if needed > words.capacity() {
            // Reallocating splits huge pages, so do it rarely. This is at most a byte a cell read.
            let capacity = (words.capacity() * 8).clamp(needed, whole);
            words.try_reserve_exact(capacity - words.len()).map_err(|_| Error::OutOfMemory)?;
        }
        words.resize(needed.max(words.len()), 0);
        Ok(at)
    }
}

impl std::fmt::Debug for GridBuilder {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("GridBuilder").field("next_cell", &self.next_cell()).finish_non_exhaustive()
    }
}
