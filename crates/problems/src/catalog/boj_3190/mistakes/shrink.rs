//! Smaller games.

use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::{Setup, model};
use crate::mistakes::smaller_values::{below, chunks, nearer};
use crate::mistakes::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(setup: &Setup) -> Vec<Edits<Setup>> {
    let mut kinds = vec![
        edits(setup, chunks(setup.apples.len()), |mut setup, apples| {
            setup.apples.drain(apples);
            [setup]
        }),
        edits(setup, below(setup.side as u64, 2), |setup, side| [cropped(setup, side as i64)]),
    ];
    kinds.extend(walk(setup).edits(from_walk));
    // A mistaken snake may live to make turns that the right one never reaches, or go elsewhere.
    kinds.extend([
        edits(setup, chunks(setup.turns.len()), without_turns),
        edits(setup, 0..setup.turns.len(), |setup, index| earlier(&setup, index)),
        edits(setup, 0..setup.apples.len(), |setup, index| apple_nearer(&setup, index)),
        edits(setup, 0..setup.turns.len(), |mut setup, index| {
            setup.turns[index].1 = Turn::Right;
            [setup]
        }),
    ]);
    kinds
}

fn walk(setup: &Setup) -> Walk {
    let mut walk = Walk::of(&model::play(setup, &[]), setup.side, setup.side);
    let eaten = walk.food();
    walk.uneaten = setup.apples.iter().copied().filter(|apple| !eaten.contains(apple)).collect();
    walk
}

/// `None` if no timetable steers so: it starts heading right, and cannot reverse.
pub(super) fn from_walk(walk: &Walk) -> Option<Setup> {
    let mut turns = Vec::new();
    for (second, [before, after]) in (1..).zip(walk.steps.array_windows()) {
        if before.way != after.way {
            let leads_there = |&turn: &Turn| before.way.turned(turn) == after.way;
            turns.push((second, [Turn::Left, Turn::Right].into_iter().find(leads_there)?));
        }
    }
    if turns.is_empty() {
        turns.push((walk.steps.len() as u64, Turn::Right));
    }
    let mut apples = Vec::new();
    for apple in walk.food() {
        if apple != Cell::default() && !apples.contains(&apple) {
            apples.push(apple);
        }
    }
    let setup = Setup { side: walk.rows.max(walk.cols).max(2), apples, turns };
    (walk.steps.first()?.way == Direction::Right).then_some(setup)
}

fn cropped(mut setup: Setup, side: i64) -> Setup {
    setup.apples.retain(|apple| apple.row.max(apple.col) < side);
    Setup { side, ..setup }
}

/// With the later turns where they were, and moved up into the gap.
fn without_turns(mut setup: Setup, turns: Range<usize>) -> [Setup; 2] {
    let gap = setup.turns[turns.end - 1].0 - second_before(&setup, turns.start);
    setup.turns.drain(turns.clone());
    let mut moved_up = setup.clone();
    moved_up.turns[turns.start..].iter_mut().for_each(|(second, _)| *second -= gap);
    [setup, moved_up]
}

/// One turn earlier: with all that follow it, and alone.
fn earlier(setup: &Setup, index: usize) -> Vec<Setup> {
    let second = setup.turns[index].0;
    let shifted = |(to, end): (u64, usize)| {
        let mut setup = setup.clone();
        setup.turns[index..end].iter_mut().for_each(|(later, _)| *later -= second - to);
        setup
    };
    let seconds = below(second, second_before(setup, index) + 1).into_iter();
    seconds.flat_map(|to| [(to, setup.turns.len()), (to, index + 1)]).map(shifted).collect()
}

fn second_before(setup: &Setup, index: usize) -> u64 {
    index.checked_sub(1).map_or(0, |before| setup.turns[before].0)
}

/// One apple nearer the corner; and also with the far walls, in case it lies against one.
fn apple_nearer(setup: &Setup, index: usize) -> Vec<Setup> {
    let Cell { row, col } = setup.apples[index];
    let moved = |to: Cell| {
        let mut setup = setup.clone();
        setup.apples[index] = to;
        let side = setup.side - (row.max(col) - to.row.max(to.col));
        [cropped(setup.clone(), side), setup]
    };
    nearer(setup.apples[index]).flat_map(moved).collect()
}
