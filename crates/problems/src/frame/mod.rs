//! The one kind of frame that every game gives and every viewer reads.

mod colour;
mod layer;
mod numeral;
pub mod piece;
mod window;

use std::fmt;
use std::io::{self, Write};

use gridtick_messages::{Phrase, Texts};
use gridtick_rules::{Cell, Direction};

pub use colour::{Colour, Theme};
pub(crate) use layer::paint;
pub use layer::{ANY, Content, Layer, Tile, direction};
pub use numeral::numeral;
pub use piece::{Mark, Piece};
pub use window::{Numbering, Window};

/// Every second of one game. Any second can be asked for at once, in any order.
pub trait Playback: Send + Sync {
    /// The board, which is the same in every second.
    fn board_info(&self) -> &BoardInfo;

    /// The second that the input asks about.
    fn last(&self) -> u64;

    /// The greatest second that has a frame. A game that never ends goes on past
    /// [`last`](Self::last).
    fn horizon(&self) -> u64 {
        self.last()
    }

    /// Where a replay from second 0 may stop: [`last`](Self::last) or, in a game that repeats,
    /// an early second that looks like it.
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
#[derive(Clone, Copy)]
pub struct BoardInfo {
    /// The board's height.
    pub rows: u64,
    /// The board's width.
    pub cols: u64,
    /// How the problem writes a cell.
    pub numbering: Numbering,
    /// How the game is shown.
    pub look: &'static Look,
    /// What the problem calls one step of time.
    pub unit: TimeUnit,
}

impl BoardInfo {
    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.rows as i64).contains(&cell.row) && (0..self.cols as i64).contains(&cell.col)
    }
}

/// What a problem calls one step of time. The code calls each a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    /// The game has a clock.
    Second,
    /// The game waits for each move.
    Move,
    /// Anything else. The problem's `time-label` may name it.
    Step,
}

/// The key that a message selects its wording by.
impl fmt::Display for TimeUnit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["second", "move", "step"][*self as usize])
    }
}

/// How a game is shown.
pub struct Look {
    /// Its captions and legends.
    pub texts: &'static Texts,
    /// What a board of text explains: each mark with its message.
    pub legend: &'static [(Mark, &'static str)],
    /// The same for a picture, in which less needs explaining.
    pub picture_legend: &'static [(Mark, &'static str)],
    /// The most characters that a cell takes.
    pub cell_chars: usize,
    /// Whether a step may change the whole board, and not only a few cells.
    pub is_dense: bool,
    /// The layer that the answer prints, a character for each cell, if it is one.
    pub answer_layer: Option<&'static str>,
}

impl Look {
    /// One with the same legend in text and in pictures.
    pub const fn new(
        texts: &'static Texts,
        legend: &'static [(Mark, &'static str)],
        cell_chars: usize,
        is_dense: bool,
    ) -> Self {
        Self { texts, legend, picture_legend: legend, cell_chars, is_dense, answer_layer: None }
    }
}

/// A window of the board after one second.
#[derive(Clone, Debug)]
pub struct Frame {
    /// The second; 0 is the start.
    pub time: u64,
    /// The cells that it covers.
    pub window: Window,
    /// The state, bottom first.
    pub layers: Vec<Layer>,
    /// The move that ends the game, in the frame where it is tried.
    pub collision: Option<Collision>,
    /// What happened in this second, in order.
    pub facts: Vec<Phrase>,
    /// The running totals, if they are to be shown.
    pub totals: Option<Phrase>,
}

impl Frame {
    /// What is drawn in the window's cells, row by row.
    pub fn tiles(&self) -> Vec<Tile> {
        paint(&self.layers, self.window)
    }

    /// The frame in which only the layer of this name is drawn, if a name is given.
    pub fn only(mut self, name: Option<&str>) -> Self {
        if let Some(name) = name {
            self.layers.iter_mut().for_each(|layer| layer.is_drawn = layer.name == name);
        }
        self
    }
}

/// A move that cannot be made. The frame's layers show the state just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collision {
    /// The cell that was to be entered; for a wall it is one step off the board.
    pub cell: Cell,
    /// The way that the move went.
    pub heading: Direction,
}
