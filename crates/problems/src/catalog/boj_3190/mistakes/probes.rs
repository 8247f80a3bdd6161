//! The inputs that are tried first, and those that tell mistakes apart.

use gridtick_rules::Turn::{Left, Right};
use gridtick_rules::{Cell, Turn};

use super::shrink::from_walk;
use super::{LAST_SECOND, Plan};
use crate::cases::Random;
use crate::snake::mirror;
use crate::snake::walk::Walk;

/// A capital eats.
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

pub(super) fn tiny() -> Vec<Plan> {
    let plain = |side, turns: &[(u64, Turn)]| Plan { side, apples: vec![], turns: turns.to_vec() };
    let mut plans = Vec::new();
    for second in [1, 2, 3, LAST_SECOND] {
        plans.extend([Right, Left].map(|turn| plain(2, &[(second, turn)])));
    }
    for (first, second) in [(Right, Right), (Right, Left), (Left, Right)] {
        plans.push(plain(2, &[(1, first), (2, second)]));
    }
    plans.push(Plan { apples: vec![Cell::new(1, 0)], ..plain(2, &[(1, Right)]) });
    let walks = TINY_WALKS.map(|(side, moves)| Walk::spelt(side, side, moves));
    plans.extend(walks.iter().filter_map(from_walk));
    plans
}

/// Each game also comes as a program with one mistake would have to be given it, to play the same.
/// Otherwise that mistake would end most games before a second one could show.
pub(super) fn played() -> Vec<Plan> {
    let mut random = Random::new(3190, 0);
    let mut plans = Vec::new();
    for round in 0..160 {
        let side = random.among(2..=6);
        let walk = Walk::spelt(side, side, "").wander(&mut random, 4 + round % 24, false);
        let Some(plan) = from_walk(&walk) else { continue };
        plans.extend([disguised(&plan, round), plan]);
    }
    plans
}

fn disguised(plan: &Plan, round: u64) -> Plan {
    let mut plan = plan.clone();
    let transpose = |apple: &mut Cell| *apple = Cell::new(apple.col, apple.row);
    match round % 5 {
        0 => mirror(&mut plan.turns),
        1 => plan.turns.iter_mut().for_each(|(second, _)| *second += 1),
        2 => plan.apples.iter_mut().for_each(transpose),
        3 => {
            mirror(&mut plan.turns);
            plan.apples.iter_mut().for_each(transpose);
        }
        _ => {
            // Every cell has an apple, so that the snake grows wherever it is sent.
            let cells =
                (0..plan.side * plan.side).map(|at| Cell::new(at / plan.side, at % plan.side));
            plan.apples = cells.skip(1).collect();
        }
    }
    plan
}
