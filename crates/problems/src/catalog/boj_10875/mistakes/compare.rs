//! What a failing input is compared with others by: its situations and its neighbours.

use std::collections::BTreeSet;

use gridtick_rules::Turn;

use super::{Setup, model, probes};
use crate::mistakes::{Change, Changes, Situation, changes};
use crate::snake::model_game::ModelGame;
use crate::snake::{other_turn, situations};

pub(super) fn situations(setup: &Setup) -> BTreeSet<Situation> {
    let game = model::play(setup, &[]).expect("the right model plays every game");
    let seconds: Vec<_> = probes::added_up(setup).turns.iter().map(|&(second, _)| second).collect();
    let side = 2 * setup.radius as i64 + 1;
    let mut found = Situation::those([
        (Situation::EndsHeadOn, ends_head_on(&game)),
        (Situation::AnswerOver32Bits, i32::try_from(game.seconds()).is_err()),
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

pub(super) fn all_changes(setup: &Setup) -> Vec<Changes> {
    let turns = (0..setup.turns.len()).rev();
    let letter = |turn| if turn == Turn::Left { 'L' } else { 'R' };
    let shifts = turns.clone().flat_map(|index| [(index, 1), (index, -1)]);
    vec![
        changes(setup, turns.clone(), move |setup, index| {
            let old = setup.turns[index].1;
            setup.turns[index].1 = other_turn(old);
            Change::TurnByNumber {
                number: index + 1,
                old: letter(old),
                new: letter(other_turn(old)),
            }
        }),
        changes(setup, shifts, |setup, (index, by)| {
            let old = setup.turns[index].0;
            setup.turns[index].0 = old.saturating_add_signed(by);
            Change::Wait { number: index + 1, old, new: setup.turns[index].0 }
        }),
        changes(setup, turns.take(1), |setup, last| {
            setup.turns.truncate(last);
            Change::LastTurnRemoved
        }),
        changes(setup, [1, -1], |setup, by| {
            let old = setup.radius;
            setup.radius = old.saturating_add_signed(by);
            Change::Number { letter: 'L', old, new: setup.radius }
        }),
    ]
}
