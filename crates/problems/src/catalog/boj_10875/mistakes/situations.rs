//! The situations that a right game is in.

use super::{Parts, model, probes};
use crate::mistakes::{Situations, those};
use crate::snake::model_game::ModelGame;
use crate::snake::situations;

pub(super) fn of(parts: &Parts) -> Situations {
    let game = model::play(parts, &[]).expect("the right model plays every game");
    let seconds: Vec<_> = probes::added_up(parts).turns.iter().map(|&(second, _)| second).collect();
    let side = 2 * parts.radius as i64 + 1;
    let mut found = those([
        ("ends-head-on", ends_head_on(&game)),
        ("answer-over-32-bits", i32::try_from(game.seconds()).is_err()),
    ]);
    found.extend(situations::of_path(&game, side, side));
    found.extend(situations::of_timetable(&game, &seconds));
    found
}

/// Whether the fatal cell is an end of an older segment on the same line as the last one.
fn ends_head_on(game: &ModelGame) -> bool {
    let Some((&(last_way, _), older)) = game.segments.split_last() else { return false };
    let (fatal, mut to) = (game.head(game.seconds()), game.start);
    older.iter().any(|&(way, length)| {
        let from = to;
        to = from.shifted(way, length as i64);
        [way, way.opposite()].contains(&last_way) && [from, to].contains(&fatal)
    })
}
