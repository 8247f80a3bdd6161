//! A game that remembers how it was played.

use super::{Food, Replay, Snake, Step, TailRule, Timetable};
use crate::{Board, Cell, Direction, Error, Turn};

/// A [`Snake`] that remembers its food and its moves, so that the game can be printed as a judge's
/// input. `gridtick watch` and `gridtick render` show such an input.
///
/// ```
/// use gridtick_rules::snake::{Food, Recording, TailRule};
/// use gridtick_rules::{Board, Cell, Direction};
///
/// let food = Food::InOrder(vec![Cell::new(0, 1)]);
/// let mut game = Recording::new(Board::new(3, 2)?, TailRule::TailFirst, food);
/// game.step(Direction::Right);
/// assert_eq!(game.snake().score(), 1);
/// assert_eq!(game.judge_input()?, "[\"SnakeGame\",\"move\"]\n[[3,2,[[0,1]]],[\"R\"]]\n");
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recording {
    snake: Snake,
    /// Eaten pieces too.
    food: Food,
    moves: Vec<Direction>,
    /// The seconds in which it ate.
    meals: Vec<u64>,
}

impl Recording {
    /// Starts the same game as [`Snake::new`].
    pub fn new(board: Board, rule: TailRule, food: Food) -> Self {
        let snake = Snake::new(board, rule, food.clone());
        Self { snake, food, moves: Vec::new(), meals: Vec::new() }
    }

    /// [`Snake::step`]. Moves after the fatal one are not recorded.
    pub fn step(&mut self, direction: Direction) -> Step {
        if self.snake.death().is_none() {
            self.moves.push(direction);
        }
        let step = self.snake.step(direction);
        if step == Step::Ate {
            self.meals.push(self.moves.len() as u64);
        }
        step
    }

    /// [`Snake::add_food`]. A judge's input cannot say when a piece was added, so add it while
    /// some food is left, or right after the last piece is eaten.
    pub fn add_food(&mut self, cell: Cell) {
        let (Food::InOrder(cells) | Food::AllAtOnce(cells)) = &mut self.food;
        cells.push(cell);
        self.snake.add_food(cell);
    }

    /// The game as it is now.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The game as the input of the judge whose rules it follows:
    ///
    /// | Rules | Judge |
    /// |---|---|
    /// | [`TailRule::TailFirst`] and [`Food::InOrder`] | LeetCode 353 |
    /// | [`TailRule::HeadFirst`] and [`Food::AllAtOnce`] | Baekjoon 3190 |
    ///
    /// Baekjoon's board is square, and its snake moves right first and never reverses. If the snake
    /// is still alive, that judge lets it go straight on until it dies.
    ///
    /// # Errors
    /// [`Error::OffBoard`] for food off the board. [`Error::NoJudgeInput`] for a game that the judge
    /// would play differently.
    pub fn judge_input(&self) -> Result<String, Error> {
        let (board, rule) = (self.snake.board(), self.snake.tail_rule());
        let input = match (rule, &self.food) {
            (TailRule::TailFirst, Food::InOrder(food)) => self.leetcode_input(food)?,
            (TailRule::HeadFirst, Food::AllAtOnce(apples)) => {
                Timetable::new(board, rule, self.turns()?)?
                    .with_apples(apples.clone())?
                    .judge_input()?
            }
            _ => return Err(Error::NoJudgeInput("no judge has this tail rule with this food")),
        };
        let replay = Replay::of_moves(board, rule, self.food.clone(), self.moves.iter().copied());
        if replay.meals() != self.meals {
            return Err(Error::NoJudgeInput("food was added later than a judge would show it"));
        }
        Ok(input)
    }

    fn leetcode_input(&self, food: &[Cell]) -> Result<String, Error> {
        let board = self.snake.board();
        if let Some(&cell) = food.iter().find(|&&cell| !board.contains(cell)) {
            return Err(Error::OffBoard(cell));
        }
        let calls = r#","move""#.repeat(self.moves.len());
        let food: Vec<_> = food.iter().map(|Cell { row, col }| format!("[{row},{col}]")).collect();
        let constructor = format!("[{},{},[{}]]", board.width(), board.height(), food.join(","));
        let moves: String = self.moves.iter().map(|way| format!(r#",["{way}"]"#)).collect();
        Ok(format!("[\"SnakeGame\"{calls}]\n[{constructor}{moves}]\n"))
    }

    fn turns(&self) -> Result<Vec<(u64, Turn)>, Error> {
        if self.moves.first().is_some_and(|&first| first != Direction::Right) {
            return Err(Error::NoJudgeInput("in Baekjoon 3190 the first move is right"));
        }
        let changes = (1..).zip(self.moves.array_windows()).filter(|(_, [from, to])| from != to);
        let turn = |(second, &[from, to]): (u64, &[Direction; 2])| {
            let turn = [Turn::Left, Turn::Right].into_iter().find(|&turn| from.turned(turn) == to);
            Ok((
                second,
                turn.ok_or(Error::NoJudgeInput("in Baekjoon 3190 a snake cannot reverse"))?,
            ))
        };
        changes.map(turn).collect()
    }
}
