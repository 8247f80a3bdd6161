//! Short games in which much happens.

use std::collections::VecDeque;

use gridtick_rules::{Cell, Direction};

use super::{Walk, WalkStep};
use crate::cases::Random;

impl Walk {
    /// Goes on for at most `more` steps: mostly to free cells, often after the tail, and now and
    /// then into the body or a wall. Without `may_reverse` it is steered as a timetable steers.
    pub(crate) fn wander(mut self, random: &mut Random, more: u64, may_reverse: bool) -> Self {
        let cells = self.cells();
        let mut body: VecDeque<_> = cells.iter().rev().take(self.meals() + 1).copied().collect();
        let (eat_percent, mut visited) = (random.among(25..=100), cells);
        for _ in 0..more {
            let way = self.choose(random, &body, may_reverse);
            let head = body[0].neighbour(way);
            let eats = !visited.contains(&head) && body.len() < 12 && random.percent(eat_percent);
            self.steps.push(WalkStep { way, eats });
            if !eats {
                body.pop_back();
            }
            if !self.contains(head) || body.contains(&head) {
                break;
            }
            body.push_front(head);
            visited.push(head);
        }
        for _ in 0..random.among(0..=2) {
            let [row, col] = [self.rows, self.cols].map(|side| random.among(0..=side - 1));
            self.uneaten.push(Cell::new(row, col));
        }
        self
    }

    fn choose(&self, random: &mut Random, body: &VecDeque<Cell>, may_reverse: bool) -> Direction {
        let mut ways = Direction::ALL.to_vec();
        match self.steps.last() {
            _ if may_reverse => {}
            None => return Direction::Right,
            Some(last) => ways.retain(|&way| way != last.way.opposite()),
        }
        let leading = |to: &dyn Fn(Cell) -> bool| -> Vec<Direction> {
            ways.iter().copied().filter(|&way| to(body[0].neighbour(way))).collect()
        };
        let to_tail = leading(&|cell| body.back() == Some(&cell));
        let to_body = leading(&|cell| body.contains(&cell));
        let to_free = leading(&|cell| self.contains(cell) && !body.contains(&cell));
        let wishes = [(&to_tail, 50), (&to_body, 8), (&ways, 3), (&to_free, 100)];
        let wish =
            wishes.into_iter().find(|(ways, chance)| !ways.is_empty() && random.percent(*chance));
        random.pick(wish.map_or(&ways, |(ways, _)| ways))
    }
}
