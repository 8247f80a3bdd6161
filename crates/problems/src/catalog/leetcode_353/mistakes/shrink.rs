//! Smaller games.

use gridtick_rules::Cell;

use super::{Setup, model};
use crate::mistakes::FailedRun;
use crate::mistakes::smaller_values::{below_scale, chunks, nearer};
use crate::mistakes::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(setup: &Setup, run: FailedRun) -> Vec<Edits<Setup>> {
    let sides = |side: i64| below_scale(side as u64, 1, run).into_iter().map(|side| side as i64);
    let walk = walk(setup);
    let cells = walk.cells();
    let reach = |axis: fn(&Cell) -> i64| cells.iter().map(axis).max().unwrap_or(0) + 1;
    let tight = (reach(|cell| cell.col).min(setup.width), reach(|cell| cell.row).min(setup.height));
    let mut kinds = vec![
        edits(setup, setup.first_wrong_move(run.output), |mut setup, number| {
            setup.moves.truncate(number);
            [setup]
        }),
        edits(setup, [tight], |setup, (width, height)| [cropped(setup, width, height)]),
        edits(setup, chunks(setup.food.len()), |mut setup, food| {
            setup.food.drain(food);
            [made_valid(setup)]
        }),
    ];
    kinds.extend(walk.edits(from_walk));
    kinds.extend([
        edits(setup, sides(setup.width), |setup, width| {
            [cropped(setup.clone(), width, setup.height)]
        }),
        edits(setup, sides(setup.height), |setup, height| {
            [cropped(setup.clone(), setup.width, height)]
        }),
        edits(setup, 0..setup.food.len(), |setup, index| food_nearer(&setup, index)),
        edits(setup, chunks(setup.moves.len()), |mut setup, moves| {
            setup.moves.drain(moves);
            (!setup.moves.is_empty()).then(|| made_valid(setup))
        }),
    ]);
    kinds
}

fn walk(setup: &Setup) -> Walk {
    let game = model::play(setup, &[]).game;
    let uneaten = setup.food[game.growth.len()..].to_vec();
    Walk { uneaten, ..Walk::of(&game, setup.height, setup.width) }
}

pub(super) fn from_walk(walk: &Walk) -> Option<Setup> {
    let moves: Vec<_> = walk.steps.iter().map(|step| step.way).collect();
    let setup = Setup { width: walk.cols, height: walk.rows, food: walk.food(), moves };
    (!setup.moves.is_empty()).then(|| made_valid(setup))
}

/// Food beyond the new walls moves in with them.
pub(super) fn cropped(mut setup: Setup, width: i64, height: i64) -> Setup {
    let inside =
        |cell: &mut Cell| *cell = Cell::new(cell.row.min(height - 1), cell.col.min(width - 1));
    setup.food.iter_mut().for_each(inside);
    setup.food.dedup();
    setup.food.drain(..usize::from(setup.food.first() == Some(&Cell::default())));
    made_valid(Setup { width, height, ..setup })
}

/// Keeps two of the judge's promises: there is some food, and no move follows a fatal one.
fn made_valid(mut setup: Setup) -> Setup {
    if setup.food.is_empty() {
        setup.width = setup.width.max(if setup.height == 1 { 2 } else { 1 });
        setup.food.push(Cell::new(setup.height - 1, setup.width - 1));
    }
    setup.moves.truncate(model::play(&setup, &[]).answers.len());
    setup
}

fn food_nearer(setup: &Setup, index: usize) -> Vec<Setup> {
    let moved = |to: Cell| {
        let mut setup = setup.clone();
        setup.food[index] = to;
        made_valid(setup)
    };
    [Cell::new(0, 1), Cell::new(1, 0)]
        .into_iter()
        .chain(nearer(setup.food[index]))
        .map(moved)
        .collect()
}
