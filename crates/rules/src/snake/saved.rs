//! `serde` for a [`Snake`]. What is read back is checked against the rules.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::food_store::FoodStore;
use super::packed_cell::PackedCell;
use super::{Death, Food, Snake, Step, TailRule};
use crate::{Board, Cell, Direction};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Snake")]
struct SavedSnake {
    board: Board,
    rule: TailRule,
    /// From head to tail.
    body: Vec<Cell>,
    heading: Direction,
    /// What is still to be eaten.
    food: Food,
    score: u64,
    death: Option<Death>,
}

impl Serialize for Snake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let food = match &self.food {
            FoodStore::InOrder { queue, .. } => {
                let cell = |&cell: &PackedCell| match cell {
                    PackedCell::OFF_BOARD => Cell::new(-1, -1),
                    _ => cell.unpack(),
                };
                Food::InOrder(queue.iter().map(cell).collect())
            }
            FoodStore::AllAtOnce(_) => {
                let mut cells: Vec<_> = self.food().collect();
                cells.sort_unstable();
                Food::AllAtOnce(cells)
            }
        };
        let Self { rule, heading, score, death, .. } = *self;
        let (board, body) = (self.board(), self.body().collect());
        SavedSnake { board, rule, body, heading, food, score, death }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snake {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedSnake::deserialize(deserializer)?.restore().map_err(de::Error::custom)
    }
}

impl Snake {
    /// Reads the snake of a [`SnakeGame`](crate::SnakeGame).
    pub(crate) fn deserialize_leetcode<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Self, D::Error> {
        let snake = Self::deserialize(from)?;
        match (snake.rule, &snake.food) {
            (TailRule::TailFirst, FoodStore::InOrder { .. }) => Ok(snake),
            _ => Err(de::Error::custom("the snake's tail rule or food is not LeetCode's")),
        }
    }
}

impl SavedSnake {
    fn restore(self) -> Result<Snake, &'static str> {
        let Self { board, rule, body, heading, food, score, death } = self;
        let (&tail, rest) = body.split_last().ok_or("the snake's body is empty")?;
        if !body.iter().all(|&cell| board.contains(cell)) {
            return Err("the snake's body is off the board");
        }
        let mut snake = Snake::starting_on(PackedCell::new(board, tail), board, rule, food);
        for &cell in rest.iter().rev() {
            let way = Direction::ALL.into_iter().find(|&way| snake.head().neighbour(way) == cell);
            if !snake.advance_head(way.ok_or("the snake's body has a gap")?) {
                return Err("the snake's body crosses itself");
            }
        }
        let grown = rest.len() as u64;
        if grown > 0 && heading != snake.heading {
            return Err("the snake's heading does not fit its body");
        }
        if score > grown || score < grown && rule != TailRule::NeverMoves {
            return Err("the snake's score does not fit its length");
        }
        let is_possible = |death| Direction::ALL.map(|way| snake.preview(way)).contains(&death);
        if !death.map(Step::Died).is_none_or(is_possible) {
            return Err("the snake's death is not possible from where it is");
        }
        (snake.heading, snake.score, snake.death) = (heading, score, death);
        Ok(snake)
    }
}
