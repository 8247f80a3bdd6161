//! The food that is still to be eaten.

use std::collections::VecDeque;
use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::Food;
use super::packed_cell::PackedCell;
use crate::{Board, Cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum FoodStore {
    /// `next` is a copy of the queue's front, so a move that does not eat reads only one word.
    InOrder { next: PackedCell, queue: VecDeque<PackedCell> },
    /// Only the pieces on the board.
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
            Food::AllAtOnce(cells) => {
                Self::AllAtOnce(pack(cells).filter(|&cell| cell != PackedCell::OFF_BOARD).collect())
            }
        }
    }

    #[inline]
    pub(super) fn is_on(&self, cell: PackedCell) -> bool {
        match self {
            Self::InOrder { next, .. } => *next == cell,
            Self::AllAtOnce(cells) => cells.contains(&cell),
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
            Self::AllAtOnce(_) if cell == PackedCell::OFF_BOARD => {}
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

impl Hash for FoodStore {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            // The games of one search share a queue, so its length tells them apart in O(1).
            Self::InOrder { next, queue } => (next, queue.len()).hash(state),
            // Exclusive or gives the same result in any order.
            Self::AllAtOnce(cells) => {
                let hashes = cells.iter().map(|cell| FixedState::default().hash_one(cell));
                hashes.fold(0, |all, hash| all ^ hash).hash(state);
            }
        }
    }
}
