//! The cases of boj-3190.

mod limits;

use gridtick_rules::Turn::{self, Left as L, Right as D};
use gridtick_rules::snake::TailRule;
use gridtick_rules::{Cell, Direction};

use super::Game;
use super::reader::{APPLES, SECOND, SIDE, TURNS};
use crate::cases::{Recipes, most};
use crate::snake::Timetabled;
use crate::snake::cases::{self, BuilderRules, Player, Script, word};

static SCRIPT: Script<Game> = Script {
    rules: BuilderRules {
        tail: TailRule::HeadFirst,
        timetabled: true,
        most_meals: most(&APPLES),
        most_turns: most(&TURNS),
        most_moves: most(&SECOND),
    },
    small: &[
        ("small", |random| square(random.among(3..=5))),
        ("medium", |random| square(random.among(6..=10))),
    ],
    far: |random| square(random.among(90..=most(&SIDE))),
    finish,
};

pub(super) fn recipes() -> Recipes {
    let mut recipes = SCRIPT.recipes();
    add_samples(&mut recipes);
    add_tiny(&mut recipes);
    add_turns(&mut recipes);
    for side in [3, 4, 5, 10] {
        recipes.add("full-board", SCRIPT.recipe(move |_| square(side), |p| p.fill_board()));
    }
    limits::add(&mut recipes);
    recipes
}

fn add_samples(recipes: &mut Recipes) {
    recipes.add_fixed("sample", game(6, &[[3, 4], [2, 5], [5, 3]], &[(3, D), (15, L), (17, D)]));
    let turns = [(8, D), (10, D), (11, D), (13, L)];
    recipes.add_fixed("sample", game(10, &[[1, 2], [1, 3], [1, 4], [1, 5]], &turns));
    recipes.add_fixed("sample", game(10, &[[1, 5], [1, 3], [1, 2], [1, 6], [1, 7]], &turns));
}

fn add_tiny(recipes: &mut Recipes) {
    let lap = [(1, D), (2, D), (3, D)];
    for turns in [&[(1, L)], &[(2, D)], &lap[..1], &lap[..2], &lap, &[(1, D), (2, L)]] {
        recipes.add_fixed("tiny", game(2, &[], turns));
    }
    let apples = [[1, 2], [2, 2], [2, 1]];
    recipes.add_fixed("tiny", game(2, &apples[..1], &lap[..1]));
    recipes.add_fixed("tiny", game(2, &apples[..2], &lap));
    recipes.add_fixed("tiny", game(2, &apples, &lap));
    recipes.add_fixed("tiny", game(3, &apples[..2], &[(2, D), (3, D), (4, D), (5, D)]));
    recipes.add_fixed("tiny-latest-turn", game(2, &[], &[(most(&SECOND) as u64, D)]));
}

/// What comes after the last turn: a meal that decides the game, and a run from each kind of turn.
fn add_turns(recipes: &mut Recipes) {
    let late_meal = SCRIPT.recipe(|_| square(8), |player| player.eat_and_hit_body(Direction::Left));
    recipes.add("turn-none-left-at-meal", move |random| {
        late_meal(random).filter(|game| {
            let last_turn = game.turns().last().map(|&(second, _)| second);
            last_turn < Some(game.ending().time)
        })
    });
    for heading in Direction::ALL {
        for turn in cases::TURNS {
            let aim = format!("turn-{}-to-{}", word(heading), word(heading.turned(turn)));
            SCRIPT.near_and_far(recipes, &aim, move |player| {
                player.go_near_far_corner()?;
                player.attempt(|player| {
                    player.wander(3, 30)?;
                    player.follow([heading, heading.turned(turn)])
                })
            });
        }
    }
}

/// Lets the snake die. Some games get apples that are never eaten, and some get turns that come
/// too late, the first of them often in the very second of the death.
fn finish(player: &mut Player<'_>) -> Option<Game> {
    player.builder.run_out()?;
    let mut apples = player.builder.eaten();
    for _ in 0..player.random.among(-3..=4) {
        apples.extend(player.decoy().filter(|decoy| !apples.contains(decoy)));
    }
    apples.truncate(most(&APPLES) as usize);
    player.random.shuffle(&mut apples);

    let mut turns = player.builder.turns();
    let mut second = player.builder.time();
    for _ in 0..player.random.among(if turns.is_empty() { 1..=2 } else { -2..=2 }) {
        second += player.random.any_size(0..=6);
        turns.push((second as u64, player.random.pick(&cases::TURNS)));
        second += 1;
    }
    turns.retain(|&(second, _)| SECOND.judge.contains(&second));
    turns.truncate(most(&TURNS) as usize);
    Game::new(player.builder.board().width(), apples, turns).ok()
}

fn square(side: i64) -> (i64, i64) {
    (side, side)
}

/// A game whose apples count from 1, as the judge writes them.
fn game(side: u64, apples: &[[i64; 2]], turns: &[(u64, Turn)]) -> Game {
    let apples = apples.iter().map(|&[row, col]| Cell::new(row - 1, col - 1)).collect();
    Game::new(side, apples, turns.to_vec()).expect("a fixed case makes sense")
}
