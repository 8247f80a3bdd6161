//! The game move by move, as people write it, with each flaw where they put it.

use std::collections::VecDeque;

use gridtick_rules::{Cell, Direction};

use super::Plan;
use super::catalogue::{Boxed, Flaw};
use crate::snake::track::Track;

/// Java shares one object among equal `Integer`s up to this.
const MOST_CACHED: i64 = 127;

pub(super) struct Played {
    pub(super) track: Track,
    /// Up to the first -1.
    pub(super) answers: Vec<i64>,
}

pub(super) fn play(plan: &Plan, flaws: &[Flaw]) -> Played {
    let body = [Cell::default()].into();
    let mut snake = Snake { plan, flaws, body, food: plan.food.clone(), score: 0 };
    let mut played = Played { track: Track::default(), answers: Vec::new() };
    for (second, &way) in (1..).zip(&plan.moves) {
        let length = snake.body.len();
        played.track.go(way, 1);
        if !snake.survives(way) {
            played.track.died = true;
            played.answers.push(-1);
            break;
        }
        played.track.growth.extend((snake.body.len() > length).then_some(second));
        played.answers.push(snake.score);
    }
    played
}

struct Snake<'a> {
    plan: &'a Plan,
    flaws: &'a [Flaw],
    /// The head first.
    body: VecDeque<Cell>,
    /// What is left of it.
    food: Vec<Cell>,
    score: i64,
}

impl Snake<'_> {
    fn survives(&mut self, way: Direction) -> bool {
        let head = self.body[0].neighbour(way);
        let stuck = self.flaws.iter().find_map(|flaw| match *flaw {
            Flaw::Stuck { spares_tail, scores_length } if self.food.is_empty() => {
                Some((spares_tail, scores_length))
            }
            _ => None,
        });
        let spares_tail = stuck.is_none_or(|(spares_tail, _)| spares_tail)
            && !self.has(Flaw::TailStillThere)
            && !self.is_boxed(Flaw::BoxedTail, head);
        let bites =
            self.body.range(..self.body.len() - usize::from(spares_tail)).any(|&c| c == head)
                && !self.has(Flaw::NoSelfCollision)
                && !self.is_boxed(Flaw::BoxedBite, head);
        if bites || !self.is_on_board(head) {
            return false;
        }
        self.body.push_front(head);
        match (self.eats(head), stuck) {
            (true, _) | (_, Some((_, true))) => self.score += 1,
            (false, Some(_)) => {}
            (false, None) => drop(self.body.pop_back()),
        }
        true
    }

    fn eats(&mut self, head: Cell) -> bool {
        let in_any_order = self.has(Flaw::FoodInAnyOrder) || self.has(Flaw::FoodAsASet);
        let mut served = self.food.iter().take(if in_any_order { usize::MAX } else { 1 });
        let Some(index) = served.position(|&cell| cell == head) else { return false };
        self.food.remove(index);
        if self.has(Flaw::FoodAsASet) {
            self.food.retain(|&cell| cell != head);
        }
        true
    }

    fn is_on_board(&self, Cell { row, col }: Cell) -> bool {
        let swaps = self.has(Flaw::SidesSwapped) || self.has(Flaw::SidesSwappedInArray);
        let Plan { width, height, .. } = *self.plan;
        let (rows, cols) = if swaps { (width, height) } else { (height, width) };
        (0..rows).contains(&row) && (0..cols).contains(&col)
    }

    fn is_boxed(&self, flaw: fn(Boxed) -> Flaw, Cell { row, col }: Cell) -> bool {
        self.has(flaw(Boxed::RowAndColumn)) && row.max(col) > MOST_CACHED
            || self.has(flaw(Boxed::Index)) && row * self.plan.width + col > MOST_CACHED
    }

    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }
}
