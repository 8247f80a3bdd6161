//! The crate's one error type.

use std::fmt;

use crate::{Board, Cell};

/// Why a game could not be set up or a move not made.
///
/// ```
/// use gridtick_rules::{Board, Error};
///
/// assert_eq!(Board::new(0, 5), Err(Error::BoardSide(0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side of a snake's board is below 1 or above [`Board::MAX_SIDE`].
    BoardSide(i128),
    /// An apple or the start lies off the board. The numbers are the caller's own: they count from
    /// 1 if they were given to [`final_second`](crate::final_second), and otherwise from 0.
    OffBoard(Cell),
    /// A move is not `U`, `D`, `L` or `R`.
    UnknownDirection(String),
    /// The piece of food at this index is not a pair of numbers.
    FoodNotAPair(usize),
    /// The turn at this index is no later than the one before it, or is at second 0.
    TurnTooEarly(usize),
    /// A Bomberman grid has no cells, or more than 2^32.
    GridSize {
        /// The rows asked for.
        rows: u64,
        /// The columns asked for.
        cols: u64,
    },
    /// The Bomberman row at this index is missing, or is not as long as the first.
    RaggedRow(u64),
    /// A Bomberman cell is neither `.` nor `O`.
    UnknownCell(Cell),
    /// The machine has no memory left for the game.
    OutOfMemory,
    /// A text is not what [`str::parse`] reads for that type.
    #[non_exhaustive]
    Unreadable {
        /// What it reads, in English.
        expected: &'static str,
        /// The text.
        text: String,
    },
    /// No judge's input describes this game. The reason is in English.
    NoJudgeInput(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardSide(side) => {
                write!(f, "a board's side must be 1 to {}, not {side}", Board::MAX_SIDE)
            }
            Self::OffBoard(Cell { row, col }) => {
                write!(f, "row {row}, column {col} is off the board")
            }
            Self::UnknownDirection(text) => write!(f, "a move is U, D, L or R, not {text:?}"),
            Self::FoodNotAPair(index) => write!(f, "food[{index}] is not a [row, col] pair"),
            Self::TurnTooEarly(index) => {
                write!(f, "turns[{index}] is too early: times start at 1 and must rise")
            }
            Self::GridSize { rows, cols } => {
                write!(f, "a grid has 1 to 2^32 cells, not {rows} by {cols}")
            }
            Self::RaggedRow(row) => write!(f, "grid[{row}] is missing or has another length"),
            Self::UnknownCell(Cell { row, col }) => {
                write!(f, "grid[{row}][{col}] is neither '.' nor 'O'")
            }
            Self::OutOfMemory => f.write_str("there is not enough memory for this game"),
            Self::Unreadable { expected, text } => write!(f, "expected {expected}, not {text:?}"),
            Self::NoJudgeInput(reason) => write!(f, "no judge's input gives this game: {reason}"),
        }
    }
}

impl std::error::Error for Error {}
