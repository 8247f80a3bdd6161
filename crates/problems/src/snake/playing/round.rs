//! One game in progress.

use gridtick_messages::error_text;
use gridtick_rules::snake::{Food, Snake, Step};
use gridtick_rules::{Board, Cell, Direction};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::{FoodMode, Playable};
use crate::Scenario;
use crate::frame::{BoardInfo, Content, Frame, Layer, Tile, Window, paint};
use crate::snake::look::{FOOD, SNAKE};

const SIDES: std::ops::RangeInclusive<u16> = 2..=100;
/// Where all food appears at the start, one cell in this many gets a piece.
const CELLS_PER_FOOD: u64 = 10;

/// One game, from its first move to its last.
pub struct Round {
    game: &'static dyn Playable,
    snake: Snake,
    seed: u64,
    random: Xoshiro256PlusPlus,
    /// Every piece that has appeared, in order.
    food: Vec<Cell>,
    moves: Vec<Direction>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    /// There is nothing left to eat.
    Won,
    /// The snake died.
    Lost,
}

/// Why a board cannot be played on.
#[derive(Debug, thiserror::Error)]
pub enum UnplayableBoard {
    /// It is too small to turn on, or too large for any terminal.
    #[error("{}", error_text!("play-side-range", least = SIDES.start(), most = SIDES.end()))]
    Side,
    /// The problem's input could not describe it.
    #[error("{}", error_text!("play-square"))]
    NotSquare,
}

impl Round {
    /// A game before its first move. The same seed and moves give the same food.
    pub fn new(
        game: &'static dyn Playable,
        [width, height]: [u16; 2],
        seed: u64,
    ) -> Result<Self, UnplayableBoard> {
        let rules = game.rules();
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(UnplayableBoard::Side);
        }
        if rules.square && width != height {
            return Err(UnplayableBoard::NotSquare);
        }
        let board = Board::new(width.into(), height.into()).map_err(|_| UnplayableBoard::Side)?;
        let (food, pieces) = match rules.food_mode {
            FoodMode::OneAtATime => (Food::InOrder(Vec::new()), 1),
            FoodMode::AllAtOnce { most } => {
                let pieces = board.width() * board.height() / CELLS_PER_FOOD;
                (Food::AllAtOnce(Vec::new()), pieces.clamp(1, most))
            }
        };
        let snake = Snake::new(board, rules.tail, food);
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut round = Self { game, snake, seed, random, food: Vec::new(), moves: Vec::new() };
        (0..pieces).for_each(|_| round.add_food());
        Ok(round)
    }

    /// Moves towards `direction`, or straight on where that would be a reverse or a turn that
    /// the rules forbid. It does nothing once the game is over.
    pub fn step(&mut self, direction: Direction) {
        if self.end().is_some() {
            return;
        }
        let is_allowed = self.may_turn() && direction != self.heading().opposite();
        let direction = if is_allowed { direction } else { self.heading() };
        self.moves.push(direction);
        let ate = self.snake.step(direction) == Step::Ate;
        if ate && matches!(self.game.rules().food_mode, FoodMode::OneAtATime) {
            self.add_food();
        }
    }

    /// Puts a piece of food on an empty cell, if one is left.
    fn add_food(&mut self) {
        let cells = (0..).zip(self.tiles());
        let empty: Vec<i64> =
            cells.filter(|(_, tile)| tile.figure.is_none()).map(|(at, _)| at).collect();
        if !empty.is_empty() {
            let at = empty[(self.random.next_u64() % empty.len() as u64) as usize];
            let width = self.board().width() as i64;
            let cell = Cell::new(at / width, at % width);
            self.food.push(cell);
            self.snake.add_food(cell);
        }
    }

    /// The way that the snake last moved; at the start, right.
    pub fn heading(&self) -> Direction {
        self.moves.last().copied().unwrap_or(Direction::Right)
    }

    /// Whether the next move may differ from the heading.
    pub fn may_turn(&self) -> bool {
        !(self.moves.is_empty() && self.game.rules().starts_right)
    }

    /// How it ended, if it has.
    pub fn end(&self) -> Option<RoundEnd> {
        match self.snake.death() {
            Some(_) => Some(RoundEnd::Lost),
            None => (self.score() == self.winning_score()).then_some(RoundEnd::Won),
        }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.snake.board()
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves so far, the fatal one included.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The pieces of food eaten.
    pub fn score(&self) -> u64 {
        self.snake.score()
    }

    /// The score that wins.
    pub fn winning_score(&self) -> u64 {
        match self.game.rules().food_mode {
            FoodMode::OneAtATime => self.board().width() * self.board().height() - 1,
            FoodMode::AllAtOnce { .. } => self.food.len() as u64,
        }
    }

    /// The cell that the head died trying to enter.
    pub fn fatal_cell(&self) -> Option<Cell> {
        self.snake.death().map(|death| death.cell())
    }

    /// The whole board, row by row.
    pub fn tiles(&self) -> Vec<Tile> {
        let (rows, cols) = (self.board().height() as usize, self.board().width() as usize);
        let layers = [
            Layer::new("food", Content::Set(self.snake.food().collect()), FOOD.mark(0)),
            Layer::new(
                "snake",
                Content::Chain(self.snake.body().collect()),
                SNAKE.mark(0).facing(self.heading()),
            ),
        ];
        paint(&layers, Window { corner: Cell::default(), rows, cols })
    }

    /// The game so far, as an input of its problem.
    pub fn recording(&self) -> Box<dyn Scenario> {
        self.game.record(self.board(), &self.food, &self.moves)
    }

    /// What the last move did.
    pub fn last_frame(&self) -> (BoardInfo, Frame) {
        let recording = self.recording();
        let playback = recording.playback();
        let window = Window::around(playback.board_info(), self.snake.head(), 1, 1);
        (*playback.board_info(), playback.frame(self.moves.len() as u64, window))
    }
}
