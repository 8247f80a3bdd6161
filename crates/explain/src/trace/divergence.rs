//! What looking inside a program finds.

use gridtick_problems::frame::Cause;
use gridtick_rules::Cell;

/// Where the program's own game first differs from the right one, on the counterexample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// `None` where the game is right and only the answer is wrong, and for Bomberman.
    pub second: Option<u64>,
    /// How it differs.
    pub kind: DivergenceKind,
    /// The variable that holds the program's snake, head or grid. Two are joined by a comma.
    pub variable: String,
    /// The program's snake after that second, head first. `None` where the program stopped in that
    /// second, or keeps no cells.
    pub yours: Option<Vec<Cell>>,
    /// At most four lines of the person's file, from 1, the likeliest first.
    pub lines: Vec<usize>,
    /// The program's own game.
    pub game: OwnGame,
}

/// How a program's game differs from the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DivergenceKind {
    /// Before the first move, the snake has a cell that it should not have.
    StartsWith(Cell),
    /// Before the first move, the snake lacks the start cell.
    StartsWithout(Cell),
    /// The head went to `to`, and should have gone to `right`.
    WentElsewhere {
        /// It may be off the board.
        to: Cell,
        /// It may be off the board.
        right: Cell,
    },
    /// A segment has the right direction and the wrong length.
    SegmentEnds {
        /// Where the program ends it.
        at: Cell,
        /// Where it should end.
        right: Cell,
    },
    /// The head should have moved to this cell, and did not move.
    Stayed(Cell),
    /// The new head was added at this cell, and then removed in place of the tail.
    LostHead(Cell),
    /// The snake ate, and still lost this tail.
    DidNotGrow(Cell),
    /// The snake ate nothing, and kept this tail.
    KeptTail(Cell),
    /// The snake lacks this cell, in another way.
    Lacks(Cell),
    /// The snake has this cell too, in another way.
    HasExtra(Cell),
    /// The game ended, though the head may enter this cell.
    Stopped(Cell),
    /// The game ended at this cell, which the tail has just left.
    StoppedAtTail(Cell),
    /// The game went on, though the head hits something at this cell.
    WentOn(Cell, Cause),
    /// The game is right, and the answer is not.
    AnswerWrong,
    /// No second of the right game has the program's grid.
    WrongGrid {
        /// The right second that it is compared with.
        second: u64,
        /// The first cell that differs.
        cell: Cell,
        /// Whether the program has a bomb there.
        has_bomb: bool,
    },
    /// The program's last grid is that of another second.
    WrongSecond {
        /// A second that has this grid.
        shown: u64,
        /// The second that the input asks for.
        asked: u64,
    },
}

/// What the program's variables held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnGame {
    /// A snake.
    Snake {
        /// Its cells after each traced second, head first. The seconds rise from 0.
        seconds: Vec<(u64, Vec<Cell>)>,
        /// What those cells are.
        cells: SnakeCells,
        /// The second in which the program ended its game, if that is known.
        stop: Option<u64>,
    },
    /// The bombs of the grid that differs.
    Bombs(Vec<Cell>),
}

/// What is known of a program's snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakeCells {
    /// Every cell.
    All,
    /// Only the head.
    Head,
    /// Only the head, of a snake that covers every cell that it has passed.
    HeadOfTrail,
}

impl DivergenceKind {
    /// The cells that the difference is about.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::WentElsewhere { to: own, right } | Self::SegmentEnds { at: own, right } => {
                vec![own, right]
            }
            Self::StartsWith(cell)
            | Self::StartsWithout(cell)
            | Self::Stayed(cell)
            | Self::LostHead(cell)
            | Self::DidNotGrow(cell)
            | Self::KeptTail(cell)
            | Self::Lacks(cell)
            | Self::HasExtra(cell)
            | Self::Stopped(cell)
            | Self::StoppedAtTail(cell)
            | Self::WentOn(cell, _)
            | Self::WrongGrid { cell, .. } => vec![cell],
            Self::AnswerWrong | Self::WrongSecond { .. } => Vec::new(),
        }
    }
}
