//! Steers a snake so that it lives long: random moves would end nearly every game at once.

use gridtick_rules::{Board, Cell, Direction};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::model::Model;

pub(crate) struct Random(TestRng);

impl Random {
    pub(crate) fn new(seed: [u8; 16]) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::XorShift, &seed))
    }

    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        self.0.next_u64() % bound
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize]
    }

    pub(crate) fn cell(&mut self, board: Board) -> Cell {
        Cell::new(self.below(board.height()) as i64, self.below(board.width()) as i64)
    }

    /// One of `options` that leaves the snake the most room, or the first if none is safe.
    pub(crate) fn safe_move(&mut self, model: &Model, options: &[Direction]) -> Direction {
        let mut blocked = vec![false; (model.board.width() * model.board.height()) as usize];
        let index = |cell: Cell| (cell.row * model.board.width() as i64 + cell.col) as usize;
        model.obstacles().iter().for_each(|&cell| blocked[index(cell)] = true);
        let room = |direction: Direction| {
            let (mut blocked, mut room) = (blocked.clone(), 0);
            let mut open = vec![model.body[0].neighbour(direction)];
            while let Some(cell) = open.pop().filter(|_| room < model.body.len().min(150)) {
                if model.board.contains(cell) && !std::mem::replace(&mut blocked[index(cell)], true)
                {
                    room += 1;
                    open.extend(Direction::ALL.map(|side| cell.neighbour(side)));
                }
            }
            room
        };
        let preferred = self.pick(options);
        if room(preferred) >= model.body.len().min(150) {
            return preferred;
        }
        options.iter().copied().rev().max_by_key(|&direction| room(direction)).unwrap()
    }
}
