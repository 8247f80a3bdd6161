//! What a failing input is compared with others by: its situations and its neighbours.

use std::collections::BTreeSet;

use gridtick_rules::{Cell, Direction, Turn};

use super::{NUMBERING, Setup, model};
use crate::mistakes::{CellName, Change, Changes, Situation, changes};
use crate::snake::walk::Walk;
use crate::snake::{other_turn, situations};

pub(super) fn situations(setup: &Setup) -> BTreeSet<Situation> {
    let (game, side) = (model::play(setup, &[]), setup.side);
    let seconds: Vec<_> = setup.turns.iter().map(|&(second, _)| second).collect();
    let is_at_far_wall = |apple: &Cell| apple.row.max(apple.col) + 1 == side;
    let mut found = Situation::those([
        (Situation::AppleAtFarWall, setup.apples.iter().any(is_at_far_wall)),
        (Situation::LastsOverCellCount, game.seconds() > (side * side) as u64),
    ]);
    found.extend(situations::of_path(&game, side, side));
    found.extend(situations::of_timetable(&game, &seconds));
    found.extend(situations::of_meals(&game, &Walk::of(&game, side, side)));
    found
}

/// Shrinking leaves an apple only where it matters, so the apples come first.
pub(super) fn all_changes(setup: &Setup) -> Vec<Changes> {
    let (apples, turns) = ((0..setup.apples.len()).rev(), (0..setup.turns.len()).rev());
    let name = |cell| CellName(NUMBERING.pair(cell));
    let letter = |turn| if turn == Turn::Left { 'L' } else { 'D' };
    let shifts = turns.clone().flat_map(|index| [(index, 1), (index, -1)]);
    let steps = apples.clone().flat_map(|index| Direction::ALL.map(|way| (index, way)));
    vec![
        changes(setup, apples, move |setup, index| Change::AppleRemoved {
            cell: name(setup.apples.remove(index)),
        }),
        changes(setup, turns.clone(), move |setup, index| {
            let (second, old) = setup.turns[index];
            setup.turns[index].1 = other_turn(old);
            Change::TurnAtSecond { second, old: letter(old), new: letter(other_turn(old)) }
        }),
        changes(setup, shifts, |setup, (index, by)| {
            let old = setup.turns[index].0;
            setup.turns[index].0 = old.saturating_add_signed(by);
            Change::TurnSecond { old, new: setup.turns[index].0 }
        }),
        changes(setup, steps, move |setup, (index, way)| {
            let old = setup.apples[index];
            setup.apples[index] = old.neighbour(way);
            Change::AppleMoved { old: name(old), new: name(old.neighbour(way)) }
        }),
        changes(setup, turns.take(1), |setup, last| {
            setup.turns.truncate(last);
            Change::LastTurnRemoved
        }),
        changes(setup, [1, -1], |setup, by| {
            setup.side += by;
            Change::Number { letter: 'N', old: (setup.side - by) as u64, new: setup.side as u64 }
        }),
    ]
}
