//! One game of leetcode-353.

use std::io::{self, Write};

use gridtick_rules::snake::{Death, Food, Replay, Snake, Step, TailRule};
use gridtick_rules::{Board, Cell, Direction};

use crate::Scenario;
use crate::frame::{BoardInfo, Look, Numbering, Playback, TimeUnit};
use crate::mistakes::Model;
use crate::snake::look::{BODY_ENTRY, CRASH_ENTRY, FOOD, HEAD_ENTRY, TAIL_ENTRY, look};
use crate::snake::{self, SnakePlayback};

const RULE: TailRule = TailRule::TailFirst;
const NUMBERING: Numbering = Numbering::RowCol { first: 0 };
/// The judge's answer up to the first score.
const OPENING: &str = "[null,";
/// The bytes printed at a time. Writes of exactly this size fill whole pages of the file.
const PIECE: usize = 256 << 10;

static LOOK: Look = look(
    &super::TEXTS,
    &[HEAD_ENTRY, BODY_ENTRY, TAIL_ENTRY, (FOOD.mark(0), "legend-food"), CRASH_ENTRY],
);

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
        let (mut meals, mut covered_food, mut made) = (Vec::new(), Vec::new(), 0);
        let death = loop {
            if food.get(meals.len()).is_some_and(|&cell| snake.occupies(cell)) {
                covered_food.push(meals.len());
            }
            let Some((skipped, event)) = snake.step_until_event(&moves[made..]) else { break None };
            let index = made + skipped;
            if let Step::Died(death) = event {
                break Some((index, death));
            }
            meals.push(index);
            made = index + 1;
        };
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

    /// Writes `opening`, the answers with a comma between each two, and `]`.
    fn write_scores(&self, opening: &str, out: &mut dyn Write) -> io::Result<()> {
        let (mut piece, mut digits) = (Vec::from(opening), itoa::Buffer::new());
        for (score, mut count) in self.runs() {
            let score = digits.format(score).as_bytes();
            while count > 0 {
                let (start, width) = (piece.len(), score.len() + 1);
                let now = count.min((PIECE + 1 - start).div_ceil(width));
                piece.extend_from_slice(score);
                piece.push(b',');
                while piece.len() < start + now * width {
                    let more = (piece.len() - start).min(start + now * width - piece.len());
                    piece.extend_from_within(start..start + more);
                }
                count -= now;
                if piece.len() > PIECE {
                    out.write_all(&piece[..PIECE])?;
                    piece.drain(..PIECE);
                }
            }
        }
        piece.pop_if(|last| *last == b',');
        piece.push(b']');
        out.write_all(&piece)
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
        self.write_scores(OPENING, out)?;
        writeln!(out)
    }

    fn answer_len(&self) -> Option<u64> {
        let width = |score| itoa::Buffer::new().format(score).len() as u64 + 1;
        let scores: u64 = self.runs().map(|(score, count)| width(score) * count as u64).sum();
        // `]` takes the place of the last comma, and a line end follows.
        Some(OPENING.len() as u64 + scores + 1)
    }

    fn write_json_answer(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_scores("[", out)
    }

    fn json_end(&self) -> String {
        snake::json_end(
            self.death.map(|(index, death)| snake::ending(index as u64 + 1, death, NUMBERING)),
        )
    }

    fn model(&self) -> Box<dyn Model> {
        Box::new(super::mistakes::Parts::from(self))
    }

    fn playback(&self) -> Box<dyn Playback + '_> {
        let (rows, cols) = (self.board.height(), self.board.width());
        let board_info =
            BoardInfo { rows, cols, numbering: NUMBERING, look: &LOOK, unit: TimeUnit::Move };
        let food = Food::InOrder(self.food.clone());
        let replay = Replay::of_moves(self.board, RULE, food, self.moves.iter().copied());
        Box::new(SnakePlayback::steered(board_info, RULE, replay, &self.food))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_whole_wherever_a_piece_ends() {
        let fitting = (PIECE - OPENING.len()) / 2;
        for count in [0, 1, fitting - 1, fitting, fitting + 1, 3 * fitting] {
            let moves = [Direction::Right, Direction::Left].into_iter().cycle().take(count);
            let game = Game::new(Board::new(2, 1).unwrap(), Vec::new(), moves.collect());
            let expected = format!("[null{}]\n", ",0".repeat(count));
            assert!(game.answer() == expected, "{count} moves");
            assert_eq!(game.answer_len(), Some(expected.len() as u64));
        }
    }
}
