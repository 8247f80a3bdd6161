//! The layers of a state, and what they put in each cell.

use gridtick_rules::{Cell, Direction};

use super::{BoardInfo, Mark, Piece, Window};

/// In a grid, a cell that programs store in different ways. It is neither drawn nor compared.
pub const ANY: i32 = i32::MIN;

/// One part of a state. It is drawn, and looked for among a program's variables.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its key in JSON. The message `layer-NAME` says what it is.
    pub name: &'static str,
    /// What it holds, at least within the frame's window.
    pub content: Content,
    /// What each of its cells looks like, apart from what the content adds.
    pub mark: Mark,
    /// Whether pictures show it.
    pub is_drawn: bool,
    /// Whether a program has to keep track of it.
    pub is_state: bool,
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A number for each cell of the window, row by row. 0 is an empty cell.
    Grid(Vec<i32>),
    /// Some cells, in any order.
    Set(Vec<Cell>),
    /// A line of cells from its head to its tail. Those between two in a row or a column may be
    /// left out.
    Chain(Vec<Cell>),
    /// One cell.
    Cell(Cell),
    /// One number, which the totals show.
    Number(i64),
}

impl Layer {
    /// A layer that is both drawn and kept by programs.
    pub fn new(name: &'static str, content: Content, mark: Mark) -> Self {
        Self { name, content, mark, is_drawn: true, is_state: true }
    }

    /// A number that programs keep.
    pub fn number(name: &'static str, number: impl Into<i64>) -> Self {
        Self::new(name, Content::Number(number.into()), Piece::NONE.mark(0))
    }

    /// A layer of the whole board, for a frame of `window`.
    pub fn cropped(mut self, board_info: &BoardInfo, window: Window) -> Self {
        let whole = Window::whole(board_info);
        if let (Content::Grid(values), true) = (&mut self.content, window != whole) {
            *values = window.cells().filter_map(|cell| Some(values[whole.index(cell)?])).collect();
        }
        self
    }

    /// One that only helps the reader.
    pub fn hint(self) -> Self {
        Self { is_state: false, ..self }
    }

    /// One that another layer already shows.
    pub fn hidden(self) -> Self {
        Self { is_drawn: false, ..self }
    }
}

/// What is drawn in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The top one of the marks that others stand on.
    pub ground: Option<Mark>,
    /// The top one of the other marks.
    pub figure: Option<Mark>,
}

impl Tile {
    /// Its marks, bottom first.
    pub fn marks(self) -> impl DoubleEndedIterator<Item = Mark> {
        self.ground.into_iter().chain(self.figure)
    }
}

impl From<Mark> for Tile {
    fn from(mark: Mark) -> Self {
        let mut tile = Self::default();
        put(&mut tile, mark);
        tile
    }
}

fn put(tile: &mut Tile, mark: Mark) {
    *(if mark.piece.is_ground { &mut tile.ground } else { &mut tile.figure }) = Some(mark);
}

pub(crate) fn paint(layers: &[Layer], window: Window) -> Vec<Tile> {
    let mut tiles = vec![Tile::default(); window.rows * window.cols];
    for &Layer { ref content, mark, .. } in layers.iter().filter(|layer| layer.is_drawn) {
        let mut put_on = |cell, mark| {
            window.index(cell).into_iter().for_each(|index| put(&mut tiles[index], mark));
        };
        match content {
            Content::Grid(values) => {
                let cells =
                    window.cells().zip(values).filter(|(_, value)| ![0, ANY].contains(value));
                cells.for_each(|(cell, &value)| put_on(cell, Mark { value, ..mark }));
            }
            Content::Set(cells) => cells.iter().for_each(|&cell| put_on(cell, mark)),
            Content::Chain(corners) => paint_chain(corners, mark, window, &mut put_on),
            Content::Cell(cell) => put_on(*cell, mark),
            Content::Number(_) => {}
        }
    }
    tiles
}

/// Where two links share a cell, the one nearer the head is drawn. Only the head has a heading.
fn paint_chain(corners: &[Cell], head: Mark, window: Window, put_on: &mut impl FnMut(Cell, Mark)) {
    let mut behind = None;
    for &[nearer, farther] in corners.array_windows().rev() {
        let ahead = direction(farther, nearer);
        let link = Mark { heading: None, ahead: Some(ahead), behind, ..head };
        put_on(farther, link);
        behind = Some(ahead.opposite());
        let in_view = |a: i64, b: i64, start: i64, len: usize| {
            let (low, high) = if a == b { (a, a + 1) } else { (a.min(b) + 1, a.max(b)) };
            low.max(start)..high.min(start + len as i64)
        };
        let cols = in_view(nearer.col, farther.col, window.corner.col, window.cols);
        let rows = if cols.is_empty() { 0 } else { window.rows };
        for row in in_view(nearer.row, farther.row, window.corner.row, rows) {
            cols.clone().for_each(|col| put_on(Cell::new(row, col), Mark { behind, ..link }));
        }
    }
    corners.first().into_iter().for_each(|&cell| put_on(cell, Mark { behind, ..head }));
}

/// The way to a cell in the same row or column.
pub fn direction(from: Cell, to: Cell) -> Direction {
    match ((to.row - from.row).signum(), to.col > from.col) {
        (-1, _) => Direction::Up,
        (1, _) => Direction::Down,
        (_, true) => Direction::Right,
        (_, false) => Direction::Left,
    }
}
