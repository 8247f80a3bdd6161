//! A finished game, which can be read at any second.

use std::{iter, mem};

use super::path::HeadPath;
use super::{Death, Food, Snake, Step, TailRule};
use crate::{Board, Cell, Direction};

/// A finished game. It stores only the head's path and the seconds in which it ate, and finds any
/// second by binary search. The path takes at most half a byte a move, and far less if it is straight.
///
/// Second 0 is the start. From a fatal move on, the snake is as it was just before that move. Two
/// replays are equal if they have the same tail rule, path, meals and death.
///
/// ```
/// use gridtick_rules::snake::{Food, Replay, TailRule};
/// use gridtick_rules::{Board, Cell, Direction::{Down, Right}};
///
/// let food = Food::InOrder(vec![Cell::new(0, 1), Cell::new(0, 2)]);
/// let moves = [Right, Right, Down, Down];
/// let replay = Replay::of_moves(Board::new(3, 3)?, TailRule::TailFirst, food, moves);
/// assert_eq!(replay.meals(), [1, 2]);
/// assert!(replay.corners(3).eq([Cell::new(1, 2), Cell::new(0, 2), Cell::new(0, 1)]));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Replay {
    pub(super) path: HeadPath,
    pub(super) rule: TailRule,
    pub(super) meals: Vec<u64>,
    pub(super) death: Option<Death>,
}

impl Replay {
    /// Plays a new [`Snake`] through `moves`, up to the first fatal one.
    pub fn of_moves(
        board: Board,
        rule: TailRule,
        food: Food,
        moves: impl IntoIterator<Item = Direction>,
    ) -> Self {
        let mut snake = Snake::new(board, rule, food);
        let mut path = HeadPath::new(snake.head());
        let mut meals = Vec::new();
        for direction in moves {
            path.extend(direction, 1);
            match snake.step(direction) {
                Step::Moved => {}
                Step::Ate => meals.push(path.end),
                Step::Died(_) => break,
            }
        }
        Self { path, rule, meals, death: snake.death() }
    }

    /// The second of the last move, which is the fatal one if the snake died.
    pub fn last_second(&self) -> u64 {
        self.path.end
    }

    /// How the snake died, if it did.
    pub fn death(&self) -> Option<Death> {
        self.death
    }

    /// The seconds in which the snake ate, in order.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    /// The number of foods eaten up to and including `second`.
    pub fn score(&self, second: u64) -> u64 {
        self.meals.partition_point(|&meal| meal <= second) as u64
    }

    /// The number of pieces after `second`.
    pub fn length(&self, second: u64) -> u64 {
        match self.rule {
            TailRule::NeverMoves => self.clamp_to_alive(second) + 1,
            TailRule::TailFirst | TailRule::HeadFirst => self.score(second) + 1,
        }
    }

    /// The head's cell after `second`.
    pub fn head(&self, second: u64) -> Cell {
        self.path.cell(self.clamp_to_alive(second))
    }

    /// The tail's cell after `second`.
    pub fn tail(&self, second: u64) -> Cell {
        self.head(self.tail_second(second))
    }

    /// The direction of the move in `second`. At 0 it is that of the first move, or right.
    pub fn heading(&self, second: u64) -> Direction {
        self.path.heading(second)
    }

    /// The head, each corner and the tail after `second`. A snake of length 1 is one cell.
    pub fn corners(&self, second: u64) -> impl Iterator<Item = Cell> {
        let (newest, oldest) = (self.clamp_to_alive(second), self.tail_second(second));
        let legs = self.path.legs_before(newest).take_while(move |leg| leg.start > oldest);
        let tail = (oldest < newest).then(|| self.head(oldest));
        iter::once(self.head(newest)).chain(legs.map(|leg| leg.from)).chain(tail)
    }

    /// Every piece's cell after `second`, from head to tail.
    pub fn body(&self, second: u64) -> impl Iterator<Item = Cell> {
        let seconds = self.tail_second(second)..=self.clamp_to_alive(second);
        seconds.rev().map(|entered| self.path.cell(entered))
    }

    /// Whether a piece is on `cell` after `second`. It costs one step for each of the
    /// [`corners`](Self::corners), however long the snake is.
    pub fn occupies(&self, second: u64, cell: Cell) -> bool {
        let is_between = |it: i64, a: i64, b: i64| (a.min(b)..=a.max(b)).contains(&it);
        let mut previous = self.head(second);
        self.corners(second).any(|corner| {
            let from = mem::replace(&mut previous, corner);
            is_between(cell.row, from.row, corner.row) && is_between(cell.col, from.col, corner.col)
        })
    }

    /// The earlier second in which the head entered the cell where the tail is after `second`.
    pub(super) fn tail_second(&self, second: u64) -> u64 {
        self.clamp_to_alive(second) + 1 - self.length(second)
    }

    /// `second`, but no later than the last move that the snake survived.
    fn clamp_to_alive(&self, second: u64) -> u64 {
        second.min(self.path.end - u64::from(self.death.is_some()))
    }
}
