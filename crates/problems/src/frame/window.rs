//! How cells are numbered, and which of them are in view.

use gridtick_rules::Cell;

use super::{BoardInfo, Playback};

/// How a problem writes a cell. A [`Cell`] itself always counts from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// `(row, col)`, with the top left cell at `(first, first)`.
    RowCol {
        /// 0 or 1.
        first: i64,
    },
    /// `(x, y)` with y up, and the centre at `(0, 0)`.
    Centred {
        /// The cells between the centre and a wall.
        radius: i64,
    },
}

impl Numbering {
    /// The number written beside `row`.
    pub fn row_label(self, row: i64) -> i64 {
        match self {
            Self::RowCol { first } => row + first,
            Self::Centred { radius } => radius - row,
        }
    }

    /// The number written above `col`.
    pub fn col_label(self, col: i64) -> i64 {
        match self {
            Self::RowCol { first } => col + first,
            Self::Centred { radius } => col - radius,
        }
    }

    /// The two numbers of `cell`, in the problem's order.
    pub fn pair(self, cell: Cell) -> [i64; 2] {
        let (row, col) = (self.row_label(cell.row), self.col_label(cell.col));
        match self {
            Self::RowCol { .. } => [row, col],
            Self::Centred { .. } => [col, row],
        }
    }

    /// The cell that the problem writes as `pair`.
    pub fn cell(self, [a, b]: [i64; 2]) -> Cell {
        match self {
            Self::RowCol { first } => Cell::new(a.saturating_sub(first), b.saturating_sub(first)),
            Self::Centred { radius } => {
                Cell::new(radius.saturating_sub(b), a.saturating_add(radius))
            }
        }
    }

    /// `cell` as a caption writes it, such as `(3,4)`.
    pub fn name(self, cell: Cell) -> String {
        let [a, b] = self.pair(cell);
        format!("({a},{b})")
    }
}

/// A rectangle of cells that lies on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The top left cell.
    pub corner: Cell,
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
}

impl Window {
    /// At most `rows` by `cols` cells of the board, with `centre` as near the middle as it can be.
    pub fn around(board_info: &BoardInfo, centre: Cell, rows: usize, cols: usize) -> Self {
        let fit = |centre: i64, wanted: usize, side: u64| {
            let size = (wanted as u64).clamp(1, side) as i64;
            (centre.saturating_sub(size / 2).clamp(0, side as i64 - size), size as usize)
        };
        let (top, rows) = fit(centre.row, rows, board_info.rows);
        let (left, cols) = fit(centre.col, cols, board_info.cols);
        Self { corner: Cell::new(top, left), rows, cols }
    }

    /// At most `rows` by `cols` cells that show the playback's focus at `time`. The window moves
    /// half its size at once, so it holds still for many moves and depends on `time` alone.
    pub fn following(playback: &dyn Playback, time: u64, rows: usize, cols: usize) -> Self {
        let page_centre = |focus: i64, size: usize| {
            let step = (size as i64 / 2).max(1);
            focus / step * step + step / 2
        };
        let focus = playback.focus(time).unwrap_or_default();
        let centre = Cell::new(page_centre(focus.row, rows), page_centre(focus.col, cols));
        Self::around(playback.board_info(), centre, rows, cols)
    }

    /// The whole of a board that is small enough for that.
    pub fn whole(board_info: &BoardInfo) -> Self {
        Self {
            corner: Cell::default(),
            rows: board_info.rows as usize,
            cols: board_info.cols as usize,
        }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { corner, rows, cols } = self;
        let row =
            move |row| (corner.col..corner.col + cols as i64).map(move |col| Cell::new(row, col));
        (corner.row..corner.row + rows as i64).flat_map(row)
    }

    /// Where `cell` is in a frame's tiles, if it is in the window.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let row = usize::try_from(cell.row.checked_sub(self.corner.row)?).ok()?;
        let col = usize::try_from(cell.col.checked_sub(self.corner.col)?).ok()?;
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }
}
