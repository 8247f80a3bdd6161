//! The position of each cell on a line, and the numbers around them.

use gridtick_problems::frame::{BoardInfo, Numbering, Window};

use super::{Charset, Drawing, TextStyle};

/// The most columns that still fit 80 characters when each takes three.
const MOST_WIDE_COLUMNS: u64 = 24;

/// A board's widths. They depend on the board alone, so nothing shifts between frames.
pub(super) struct Axes {
    numbering: Numbering,
    /// The characters of the longest row number.
    row_number_width: usize,
    /// The characters from one cell to the next.
    pub(super) cell_width: usize,
    /// The most characters of one cell. They end in its column.
    pub(super) cell_chars: usize,
    /// Whether the columns' numbers are too long to stand side by side.
    ruler: bool,
}

impl Axes {
    pub(super) fn of(board_info: &BoardInfo) -> Self {
        let numbering = board_info.numbering;
        let longest = |ends: [i64; 2]| ends[0].to_string().len().max(ends[1].to_string().len());
        let row_number_width =
            longest([0, board_info.rows as i64 - 1].map(|row| numbering.row_label(row)));
        let digits = longest([0, board_info.cols as i64 - 1].map(|col| numbering.col_label(col)));
        let cell_width = if digits == 2 && board_info.cols <= MOST_WIDE_COLUMNS { 3 } else { 2 };
        let cell_chars = board_info.look.cell_chars;
        let cell_width = cell_width.max(cell_chars + 1);
        Self { numbering, row_number_width, cell_width, cell_chars, ruler: digits >= cell_width }
    }

    /// Where the left border stands.
    pub(super) fn border(&self) -> usize {
        self.row_number_width + 1
    }

    /// Where the window's column `index` stands.
    pub(super) fn column(&self, index: usize) -> usize {
        self.border() + 1 + self.cell_chars + index * self.cell_width
    }

    pub(super) fn write_row_number(&self, row: i64, drawing: &mut Drawing) {
        let label = self.numbering.row_label(row);
        drawing.write(&format!("{label:>0$} ", self.row_number_width), TextStyle::Faint);
    }

    /// Whole numbers where they fit; otherwise a ruler above each column's last digit.
    pub(super) fn write_col_numbers(&self, window: Window, charset: Charset, out: &mut Drawing) {
        let first = self.numbering.col_label(window.corner.col);
        if self.ruler {
            self.write_ruler(first, window.cols, charset, out);
        }
        out.new_line();
        for (index, label) in (first..).take(window.cols).enumerate() {
            let label = if self.ruler { label.abs() % 10 } else { label }.to_string();
            out.pad_to(self.column(index) + 1 - label.len());
            out.write(&label, TextStyle::Faint);
        }
    }

    /// Names every tenth column that has room for it, and the first unless one of those is near.
    fn write_ruler(&self, first: i64, cols: usize, charset: Charset, out: &mut Drawing) {
        let name = |index: usize| format!("{}{}", charset.pick('╷', '|'), first + index as i64);
        let end = |index: usize| self.column(index) + name(index).chars().count();
        let mut named: Vec<usize> = ((-first).rem_euclid(10) as usize..cols)
            .step_by(10)
            .filter(|index| end(*index) <= self.column(cols) + 1)
            .collect();
        if named.first().is_none_or(|next| end(0) < self.column(*next)) {
            named.insert(0, 0);
        }
        out.new_line();
        for index in named {
            out.pad_to(self.column(index));
            out.write(&name(index), TextStyle::Faint);
        }
    }
}

/// The most rows and columns of cells whose [`board`](super::board()) fits in `height` lines of
/// `width` characters. Either may be 0.
pub fn capacity(board_info: &BoardInfo, width: usize, height: usize) -> (usize, usize) {
    let axes = Axes::of(board_info);
    let rows = height.saturating_sub(3 + usize::from(axes.ruler));
    let cols = width.checked_sub(axes.column(0) + 3).map_or(0, |rest| rest / axes.cell_width + 1);
    (rows, cols)
}
