//! A bot that takes the shortest safe path to each piece of food. It prints its game as an input of
//! LeetCode 353:
//!
//! ```sh
//! cargo run -p gridtick-rules --example bot | gridtick render -o bot.gif
//! ```

use std::collections::{HashSet, VecDeque};

use gridtick_rules::snake::{Food, Recording, Snake, TailRule};
use gridtick_rules::{Board, Cell, Direction, Error};

fn main() -> Result<(), Error> {
    print!("{}", play()?.judge_input()?);
    Ok(())
}

pub(crate) fn play() -> Result<Recording, Error> {
    let board = Board::new(12, 9)?;
    let mut game = Recording::new(board, TailRule::TailFirst, Food::InOrder(Vec::new()));
    // Scattered cells, the same in every run. Food may not appear on the snake.
    let mut cells = (1..).map(|index| index * 41 % 108).map(|at| Cell::new(at / 12, at % 12));
    while game.snake().score() < 25 {
        let food = cells.find(|&cell| !game.snake().occupies(cell)).expect("the board has room");
        game.add_food(food);
        let Some(path) = shortest_path(game.snake(), food) else { break };
        for direction in path {
            game.step(direction);
        }
    }
    Ok(game)
}

/// A breadth-first search. It keeps one snake for each cell that the head can reach.
fn shortest_path(start: &Snake, food: Cell) -> Option<Vec<Direction>> {
    let mut seen = HashSet::from([start.head()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((snake, path)) = queue.pop_front() {
        if snake.head() == food {
            return Some(path);
        }
        for direction in Direction::ALL {
            let is_safe = !snake.preview(direction).is_fatal();
            if is_safe && seen.insert(snake.head().neighbour(direction)) {
                let mut next = snake.clone();
                next.step(direction);
                queue.push_back((next, [&path[..], &[direction]].concat()));
            }
        }
    }
    None
}
