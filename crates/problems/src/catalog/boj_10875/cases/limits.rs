//! The greatest board, the most turns, the longest wait and the longest game.

use gridtick_rules::Turn;

use super::super::reader::{RADIUS, TURNS, WAIT};
use super::small_game::{LastLeg, SmallGame};
use super::{Game, game};
use crate::cases::{Random, Recipes, most};
use crate::snake::cases;

const MOST_RADIUS: i64 = most(&RADIUS);
const MOST_TURNS: i64 = most(&TURNS);
const MOST_WAIT: i64 = most(&WAIT);

pub(super) fn add(recipes: &mut Recipes) {
    recipes.add_fixed("limit-no-turns", game(MOST_RADIUS, &[]));
    recipes.add_fixed("limit-wait-unused", game(1, &[(MOST_WAIT, Turn::Left)]));
    for turn in cases::TURNS {
        // Along all four walls, and back into the first corner.
        let waits = [MOST_RADIUS, MOST_RADIUS, MOST_WAIT, MOST_WAIT, MOST_WAIT];
        recipes.add_fixed("limit-wait", game(MOST_RADIUS, &waits.map(|wait| (wait, turn))));
    }
    let from_wall_to_wall = [(MOST_RADIUS, Turn::Left), (1, Turn::Left)];
    recipes.add_fixed("limit-last-run", game(MOST_RADIUS, &from_wall_to_wall));
    for radius in [128, 256, 1 << 15, 1 << 16, 1 << 24, MOST_RADIUS] {
        recipes.add(format!("size-{radius}"), move |random| {
            let last_leg = random.pick(&LastLeg::ALL);
            SmallGame::wander(random, 3, 20)?.game(random, radius, last_leg)
        });
    }
    // The shortest of these end between 2^31 and 2^32 seconds.
    for count in [16, 17, 33, 34, 65, 129, 257] {
        recipes.add(format!("long-{count}-turns"), move |random| {
            Some(if count % 2 == 0 { outwards(random, count) } else { inwards(random, count) })
        });
    }
    recipes.add_heavy("limit-longest-game", |random| Some(outwards(random, MOST_TURNS)));
    recipes.add_heavy("limit-turns", |random| Some(inwards(random, MOST_TURNS)));
    recipes.add_heavy("limit-oldest-line", |random| Some(comb(random)));
    recipes.add_heavy("limit-turns-unused", |random| {
        let turns =
            (0..MOST_TURNS).map(|_| (random.among(3..=MOST_WAIT), random.pick(&cases::TURNS)));
        Some(game(2, &turns.collect::<Vec<_>>()))
    });
}

/// A spiral outwards in `count` turns, and then to the wall.
fn outwards(random: &mut Random, count: i64) -> Game {
    let turn = random.pick(&cases::TURNS);
    // It starts wide and grows by one cell a lap, so nearly every wait is nearly the longest.
    let laps = count / 4 + 1;
    let inner = MOST_RADIUS - laps;
    let waits = [inner, inner].into_iter().chain((0..).map(|leg| 2 * inner + leg / 2));
    let turns: Vec<_> = waits.take(count as usize).map(|wait| (wait, turn)).collect();
    game(MOST_RADIUS, &turns)
}

/// Along the walls and inwards in `count` turns, and then into its own body.
fn inwards(random: &mut Random, count: i64) -> Game {
    let turn = random.pick(&cases::TURNS);
    // The first line cuts the board from the centre to the right wall, so the spiral winds up in
    // the half beside it.
    let (mut across, mut along) = (MOST_RADIUS, MOST_WAIT);
    let mut turns = vec![(MOST_RADIUS, turn), (across, turn), (along, turn)];
    while (turns.len() as i64) < count {
        let side = if turns.len() % 2 == 1 { &mut across } else { &mut along };
        *side -= random.any_size(1..=1000);
        turns.push((*side, turn));
    }
    game(MOST_RADIUS, &turns)
}

/// To and fro beside the first line, and into that line with the last wait.
fn comb(random: &mut Random) -> Game {
    let height = random.among(2..=MOST_RADIUS);
    let mut turns = vec![(MOST_RADIUS, Turn::Left)];
    for tooth in 0..MOST_TURNS / 2 - 1 {
        let turn = if tooth % 2 == 0 { Turn::Left } else { Turn::Right };
        turns.extend([(height - i64::from(tooth > 0), turn), (random.any_size(1..=100_000), turn)]);
    }
    turns.push((height, Turn::Left));
    game(MOST_RADIUS, &turns)
}
