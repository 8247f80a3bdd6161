//! Steers a [`GameBuilder`]. A manoeuvre gives `None` where it does not work out.

use std::iter::repeat_n;

use gridtick_rules::{Cell, Direction, Turn};

use super::{GameBuilder, TURNS};
use crate::cases::Random;

/// Tries at one manoeuvre, before the whole game is given up.
const TRIES: u32 = 24;

pub(crate) struct Player<'r> {
    pub(crate) builder: GameBuilder,
    pub(crate) random: &'r mut Random,
    /// The chance in percent that a wandering snake keeps its heading.
    pub(crate) straight_percent: i64,
}

impl<'r> Player<'r> {
    pub(crate) fn new(builder: GameBuilder, random: &'r mut Random) -> Self {
        Self { builder, straight_percent: random.among(20..=70), random }
    }

    /// Repeats `manoeuvre` from the same position until it works out.
    pub(crate) fn attempt<T>(&mut self, manoeuvre: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        let (second, score) = (self.builder.time(), self.builder.score());
        (0..TRIES).find_map(|_| {
            self.builder.rewind(second, score);
            manoeuvre(self)
        })
    }

    pub(crate) fn follow(&mut self, moves: impl IntoIterator<Item = Direction>) -> Option<()> {
        moves.into_iter().try_for_each(|direction| self.builder.step(direction))
    }

    /// Eats with a chance of `eat_percent` percent, if it can.
    pub(crate) fn maybe_eat(&mut self, eat_percent: i64) {
        if self.random.percent(eat_percent) {
            self.builder.eat();
        }
    }

    /// Any direction that `suits`, most often straight on.
    pub(crate) fn choose(
        &mut self,
        suits: impl Fn(&GameBuilder, Direction) -> bool,
    ) -> Option<Direction> {
        let mut directions = Direction::ALL;
        self.random.shuffle(&mut directions);
        let straight = self.random.percent(self.straight_percent).then_some(self.builder.heading());
        straight.into_iter().chain(directions).find(|&direction| suits(&self.builder, direction))
    }

    pub(crate) fn wander(&mut self, moves: i64, eat_percent: i64) -> Option<()> {
        (0..moves).try_for_each(|_| {
            let direction = self.choose(GameBuilder::is_safe)?;
            self.builder.step(direction)?;
            self.maybe_eat(eat_percent);
            Some(())
        })
    }

    /// Heads for `goal`, in long straight lines.
    pub(crate) fn travel(&mut self, goal: Cell, eat_percent: i64) -> Option<()> {
        let distance = |cell: Cell| (cell.row - goal.row).abs() + (cell.col - goal.col).abs();
        let nears = |builder: &GameBuilder, direction| {
            distance(builder.head().neighbour(direction)) < distance(builder.head())
                && builder.is_safe(direction)
        };
        for _ in 0..distance(self.builder.head()) + 20 {
            let (left, heading) = (distance(self.builder.head()), self.builder.heading());
            if left == 0 {
                return Some(());
            }
            self.maybe_eat(eat_percent);
            let direction = if self.random.among(0..=left) > 1 && nears(&self.builder, heading) {
                heading
            } else {
                self.choose(nears).or_else(|| self.choose(GameBuilder::is_safe))?
            };
            self.builder.step(direction)?;
        }
        None
    }

    /// Wanders and eats until [`GameBuilder::reach`] is `reach`.
    pub(crate) fn grow_to(&mut self, reach: i64) -> Option<()> {
        let eat_percent = self.random.among(50..=100);
        for _ in 0..4 * (reach - self.builder.reach()) + 8 {
            if self.builder.reach() >= reach {
                break;
            }
            self.wander(1, eat_percent)?;
        }
        (self.builder.reach() == reach).then_some(())
    }

    /// The moves round a rectangle of an even `length`, the last of them to `heading`. A length
    /// of 2 is a step and its reversal.
    pub(crate) fn rectangle(
        &mut self,
        length: i64,
        heading: Direction,
        turn: Turn,
    ) -> Vec<Direction> {
        if length == 2 {
            return vec![heading.opposite(), heading];
        }
        let along = self.random.among(1..=length / 2 - 1);
        let (across, lead) = (length / 2 - along, self.random.among(0..=along - 1));
        let aside = heading.turned(turn);
        let legs = [
            (heading, lead),
            (aside, across),
            (heading.opposite(), along),
            (aside.opposite(), across),
            (heading, along - lead),
        ];
        legs.into_iter().flat_map(|(way, moves)| repeat_n(way, moves as usize)).collect()
    }

    /// Goes round a rectangle back to the head's cell, which is fatal if the body is still there.
    pub(crate) fn circle(&mut self, length: i64, heading: Direction, turn: Turn) -> Option<()> {
        let mut moves = self.rectangle(length, heading, turn);
        moves.pop();
        self.follow(moves)?;
        self.builder.step(heading).or_else(|| self.builder.crash(heading))
    }

    pub(crate) fn circle_any_way(&mut self, length: i64) -> Option<()> {
        self.attempt(|player| {
            let (heading, turn) = (player.random.pick(&Direction::ALL), player.random.pick(&TURNS));
            player.circle(length, heading, turn)
        })
    }

    /// Makes the answer depend on the exact length, and so on every meal: closes the tightest loop
    /// that the snake survives, eats once more, and closes a loop as long, which is now fatal.
    pub(crate) fn prove_length(&mut self) -> Option<()> {
        let length = (self.builder.reach() | 1).max(3) + 1;
        self.attempt(|player| {
            player.grow_to(length - 1)?;
            player.circle_any_way(length)?;
            player.grow_to(length)?;
            player.circle_any_way(length)
        })
    }

    /// Hits its body if it can, and otherwise takes any fatal move.
    pub(crate) fn die(&mut self) -> Option<()> {
        let direction = self.choose(GameBuilder::would_hit_body).or_else(|| {
            self.choose(|builder, way| !builder.board().contains(builder.head().neighbour(way)))
        })?;
        self.builder.crash(direction)
    }

    pub(crate) fn any_cell(&mut self) -> Cell {
        let Cell { row, col } = self.builder.far_corner();
        Cell::new(self.random.among(0..=row), self.random.among(0..=col))
    }

    /// A cell for food that is never eaten, most often where a careless program would eat it: beside
    /// the path, or at the mirror image of a cell on it.
    pub(crate) fn decoy(&mut self) -> Option<Cell> {
        (0..TRIES).find_map(|_| {
            let passed = self.builder.cell_at(self.random.among(0..=self.builder.time()));
            let beside = passed.neighbour(self.random.pick(&Direction::ALL));
            let choices = [beside, beside, Cell::new(passed.col, passed.row), self.any_cell()];
            Some(self.random.pick(&choices)).filter(|&cell| self.builder.could_hold_food(cell))
        })
    }
}
