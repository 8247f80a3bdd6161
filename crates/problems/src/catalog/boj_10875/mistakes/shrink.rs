//! Smaller games.

use std::mem::replace;
use std::ops::Range;

use gridtick_rules::{Cell, Direction, Turn};

use super::{Parts, model};
use crate::mistakes::FailedRun;
use crate::mistakes::smaller_values::{below, below_scale, chunks, runs};
use crate::mistakes::{Edits, edits};
use crate::snake::mirror;

pub(super) fn all(parts: &Parts, run: FailedRun) -> Vec<Edits<Parts>> {
    let count = parts.turns.len();
    let seconds = model::play(parts, &[]).map_or(u64::MAX, |game| game.seconds());
    let starts =
        parts.turns.iter().scan(0, |clock, &(wait, _)| Some(replace(clock, *clock + wait)));
    let played = starts.take_while(|&start| start < seconds).count();
    let radii = below_scale(parts.radius, 1, run);
    let shorter = |(index, &(wait, _)): (usize, &(u64, Turn))| {
        below_scale(wait, 1, run).into_iter().map(move |to| (index, wait - to))
    };
    let cuts: Vec<_> = parts.turns.iter().enumerate().flat_map(shorter).collect();
    let lengths = below(count as u64, 0).into_iter().map(|length| length as usize);
    let lengths = [played.saturating_sub(1), played].into_iter().chain(lengths);
    vec![
        edits(parts, lengths, |mut parts, n| {
            parts.turns.truncate(n);
            [parts]
        }),
        edits(parts, [()], |parts, ()| [packed(&parts), mirrored(parts)]),
        edits(parts, chunks(count), without),
        edits(parts, runs(count, 4), without),
        edits(parts, radii, |parts, radius| {
            // Scaling by less would only make every number less round.
            let scaled = (radius <= parts.radius / 2).then(|| scaled(&parts, radius));
            scaled.into_iter().chain([Parts { radius, ..parts }])
        }),
        edits(parts, cuts, |parts, (index, by)| shortened(parts, index, by)),
    ]
}

/// The start, and the cell of each turn whether or not the snake lives to make it.
fn corners(parts: &Parts) -> Vec<Cell> {
    let (mut corners, mut way) = (vec![Cell::default()], Direction::Right);
    for &(wait, turn) in &parts.turns {
        corners.push(corners[corners.len() - 1].shifted(way, wait as i64));
        way = way.turned(turn);
    }
    corners
}

/// The same path with every empty row and column taken out, so all crossings keep their order.
pub(super) fn packed(parts: &Parts) -> Parts {
    let (corners, radius) = (corners(parts), parts.radius as i64);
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
    Parts {
        radius: reaches.max().unwrap_or(0).max(1) as u64,
        turns: parts.turns.iter().enumerate().map(turn).collect(),
    }
}

fn mirrored(mut parts: Parts) -> Parts {
    mirror(&mut parts.turns);
    parts
}

/// Without those turns; on a board that the rest fits, wherever that leaves it; and with the
/// segments on either side of them joined.
fn without(mut parts: Parts, turns: Range<usize>) -> Vec<Parts> {
    let first_wait = parts.turns[turns.start].0;
    parts.turns.drain(turns.clone());
    let reach = corners(&parts).iter().map(|cell| cell.row.abs().max(cell.col.abs())).max();
    let roomy = Parts { radius: (reach.unwrap_or(0) as u64).max(parts.radius), ..parts.clone() };
    let mut joined = parts.clone();
    if let Some((wait, _)) = joined.turns.get_mut(turns.start) {
        *wait += first_wait;
    }
    vec![parts, roomy, joined]
}

fn scaled(parts: &Parts, radius: u64) -> Parts {
    let scale = |&(wait, turn): &(u64, Turn)| ((wait * radius / parts.radius).max(1), turn);
    Parts { radius, turns: parts.turns.iter().map(scale).collect() }
}

/// One segment shorter: alone, and with the next parallel one so that the rest stays in place.
fn shortened(mut parts: Parts, index: usize, by: u64) -> [Parts; 2] {
    parts.turns[index].0 -= by;
    let mut both = parts.clone();
    if let Some((wait, _)) = both.turns.get_mut(index + 2) {
        let leads_back = parts.turns[index].1 == parts.turns[index + 1].1;
        *wait = if leads_back { wait.saturating_sub(by).max(1) } else { *wait + by };
    }
    [parts, both]
}
