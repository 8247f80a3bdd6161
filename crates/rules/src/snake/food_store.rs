//! The food that is still to be eaten.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::Food;
use super::packed_cell::PackedCell;
use crate::{Board, Cell};

#[derive(Clone, Debug)]
pub(super) enum FoodStore {
    /// `next` is a copy of the queue's front, so a move that does not eat reads only one word.
    InOrder {
        next: PackedCell,
        queue: VecDeque<PackedCell>,
    },
    AllAtOnce(HashSet<PackedCell>),
}

impl FoodStore {
    pub(super) fn new(board: Board, food: Food) -> Self {
        let pack = |cells: Vec<Cell>| cells.into_iter().map(|cell| PackedCell::new(board, cell));
        match food {
            Food::InOrder(cells) => {
                let queue: VecDeque<_> = pack(cells).collect();
                Self::InOrder { next: *queue.front().unwrap_or(&PackedCell::OFF_BOARD), queue }
            }
            Food::AllAtOnce(cells) => Self::AllAtOnce(pack(cells).collect()),
        }
    }

    /// Eats the food on `cell`, and says whether there was any.
    #[inline(always)]
    pub(super) fn eat(&mut self, cell: PackedCell) -> bool {
        !matches!(self, Self::InOrder { next, .. } if *next != cell) && self.take(cell)
    }

    #[inline(never)]
    fn take(&mut self, cell: PackedCell) -> bool {
        match self {
            Self::InOrder { next, queue } => {
                queue.pop_front();
                *next = queue.front().copied().unwrap_or(PackedCell::OFF_BOARD);
                true
            }
            Self::AllAtOnce(cells) => cells.remove(&cell),
        }
    }

    pub(super) fn add(&mut self, cell: PackedCell) {
        match self {
            Self::InOrder { next, queue } => {
                queue.push_back(cell);
                *next = queue[0];
            }
            Self::AllAtOnce(cells) => cells.extend([cell]),
        }
    }

    pub(super) fn on_the_board(&self) -> impl Iterator<Item = Cell> {
        let (next, all) = match self {
            Self::InOrder { next, .. } => (Some(next), None),
            Self::AllAtOnce(cells) => (None, Some(cells)),
        };
        let cells = next.into_iter().chain(all.into_iter().flatten());
        cells.filter(|&&cell| cell != PackedCell::OFF_BOARD).map(|cell| cell.unpack())
    }
}
