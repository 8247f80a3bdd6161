//! A game on a small board, and how it is stretched over a large one.

use gridtick_rules::Cell;
use gridtick_rules::snake::TailRule;

use super::super::reader::{TURNS, WAIT};
use super::Game;
use crate::cases::{Random, most};
use crate::snake::cases::{self, BuilderRules, GameBuilder, Player, board};

/// Where the fatal move falls in the timetable.
#[derive(Clone, Copy)]
pub(super) enum LastLeg {
    /// After the last turn.
    Unlisted,
    /// In the very second of a turn.
    Exact,
    /// In a wait that would carry the head on to the wall, or through it.
    Overshoots,
}

impl LastLeg {
    pub(super) const ALL: [Self; 3] = [Self::Unlisted, Self::Exact, Self::Overshoots];
}

/// A game that has ended in death.
pub(super) struct SmallGame(pub(super) GameBuilder);

pub(super) fn player(random: &mut Random, radius: i64) -> Player<'_> {
    let rules = BuilderRules {
        tail: TailRule::NeverMoves,
        timetabled: true,
        most_meals: 0,
        most_turns: most(&TURNS),
        most_moves: i64::MAX,
    };
    let side = 2 * radius + 1;
    Player::new(GameBuilder::new(rules, board(side, side), Cell::new(radius, radius)), random)
}

impl SmallGame {
    /// A free game of at least `moves` moves.
    pub(super) fn wander(random: &mut Random, radius: i64, moves: i64) -> Option<Self> {
        let mut player = player(random, radius);
        while player.builder.time() < moves {
            // Looking a few moves ahead keeps the snake out of most dead ends.
            player.attempt(|player| player.wander(5, 0))?;
        }
        player.die().or_else(|| player.builder.run_out())?;
        Some(Self(player.builder))
    }

    pub(super) fn radius(&self) -> i64 {
        self.0.cell_at(0).row
    }

    /// The same game on a board of `radius`. Rows and columns move apart but keep their order, so
    /// the snake meets what it met before.
    pub(super) fn game(&self, random: &mut Random, radius: i64, last_leg: LastLeg) -> Option<Game> {
        let [rows, cols] = [(); 2].map(|()| spread_lines(random, self.radius(), radius));
        let place = |second: i64| {
            let Cell { row, col } = self.0.cell_at(second);
            Cell::new(rows[(row + 1) as usize], cols[(col + 1) as usize])
        };
        let distance = |a: Cell, b: Cell| (a.row - b.row).abs() + (a.col - b.col).abs();
        let (mut turns, mut corner) = (Vec::new(), place(0));
        for (second, turn) in self.0.turns() {
            let next = place(second as i64);
            turns.push((distance(corner, next), turn));
            corner = next;
        }
        let fatal = distance(corner, place(self.0.time()));
        let wait = match last_leg {
            LastLeg::Unlisted => return Some(super::game(radius, &turns)),
            LastLeg::Exact => fatal,
            LastLeg::Overshoots => {
                let unit = Cell::new(0, 0).neighbour(self.0.heading());
                let to_edge = radius - corner.row * unit.row - corner.col * unit.col;
                to_edge.max(fatal + 1) + random.pick(&[0, 1, radius])
            }
        };
        turns.push((wait.min(most(&WAIT)), random.pick(&cases::TURNS)));
        for _ in 0..random.among(-1..=2) {
            turns.push((random.any_size(1..=2 * radius), random.pick(&cases::TURNS)));
        }
        (fatal <= most(&WAIT)).then(|| super::game(radius, &turns))
    }
}

/// Where each line of a board of radius `from` goes on one of radius `to`, with the line beyond
/// each wall. About half of the neighbours stay neighbours, so that near misses stay near.
fn spread_lines(random: &mut Random, from: i64, to: i64) -> Vec<i64> {
    let mut half = || {
        let (mut lines, mut slack) = (Vec::new(), to - from);
        let mut extra = 0;
        for line in 1..=from {
            let widening = match line {
                _ if line == from => slack,
                1 => random.among(slack / 4..=slack / 2),
                _ if random.percent(50) => 0,
                _ => random.among(0..=slack / 2),
            };
            (slack, extra) = (slack - widening, extra + widening);
            lines.push(line + extra);
        }
        lines.push(to + 1);
        lines
    };
    let (before, after) = (half(), half());
    before.into_iter().rev().map(|line| -line).chain([0]).chain(after).collect()
}
