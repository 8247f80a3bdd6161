//! A snake that a person steers, under a problem's rules.

mod round;
mod session;
#[cfg(test)]
mod tests;

use gridtick_rules::snake::TailRule;
use gridtick_rules::{Board, Cell, Direction};

use crate::Scenario;
pub use round::{Round, RoundEnd, UnplayableBoard};
pub use session::{Phase, Session};

/// A problem that `play` offers.
pub trait Playable: Sync {
    /// How its game differs from the others.
    fn rules(&self) -> PlayRules;

    /// The input in which `food` appears and the snake makes `moves`, which keep to the rules and
    /// never reverse.
    fn record(&self, board: Board, food: &[Cell], moves: &[Direction]) -> Box<dyn Scenario>;
}

/// How a problem's game is set up.
#[derive(Clone, Copy, Debug)]
pub struct PlayRules {
    /// When the tail moves.
    pub tail: TailRule,
    /// How food appears.
    pub food_mode: FoodMode,
    /// Whether the problem has square boards only.
    pub square: bool,
    /// Whether the first move is always to the right.
    pub starts_right: bool,
    /// A width and a height that both screens show whole in an 80x24 terminal.
    pub usual_size: [u16; 2],
}

/// How food appears, which also decides what wins.
#[derive(Clone, Copy, Debug)]
pub enum FoodMode {
    /// A piece at a time, until the snake fills the board.
    OneAtATime,
    /// All at the start, until it is all eaten.
    AllAtOnce {
        /// The most pieces that the problem allows.
        most: u64,
    },
}
