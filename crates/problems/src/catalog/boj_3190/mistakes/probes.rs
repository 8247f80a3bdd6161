//! The inputs that are tried first, and those that tell mistakes apart.

use gridtick_rules::Turn::{Left, Right};
use gridtick_rules::{Cell, Turn};

use super::shrink::from_walk;
use super::{LAST_SECOND, Parts};
use crate::cases::Random;
use crate::snake::mirror;
use crate::snake::walk::Walk;

/// A side and moves. An upper-case move eats an apple.
const TINY_WALKS: [(i64, &str); 16] = [
    (2, "Rd"),
    (2, "rD"),
    (2, "rdl"),
    (2, "RDl"),
    (2, "rdlu"),
    (2, "RDlu"),
    (2, "RDLu"),
    (2, "rdlur"),
    (2, "RDlur"),
    (2, "Rdlurd"),
    (3, "rrd"),
    (3, "rdr"),
    (3, "rrdlu"),
    (3, "RrdLur"),
    (3, "RRDlu"),
    (3, "RRDLu"),
];

pub(crate) fn tiny() -> Vec<Parts> {
    let plain = |side, turns: &[(u64, Turn)]| Parts { side, apples: vec![], turns: turns.to_vec() };
    let mut games = Vec::new();
    for second in [1, 2, 3, LAST_SECOND] {
        games.extend([Right, Left].map(|turn| plain(2, &[(second, turn)])));
    }
    for (first, second) in [(Right, Right), (Right, Left), (Left, Right)] {
        games.push(plain(2, &[(1, first), (2, second)]));
    }
    games.push(Parts { apples: vec![Cell::new(1, 0)], ..plain(2, &[(1, Right)]) });
    let walks = TINY_WALKS.map(|(side, moves)| Walk::from_text(side, side, moves));
    games.extend(walks.iter().filter_map(from_walk));
    games
}

/// Each game is also adapted, so that a program with one mistake plays the original game.
/// Otherwise that mistake would end most games before a second one could show.
pub(crate) fn played() -> Vec<Parts> {
    let mut random = Random::new(3190, 0);
    let mut games = Vec::new();
    for round in 0..160 {
        let side = random.among(2..=6);
        let walk = Walk::from_text(side, side, "").wander(&mut random, 4 + round % 24, false);
        let Some(parts) = from_walk(&walk) else { continue };
        games.extend([adapted(&parts, round), parts]);
    }
    games
}

fn adapted(parts: &Parts, round: u64) -> Parts {
    let mut parts = parts.clone();
    let transpose = |apple: &mut Cell| *apple = Cell::new(apple.col, apple.row);
    match round % 5 {
        0 => mirror(&mut parts.turns),
        1 => parts.turns.iter_mut().for_each(|(second, _)| *second += 1),
        2 => parts.apples.iter_mut().for_each(transpose),
        3 => {
            mirror(&mut parts.turns);
            parts.apples.iter_mut().for_each(transpose);
        }
        _ => {
            // Every cell has an apple, so that the snake grows wherever it is sent.
            let cells =
                (0..parts.side * parts.side).map(|at| Cell::new(at / parts.side, at % parts.side));
            parts.apples = cells.skip(1).collect();
        }
    }
    parts
}
