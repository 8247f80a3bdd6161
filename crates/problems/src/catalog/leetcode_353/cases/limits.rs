//! The greatest boards, the most food and the most moves.

use std::iter::repeat_n;

use gridtick_rules::Direction::{self, Down, Right};
use gridtick_rules::{Cell, Turn};

use super::super::reader::{FOODS, MOVES, SIDE};
use super::{Game, SCRIPT, game};
use crate::cases::{Random, Recipes, most};
use crate::snake::cases::{Player, board};

const MOST_SIDE: i64 = most(&SIDE);
const MOST_FOODS: i64 = most(&FOODS);
const MOST_MOVES: i64 = most(&MOVES);

pub(super) fn add(recipes: &mut Recipes) {
    let greatest = |_: &mut Random| (MOST_SIDE, MOST_SIDE);
    recipes.add("limit-board-short-game", SCRIPT.recipe(greatest, |player| player.prove_length()));
    // Counted row by row, the food's cell is 2^16 after (0,2), which the head crosses.
    recipes.add_fixed("limit-board-far-food", game(MOST_SIDE, MOST_SIDE, &[[6, 5538]], "RRR"));
    recipes.add_heavy("limit-board", SCRIPT.recipe(greatest, play_in_the_middle));
    let wide = |random: &mut Random| (MOST_SIDE, random.among(1..=3));
    let tall = |random: &mut Random| (random.among(1..=3), MOST_SIDE);
    recipes.add_heavy("limit-width", SCRIPT.recipe(wide, |player| cross(player, Right)));
    recipes.add_heavy("limit-height", SCRIPT.recipe(tall, |player| cross(player, Down)));
    let roomy = |random: &mut Random| (random.among(20..=40), random.among(20..=40));
    recipes.add_heavy("limit-moves", SCRIPT.recipe(roomy, eat_on_the_last_move));
    recipes.add(
        "limit-food",
        SCRIPT.recipe(roomy, |player| {
            player.grow_to(MOST_FOODS - 1)?;
            player.prove_length()
        }),
    );
    recipes.add("limit-food-gone", SCRIPT.recipe(roomy, outlive_the_food));
    for side in (4..=12).map(|power| (1 << power) + 1) {
        let recipe = SCRIPT.recipe(move |_| (side, side), |p| p.eat_beside(&[Down, Right]));
        let add = if side > 1000 { Recipes::add_heavy } else { Recipes::add };
        add(recipes, format!("size-{side}"), recipe);
    }
    for heading in [Right, Down] {
        recipes.add_fixed("limit-passing-food", pass_food(heading));
    }
}

fn play_in_the_middle(player: &mut Player<'_>) -> Option<()> {
    let row = player.random.among(4200..=5400);
    player.travel(Cell::new(row, 9600 - row), 0)?;
    player.attempt(|player| player.grow_to(MOST_FOODS - 1))?;
    player.prove_length()
}

/// Eats all the food on the way to the far wall, the last piece beside it, and hits the wall with
/// the last move that the judge allows.
fn cross(player: &mut Player<'_>, heading: Direction) -> Option<()> {
    for cells_left in (1..MOST_SIDE).rev() {
        player.builder.step(heading)?;
        if player.random.among(1..=cells_left) < MOST_FOODS - player.builder.score()
            || cells_left == 1
        {
            player.builder.eat()?;
        }
    }
    player.builder.crash(heading)
}

fn eat_on_the_last_move(player: &mut Player<'_>) -> Option<()> {
    player.grow_to(MOST_FOODS - 1)?;
    player.chase_tail(Turn::Right, |builder| builder.time() < MOST_MOVES - 3)?;
    player.attempt(|player| {
        player.wander(3, 0)?;
        player.builder.eat()
    })
}

/// Goes back to the cells that a program might take for a 51st food.
fn outlive_the_food(player: &mut Player<'_>) -> Option<()> {
    player.grow_to(MOST_FOODS)?;
    let eaten = player.builder.eaten();
    [eaten[0], Cell::new(0, 0), eaten[eaten.len() - 1]].into_iter().try_for_each(|cell| {
        player.attempt(|player| {
            player.wander(20, 0)?;
            player.travel(cell, 0)
        })
    })
}

/// A long run beside food on the next line, which a key such as `row * 1000 + col` would eat.
fn pass_food(heading: Direction) -> Game {
    let (board, food) = match heading {
        Right => (board(MOST_SIDE, 2), Cell::new(1, 0)),
        _ => (board(2, MOST_SIDE), Cell::new(0, 1)),
    };
    Game::new(board, vec![food], repeat_n(heading, MOST_SIDE as usize).collect())
}
