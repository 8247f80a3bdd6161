//! The snake: steered move by move ([`Snake`]) or by a [`Timetable`], and [`Replay`]ed.
//!
//! The judges' snakes differ in when the tail moves ([`TailRule`]), how [`Food`] appears, and how
//! they are steered.

mod batch;
mod body;
mod food_store;
mod game;
mod leap;
mod occupancy;
mod packed_cell;
mod path;
mod recording;
mod replay;
#[cfg(feature = "serde")]
mod saved;
mod timetable;

pub use game::Snake;
pub use recording::Recording;
pub use replay::Replay;
pub use timetable::Timetable;

use crate::{Cell, Direction};

/// When the tail moves, which decides whether the head may enter the tail's cell.
///
/// ```
/// use gridtick_rules::snake::{Food, Snake, Step, TailRule};
/// use gridtick_rules::{Board, Cell, Direction};
///
/// let reverse_at_length_two = |rule| {
///     let board = Board::new(2, 1).unwrap();
///     let mut snake = Snake::new(board, rule, Food::InOrder(vec![Cell::new(0, 1)]));
///     snake.step(Direction::Right);
///     snake.step(Direction::Left)
/// };
/// assert_eq!(reverse_at_length_two(TailRule::TailFirst), Step::Moved);
/// assert!(matches!(reverse_at_length_two(TailRule::HeadFirst), Step::Died(_)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum TailRule {
    /// The tail leaves before the head arrives, so its cell is free: LeetCode 353.
    TailFirst,
    /// The head arrives before the tail leaves, so its cell is fatal: Baekjoon 3190.
    HeadFirst,
    /// The tail never moves, and the snake grows every second: Baekjoon 10875.
    NeverMoves,
}

/// How food appears. Food under the snake waits there, and food off the board is never eaten.
///
/// ```
/// use gridtick_rules::snake::{Food, Snake, Step, TailRule};
/// use gridtick_rules::{Board, Cell, Direction};
///
/// let cells = vec![Cell::new(0, 2), Cell::new(0, 1)];
/// let board = Board::new(3, 1)?;
/// let first_step = |food| Snake::new(board, TailRule::TailFirst, food).step(Direction::Right);
/// assert_eq!(first_step(Food::InOrder(cells.clone())), Step::Moved);
/// assert_eq!(first_step(Food::AllAtOnce(cells)), Step::Ate);
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Food {
    /// Each piece appears when the one before it has been eaten.
    InOrder(Vec<Cell>),
    /// Every piece is there from the start. A repeated cell counts once.
    AllAtOnce(Vec<Cell>),
}

/// What one move did.
///
/// ```
/// use gridtick_rules::snake::{Food, Snake, Step, TailRule};
/// use gridtick_rules::{Board, Direction};
///
/// let mut snake = Snake::new(Board::new(2, 2)?, TailRule::TailFirst, Food::InOrder(vec![]));
/// assert_eq!(snake.step(Direction::Down), Step::Moved);
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Step {
    /// The head moved to a cell without food.
    Moved,
    /// The head moved to food, and the snake grew.
    Ate,
    /// The move was fatal, and the snake stayed as it was.
    Died(Death),
}

impl Step {
    /// Whether this is [`Died`](Self::Died).
    #[inline]
    pub const fn is_fatal(self) -> bool {
        matches!(self, Self::Died(_))
    }
}

/// How a snake died.
///
/// ```
/// use gridtick_rules::snake::{Death, Food, Snake, Step, TailRule};
/// use gridtick_rules::{Board, Cell, Direction};
///
/// let mut snake = Snake::new(Board::new(2, 2)?, TailRule::TailFirst, Food::InOrder(vec![]));
/// let wall = Death::Wall { side: Direction::Up, cell: Cell::new(-1, 0) };
/// assert_eq!(snake.step(Direction::Up), Step::Died(wall));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Death {
    /// It left the board.
    Wall {
        /// Which wall it hit.
        side: Direction,
        /// The cell beyond the wall.
        cell: Cell,
    },
    /// It hit its own body.
    Bite {
        /// The cell of the body that it hit.
        cell: Cell,
    },
}

impl Death {
    /// The cell that the head tried to enter.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Wall { cell, .. } | Self::Bite { cell } => cell,
        }
    }
}
