//! The situations that a right game is in.

use gridtick_rules::Cell;

use super::{Parts, model};
use crate::mistakes::{Situations, those};
use crate::snake::situations;
use crate::snake::walk::Walk;

pub(super) fn of(parts: &Parts) -> Situations {
    let (game, side) = (model::play(parts, &[]), parts.side);
    let seconds: Vec<_> = parts.turns.iter().map(|&(second, _)| second).collect();
    let is_at_far_wall = |apple: &Cell| apple.row.max(apple.col) + 1 == side;
    let mut found = those([
        ("apple-at-far-wall", parts.apples.iter().any(is_at_far_wall)),
        ("lasts-over-cell-count", game.seconds() > (side * side) as u64),
    ]);
    found.extend(situations::of_path(&game, side, side));
    found.extend(situations::of_timetable(&game, &seconds));
    found.extend(situations::of_meals(&game, &Walk::of(&game, side, side)));
    found
}
