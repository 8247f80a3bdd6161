//! Smaller games.

use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::{Plan, model};
use crate::mistakes::ladder::{below, chunks, nearer};
use crate::mistakes::study::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(plan: &Plan) -> Vec<Edits<Plan>> {
    let mut kinds = vec![
        edits(plan, chunks(plan.apples.len()), |mut plan, apples| {
            plan.apples.drain(apples);
            [plan]
        }),
        edits(plan, below(plan.side as u64, 2), |plan, side| [cropped(plan, side as i64)]),
    ];
    kinds.extend(walk(plan).edits(from_walk));
    // A mistaken snake may live to make turns that the right one never reaches, or go elsewhere.
    kinds.extend([
        edits(plan, chunks(plan.turns.len()), without_turns),
        edits(plan, 0..plan.turns.len(), |plan, index| earlier(&plan, index)),
        edits(plan, 0..plan.apples.len(), |plan, index| apple_nearer(&plan, index)),
        edits(plan, 0..plan.turns.len(), |mut plan, index| {
            plan.turns[index].1 = Turn::Right;
            [plan]
        }),
    ]);
    kinds
}

fn walk(plan: &Plan) -> Walk {
    let mut walk = Walk::of(&model::play(plan, &[]), plan.side, plan.side);
    let eaten = walk.food();
    walk.spare = plan.apples.iter().copied().filter(|apple| !eaten.contains(apple)).collect();
    walk
}

/// `None` if no timetable steers so: it starts heading right, and cannot reverse.
pub(super) fn from_walk(walk: &Walk) -> Option<Plan> {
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
    let plan = Plan { side: walk.rows.max(walk.cols).max(2), apples, turns };
    (walk.steps.first()?.way == Direction::Right).then_some(plan)
}

fn cropped(mut plan: Plan, side: i64) -> Plan {
    plan.apples.retain(|apple| apple.row.max(apple.col) < side);
    Plan { side, ..plan }
}

/// With the later turns where they were, and moved up into the gap.
fn without_turns(mut plan: Plan, turns: Range<usize>) -> [Plan; 2] {
    let gap = plan.turns[turns.end - 1].0 - second_before(&plan, turns.start);
    plan.turns.drain(turns.clone());
    let mut moved_up = plan.clone();
    moved_up.turns[turns.start..].iter_mut().for_each(|(second, _)| *second -= gap);
    [plan, moved_up]
}

/// One turn earlier: with all that follow it, and alone.
fn earlier(plan: &Plan, index: usize) -> Vec<Plan> {
    let second = plan.turns[index].0;
    let shifted = |(to, end): (u64, usize)| {
        let mut plan = plan.clone();
        plan.turns[index..end].iter_mut().for_each(|(later, _)| *later -= second - to);
        plan
    };
    let seconds = below(second, second_before(plan, index) + 1).into_iter();
    seconds.flat_map(|to| [(to, plan.turns.len()), (to, index + 1)]).map(shifted).collect()
}

fn second_before(plan: &Plan, index: usize) -> u64 {
    index.checked_sub(1).map_or(0, |before| plan.turns[before].0)
}

/// One apple nearer the corner; and also with the far walls, in case it lies against one.
fn apple_nearer(plan: &Plan, index: usize) -> Vec<Plan> {
    let Cell { row, col } = plan.apples[index];
    let moved = |to: Cell| {
        let mut plan = plan.clone();
        plan.apples[index] = to;
        let side = plan.side - (row.max(col) - to.row.max(to.col));
        [cropped(plan.clone(), side), plan]
    };
    nearer(plan.apples[index]).flat_map(moved).collect()
}
