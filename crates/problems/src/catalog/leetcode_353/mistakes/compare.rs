//! What a failing input is compared with others by: its situations and its neighbours.

use std::collections::BTreeSet;

use gridtick_rules::{Cell, Direction};

use super::{NUMBERING, Setup, model};
use crate::mistakes::{CellName, Change, Changes, Situation, changes};
use crate::snake::situations;
use crate::snake::walk::Walk;

pub(super) fn situations(setup: &Setup) -> BTreeSet<Situation> {
    let game = model::play(setup, &[]).game;
    let walk = Walk::of(&game, setup.height, setup.width);
    let (cells, meals) = (walk.cells(), &game.growth);
    let passes_later_food = (1..).zip(&cells[1..]).any(|(second, cell)| {
        let eaten = meals.partition_point(|&meal| meal < second);
        setup.food[eaten..].iter().position(|food| food == cell).is_some_and(|place| place > 0)
    });
    let runs_out = meals.len() == setup.food.len() && meals.last() < Some(&game.seconds());
    let mut found = Situation::those([
        (Situation::FoodRunsOut, runs_out),
        (Situation::PassesLaterFood, passes_later_food),
        (Situation::GoesPast127, cells.iter().any(|&Cell { row, col }| row.max(col) > 127)),
    ]);
    found.extend(situations::of_path(&game, setup.height, setup.width));
    found.extend(situations::of_meals(&game, &walk));
    found
}

/// Without its last move nearly every shrunk input passes, so that change tells the least.
pub(super) fn all_changes(setup: &Setup) -> Vec<Changes> {
    let (food, moves) = ((0..setup.food.len()).rev(), (0..setup.moves.len()).rev());
    let name = |cell| CellName(NUMBERING.pair(cell));
    let each_way = |index| Direction::ALL.map(|way| (index, way));
    let steer = |setup: &mut Setup, (index, new): (usize, Direction)| {
        let old = std::mem::replace(&mut setup.moves[index], new);
        Change::Move { number: index + 1, old: old.letter(), new: new.letter() }
    };
    vec![
        changes(setup, food.clone(), move |setup, index| Change::FoodRemoved {
            cell: name(setup.food.remove(index)),
        }),
        changes(setup, moves.clone().take(1).flat_map(each_way), steer),
        changes(setup, food.flat_map(each_way), move |setup, (index, way)| {
            let old = setup.food[index];
            setup.food[index] = old.neighbour(way);
            Change::FoodMoved { old: name(old), new: name(old.neighbour(way)) }
        }),
        changes(setup, [1, -1], |setup, by| {
            setup.width += by;
            Change::Width { old: setup.width - by, new: setup.width }
        }),
        changes(setup, [1, -1], |setup, by| {
            setup.height += by;
            Change::Height { old: setup.height - by, new: setup.height }
        }),
        changes(setup, moves.clone().skip(1).flat_map(each_way), steer),
        changes(setup, moves.take(1), |setup, last| {
            setup.moves.truncate(last);
            Change::LastMoveRemoved
        }),
    ]
}
