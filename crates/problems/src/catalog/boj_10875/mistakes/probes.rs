//! The inputs that are tried first, and those that tell mistakes apart.

use gridtick_rules::Turn::{self, Left, Right};

use super::{Plan, model};
use crate::cases::Random;
use crate::catalog::boj_10875::format::RADIUS;

/// The reach, and the seconds before each left turn; a negative number stands for a right turn.
const TINY: [(u64, &[i64]); 20] = [
    (1, &[]),
    (2, &[]),
    (1, &[1]),
    (1, &[-1]),
    (1, &[2]),
    (1, &[3]),
    (2, &[1]),
    (1, &[1, 1]),
    (1, &[1, -1]),
    (1, &[1, 2]),
    (1, &[-1, -1]),
    (1, &[1, 1, 1]),
    (1, &[-1, -1, -1]),
    (1, &[1, 1, 2]),
    (2, &[1, 2]),
    (2, &[2, 1, 1]),
    (1, &[1, 1, 1, 1]),
    (1, &[1, 1, 2, 1]),
    (2, &[1, 1, 2, 2, 3, 1]),
    (2, &[2, 1, 2, -1, -1]),
];

pub(super) fn tiny() -> Vec<Plan> {
    TINY.map(|(radius, turns)| spelt(radius, turns)).into()
}

fn spelt(radius: u64, turns: &[i64]) -> Plan {
    let turn = |&wait: &i64| (wait.unsigned_abs(), if wait > 0 { Left } else { Right });
    Plan { radius, turns: turns.iter().map(turn).collect() }
}

/// Games that survive some turns and then run into whatever is there. Each also comes with its
/// times added up, which is how a program that takes them from the start must be given it.
pub(super) fn tangled() -> Vec<Plan> {
    let mut random = Random::new(10875, 0);
    let mut plans = vec![spelt(3, &[1, 1, 3, 1]), spelt(3, &[-2, -1, -3, -1, 3])];
    for round in 0..160 {
        let mut plan = Plan { radius: random.among(2..=9) as u64, turns: Vec::new() };
        for _ in 0..round % 12 * 3 {
            plan.turns.push((random.among(1..=5) as u64, random.pick(&[Left, Left, Right])));
            let track = model::play(&plan, &[]);
            if track.is_some_and(|track| track.legs.len() <= plan.turns.len()) {
                plan.turns.pop();
            }
        }
        if random.percent(50) {
            plan.turns.push((random.among(1..=2 * plan.radius as i64) as u64, Left));
        }
        plans.push(plan);
    }
    let added_up: Vec<_> = plans.iter().map(added_up).collect();
    [plans, added_up].concat()
}

fn added_up(plan: &Plan) -> Plan {
    let add = |clock: &mut u64, &(wait, turn): &(u64, Turn)| {
        *clock += wait;
        Some((*clock, turn))
    };
    Plan { radius: plan.radius, turns: plan.turns.iter().scan(0, add).collect() }
}

/// The largest board: straight to the wall, and spiralling out until the time passes 31 and 32 bits.
pub(super) fn longest() -> Vec<Plan> {
    let radius = *RADIUS.judge.end();
    let (reach, gap) = (radius as i64 / 100 * 99, radius as i64 / 2000);
    let spiral = |sides: i64| {
        let rings = (0..sides).map(|side| 2 * reach + gap * (side / 2));
        spelt(radius, &[reach, reach].into_iter().chain(rings).collect::<Vec<_>>())
    };
    vec![spelt(radius, &[]), spiral(9), spiral(21)]
}
