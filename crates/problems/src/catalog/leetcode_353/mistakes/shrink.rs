//! Smaller games.

use gridtick_rules::Cell;

use super::{Parts, model};
use crate::mistakes::FailedRun;
use crate::mistakes::smaller_values::{below_scale, chunks, nearer};
use crate::mistakes::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(parts: &Parts, run: FailedRun) -> Vec<Edits<Parts>> {
    let sides = |side: i64| below_scale(side as u64, 1, run).into_iter().map(|side| side as i64);
    let walk = walk(parts);
    let cells = walk.cells();
    let reach = |axis: fn(&Cell) -> i64| cells.iter().map(axis).max().unwrap_or(0) + 1;
    let tight = (reach(|cell| cell.col).min(parts.width), reach(|cell| cell.row).min(parts.height));
    let mut kinds = vec![
        edits(parts, parts.first_wrong_move(run.output), |mut parts, number| {
            parts.moves.truncate(number);
            [parts]
        }),
        edits(parts, [tight], |parts, (width, height)| [cropped(parts, width, height)]),
        edits(parts, chunks(parts.food.len()), |mut parts, food| {
            parts.food.drain(food);
            [made_valid(parts)]
        }),
    ];
    kinds.extend(walk.edits(from_walk));
    kinds.extend([
        edits(parts, sides(parts.width), |parts, width| {
            [cropped(parts.clone(), width, parts.height)]
        }),
        edits(parts, sides(parts.height), |parts, height| {
            [cropped(parts.clone(), parts.width, height)]
        }),
        edits(parts, 0..parts.food.len(), |parts, index| food_nearer(&parts, index)),
        edits(parts, chunks(parts.moves.len()), |mut parts, moves| {
            parts.moves.drain(moves);
            (!parts.moves.is_empty()).then(|| made_valid(parts))
        }),
    ]);
    kinds
}

fn walk(parts: &Parts) -> Walk {
    let game = model::play(parts, &[]).game;
    let uneaten = parts.food[game.growth.len()..].to_vec();
    Walk { uneaten, ..Walk::of(&game, parts.height, parts.width) }
}

pub(super) fn from_walk(walk: &Walk) -> Option<Parts> {
    let moves: Vec<_> = walk.steps.iter().map(|step| step.way).collect();
    let parts = Parts { width: walk.cols, height: walk.rows, food: walk.food(), moves };
    (!parts.moves.is_empty()).then(|| made_valid(parts))
}

/// Food beyond the new walls moves in with them.
pub(super) fn cropped(mut parts: Parts, width: i64, height: i64) -> Parts {
    let inside =
        |cell: &mut Cell| *cell = Cell::new(cell.row.min(height - 1), cell.col.min(width - 1));
    parts.food.iter_mut().for_each(inside);
    parts.food.dedup();
    parts.food.drain(..usize::from(parts.food.first() == Some(&Cell::default())));
    made_valid(Parts { width, height, ..parts })
}

/// Keeps two of the judge's promises: there is some food, and no move follows a fatal one.
fn made_valid(mut parts: Parts) -> Parts {
    if parts.food.is_empty() {
        parts.width = parts.width.max(if parts.height == 1 { 2 } else { 1 });
        parts.food.push(Cell::new(parts.height - 1, parts.width - 1));
    }
    parts.moves.truncate(model::play(&parts, &[]).answers.len());
    parts
}

fn food_nearer(parts: &Parts, index: usize) -> Vec<Parts> {
    let moved = |to: Cell| {
        let mut parts = parts.clone();
        parts.food[index] = to;
        made_valid(parts)
    };
    [Cell::new(0, 1), Cell::new(1, 0)]
        .into_iter()
        .chain(nearer(parts.food[index]))
        .map(moved)
        .collect()
}
