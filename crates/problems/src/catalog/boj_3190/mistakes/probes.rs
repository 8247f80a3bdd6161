//! The inputs that are tried first, and those that tell mistakes apart.

use gridtick_rules::Turn::{Left, Right};
use gridtick_rules::{Cell, Turn};

use super::shrink::from_walk;
use super::{LAST_SECOND, Setup};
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

pub(super) fn tiny() -> Vec<Setup> {
    let plain = |side, turns: &[(u64, Turn)]| Setup { side, apples: vec![], turns: turns.to_vec() };
    let mut setups = Vec::new();
    for second in [1, 2, 3, LAST_SECOND] {
        setups.extend([Right, Left].map(|turn| plain(2, &[(second, turn)])));
    }
    for (first, second) in [(Right, Right), (Right, Left), (Left, Right)] {
        setups.push(plain(2, &[(1, first), (2, second)]));
    }
    setups.push(Setup { apples: vec![Cell::new(1, 0)], ..plain(2, &[(1, Right)]) });
    let walks = TINY_WALKS.map(|(side, moves)| Walk::from_text(side, side, moves));
    setups.extend(walks.iter().filter_map(from_walk));
    setups
}

/// Each game is also adapted, so that a program with one mistake plays the original game.
/// Otherwise that mistake would end most games before a second one could show.
pub(super) fn played() -> Vec<Setup> {
    let mut random = Random::new(3190, 0);
    let mut setups = Vec::new();
    for round in 0..160 {
        let side = random.among(2..=6);
        let walk = Walk::from_text(side, side, "").wander(&mut random, 4 + round % 24, false);
        let Some(setup) = from_walk(&walk) else { continue };
        setups.extend([adapted(&setup, round), setup]);
    }
    setups
}

fn adapted(setup: &Setup, round: u64) -> Setup {
    let mut setup = setup.clone();
    let transpose = |apple: &mut Cell| *apple = Cell::new(apple.col, apple.row);
    match round % 5 {
        0 => mirror(&mut setup.turns),
        1 => setup.turns.iter_mut().for_each(|(second, _)| *second += 1),
        2 => setup.apples.iter_mut().for_each(transpose),
        3 => {
            mirror(&mut setup.turns);
            setup.apples.iter_mut().for_each(transpose);
        }
        _ => {
            // Every cell has an apple, so that the snake grows wherever it is sent.
            let cells =
                (0..setup.side * setup.side).map(|at| Cell::new(at / setup.side, at % setup.side));
            setup.apples = cells.skip(1).collect();
        }
    }
    setup
}
