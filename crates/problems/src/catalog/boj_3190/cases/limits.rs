//! The greatest board, the most apples and turns, and the longest game.

use gridtick_rules::Direction::{self, Down, Right};
use gridtick_rules::{Cell, Turn};

use super::super::reader::{APPLES, SECOND, SIDE, TURNS};
use super::{Game, SCRIPT, square};
use crate::cases::{Random, Recipes, most};
use crate::snake::Timetabled;
use crate::snake::cases::{self, Player};

const MOST_SIDE: i64 = most(&SIDE);
const MOST_APPLES: i64 = most(&APPLES);
const MOST_TURNS: i64 = most(&TURNS);

pub(super) fn add(recipes: &mut Recipes) {
    let greatest = |_: &mut Random| square(MOST_SIDE);
    for wall in Direction::ALL {
        recipes.add("limit-side", SCRIPT.recipe(greatest, move |player| player.hit_wall(wall)));
    }
    for side in [16, 17, 32, 33, 64, 65, MOST_SIDE] {
        let corner = SCRIPT.recipe(move |_| square(side), |p| p.eat_beside(&[Down, Right]));
        recipes.add(format!("size-{side}"), corner);
    }
    recipes.add("limit-longest-game", SCRIPT.recipe(greatest, |player| lap_the_walls(player, 0)));
    recipes.add("limit-everything", SCRIPT.recipe(greatest, |player| lap_the_walls(player, 60)));
    let cramped = |random: &mut Random| square(random.among(3..=8));
    recipes
        .add("limit-longest-game-small", SCRIPT.recipe(cramped, |player| lap_the_walls(player, 0)));
    let late_collision = SCRIPT.recipe(greatest, hit_body_late);
    recipes.add("limit-late-bite", move |random| add_latest_turn(&late_collision(random)?));
    recipes.add("limit-longest-snake", SCRIPT.recipe(greatest, eat_every_apple));
    for uneaten_first in [true, false] {
        let longest_loop = SCRIPT.recipe(greatest, |player| {
            player.straight_percent = 85;
            player.grow_to(MOST_APPLES - 1)?;
            player.prove_length()
        });
        recipes
            .add("limit-apples", move |random| sort_apples(&longest_loop(random)?, uneaten_first));
    }
    for turn in cases::TURNS {
        let laps = move |player: &mut Player<'_>| {
            player.go_near_far_corner()?;
            player.grow_to(5)?;
            player.chase_tail(turn, |builder| builder.turn_count() < MOST_TURNS)
        };
        recipes.add("limit-turns", SCRIPT.recipe(|random| square(random.among(9..=30)), laps));
    }
    recipes.add("limit-latest-turns", turn_too_late);
}

/// No game is longer: every turn is made in a corner. On the greatest board it lasts 10000 seconds.
fn lap_the_walls(player: &mut Player<'_>, eat_percent: i64) -> Option<()> {
    run_laps(player, MOST_TURNS + 1, eat_percent)
}

fn run_laps(player: &mut Player<'_>, sides: i64, eat_percent: i64) -> Option<()> {
    let mut heading = Right;
    for _ in 0..sides {
        for _ in 0..player.builder.far_corner().col {
            player.builder.step(heading)?;
            player.maybe_eat(eat_percent);
        }
        heading = heading.turned(Turn::Right);
    }
    Some(())
}

/// The apples of the first lap decide the game, thousands of seconds later.
fn hit_body_late(player: &mut Player<'_>) -> Option<()> {
    run_laps(player, MOST_TURNS - 20, 3)?;
    player.straight_percent = 80;
    player.prove_length()
}

fn add_latest_turn(game: &Game) -> Option<Game> {
    let turns = [game.turns(), &[(most(&SECOND) as u64, Turn::Left)]].concat();
    (turns.len() as i64 <= MOST_TURNS).then_some(())?;
    Game::new(game.side(), game.apples().to_vec(), turns).ok()
}

/// A loop has an even length, so the length of 101 shows only in that a loop of 102 is safe.
fn eat_every_apple(player: &mut Player<'_>) -> Option<()> {
    player.straight_percent = 85;
    player.grow_to(MOST_APPLES + 1)?;
    player.circle_any_way(MOST_APPLES + 2)?;
    player.circle_any_way(MOST_APPLES)
}

/// Keeps a game with a full list. Its one uneaten apple goes to an end, so that the other counts.
fn sort_apples(game: &Game, uneaten_first: bool) -> Option<Game> {
    let replay = game.timetable().play();
    let eaten: Vec<Cell> = replay.meals().iter().map(|&second| replay.head(second)).collect();
    let mut apples = game.apples().to_vec();
    apples.sort_by_key(|apple| eaten.contains(apple) == uneaten_first);
    (apples.len() as i64 == MOST_APPLES).then_some(())?;
    Game::new(game.side(), apples, game.turns().to_vec()).ok()
}

/// No answer can depend on a turn after second 9900, but a program must still store them.
fn turn_too_late(random: &mut Random) -> Option<Game> {
    let seconds = most(&SECOND) - MOST_TURNS + 1..=most(&SECOND);
    let turns = seconds.map(|second| (second as u64, random.pick(&cases::TURNS))).collect();
    Game::new(random.among(2..=MOST_SIDE) as u64, Vec::new(), turns).ok()
}
