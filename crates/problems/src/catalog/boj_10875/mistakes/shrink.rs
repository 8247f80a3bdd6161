//! Smaller games.

use std::mem::replace;
use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::Setup;
use crate::mistakes::FailedRun;
use crate::mistakes::smaller_values::{below, below_scale, chunks, runs};
use crate::mistakes::{Editable, Edits, edits};
use crate::snake::mirror;

pub(super) fn all(setup: &Setup, run: FailedRun) -> Vec<Edits<Setup>> {
    let count = setup.turns.len();
    let seconds = setup.scenario().and_then(|game| game.ending()).map_or(u64::MAX, |end| end.time);
    let starts =
        setup.turns.iter().scan(0, |clock, &(wait, _)| Some(replace(clock, *clock + wait)));
    let played = starts.take_while(|&start| start < seconds).count();
    let radii = below_scale(setup.radius, 1, run);
    let shorter = |(index, &(wait, _)): (usize, &(u64, Turn))| {
        below_scale(wait, 1, run).into_iter().map(move |to| (index, wait - to))
    };
    let cuts: Vec<_> = setup.turns.iter().enumerate().flat_map(shorter).collect();
    let lengths = below(count as u64, 0).into_iter().map(|length| length as usize);
    let lengths = [played.saturating_sub(1), played].into_iter().chain(lengths);
    vec![
        edits(setup, lengths, |mut setup, n| {
            setup.turns.truncate(n);
            [setup]
        }),
        edits(setup, [()], |setup, ()| [packed(&setup), mirrored(setup)]),
        edits(setup, chunks(count), without),
        edits(setup, runs(count, 4), without),
        edits(setup, radii, |setup, radius| {
            // Scaling by less would only make every number less round.
            let scaled = (radius <= setup.radius / 2).then(|| scaled(&setup, radius));
            scaled.into_iter().chain([Setup { radius, ..setup }])
        }),
        edits(setup, cuts, |setup, (index, by)| shortened(setup, index, by)),
    ]
}

/// The start, and the cell of each turn whether or not the snake lives to make it.
fn corners(setup: &Setup) -> Vec<Cell> {
    let (mut corners, mut way) = (vec![Cell::default()], Direction::Right);
    for &(wait, turn) in &setup.turns {
        corners.push(corners[corners.len() - 1].shifted(way, wait as i64));
        way = way.turned(turn);
    }
    corners
}

/// The same path with every empty row and column taken out, so all crossings keep their order.
pub(super) fn packed(setup: &Setup) -> Setup {
    let (corners, radius) = (corners(setup), setup.radius as i64);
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
    Setup {
        radius: reaches.max().unwrap_or(0).max(1) as u64,
        turns: setup.turns.iter().enumerate().map(turn).collect(),
    }
}

fn mirrored(mut setup: Setup) -> Setup {
    mirror(&mut setup.turns);
    setup
}

/// Without those turns; on a board that the rest fits, wherever that leaves it; and with the
/// segments on either side of them joined.
fn without(mut setup: Setup, turns: Range<usize>) -> Vec<Setup> {
    let first_wait = setup.turns[turns.start].0;
    setup.turns.drain(turns.clone());
    let reach = corners(&setup).iter().map(|cell| cell.row.abs().max(cell.col.abs())).max();
    let roomy = Setup { radius: (reach.unwrap_or(0) as u64).max(setup.radius), ..setup.clone() };
    let mut joined = setup.clone();
    if let Some((wait, _)) = joined.turns.get_mut(turns.start) {
        *wait += first_wait;
    }
    vec![setup, roomy, joined]
}

fn scaled(setup: &Setup, radius: u64) -> Setup {
    let scale = |&(wait, turn): &(u64, Turn)| ((wait * radius / setup.radius).max(1), turn);
    Setup { radius, turns: setup.turns.iter().map(scale).collect() }
}

/// One segment shorter: alone, and with the next parallel one so that the rest stays in place.
fn shortened(mut setup: Setup, index: usize, by: u64) -> [Setup; 2] {
    setup.turns[index].0 -= by;
    let mut both = setup.clone();
    if let Some((wait, _)) = both.turns.get_mut(index + 2) {
        let leads_back = setup.turns[index].1 == setup.turns[index + 1].1;
        *wait = if leads_back { wait.saturating_sub(by).max(1) } else { *wait + by };
    }
    [setup, both]
}
