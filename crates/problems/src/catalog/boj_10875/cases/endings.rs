//! Plays until the snake can end its game in a chosen way.

use gridtick_rules::{Cell, Direction, Turn};

use super::small_game::{self, SmallGame};
use crate::cases::Random;
use crate::snake::cases::GameBuilder;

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
    NearMiss,
}

pub(super) fn seek(random: &mut Random, heading: Direction, target: Target) -> Option<SmallGame> {
    let radius = random.among(2..=4);
    let mut player = small_game::player(random, radius);
    let warm_up = player.random.among(1..=8);
    player.wander(warm_up, 0)?;
    while !lies_ahead(&player.builder, heading, target) {
        player.wander(1, 0)?;
    }
    if let Target::NearMiss = target {
        player.wander(2, 0)?;
        player.builder.run_out()?;
    } else {
        player.builder.crash(heading)?;
    }
    Some(SmallGame(player.builder))
}

fn lies_ahead(builder: &GameBuilder, heading: Direction, target: Target) -> bool {
    let next = builder.head().neighbour(heading);
    let joins = |cell: Cell, way: Direction| {
        let visits = builder.visit(cell).zip(builder.visit(cell.neighbour(way)));
        visits.is_some_and(|(one, other)| one.abs_diff(other) == 1)
    };
    let lies_across =
        |cell| [Turn::Left, Turn::Right].iter().all(|&to| joins(cell, heading.turned(to)));
    match target {
        Target::Wall => !builder.board().contains(next),
        Target::Side => lies_across(next),
        Target::Corner(side) => joins(next, heading) && joins(next, heading.turned(side)),
        Target::Start => builder.visit(next) == Some(0),
        Target::TwoLines { nearer_is_older } => {
            let mut behind =
                (1..builder.board().width() as i64).map(|far| next.shifted(heading, far));
            lies_across(next)
                && behind.any(|cell| {
                    lies_across(cell)
                        && (builder.visit(next) < builder.visit(cell)) == nearer_is_older
                })
        }
        Target::NearMiss => builder.heading() == heading && builder.would_hit_body(heading),
    }
}
