//! Smaller games.

use std::mem::replace;
use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::Plan;
use crate::mistakes::Clue;
use crate::mistakes::ladder::{below, below_scale, chunks, runs};
use crate::mistakes::study::{Edits, Plan as _, edits};
use crate::snake::mirror;

pub(super) fn all(plan: &Plan, clue: Clue) -> Vec<Edits<Plan>> {
    let count = plan.turns.len();
    let seconds = plan.scenario().and_then(|game| game.ending()).map_or(u64::MAX, |end| end.time);
    let starts = plan.turns.iter().scan(0, |clock, &(wait, _)| Some(replace(clock, *clock + wait)));
    let played = starts.take_while(|&start| start < seconds).count();
    let radii = below_scale(plan.radius, 1, clue);
    let shorter = |(index, &(wait, _)): (usize, &(u64, Turn))| {
        below_scale(wait, 1, clue).into_iter().map(move |to| (index, wait - to))
    };
    let cuts: Vec<_> = plan.turns.iter().enumerate().flat_map(shorter).collect();
    let lengths = below(count as u64, 0).into_iter().map(|length| length as usize);
    vec![
        edits(
            plan,
            [played.saturating_sub(1), played].into_iter().chain(lengths),
            |mut plan, n| {
                plan.turns.truncate(n);
                [plan]
            },
        ),
        edits(plan, [()], |plan, ()| [packed(&plan), mirrored(plan)]),
        edits(plan, chunks(count), without),
        edits(plan, runs(count, 4), without),
        edits(plan, radii, |plan, radius| {
            // Scaling by less would only make every number less round.
            let scaled = (radius <= plan.radius / 2).then(|| scaled(&plan, radius));
            scaled.into_iter().chain([Plan { radius, ..plan }])
        }),
        edits(plan, cuts, |plan, (index, by)| shortened(plan, index, by)),
    ]
}

/// The start, and the cell of each turn whether or not the snake lives to make it.
fn corners(plan: &Plan) -> Vec<Cell> {
    let (mut corners, mut way) = (vec![Cell::default()], Direction::Right);
    for &(wait, turn) in &plan.turns {
        corners.push(corners[corners.len() - 1].shifted(way, wait as i64));
        way = way.turned(turn);
    }
    corners
}

/// The same path with every empty row and column taken out, so all crossings keep their order.
pub(super) fn packed(plan: &Plan) -> Plan {
    let (corners, radius) = (corners(plan), plan.radius as i64);
    let ranks = |axis: fn(&Cell) -> i64| -> Vec<i64> {
        let mut lines: Vec<_> = corners.iter().map(axis).collect();
        lines.sort_unstable();
        lines.dedup();
        let rank = |at: i64| lines.partition_point(|&line| line < at) as i64;
        corners.iter().map(|corner| rank(axis(corner)) - rank(0)).collect()
    };
    let (rows, cols) = (ranks(|cell| cell.row), ranks(|cell| cell.col));
    let is_inside = |&at: &usize| corners[at].row.abs().max(corners[at].col.abs()) <= radius;
    let reaches =
        (0..corners.len()).take_while(is_inside).map(|at| rows[at].abs().max(cols[at].abs()));
    let turn = |(at, &(_, turn)): (usize, &(u64, Turn))| {
        (rows[at].abs_diff(rows[at + 1]) + cols[at].abs_diff(cols[at + 1]), turn)
    };
    Plan {
        radius: reaches.max().unwrap_or(0).max(1) as u64,
        turns: plan.turns.iter().enumerate().map(turn).collect(),
    }
}

fn mirrored(mut plan: Plan) -> Plan {
    mirror(&mut plan.turns);
    plan
}

/// Without those turns; on a board that the rest fits, wherever that leaves it; and with the
/// straights on either side of them joined.
fn without(mut plan: Plan, turns: Range<usize>) -> Vec<Plan> {
    let first_wait = plan.turns[turns.start].0;
    plan.turns.drain(turns.clone());
    let reach = corners(&plan).iter().map(|cell| cell.row.abs().max(cell.col.abs())).max();
    let roomy = Plan { radius: (reach.unwrap_or(0) as u64).max(plan.radius), ..plan.clone() };
    let mut joined = plan.clone();
    if let Some((wait, _)) = joined.turns.get_mut(turns.start) {
        *wait += first_wait;
    }
    vec![plan, roomy, joined]
}

fn scaled(plan: &Plan, radius: u64) -> Plan {
    let scale = |&(wait, turn): &(u64, Turn)| ((wait * radius / plan.radius).max(1), turn);
    Plan { radius, turns: plan.turns.iter().map(scale).collect() }
}

/// One straight shorter: alone, and with the next parallel one so that the rest stays in place.
fn shortened(mut plan: Plan, index: usize, by: u64) -> [Plan; 2] {
    plan.turns[index].0 -= by;
    let mut both = plan.clone();
    if let Some((wait, _)) = both.turns.get_mut(index + 2) {
        let leads_back = plan.turns[index].1 == plan.turns[index + 1].1;
        *wait = if leads_back { wait.saturating_sub(by).max(1) } else { *wait + by };
    }
    [plan, both]
}
