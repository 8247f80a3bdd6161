//! Smaller games.

use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::{Parts, model};
use crate::mistakes::smaller_values::{below, chunks, nearer};
use crate::mistakes::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(parts: &Parts) -> Vec<Edits<Parts>> {
    let mut kinds = vec![
        edits(parts, chunks(parts.apples.len()), |mut parts, apples| {
            parts.apples.drain(apples);
            [parts]
        }),
        edits(parts, below(parts.side as u64, 2), |parts, side| [cropped(parts, side as i64)]),
    ];
    kinds.extend(walk(parts).edits(from_walk));
    // A mistaken snake may live to make turns that the right one never reaches, or go elsewhere.
    kinds.extend([
        edits(parts, chunks(parts.turns.len()), without_turns),
        edits(parts, 0..parts.turns.len(), |parts, index| earlier(&parts, index)),
        edits(parts, 0..parts.apples.len(), |parts, index| apple_nearer(&parts, index)),
    ]);
    kinds
}

fn walk(parts: &Parts) -> Walk {
    let mut walk = Walk::of(&model::play(parts, &[]), parts.side, parts.side);
    let eaten = walk.food();
    walk.uneaten = parts.apples.iter().copied().filter(|apple| !eaten.contains(apple)).collect();
    walk
}

/// `None` if no timetable steers so: it starts heading right, and cannot reverse.
pub(super) fn from_walk(walk: &Walk) -> Option<Parts> {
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
    let parts = Parts { side: walk.rows.max(walk.cols).max(2), apples, turns };
    (walk.steps.first()?.way == Direction::Right).then_some(parts)
}

fn cropped(mut parts: Parts, side: i64) -> Parts {
    parts.apples.retain(|apple| apple.row.max(apple.col) < side);
    Parts { side, ..parts }
}

/// With the later turns where they were, and moved up into the gap.
fn without_turns(mut parts: Parts, turns: Range<usize>) -> [Parts; 2] {
    let gap = parts.turns[turns.end - 1].0 - second_before(&parts, turns.start);
    parts.turns.drain(turns.clone());
    let mut moved_up = parts.clone();
    moved_up.turns[turns.start..].iter_mut().for_each(|(second, _)| *second -= gap);
    [parts, moved_up]
}

/// One turn earlier: with all that follow it, and alone.
fn earlier(parts: &Parts, index: usize) -> Vec<Parts> {
    let second = parts.turns[index].0;
    let shifted = |(to, end): (u64, usize)| {
        let mut parts = parts.clone();
        parts.turns[index..end].iter_mut().for_each(|(later, _)| *later -= second - to);
        parts
    };
    let seconds = below(second, second_before(parts, index) + 1).into_iter();
    seconds.flat_map(|to| [(to, parts.turns.len()), (to, index + 1)]).map(shifted).collect()
}

fn second_before(parts: &Parts, index: usize) -> u64 {
    index.checked_sub(1).map_or(0, |before| parts.turns[before].0)
}

/// One apple nearer the corner; and also with the far walls, in case it lies against one.
fn apple_nearer(parts: &Parts, index: usize) -> Vec<Parts> {
    let Cell { row, col } = parts.apples[index];
    let moved = |to: Cell| {
        let mut parts = parts.clone();
        parts.apples[index] = to;
        let side = parts.side - (row.max(col) - to.row.max(to.col));
        [cropped(parts.clone(), side), parts]
    };
    nearer(parts.apples[index]).flat_map(moved).collect()
}
