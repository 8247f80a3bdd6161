//! What a search relies on: equality, hashing and cheap previews.

use std::collections::{HashMap, HashSet};
use std::hint::black_box;

use gridtick_rules::snake::{Food, Replay, Snake, Step, TailRule, Timetable};
use gridtick_rules::{Board, Cell, Direction, Turn};

use crate::RULES;
use crate::model::Model;

fn played(mut snake: Snake, moves: &str) -> Snake {
    for letter in moves.chars() {
        assert!(!snake.step(letter.to_string().parse().unwrap()).is_fatal());
    }
    snake
}

#[test]
fn snakes_are_equal_exactly_when_their_models_are() {
    let board = Board::new(3, 3).unwrap();
    let cells = [(0, 1), (1, 1), (1, 0), (0, 0), (2, 2)].map(|(row, col)| Cell::new(row, col));
    for rule in RULES {
        for food in [Food::InOrder(cells.to_vec()), Food::AllAtOnce(cells.to_vec())] {
            let model = Model::new(board, rule, Cell::new(0, 0), food.clone());
            let mut games = vec![(Snake::new(board, rule, food), model)];
            let (mut by_snake, mut by_model) = (HashMap::new(), HashMap::new());
            for _ in 0..8 {
                let mut alive = Vec::new();
                for (game, way) in games.iter().flat_map(|it| Direction::ALL.map(|way| (it, way))) {
                    let (mut snake, mut model) = game.clone();
                    let death = Some(model.step(way)).filter(|step| step.is_fatal());
                    snake.step(way);
                    // Each map numbers the states as it meets them, so the numbers must agree.
                    let (new, state) = (by_model.len(), (model.body.clone(), model.food.clone()));
                    let number = *by_model.entry((state, death)).or_insert(new);
                    assert_eq!(*by_snake.entry(snake.clone()).or_insert(new), number);
                    alive.extend(death.is_none().then_some((snake, model)));
                }
                games = alive;
            }
            let snakes: Vec<_> = by_snake.keys().take(300).collect();
            assert!(snakes.len() > 100);
            assert!(snakes.iter().all(|a| snakes.iter().filter(|b| a == *b).count() == 1));
        }
    }
}

#[test]
fn a_long_detour_and_food_that_came_later_leave_no_trace() {
    let board = Board::new(5000, 5000).unwrap();
    let cells = vec![Cell::new(1, 1), Cell::new(9, 9), Cell::new(-1, 0), Cell::new(8, 8)];
    for food in [Food::InOrder, Food::AllAtOnce] {
        let direct = played(Snake::new(board, TailRule::TailFirst, food(cells.clone())), "RD");
        let detour = "D".repeat(3000) + &"U".repeat(3000);
        let mut late = played(Snake::new(board, TailRule::TailFirst, food(Vec::new())), &detour);
        cells.iter().for_each(|&cell| late.add_food(cell));
        assert_eq!(HashSet::from([direct, played(late, "RD")]).len(), 1);
    }
}

#[test]
fn a_timetable_and_the_same_moves_give_equal_replays() {
    let (board, apples) = (Board::new(99, 99).unwrap(), (1..9).map(|col| Cell::new(0, col)));
    let turns = [70, 71, 72, 75].map(|second| (second, Turn::Right)).to_vec();
    let timetable = Timetable::new(board, TailRule::HeadFirst, turns).unwrap();
    let leapt = timetable.with_apples(apples.clone().collect()).unwrap().play();
    let moves = [&[Direction::Right; 70][..], &[Direction::Down, Direction::Left, Direction::Up]];
    let food = Food::AllAtOnce(apples.collect());
    let stepped = Replay::of_moves(board, TailRule::HeadFirst, food, moves.concat());
    assert_eq!(HashSet::from([leapt, stepped]).len(), 1);
}

#[test]
fn previews_allocate_nothing() {
    let (board, cells) = (Board::new(200, 2).unwrap(), vec![Cell::new(0, 1), Cell::new(0, 64)]);
    for food in [Food::InOrder, Food::AllAtOnce] {
        // The next cell is in a part of the bitmap that does not exist yet.
        let snake = Snake::new(board, TailRule::HeadFirst, food(cells.clone()));
        let snake = played(snake, &"R".repeat(63));
        let allocations = allocation_counter::measure(|| {
            let steps = Direction::ALL.map(|way| black_box(&snake).preview(way));
            assert!(matches!(steps, [Step::Died(_), Step::Ate, Step::Moved, Step::Died(_)]));
        });
        assert_eq!(allocations.count_total, 0);
    }
}
