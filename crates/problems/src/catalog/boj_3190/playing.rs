//! boj-3190 as a game to play.

use gridtick_rules::snake::TailRule;
use gridtick_rules::{Board, Cell, Direction, Turn};

use super::{Boj3190, Game};
use crate::Scenario;
use crate::snake::playing::{FoodMode, PlayRules, Playable};

impl Playable for Boj3190 {
    fn rules(&self) -> PlayRules {
        PlayRules {
            tail: TailRule::HeadFirst,
            food_mode: FoodMode::AllAtOnce { most: 100 },
            square: true,
            starts_right: true,
            usual_size: [15, 15],
        }
    }

    fn record(&self, board: Board, apples: &[Cell], moves: &[Direction]) -> Box<dyn Scenario> {
        // A turn belongs to the second before the move that shows it.
        let turns = (1..).zip(moves.windows(2)).filter_map(|(second, pair)| {
            let turn =
                [Turn::Left, Turn::Right].into_iter().find(|turn| pair[0].turned(*turn) == pair[1]);
            Some((second, turn?))
        });
        let game = Game::new(board.width(), apples.to_vec(), turns.collect());
        Box::new(game.expect("the apples are on the board, and the seconds rise"))
    }
}
