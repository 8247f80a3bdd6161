//! The game move by move, as people write it, with each bug where they put it.

use std::collections::VecDeque;

use gridtick_rules::{Cell, Direction};

use super::Parts;
use super::catalogue::{Boxed, Bug};
use crate::snake::model_game::ModelGame;

/// Java shares one object among equal `Integer`s up to this.
const MOST_CACHED: i64 = 127;

pub(super) struct Played {
    pub(super) game: ModelGame,
    /// Up to the first -1.
    pub(super) answers: Vec<i64>,
}

pub(super) fn play(parts: &Parts, bugs: &[Bug]) -> Played {
    let body = [Cell::default()].into();
    let swaps = bugs.contains(&Bug::FoodColumnFirst);
    let as_read = |&cell: &Cell| if swaps { Cell::new(cell.col, cell.row) } else { cell };
    let food = parts.food.iter().map(as_read).collect();
    let mut snake = ModelSnake { parts, bugs, head: Cell::default(), body, food, score: 0 };
    let mut played = Played { game: ModelGame::default(), answers: Vec::new() };
    for (second, &way) in (1..).zip(&parts.moves) {
        let length = snake.body.len();
        played.game.go(way, 1);
        if !snake.survives(way) {
            played.game.died = true;
            played.answers.push(-1);
            break;
        }
        played.game.growth.extend((snake.body.len() > length).then_some(second));
        played.answers.push(snake.score);
    }
    played
}

struct ModelSnake<'a> {
    parts: &'a Parts,
    bugs: &'a [Bug],
    head: Cell,
    /// The head first.
    body: VecDeque<Cell>,
    /// What is left of it.
    food: Vec<Cell>,
    score: i64,
}

impl ModelSnake<'_> {
    fn survives(&mut self, way: Direction) -> bool {
        let head = self.head.neighbour(way);
        let tail_stops = self.bugs.iter().find_map(|bug| match *bug {
            Bug::TailStops { skips_tail, scores_length } if self.food.is_empty() => {
                Some((skips_tail, scores_length))
            }
            _ => None,
        });
        let skips_tail = tail_stops.is_none_or(|(skips_tail, _)| skips_tail)
            && !self.has(Bug::TailStillThere)
            && !self.is_boxed(Bug::BoxedTail, head);
        let mut tested = self.body.range(..self.body.len() - usize::from(skips_tail));
        let hits_body = tested.any(|&cell| cell == head)
            && !self.has(Bug::NoSelfCollision)
            && !self.is_boxed(Bug::BoxedBody, head);
        if hits_body || !self.is_on_board(head) {
            return false;
        }
        let body_stops =
            |head_moves| self.food.is_empty() && self.has(Bug::BodyStops { head_moves });
        if body_stops(false) {
            return true;
        }
        if body_stops(true) {
            self.head = head;
            return true;
        }
        self.head = head;
        self.body.push_front(head);
        match (self.eats(head), tail_stops) {
            (true, _) | (_, Some((_, true))) => self.score += 1,
            (false, Some(_)) => {}
            (false, None) => drop(self.body.pop_back()),
        }
        true
    }

    fn eats(&mut self, head: Cell) -> bool {
        let in_any_order = self.has(Bug::FoodInAnyOrder) || self.has(Bug::FoodAsASet);
        let mut served = self.food.iter().take(if in_any_order { usize::MAX } else { 1 });
        let Some(index) = served.position(|&cell| cell == head) else { return false };
        self.food.remove(index);
        if self.has(Bug::FoodAsASet) {
            self.food.retain(|&cell| cell != head);
        }
        true
    }

    fn is_on_board(&self, Cell { row, col }: Cell) -> bool {
        let swaps = self.has(Bug::SidesSwapped) || self.has(Bug::SidesSwappedInArray);
        let Parts { width, height, .. } = *self.parts;
        let (rows, cols) = if swaps { (width, height) } else { (height, width) };
        (0..rows).contains(&row) && (0..cols).contains(&col)
    }

    fn is_boxed(&self, bug: fn(Boxed) -> Bug, Cell { row, col }: Cell) -> bool {
        self.has(bug(Boxed::RowAndColumn)) && row.max(col) > MOST_CACHED
            || self.has(bug(Boxed::Index)) && row * self.parts.width + col > MOST_CACHED
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }
}
