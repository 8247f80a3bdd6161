//! Many moves of a [`Snake`] in one call.

use super::food_store::FoodStore;
use super::packed_cell::PackedCell;
use super::{Snake, Step, TailRule};
use crate::Direction;

/// The moves made at a time: few enough for their pieces to stay in the CPU's cache.
const BATCH: usize = 256;

impl Snake {
    /// Makes `moves` until one eats or is fatal, and gives that move's index and what it did. It
    /// gives `None` if they were all [`Step::Moved`].
    ///
    /// The result is the same as that of [`step`](Self::step) in a loop. Under LeetCode's rules
    /// this is faster.
    ///
    /// ```
    /// use gridtick_rules::snake::{Food, Snake, Step, TailRule};
    /// use gridtick_rules::{Board, Cell, Direction::Right};
    ///
    /// let food = Food::InOrder(vec![Cell::new(0, 2)]);
    /// let mut snake = Snake::new(Board::new(9, 1)?, TailRule::TailFirst, food);
    /// assert_eq!(snake.step_until_event(&[Right; 5]), Some((1, Step::Ate)));
    /// assert_eq!(snake.step_until_event(&[Right; 3]), None);
    /// assert_eq!(snake.head(), Cell::new(0, 5));
    /// # Ok::<(), gridtick_rules::Error>(())
    /// ```
    pub fn step_until_event(&mut self, moves: &[Direction]) -> Option<(usize, Step)> {
        let mut done = 0;
        loop {
            match self.step(*moves.get(done)?) {
                Step::Moved => done += 1,
                event => return Some((done, event)),
            }
            if let (TailRule::TailFirst, &FoodStore::InOrder { next, .. }) = (self.rule, &self.food)
                && !self.tail_is_shared
            {
                // A batch has a cost for each move, made or not, so they start small.
                let count = (moves.len() - done).min(BATCH).min(16 * done);
                done += self.plain_moves(&moves[done..][..count], next);
            }
        }
    }

    /// Makes `moves` up to the first that would eat `food` or be fatal, and returns how many. Two
    /// short loops keep their values in registers, which one long loop cannot.
    fn plain_moves(&mut self, moves: &[Direction], food: PackedCell) -> usize {
        let length = self.body.pieces().len();
        let count = self.append_path(moves, food);
        let pieces = self.body.pieces();
        let made = self.occupancy.shift(pieces, &pieces[length..][..count]);
        self.body.remove_tail(made);
        self.body.truncate(length);
        if made > 0 {
            self.heading = moves[made - 1];
            self.head = self.occupancy.cell(self.body.pieces()[length - 1]);
            self.region = self.occupancy.region(self.head, self.last_cell);
        }
        made
    }

    /// Appends a piece for each move, up to a wall or `food`, and returns how many.
    fn append_path(&mut self, moves: &[Direction], food: PackedCell) -> usize {
        self.occupancy.clean_up();
        let (mut cell, mut region) = (self.head, self.region);
        let slots = self.body.extend_head(moves.len());
        for (count, (slot, &direction)) in slots.iter_mut().zip(moves).enumerate() {
            cell = cell.neighbour(direction);
            if cell == food {
                return count;
            }
            if !region.contains(cell) {
                if !cell.is_between(PackedCell::ORIGIN, self.last_cell) {
                    return count;
                }
                region = self.occupancy.region(cell, self.last_cell);
            }
            *slot = region.bit(cell);
        }
        moves.len()
    }
}
