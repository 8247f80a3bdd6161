//! What a failing input is compared with others by: its situations and its neighbours.

use gridtick_messages::{Phrase, phrase};
use gridtick_rules::{Cell, Direction};

use super::{NUMBERING, Parts, model};
use crate::mistakes::{Edits, Setup, Situations, edits, those};
use crate::snake::situations;
use crate::snake::walk::Walk;

pub(super) fn situations(parts: &Parts) -> Situations {
    let game = model::play(parts, &[]).game;
    let walk = Walk::of(&game, parts.height, parts.width);
    let (cells, meals) = (walk.cells(), &game.growth);
    let passes_later_food = (1..).zip(&cells[1..]).any(|(second, cell)| {
        let eaten = meals.partition_point(|&meal| meal < second);
        parts.food[eaten..].iter().position(|food| food == cell).is_some_and(|place| place > 0)
    });
    let runs_out = meals.len() == parts.food.len() && meals.last() < Some(&game.seconds());
    let mut found = those([
        ("food-runs-out", runs_out),
        ("passes-later-food", passes_later_food),
        ("goes-past-127", cells.iter().any(|&Cell { row, col }| row.max(col) > 127)),
    ]);
    found.extend(situations::of_path(&game, parts.height, parts.width));
    found.extend(situations::of_meals(&game, &walk));
    found
}

/// Without its last move nearly every shrunk input passes, so that change tells the least.
pub(super) fn all_changes(parts: &Parts) -> Vec<Edits<(Phrase, String)>> {
    let (food, moves) = ((0..parts.food.len()).rev(), (0..parts.moves.len()).rev());
    let name = |cell| NUMBERING.name(cell);
    let each_way = |index| Direction::ALL.map(|way| (index, way));
    let steer = |parts: &mut Parts, (index, new): (usize, Direction)| {
        let old = std::mem::replace(&mut parts.moves[index], new);
        phrase!("change-move", number = index + 1, old = old.letter(), new = new.letter())
    };
    vec![
        changes(parts, food.clone(), move |parts, index| {
            phrase!("change-food-removed", cell = name(parts.food.remove(index)))
        }),
        changes(parts, moves.clone().take(1).flat_map(each_way), steer),
        changes(parts, food.flat_map(each_way), move |parts, (index, way)| {
            let old = parts.food[index];
            parts.food[index] = old.neighbour(way);
            phrase!("change-food-moved", old = name(old), new = name(old.neighbour(way)))
        }),
        changes(parts, [1, -1], |parts, by| {
            parts.width += by;
            phrase!("change-width", old = parts.width - by, new = parts.width)
        }),
        changes(parts, [1, -1], |parts, by| {
            parts.height += by;
            phrase!("change-height", old = parts.height - by, new = parts.height)
        }),
        changes(parts, moves.clone().skip(1).flat_map(each_way), steer),
        changes(parts, moves.take(1), |parts, last| {
            parts.moves.truncate(last);
            phrase!("change-last-move-removed")
        }),
    ]
}

/// One kind of change: `change` applied to a copy of `original` with each of `choices`.
fn changes<C>(
    original: &Parts,
    choices: impl IntoIterator<Item = C, IntoIter: 'static>,
    change: impl Fn(&mut Parts, C) -> Phrase + 'static,
) -> Edits<(Phrase, String)> {
    let unchanged = original.clone();
    edits(original, choices, move |mut parts, choice| {
        let change = change(&mut parts, choice);
        Some((change, parts.input().filter(|_| parts != unchanged)?))
    })
}
