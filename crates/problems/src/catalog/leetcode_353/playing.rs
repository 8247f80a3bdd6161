//! leetcode-353 as a game to play.

use gridtick_rules::snake::TailRule;
use gridtick_rules::{Board, Cell, Direction};

use super::{Game, Leetcode353};
use crate::Scenario;
use crate::snake::playing::{FoodMode, PlayRules, Playable};

impl Playable for Leetcode353 {
    fn rules(&self) -> PlayRules {
        PlayRules {
            tail: TailRule::TailFirst,
            food_mode: FoodMode::OneAtATime,
            square: false,
            starts_right: false,
            usual_size: [24, 15],
        }
    }

    fn record(&self, board: Board, food: &[Cell], moves: &[Direction]) -> Box<dyn Scenario> {
        Box::new(Game::new(board, food.to_vec(), moves.to_vec()))
    }
}
