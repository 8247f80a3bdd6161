//! The cases of leetcode-353.

mod limits;

use gridtick_rules::Direction::{self, Down, Left, Right, Up};
use gridtick_rules::snake::TailRule;
use gridtick_rules::{Cell, Turn};

use super::Game;
use super::reader::{FOODS, MOVES};
use crate::cases::{Recipes, most};
use crate::snake::cases::{BuilderRules, Player, Script, board, word};

static SCRIPT: Script<Game> = Script {
    rules: BuilderRules {
        tail: TailRule::TailFirst,
        timetabled: false,
        most_meals: most(&FOODS),
        most_turns: most(&MOVES),
        most_moves: most(&MOVES),
    },
    small: &[
        ("wide", |random| (random.among(6..=10), random.among(3..=5))),
        ("tall", |random| (random.among(3..=5), random.among(6..=10))),
    ],
    // Java shares the boxes of numbers up to 127, and Python up to 256.
    far: |random| (random.among(285..=340), random.among(285..=340)),
    finish,
};

pub(super) fn recipes() -> Recipes {
    let mut recipes = SCRIPT.recipes();
    recipes.add_fixed("sample", game(3, 2, &[[1, 2], [0, 1]], "RDRULU"));
    add_tiny(&mut recipes);
    add_reversals(&mut recipes);
    add_food_order(&mut recipes);
    add_cramped(&mut recipes);
    limits::add(&mut recipes);
    recipes
}

fn add_tiny(recipes: &mut Recipes) {
    recipes.add_fixed("tiny-no-moves", game(2, 1, &[[0, 1]], ""));
    for moves in ["U", "R", "D", "L", "RR", "RLR"] {
        recipes.add_fixed("tiny", game(2, 1, &[[0, 1]], moves));
    }
    for moves in ["R", "DD", "DUD"] {
        recipes.add_fixed("tiny", game(1, 2, &[[1, 0]], moves));
    }
    recipes.add_fixed("tiny", game(3, 1, &[[0, 1], [0, 2]], "RRL"));
    recipes.add_fixed("tiny", game(3, 1, &[[0, 2], [0, 0]], "RRLL"));
    recipes.add_fixed("tiny", game(2, 2, &[[1, 1], [0, 0]], "DRUL"));
}

/// Turning back is safe at lengths 1 and 2, and fatal at 3.
fn add_reversals(recipes: &mut Recipes) {
    for heading in Direction::ALL {
        let aim = format!("reverse-{}", word(heading));
        SCRIPT.near_and_far(recipes, &aim, move |player| {
            player.go_near_far_corner()?;
            (0..=2).try_for_each(|reach| {
                player.attempt(|player| {
                    player.grow_to(reach)?;
                    player.circle(2, heading, Turn::Left)
                })
            })
        });
    }
}

fn add_food_order(recipes: &mut Recipes) {
    SCRIPT.near_and_far(recipes, "return-to-eat-again", |player| player.return_to_meal(true));
    SCRIPT.near_and_far(recipes, "return-to-later-food", |player| {
        player.go_near_far_corner()?;
        let (crossed, moves) = (player.builder.head(), player.random.among(3..=6));
        player.wander(moves, 0)?;
        player.builder.eat()?;
        player.travel(crossed, 0)?;
        player.builder.eat()?;
        player.prove_length()
    });
    SCRIPT.near_and_far(recipes, "eat-behind-tail", |player| {
        player.go_near_far_corner()?;
        player.grow_to(2)?;
        // The second food appears on the cell that the tail has only just left.
        let heading = player.random.pick(&Direction::ALL);
        let lap = player.rectangle(6, heading, Turn::Right);
        player.follow(lap[..4].iter().copied())?;
        player.builder.eat()?;
        player.follow(lap[4..].iter().copied())?;
        player.builder.eat()?;
        player.prove_length()
    });
    // Passes (1,11) while the food is on (11,1): their digits read the same.
    let moves = ["D", &"R".repeat(11), &"D".repeat(10), &"L".repeat(10)].concat();
    recipes.add_fixed("eat-look-alike", game(12, 12, &[[11, 1]], &moves));
    for (shape, size) in SCRIPT.small {
        recipes.add(
            format!("eat-top-left-{shape}"),
            SCRIPT.recipe(size, |p| p.eat_beside(&[Up, Left])),
        );
    }
    let from_the_right = |player: &mut Player<'_>| player.meet_tail_on_start(Left, Turn::Left);
    recipes.add("start-tail", SCRIPT.recipe(SCRIPT.small[0].1, from_the_right));
    // A corner has two neighbours, so the head can hit the body there only by reversing.
    let hit_body_there = |player: &mut Player<'_>| {
        player.return_to_start()?;
        player.circle_any_way(2)
    };
    recipes.add("start-bitten", SCRIPT.recipe(SCRIPT.small[1].1, hit_body_there));
}

fn add_cramped(recipes: &mut Recipes) {
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (1, 5), (5, 10), (17, 3)] {
        recipes.add("full-board", SCRIPT.recipe(move |_| (width, height), |p| p.fill_board()));
    }
    for wall in [Up, Right, Down, Left] {
        let scene = move |player: &mut Player<'_>| player.hit_wall(wall);
        let aim = |shape| format!("wall-{}-{shape}", word(wall));
        recipes.add(aim("one-row"), SCRIPT.recipe(|random| (random.among(3..=9), 1), scene));
        recipes.add(aim("one-column"), SCRIPT.recipe(|random| (1, random.among(3..=9)), scene));
    }
}

/// Half of the games run out of food. The others have more: a piece that is never reached, and
/// behind it pieces that never appear, on cells that the head crosses.
fn finish(player: &mut Player<'_>) -> Option<Game> {
    let mut food = player.builder.eaten();
    if food.is_empty() || player.random.percent(50) {
        food.extend(player.decoy());
    }
    if food.len() as i64 > player.builder.score() {
        for _ in 0..player.random.among(0..=2) {
            let second = player.random.among(0..=player.builder.time() - 1);
            food.push(player.builder.cell_at(second));
        }
    }
    food.truncate(most(&FOODS) as usize);
    (!food.is_empty()).then(|| Game::new(player.builder.board(), food, player.builder.moves()))
}

fn game(width: i64, height: i64, food: &[[i64; 2]], moves: &str) -> Game {
    let food = food.iter().map(|&[row, col]| Cell::new(row, col)).collect();
    let direction = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter);
    Game::new(board(width, height), food, moves.chars().filter_map(direction).collect())
}
