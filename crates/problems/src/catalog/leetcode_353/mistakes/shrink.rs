//! Smaller games.

use gridtick_rules::Cell;

use super::{Plan, model};
use crate::mistakes::Clue;
use crate::mistakes::ladder::{below_scale, chunks, nearer};
use crate::mistakes::study::{Edits, edits};
use crate::snake::walk::Walk;

pub(super) fn all(plan: &Plan, clue: Clue) -> Vec<Edits<Plan>> {
    let sides = |side: i64| below_scale(side as u64, 1, clue).into_iter().map(|side| side as i64);
    let walk = walk(plan);
    let cells = walk.cells();
    let reach = |axis: fn(&Cell) -> i64| cells.iter().map(axis).max().unwrap_or(0) + 1;
    let tight = (reach(|cell| cell.col).min(plan.width), reach(|cell| cell.row).min(plan.height));
    let mut kinds = vec![
        edits(plan, plan.first_wrong_move(clue.output), |mut plan, number| {
            plan.moves.truncate(number);
            [plan]
        }),
        edits(plan, [tight], |plan, (width, height)| [cropped(plan, width, height)]),
        edits(plan, chunks(plan.food.len()), |mut plan, food| {
            plan.food.drain(food);
            [settled(plan)]
        }),
    ];
    kinds.extend(walk.edits(from_walk));
    kinds.extend([
        edits(plan, sides(plan.width), |plan, width| [cropped(plan.clone(), width, plan.height)]),
        edits(plan, sides(plan.height), |plan, height| [cropped(plan.clone(), plan.width, height)]),
        edits(plan, 0..plan.food.len(), |plan, index| food_nearer(&plan, index)),
        edits(plan, chunks(plan.moves.len()), |mut plan, moves| {
            plan.moves.drain(moves);
            (!plan.moves.is_empty()).then(|| settled(plan))
        }),
    ]);
    kinds
}

fn walk(plan: &Plan) -> Walk {
    let track = model::play(plan, &[]).track;
    let spare = plan.food[track.growth.len()..].to_vec();
    Walk { spare, ..Walk::of(&track, plan.height, plan.width) }
}

pub(super) fn from_walk(walk: &Walk) -> Option<Plan> {
    let moves: Vec<_> = walk.steps.iter().map(|step| step.way).collect();
    let plan = Plan { width: walk.cols, height: walk.rows, food: walk.food(), moves };
    (!plan.moves.is_empty()).then(|| settled(plan))
}

/// Food beyond the new walls moves in with them.
pub(super) fn cropped(mut plan: Plan, width: i64, height: i64) -> Plan {
    let inside =
        |cell: &mut Cell| *cell = Cell::new(cell.row.min(height - 1), cell.col.min(width - 1));
    plan.food.iter_mut().for_each(inside);
    plan.food.dedup();
    plan.food.drain(..usize::from(plan.food.first() == Some(&Cell::default())));
    settled(Plan { width, height, ..plan })
}

/// Keeps two of the judge's promises: there is some food, and no move follows a fatal one.
fn settled(mut plan: Plan) -> Plan {
    if plan.food.is_empty() {
        plan.width = plan.width.max(if plan.height == 1 { 2 } else { 1 });
        plan.food.push(Cell::new(plan.height - 1, plan.width - 1));
    }
    plan.moves.truncate(model::play(&plan, &[]).answers.len());
    plan
}

fn food_nearer(plan: &Plan, index: usize) -> Vec<Plan> {
    let moved = |to: Cell| {
        let mut plan = plan.clone();
        plan.food[index] = to;
        settled(plan)
    };
    [Cell::new(0, 1), Cell::new(1, 0)]
        .into_iter()
        .chain(nearer(plan.food[index]))
        .map(moved)
        .collect()
}
