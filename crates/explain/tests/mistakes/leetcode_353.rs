//! A list of cells, the tail first.

use crate::{Abort, BAD_INDEX, Limit, Output, Slips, letters, numbers};

type Cell = (i64, i64);

struct Game {
    width: i64,
    height: i64,
    food: Vec<Cell>,
    head: Cell,
    snake: Vec<Cell>,
    score: i64,
    slips: Slips,
}

fn run(input: &str, slips: Slips) -> Output {
    let arguments = input.lines().nth(1).unwrap();
    let [width, height, ref food @ ..] = numbers(arguments)[..] else { panic!("{input}") };
    if slips.has("whole-board-allocated") && width * height > 80_000_000 {
        return Err(Abort::Exceeds(Limit::Memory));
    }
    let (width, height) =
        if slips.has("width-height-swapped") { (height, width) } else { (width, height) };
    let row = usize::from(slips.has("row-column-swapped"));
    let mut food: Vec<_> = food.chunks(2).map(|pair| (pair[row], pair[1 - row])).collect();
    if slips.has("food-from-the-end") {
        food.reverse();
    }
    let mut game = Game { width, height, food, head: (0, 0), snake: vec![(0, 0)], score: 0, slips };
    let (mut prints, mut answers) = (String::new(), "[null".to_owned());
    for letter in letters(arguments) {
        answers += &format!(",{}", game.step(letter)?);
        if slips.has("extra-output") {
            prints += &format!("head {:?}\n", game.head);
        }
    }
    Ok(prints + &answers + "]")
}

impl Game {
    fn step(&mut self, letter: char) -> Result<i64, Abort> {
        let slips = self.slips;
        let has = |slip| slips.has(slip);
        if !has("stuck-after-last-food.frozen") {
            self.head = self.snake[self.snake.len() - 1];
        }
        let down = if has("up-and-down-swapped") { -1 } else { 1 };
        self.head.0 += down * (i64::from(letter == 'D') - i64::from(letter == 'U'));
        self.head.1 += i64::from(letter == 'R') - i64::from(letter == 'L');
        let (row, col) = self.head;
        let width = self.width + i64::from(has("right-wall-too-far"));
        if !(0..self.height).contains(&row) || !(0..width).contains(&col) || self.hits_body() {
            return Ok(-1);
        }
        if self.food.is_empty()
            && (has("stuck-after-last-food.frozen") || has("stuck-after-last-food.head"))
        {
            return Ok(self.score);
        }
        self.snake.push((row, if has("columns-in-a-byte") { col & 255 } else { col }));
        if self.food.is_empty() && has("stuck-after-last-food") {
            return Ok(self.score);
        }
        if self.food.is_empty() && has("crashes-without-food") {
            return Err(BAD_INDEX);
        }
        match self.food.iter().position(|&food| food == self.head) {
            Some(index) if index == 0 || has("food-in-any-order") => {
                self.food.remove(index);
                self.score += 1;
            }
            _ => drop(self.snake.remove(0)),
        }
        if has("body-of-eight-at-most") && self.snake.len() > 8 {
            self.snake.remove(0);
        }
        Ok(self.score)
    }

    fn hits_body(&self) -> bool {
        let has = |slip| self.slips.has(slip);
        let is_boxed = has("boxed-compare") && self.head.0.max(self.head.1) > 127;
        let first = usize::from(!has("tail-still-there") && !is_boxed);
        let end = self.snake.len().saturating_sub(if has("neck-is-not-tested") { 2 } else { 0 });
        let stride = if has("cells-share-a-key") { self.height } else { 1 << 20 };
        let key = |(row, col): Cell| row * stride + col;
        !has("no-self-collision")
            && (first..end).any(|index| key(self.snake[index]) == key(self.head))
    }
}

programs! {
    "leetcode-353";
    named {
        boxed_compare: "boxed-compare", "WA", &format!("129,1,[[0,1]] {}LR", "R".repeat(128));
        extra_output: "extra-output", "WA", "2,1,[[0,1]] R";
        food_in_any_order_and_tail_still_there: "food-in-any-order+tail-still-there", "WA", "2,1,[[0,1]] RL";
        food_in_any_order: "food-in-any-order", "WA", "3,1,[[0,2],[0,1]] R";
        no_self_collision: "no-self-collision", "WA", "3,1,[[0,1],[0,2]] RRL";
        stuck_after_last_food: "stuck-after-last-food", "WA", "2,1,[[0,1]] RLR";
        tail_still_there_and_width_height_swapped: "tail-still-there+width-height-swapped", "WA", "2,1,[[0,1]] R";
        tail_still_there: "tail-still-there", "WA", "2,1,[[0,1]] RL";
        whole_board_allocated: "whole-board-allocated", "MLE", "10000,10000,[[0,1]] R";
        width_height_swapped: "width-height-swapped", "WA", "2,1,[[0,1]] R";
        row_column_swapped: "row-column-swapped", "WA", "2,1,[[0,1]] R";
        stuck_with_a_frozen_body: "stuck-after-last-food.frozen", "WA", "2,1,[[0,1]] RLR";
        stuck_with_a_frozen_head: "stuck-after-last-food.head", "WA", "2,1,[[0,1]] RLL";
        prints_and_tail_still_there: "extra-output+tail-still-there", "WA", "2,1,[[0,1]] RL";
    }
    unlisted {
        body_of_eight_at_most: "body-of-eight-at-most", "WA", "4,3,[[0,1],[0,2],[0,3],[1,3],[2,3],[2,2],[2,1],[1,1]] RRRDDLLUU";
        cells_share_a_key: "cells-share-a-key", "WA", "3,2,[[0,1],[0,2],[1,1]] RRDLL";
        columns_in_a_byte: "columns-in-a-byte", "WA", &format!("257,1,[[0,1]] {}L", "R".repeat(256));
        crashes_without_food: "crashes-without-food", "RE", "2,1,[[0,1]] RL";
        food_from_the_end: "food-from-the-end", "WA", "3,1,[[0,2],[0,1]] R";
        neck_is_not_tested: "neck-is-not-tested", "WA", "3,1,[[0,1],[0,2]] RRL";
        right_wall_too_far: "right-wall-too-far", "WA", "1,2,[[1,0]] R";
        up_and_down_swapped: "up-and-down-swapped", "WA", "1,2,[[1,0]] D";
    }
}
