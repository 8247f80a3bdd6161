//! The inputs that are tried first, and those that tell mistakes apart.

use gridtick_rules::Turn::{self, Left, Right};

use super::{Parts, model};
use crate::cases::Random;
use crate::catalog::boj_10875::reader::RADIUS;

/// The radius, and the seconds before each left turn; a negative number stands for a right turn.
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

pub(crate) fn tiny() -> Vec<Parts> {
    TINY.map(|(radius, turns)| from_text(radius, turns)).into()
}

fn from_text(radius: u64, turns: &[i64]) -> Parts {
    let turn = |&wait: &i64| (wait.unsigned_abs(), if wait > 0 { Left } else { Right });
    Parts { radius, turns: turns.iter().map(turn).collect() }
}

/// Games that survive some turns and then run into whatever is there. Each also comes with its
/// times added up, so that a program that counts them from the start plays the original game.
pub(crate) fn played() -> Vec<Parts> {
    let mut random = Random::new(10875, 0);
    let mut games = vec![from_text(3, &[1, 1, 3, 1]), from_text(3, &[-2, -1, -3, -1, 3])];
    for round in 0..160 {
        let mut parts = Parts { radius: random.among(2..=9) as u64, turns: Vec::new() };
        for _ in 0..round % 12 * 3 {
            parts.turns.push((random.among(1..=5) as u64, random.pick(&[Left, Left, Right])));
            let game = model::play(&parts, &[]);
            if game.is_some_and(|game| game.segments.len() <= parts.turns.len()) {
                parts.turns.pop();
            }
        }
        if random.percent(50) {
            parts.turns.push((random.among(1..=2 * parts.radius as i64) as u64, Left));
        }
        games.push(parts);
    }
    let added_up: Vec<_> = games.iter().map(added_up).collect();
    [games, added_up].concat()
}

pub(crate) fn added_up(parts: &Parts) -> Parts {
    let add = |clock: &mut u64, &(wait, turn): &(u64, Turn)| {
        *clock += wait;
        Some((*clock, turn))
    };
    Parts { radius: parts.radius, turns: parts.turns.iter().scan(0, add).collect() }
}

/// The largest board: straight to the wall, and spiralling out until the time passes 31 and 32 bits.
pub(crate) fn longest() -> Vec<Parts> {
    let radius = *RADIUS.judge.end();
    let (reach, gap) = (radius as i64 / 100 * 99, radius as i64 / 2000);
    let spiral = |sides: i64| {
        let rings = (0..sides).map(|side| 2 * reach + gap * (side / 2));
        from_text(radius, &[reach, reach].into_iter().chain(rings).collect::<Vec<_>>())
    };
    vec![from_text(radius, &[]), spiral(9), spiral(21)]
}
