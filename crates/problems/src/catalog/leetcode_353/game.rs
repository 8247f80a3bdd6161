//! One game of leetcode-353.

use std::io::{self, Write};

use gridtick_rules::snake::{Death, Food, Replay, Snake, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction};

use crate::frame::{BoardInfo, FoodKind, Numbering, Pieces, Playback, TimeUnit};
use crate::snake::{self, SnakePlayback};
use crate::{Ending, Scenario};

const RULE: TailRule = TailRule::TailFirst;
const NUMBERING: Numbering = Numbering::RowCol { first: 0 };
/// The bytes printed at a time.
const PIECE: usize = 128 << 10;

/// One game of leetcode-353, played out.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    food: Vec<Cell>,
    moves: Vec<Direction>,
    /// The index of each move that eats.
    meals: Vec<usize>,
    /// The index of the fatal move.
    pub(super) death: Option<(usize, Death)>,
    /// The index of each food that appears on the snake.
    pub(super) covered_food: Vec<usize>,
}

impl Game {
    /// Plays `moves` on `board`, where `food` appears in order.
    pub fn new(board: Board, food: Vec<Cell>, moves: Vec<Direction>) -> Self {
        let mut snake = Snake::new(board, RULE, Food::InOrder(food.clone()));
        let (mut meals, mut death, mut covered_food) = (Vec::new(), None, Vec::new());
        let mut serve = |snake: &Snake, index: usize| {
            if food.get(index).is_some_and(|&cell| snake.occupies(cell)) {
                covered_food.push(index);
            }
        };
        serve(&snake, 0);
        for (index, &direction) in moves.iter().enumerate() {
            match snake.step(direction) {
                Step::Moved => {}
                Step::Ate => {
                    meals.push(index);
                    serve(&snake, meals.len());
                }
                Step::Died(how) => {
                    death = Some((index, how));
                    break;
                }
            }
        }
        Self { board, food, moves, meals, death, covered_food }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The food, in the order that it appears.
    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    /// Every move, those after a fatal one too.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// Each answer, with the number of moves in a row that get it.
    fn runs(&self) -> impl Iterator<Item = (i64, usize)> {
        let alive = self.death.map_or(self.moves.len(), |(index, _)| index);
        let starts = [0].into_iter().chain(self.meals.iter().copied());
        let ends = self.meals.iter().copied().chain([alive]);
        let scores = (0..).zip(starts.zip(ends).map(|(start, end)| end - start));
        scores.chain([(-1, self.moves.len() - alive)]).filter(|&(_, count)| count > 0)
    }

    /// Writes the answers with a comma between each two.
    fn write_scores(&self, out: &mut dyn Write) -> io::Result<()> {
        let (mut piece, mut digits) = (Vec::new(), itoa::Buffer::new());
        // The first comma is left out.
        let mut skip = 1;
        for (score, mut count) in self.runs() {
            let score = digits.format(score).as_bytes();
            while count > 0 {
                let (start, width) = (piece.len(), score.len() + 1);
                let now = count.min((PIECE - start).div_ceil(width));
                piece.push(b',');
                piece.extend_from_slice(score);
                while piece.len() < start + now * width {
                    let more = (piece.len() - start).min(start + now * width - piece.len());
                    piece.extend_from_within(start..start + more);
                }
                count -= now;
                if piece.len() >= PIECE {
                    out.write_all(&piece[std::mem::take(&mut skip)..])?;
                    piece.clear();
                }
            }
        }
        out.write_all(piece.get(skip..).unwrap_or_default())
    }
}

impl Scenario for Game {
    fn write_input(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, r#"["SnakeGame""#)?;
        self.moves.iter().try_for_each(|_| write!(out, r#","move""#))?;
        write!(out, "]\n[[{},{},[", self.board.width(), self.board.height())?;
        for (index, Cell { row, col }) in self.food.iter().enumerate() {
            write!(out, "{}[{row},{col}]", if index == 0 { "" } else { "," })?;
        }
        write!(out, "]]")?;
        self.moves
            .iter()
            .try_for_each(|direction| write!(out, r#",["{}"]"#, direction.letter()))?;
        writeln!(out, "]")
    }

    fn write_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "[null{}", if self.moves.is_empty() { "" } else { "," })?;
        self.write_scores(out)?;
        writeln!(out, "]")
    }

    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "[")?;
        self.write_scores(out)?;
        write!(out, "]")
    }

    fn ending(&self) -> Option<Ending> {
        self.death.map(|(index, death)| snake::ending(index as u64 + 1, death, NUMBERING))
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        let (rows, cols) = (self.board.height(), self.board.width());
        let board_info = BoardInfo {
            rows,
            cols,
            numbering: NUMBERING,
            pieces: Pieces::Snake { food: Some(FoodKind::Food) },
            unit: TimeUnit::Move,
        };
        let food = Food::InOrder(self.food.clone());
        let replay = Replay::of_moves(self.board, RULE, food, self.moves.iter().copied());
        Box::new(SnakePlayback::steered(board_info, RULE, replay, &self.food))
    }
}
