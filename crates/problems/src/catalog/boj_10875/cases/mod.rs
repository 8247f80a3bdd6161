//! The cases of boj-10875. A game is played on a small board, and may then be stretched.

mod endings;
mod limits;
mod small_game;

use endings::Target;
use gridtick_rules::Direction;
use gridtick_rules::Turn::{self, Left as L, Right as R};
use small_game::{LastLeg, SmallGame};

use super::Game;
use super::reader::RADIUS;
use crate::cases::{Random, Recipes, most};
use crate::snake::cases::{TURNS, word};

pub(super) fn recipes() -> Recipes {
    let mut recipes = Recipes::new(|random| {
        let (radius, moves) = (random.among(4..=7), random.among(25..=60));
        SmallGame::wander(random, radius, moves)?.game(random, radius, LastLeg::Overshoots)
    });
    recipes.add_fixed("sample", game(3, &[(2, L), (2, L), (1, L), (5, R)]));
    recipes.add_fixed("sample", game(3, &[(2, L), (4, L), (4, R)]));
    add_tiny(&mut recipes);
    add_endings(&mut recipes);
    for moves in (10..=120).step_by(10) {
        add_near_and_far(&mut recipes, "mixed", None, move |random| {
            let radius = random.among(2..=4) + moves / 20;
            SmallGame::wander(random, radius, moves)
        });
    }
    limits::add(&mut recipes);
    recipes
}

fn add_tiny(recipes: &mut Recipes) {
    let square = [(1, L); 4];
    for turns in [&[][..], &[(1, R)], &[(2, L)], &square[..1], &square[..2], &square[..3], &square]
    {
        recipes.add_fixed("tiny", game(1, turns));
    }
    recipes.add_fixed("tiny", game(1, &[(1, L), (1, L), (2, L), (1, L)]));
    recipes.add_fixed("tiny-wall-to-wall", game(1, &[(1, L), (1, L), (3, L)]));
    recipes.add_fixed("tiny-full-board", game(1, &[(1, R), (1, R), (2, R), (2, R)]));
}

fn add_endings(recipes: &mut Recipes) {
    let mut add = |aim: &str, heading, target, last_leg| {
        let aim = format!("{aim}-{}", word(heading));
        add_near_and_far(recipes, &aim, last_leg, move |random| {
            endings::seek(random, heading, target)
        });
    };
    for heading in Direction::ALL {
        for last_leg in LastLeg::ALL {
            add("wall", heading, Target::Wall, Some(last_leg));
            add("cross", heading, Target::Side, Some(last_leg));
        }
        for side in TURNS {
            add("corner", heading, Target::Corner(side), None);
        }
        add(
            "nearer-older",
            heading,
            Target::TwoLines { nearer_is_older: true },
            Some(LastLeg::Overshoots),
        );
        add(
            "nearer-newer",
            heading,
            Target::TwoLines { nearer_is_older: false },
            Some(LastLeg::Overshoots),
        );
        add("close-shave", heading, Target::NearMiss, None);
    }
    for last_leg in LastLeg::ALL {
        add("start-head-on", Direction::Right, Target::Start, Some(last_leg));
    }
    for heading in [Direction::Up, Direction::Down] {
        add("start", heading, Target::Start, None);
    }
}

/// Adds a small game as it was played, and another stretched over a huge board.
fn add_near_and_far(
    recipes: &mut Recipes,
    aim: &str,
    last_leg: Option<LastLeg>,
    small: impl Fn(&mut Random) -> Option<SmallGame> + Copy + 'static,
) {
    for (suffix, far) in [("", false), ("-far", true)] {
        recipes.add(format!("{aim}{suffix}"), move |random| {
            let small = small(random)?;
            let radius = if far { random.among(1 << 25..=most(&RADIUS)) } else { small.radius() };
            let last_leg = last_leg.unwrap_or_else(|| random.pick(&LastLeg::ALL));
            small.game(random, radius, last_leg)
        });
    }
}

fn game(radius: i64, turns: &[(i64, Turn)]) -> Game {
    let turns = turns.iter().map(|&(wait, turn)| (wait as u64, turn)).collect();
    Game::new(radius as u64, turns).expect("the judge's boards fit the engine")
}
