//! A snake that is steered one move at a time.

use std::hash::{Hash, Hasher};

use super::body::Body;
use super::food_store::FoodStore;
use super::occupancy::{BitIndex, Occupancy, Region};
use super::packed_cell::PackedCell;
use super::{Death, Food, Step, TailRule};
use crate::{Board, Cell, Direction};

/// A snake game, one move at a time. A move costs O(1), and memory grows with the snake and its
/// food, not with the board.
///
/// Two snakes are equal, and hash alike, if they have the same board, tail rule, body, remaining
/// food, score and death. The moves that led there do not matter, and so neither does the
/// [`heading`](Self::heading) of a snake of length 1.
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
    /// The board's bottom right cell.
    pub(super) last_cell: PackedCell,
    pub(super) rule: TailRule,
    pub(super) head: PackedCell,
    pub(super) heading: Direction,
    /// The region that the head is in.
    pub(super) region: Region,
    /// Never empty.
    pub(super) body: Body,
    pub(super) occupancy: Occupancy,
    /// The head has entered the tail's cell, which holds two pieces until the tail moves.
    pub(super) tail_is_shared: bool,
    pub(super) food: FoodStore,
    pub(super) score: u64,
    pub(super) death: Option<Death>,
}

impl Snake {
    /// A snake of length 1 on the top left cell.
    pub fn new(board: Board, rule: TailRule, food: Food) -> Self {
        Self::starting_on(PackedCell::ORIGIN, board, rule, food)
    }

    pub(super) fn starting_on(head: PackedCell, board: Board, rule: TailRule, food: Food) -> Self {
        let last_cell =
            PackedCell::ORIGIN.offset(board.height() as u32 - 1, board.width() as u32 - 1);
        let (mut occupancy, mut body) = (Occupancy::default(), Body::default());
        let region = occupancy.region(head, last_cell);
        occupancy.cover(region.bit(head));
        body.push_head(region.bit(head));
        Self {
            board,
            last_cell,
            rule,
            head,
            heading: Direction::Right,
            region,
            body,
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
        if self.death.is_some() || !self.advance_head(direction) {
            return Step::Died(self.die(direction));
        }
        if self.food.eat(self.head) {
            self.score += 1;
            return Step::Ate;
        }
        if self.rule != TailRule::NeverMoves {
            if self.tail_is_shared {
                self.tail_is_shared = false;
            } else {
                self.occupancy.free(self.body.tail());
            }
            self.body.remove_tail(1);
        }
        Step::Moved
    }

    /// What [`step`](Self::step) would give, without making the move. It allocates nothing.
    ///
    /// ```
    /// use gridtick_rules::snake::{Food, Snake, TailRule};
    /// use gridtick_rules::{Board, Direction};
    ///
    /// let snake = Snake::new(Board::new(5, 5)?, TailRule::TailFirst, Food::InOrder(vec![]));
    /// let safe = Direction::ALL.into_iter().filter(|&way| !snake.preview(way).is_fatal());
    /// assert!(safe.eq([Direction::Right, Direction::Down]));
    /// # Ok::<(), gridtick_rules::Error>(())
    /// ```
    #[inline(always)]
    pub fn preview(&self, direction: Direction) -> Step {
        if let Some(death) = self.death {
            return Step::Died(death);
        }
        let cell = self.head.neighbour(direction);
        let bit = if self.region.contains(cell) {
            Some(self.region.bit(cell))
        } else if cell.is_between(PackedCell::ORIGIN, self.last_cell) {
            self.occupancy.find(cell)
        } else {
            let cell = self.head().neighbour(direction);
            return Step::Died(Death::Wall { side: direction, cell });
        };
        if bit.is_some_and(|bit| self.occupancy.is_covered(bit) && !self.may_enter_covered(bit)) {
            Step::Died(Death::Bite { cell: cell.unpack() })
        } else if self.food.is_on(cell) {
            Step::Ate
        } else {
            Step::Moved
        }
    }

    /// Adds a piece in front of the head, and says true, unless that move is fatal.
    #[inline(always)]
    pub(super) fn advance_head(&mut self, direction: Direction) -> bool {
        let cell = self.head.neighbour(direction);
        // After a fatal move this may be the wrong region, but a dead snake never uses it.
        if !self.region.contains(cell) && !self.change_region(cell) {
            return false;
        }
        let piece = self.region.bit(cell);
        if !self.occupancy.cover(piece) {
            if !self.may_enter_covered(piece) {
                return false;
            }
            self.tail_is_shared = true;
        }
        (self.head, self.heading) = (cell, direction);
        self.body.push_head(piece);
        true
    }

    /// Says false if `cell` is off the board.
    #[cold]
    fn change_region(&mut self, cell: PackedCell) -> bool {
        let is_on_board = cell.is_between(PackedCell::ORIGIN, self.last_cell);
        if is_on_board {
            self.occupancy.clean_up();
            self.region = self.occupancy.region(cell, self.last_cell);
        }
        is_on_board
    }

    /// Whether the tail alone is on this covered cell, and leaves before the head arrives.
    #[inline]
    fn may_enter_covered(&self, bit: BitIndex) -> bool {
        self.body.tail() == bit && self.rule == TailRule::TailFirst && !self.tail_is_shared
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

    /// The direction of the last move that it survived. Before the first move it is right.
    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// The tail's cell.
    pub fn tail(&self) -> Cell {
        self.occupancy.cell(self.body.tail()).unpack()
    }

    /// The number of pieces, head and tail included.
    pub fn length(&self) -> u64 {
        self.body.pieces().len() as u64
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
        self.body.pieces().iter().rev().map(|&piece| self.occupancy.cell(piece).unpack())
    }

    /// Whether a piece of the snake is on `cell`.
    pub fn occupies(&self, cell: Cell) -> bool {
        let bit = self.occupancy.find(PackedCell::new(self.board, cell));
        bit.is_some_and(|bit| self.occupancy.is_covered(bit))
    }

    /// The food that is on the board now, in no fixed order.
    pub fn food(&self) -> impl Iterator<Item = Cell> {
        self.food.on_the_board()
    }
}

impl PartialEq for Snake {
    fn eq(&self, other: &Self) -> bool {
        let summary = |it: &Self| (it.board, it.rule, it.head, it.length(), it.score, it.death);
        summary(self) == summary(other) && self.food == other.food && self.body().eq(other.body())
    }
}

impl Eq for Snake {}

impl Hash for Snake {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.board, self.rule, self.length(), self.score, self.death, &self.food).hash(state);
        self.body.pieces().iter().for_each(|&piece| self.occupancy.cell(piece).hash(state));
    }
}
