//! The cells of a frame, inside a numbered border.

use gridtick_problems::frame::{BoardInfo, Frame, Tile, Window};
use gridtick_rules::{Cell, Direction};

use super::axes::Axes;
use super::symbols::{CRASH, link, symbols};
use super::{Charset, Drawing, StyledChar, TextStyle};

/// The frame's cells with their row and column numbers. The border is solid at a wall and dotted
/// where the board goes on. Cells in `marks` stand in brackets; neighbours in a row share a pair.
pub fn board(board_info: &BoardInfo, frame: &Frame, charset: Charset, marks: &[Cell]) -> Drawing {
    let axes = Axes::of(board_info);
    let mut drawing = Drawing::default();
    axes.write_col_numbers(frame.window, charset, &mut drawing);
    let top = drawing.lines().len();
    let mut writer = BoardWriter { board_info, window: frame.window, charset, axes, top, drawing };

    writer.edge(Direction::Up, charset.pick(['┌', '┐'], ['+'; 2]));
    for (row, tiles) in (frame.window.corner.row..).zip(frame.tiles().chunks(frame.window.cols)) {
        writer.row(row, tiles);
    }
    writer.edge(Direction::Down, charset.pick(['└', '┘'], ['+'; 2]));

    if let Some((line, column)) =
        frame.collision.and_then(|crash| writer.place_of_crash(crash.cell))
    {
        *writer.drawing.at(line, column) = CRASH;
    }
    writer.mark(marks);
    writer.drawing
}

struct BoardWriter<'a> {
    board_info: &'a BoardInfo,
    window: Window,
    charset: Charset,
    axes: Axes,
    /// The line of the top border.
    top: usize,
    drawing: Drawing,
}

impl BoardWriter<'_> {
    fn ends_at_wall(&self, side: Direction) -> bool {
        let Window { corner, rows, cols } = self.window;
        match side {
            Direction::Up => corner.row == 0,
            Direction::Left => corner.col == 0,
            Direction::Down => corner.row as u64 + rows as u64 == self.board_info.rows,
            Direction::Right => corner.col as u64 + cols as u64 == self.board_info.cols,
        }
    }

    fn border(&self, side: Direction) -> StyledChar {
        let is_vertical = matches!(side, Direction::Left | Direction::Right);
        let (unicode, ascii, style) = match (self.ends_at_wall(side), is_vertical) {
            (true, true) => ('│', '|', TextStyle::Plain),
            (true, false) => ('─', '-', TextStyle::Plain),
            (false, true) => ('┊', ':', TextStyle::Faint),
            (false, false) => ('┈', '~', TextStyle::Faint),
        };
        StyledChar::new(self.charset.pick(unicode, ascii), style)
    }

    fn right_border(&self) -> usize {
        self.axes.column(self.window.cols - 1) + 2
    }

    fn edge(&mut self, side: Direction, [left, right]: [char; 2]) {
        let border = self.border(side);
        self.drawing.new_line();
        self.drawing.pad_to(self.axes.border());
        self.drawing.push(StyledChar::new(left, border.style));
        for _ in self.axes.border() + 1..self.right_border() {
            self.drawing.push(border);
        }
        self.drawing.push(StyledChar::new(right, border.style));
    }

    fn row(&mut self, row: i64, tiles: &[Tile]) {
        self.drawing.new_line();
        self.axes.write_row_number(row, &mut self.drawing);
        self.drawing.push(self.border(Direction::Left));
        let (mut cell, mut column) = (Vec::new(), self.axes.border());
        for (index, &tile) in tiles.iter().enumerate() {
            cell.extend(symbols(tile, self.charset));
            // A number that is too long for its cell shows its end.
            cell.drain(..cell.len().saturating_sub(self.axes.cell_chars));
            let gap = self.axes.column(index)
                - std::mem::replace(&mut column, self.axes.column(index))
                - cell.len();
            let link = link(tile, Direction::Left, self.charset);
            std::iter::repeat_n(link, gap)
                .chain(cell.drain(..))
                .for_each(|symbol| self.drawing.push(symbol));
        }
        self.drawing.push(link(tiles[tiles.len() - 1], Direction::Right, self.charset));
        self.drawing.push(self.border(Direction::Right));
    }

    /// The line and column of `cell`, if it is in the window.
    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        let index = self.window.index(cell)?;
        Some((self.top + 1 + index / self.window.cols, self.axes.column(index % self.window.cols)))
    }

    /// As [`place`](Self::place), but a cell just off the board is on the wall.
    fn place_of_crash(&self, cell: Cell) -> Option<(usize, usize)> {
        let on_wall = |side: Direction| {
            let (line, column) = self.place(cell.neighbour(side.opposite()))?;
            self.ends_at_wall(side).then_some(match side {
                Direction::Up => (line - 1, column),
                Direction::Down => (line + 1, column),
                Direction::Left => (line, self.axes.border()),
                Direction::Right => (line, column + 2),
            })
        };
        self.place(cell).or_else(|| Direction::ALL.into_iter().find_map(on_wall))
    }

    fn mark(&mut self, marks: &[Cell]) {
        let mut places: Vec<_> = marks.iter().filter_map(|cell| self.place(*cell)).collect();
        places.sort_unstable();
        places.dedup();
        for run in places.chunk_by(|a, b| *b == (a.0, a.1 + self.axes.cell_width)) {
            let ((line, first), (_, last)) = (run[0], run[run.len() - 1]);
            *self.drawing.at(line, first - self.axes.cell_chars) =
                StyledChar::new('[', TextStyle::Mark);
            *self.drawing.at(line, last + 1) = StyledChar::new(']', TextStyle::Mark);
        }
    }
}
