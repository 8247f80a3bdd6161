//! A snake that is steered one move at a time.

use std::collections::VecDeque;

use super::food_store::FoodStore;
use super::occupancy::{BitIndex, Occupancy};
use super::packed_cell::PackedCell;
use super::{Death, Food, Step, TailRule};
use crate::{Board, Cell, Direction};

/// A snake game, one move at a time. A move costs O(1), and memory grows with the snake and its
/// food, not with the board.
///
/// ```
/// use gridtick_rules::snake::{Food, Snake, Step, TailRule};
/// use gridtick_rules::{Board, Cell, Direction};
///
/// let board = Board::new(1_000_000_000, 1_000_000_000)?;
/// let mut snake = Snake::new(board, TailRule::TailFirst, Food::InOrder(vec![Cell::new(1, 1)]));
/// assert_eq!(snake.step(Direction::Right), Step::Moved);
/// assert_eq!(snake.step(Direction::Down), Step::Ate);
/// assert!(snake.body().eq([Cell::new(1, 1), Cell::new(0, 1)]));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Snake {
    board: Board,
    rule: TailRule,
    head: PackedCell,
    /// From tail to head, and never empty.
    pieces: VecDeque<BitIndex>,
    occupancy: Occupancy,
    /// The head has entered the tail's cell, which holds two pieces until the tail moves.
    tail_is_shared: bool,
    food: FoodStore,
    score: u64,
    death: Option<Death>,
}

impl Snake {
    /// A snake of length 1 on the top left cell.
    pub fn new(board: Board, rule: TailRule, food: Food) -> Self {
        let mut occupancy = Occupancy::new();
        let (start, _) = occupancy.cover(PackedCell::ORIGIN);
        Self {
            board,
            rule,
            head: PackedCell::ORIGIN,
            pieces: [start].into(),
            occupancy,
            tail_is_shared: false,
            food: FoodStore::new(board, food),
            score: 0,
            death: None,
        }
    }

    /// Makes one move. A dead snake stays as it is and reports the same death again.
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Step {
        let cell = self.head.neighbour(direction);
        if self.death.is_some() || !self.board.contains(cell.unpack()) {
            return Step::Died(self.die(direction));
        }
        let (piece, was_free) = self.occupancy.cover(cell);
        if !was_free && !self.enter_tail_cell(piece) {
            return Step::Died(self.die(direction));
        }
        self.head = cell;
        self.pieces.push_back(piece);
        if self.food.eat(cell) {
            self.score += 1;
            return Step::Ate;
        }
        if self.rule != TailRule::NeverMoves
            && let Some(tail) = self.pieces.pop_front()
        {
            if self.tail_is_shared {
                self.tail_is_shared = false;
            } else {
                self.occupancy.free(tail);
            }
        }
        Step::Moved
    }

    /// Lets the head onto a covered cell, if the tail alone is there and may leave first.
    #[cold]
    fn enter_tail_cell(&mut self, piece: BitIndex) -> bool {
        let only_tail = piece == self.pieces[0] && !self.tail_is_shared;
        let allowed = only_tail && self.rule == TailRule::TailFirst;
        self.tail_is_shared |= allowed;
        allowed
    }

    #[cold]
    fn die(&mut self, direction: Direction) -> Death {
        let cell = self.head().neighbour(direction);
        let wall = Death::Wall { side: direction, cell };
        let death = if self.board.contains(cell) { Death::Bite { cell } } else { wall };
        *self.death.get_or_insert(death)
    }

    /// Adds a piece of food: to the end of the queue, or straight onto the board for
    /// [`Food::AllAtOnce`].
    pub fn add_food(&mut self, cell: Cell) {
        self.food.add(PackedCell::new(self.board, cell));
    }

    /// The board that it plays on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// When its tail moves.
    pub fn tail_rule(&self) -> TailRule {
        self.rule
    }

    /// The head's cell.
    pub fn head(&self) -> Cell {
        self.head.unpack()
    }

    /// The tail's cell.
    pub fn tail(&self) -> Cell {
        self.occupancy.cell(self.pieces[0]).unpack()
    }

    /// The number of pieces, head and tail included.
    pub fn length(&self) -> u64 {
        self.pieces.len() as u64
    }

    /// The number of foods eaten.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// How it died, if it has.
    pub fn death(&self) -> Option<Death> {
        self.death
    }

    /// Every piece's cell, from head to tail.
    pub fn body(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().rev().map(|&piece| self.occupancy.cell(piece).unpack())
    }

    /// Whether a piece of the snake is on `cell`.
    pub fn occupies(&self, cell: Cell) -> bool {
        self.occupancy.contains(PackedCell::new(self.board, cell))
    }

    /// The food that is on the board now, in no fixed order.
    pub fn food(&self) -> impl Iterator<Item = Cell> {
        self.food.on_the_board()
    }
}
