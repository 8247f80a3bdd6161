//! The one kind of frame that every game gives and every viewer reads.

use std::fmt;
use std::io::{self, Write};

use gridtick_rules::{Cell, Direction, Turn};
use serde::Serialize;

/// Every second of one game. Any second can be asked for at once, in any order.
pub trait Playback: Send + Sync {
    /// The board, which is the same in every second.
    fn board_info(&self) -> &BoardInfo;

    /// The second that the input asks about: a snake's last move, or Bomberman's n.
    fn last(&self) -> u64;

    /// The greatest second that has a frame. A game that never ends goes on past
    /// [`last`](Self::last).
    fn horizon(&self) -> u64 {
        self.last()
    }

    /// Where a replay from second 0 may stop: [`last`](Self::last) or, in a game that repeats,
    /// an early second that looks like it. That frame has an [`Event::SameAs`].
    fn overview_end(&self) -> u64 {
        self.last()
    }

    /// The cell that a window should keep in view at `time`, if there is one.
    fn focus(&self, time: u64) -> Option<Cell>;

    /// The first second after `time` in which something other than a plain move happens.
    fn next_event(&self, time: u64) -> Option<u64>;

    /// The last such second before `time`.
    fn previous_event(&self, time: u64) -> Option<u64>;

    /// The part of the board in `window` after second `time`, which is at most the horizon.
    fn frame(&self, time: u64, window: Window) -> Frame;

    /// Writes second `time` of the whole board as one JSON object, without a line end.
    fn write_json(&self, time: u64, out: &mut dyn Write) -> io::Result<()>;
}

/// A board's size and how its problem numbers the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardInfo {
    /// The board's height.
    pub rows: u64,
    /// The board's width.
    pub cols: u64,
    /// How the problem writes a cell.
    pub numbering: Numbering,
    /// What stands on the board, for legends.
    pub pieces: Pieces,
    /// What the problem calls one step of time.
    pub unit: TimeUnit,
}

/// What a problem calls one step of time. The code calls both a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    /// The game has a clock.
    Second,
    /// The game waits for each move.
    Move,
}

/// The key that a message selects its wording by.
impl fmt::Display for TimeUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Move { "move" } else { "second" })
    }
}

/// What stands on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pieces {
    /// A snake, and what its problem calls the things that it eats, if there are any.
    Snake {
        /// `None` if the snake grows without eating.
        food: Option<FoodKind>,
    },
    /// Bombs.
    Bombs,
}

/// What a problem calls the things that its snake eats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodKind {
    /// Food.
    Food,
    /// Apples.
    Apple,
}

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

    /// Where `cell` is in a frame's tiles, if it is in the window.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let row = usize::try_from(cell.row.checked_sub(self.corner.row)?).ok()?;
        let col = usize::try_from(cell.col.checked_sub(self.corner.col)?).ok()?;
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }
}

/// A window of the board after one second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The second; 0 is the start.
    pub time: u64,
    /// The cells that it covers.
    pub window: Window,
    /// The window's cells, row by row.
    pub tiles: Vec<Tile>,
    /// The fatal move, in the frame where it happens.
    pub crash: Option<Crash>,
    /// What happened in this second, in order.
    pub events: Vec<Event>,
    /// The running totals, if they are to be shown.
    pub totals: Option<Totals>,
}

/// Something that happened in one second. A cell is the one that the head entered or ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Event {
    /// There is no heading in a game where each move names its own.
    Started(Cell, Option<Direction>),
    Moved(Cell, Direction),
    /// The head entered the cell that the tail left in the same second.
    FollowedTail(Cell, Direction),
    Ate(Cell),
    Turned(Turn),
    HitWall(Cell, Direction),
    HitBody(Cell),
    /// The head ran into the tail, in a game where the head moves before the tail does.
    HitTail(Cell),
    GridGiven,
    Waited,
    /// The number of bombs may be 0, here and in `Exploded`.
    Planted(u64),
    Exploded {
        bombs: u64,
        cleared: u64,
    },
    /// This later second has the same board.
    SameAs(u64),
}

/// What a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Totals {
    Length(u64),
    Score { length: u64, score: u64 },
    Apples { length: u64, left: u64 },
    Bombs(u64),
}

/// What one cell holds. A `Direction` in a snake's tile names a side of the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Nothing.
    Empty,
    /// Food or an apple. The snake hides food that lies under it.
    Food,
    /// The snake's head.
    Head {
        /// Where it faces.
        heading: Direction,
        /// The side that the rest of the snake is on, if there is a rest.
        neck: Option<Direction>,
    },
    /// A piece between head and tail.
    Body {
        /// The side towards the tail.
        from: Direction,
        /// The side towards the head.
        to: Direction,
    },
    /// The snake's last piece.
    Tail {
        /// The side towards the head.
        to: Direction,
    },
    /// A bomb.
    Bomb {
        /// The seconds until it goes off: 1 to 3.
        fuse: u8,
    },
    /// A cell that a blast cleared in this second.
    Cleared {
        /// Whether the cell's own bomb went off, and not only a neighbour's.
        exploded: bool,
    },
}

/// A fatal move. The frame's tiles show the snake just before it, facing `cell`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The cell that the head tried to enter; for a wall it is one step off the board.
    pub cell: Cell,
    /// The way that the head was going.
    pub heading: Direction,
    /// What it met.
    pub cause: Cause,
}

/// What a snake's head met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// The edge of the board.
    Wall,
    /// The snake itself.
    Body,
}
