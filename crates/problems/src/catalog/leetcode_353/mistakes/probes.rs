//! The inputs that are tried first, and those that tell mistakes apart.

use super::Parts;
use super::shrink::from_walk;
use crate::cases::Random;
use crate::catalog::leetcode_353::reader::SIDE;
use crate::snake::walk::Walk;

/// Rows, columns and moves. An upper-case move eats.
const TINY_WALKS: [(i64, i64, &str); 22] = [
    (1, 2, "R"),
    (1, 2, "l"),
    (1, 2, "u"),
    (1, 2, "d"),
    (2, 1, "D"),
    (2, 1, "r"),
    (2, 2, "r"),
    (2, 2, "d"),
    (1, 2, "Rr"),
    (1, 2, "Rl"),
    (2, 1, "Dd"),
    (2, 1, "Du"),
    (1, 3, "Rr"),
    (1, 3, "rR"),
    (1, 3, "rl"),
    (1, 3, "RR"),
    (1, 2, "Rlr"),
    (1, 3, "Rrl"),
    (1, 3, "RRl"),
    (3, 1, "DDu"),
    (2, 2, "RDlu"),
    (2, 2, "RDLu"),
];

pub(crate) fn tiny() -> Vec<Parts> {
    let mut walks: Vec<_> =
        TINY_WALKS.map(|(rows, cols, moves)| Walk::from_text(rows, cols, moves)).into();
    walks.push(Walk::from_text(1, 3, "r").with_uneaten(0, 2).with_uneaten(0, 1));
    walks.push(Walk::from_text(1, 3, "Rl").with_uneaten(0, 2));
    // The smallest games that follow the tail, and that hit the body, in a column above 127.
    walks.push(Walk::from_text(1, 129, &format!("R{}lr", "r".repeat(127))));
    walks.push(Walk::from_text(1, 130, &format!("RR{}l", "r".repeat(127))));
    walks.iter().filter_map(from_walk).collect()
}

/// Games near the corner; and on both sides of 128, reached by a row, a column or a cell's index.
/// Square boards hide swapped sides, so that a second mistake can show.
pub(crate) fn played() -> Vec<Parts> {
    let mut random = Random::new(353, 0);
    let mut walks = Vec::new();
    for round in 0..240 {
        let rows = random.among(1..=5);
        let cols = if round % 2 == 0 { rows } else { random.among(2..=5) };
        walks.push(Walk::from_text(rows, cols, "").wander(&mut random, 3 + round % 20, true));
    }
    for (way, count) in [("r", 124), ("r", 127), ("r", 129), ("d", 127), ("d", 129), ("d", 1)] {
        let approach = |meals: usize| way.to_uppercase().repeat(meals) + &way.repeat(count - 1);
        let back = if way == "r" { "l" } else { "u" };
        for (meals, ending) in
            [(1, back.to_owned()), (1, back.to_owned() + way), (2, back.to_owned())]
        {
            walks.push(
                Walk::from_text(140, 140, &(approach(meals) + &ending)).with_uneaten(139, 139),
            );
        }
        for meals in 1..=4 {
            walks.push(Walk::from_text(140, 140, &approach(meals)).wander(&mut random, 10, true));
        }
    }
    walks.iter().filter_map(from_walk).collect()
}

pub(crate) fn largest_board() -> Vec<Parts> {
    let side = *SIDE.judge.end() as i64;
    from_walk(&Walk::from_text(side, side, "R")).into_iter().collect()
}
