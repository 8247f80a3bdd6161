//! Plays until the snake can end its game in a chosen way.

use gridtick_rules::{Cell, Direction, Turn};

use super::sketch::{self, Sketch};
use crate::cases::Random;
use crate::snake::cases::Walk;

/// What lies ahead of the head.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Wall,
    /// A straight part of the body, between its ends.
    Side,
    /// A corner, of which one arm leads straight on and the other to this side.
    Corner(Turn),
    /// The start cell, the only end of a line that is no corner.
    Start,
    /// A straight part of the body, with another behind it.
    TwoLines {
        nearer_is_older: bool,
    },
    /// The body, but the snake turns away in the last moment and lives on.
    Spared,
}

pub(super) fn seek(random: &mut Random, heading: Direction, target: Target) -> Option<Sketch> {
    let radius = random.among(2..=4);
    let mut player = sketch::player(random, radius);
    let warm_up = player.random.among(1..=8);
    player.wander(warm_up, 0)?;
    while !lies_ahead(&player.walk, heading, target) {
        player.wander(1, 0)?;
    }
    if let Target::Spared = target {
        player.wander(2, 0)?;
        player.walk.run_out()?;
    } else {
        player.walk.crash(heading)?;
    }
    Some(Sketch(player.walk))
}

fn lies_ahead(walk: &Walk, heading: Direction, target: Target) -> bool {
    let next = walk.head().neighbour(heading);
    let joins = |cell: Cell, way: Direction| {
        let visits = walk.visit(cell).zip(walk.visit(cell.neighbour(way)));
        visits.is_some_and(|(one, other)| one.abs_diff(other) == 1)
    };
    let lies_across =
        |cell| [Turn::Left, Turn::Right].iter().all(|&to| joins(cell, heading.turned(to)));
    match target {
        Target::Wall => !walk.board().contains(next),
        Target::Side => lies_across(next),
        Target::Corner(side) => joins(next, heading) && joins(next, heading.turned(side)),
        Target::Start => walk.visit(next) == Some(0),
        Target::TwoLines { nearer_is_older } => {
            let mut behind = (1..walk.board().width() as i64).map(|far| next.shifted(heading, far));
            lies_across(next)
                && behind.any(|cell| {
                    lies_across(cell) && (walk.visit(next) < walk.visit(cell)) == nearer_is_older
                })
        }
        Target::Spared => walk.heading() == heading && walk.would_bite(heading),
    }
}
