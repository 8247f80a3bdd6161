//! The games with the signatures that their judges use.

use crate::bomberman::Grid;
use crate::snake::{Food, Snake, Step, TailRule, Timetable};
use crate::{Board, Cell, Direction, Error, Turn};

/// LeetCode 353's class.
///
/// ```
/// use gridtick_rules::SnakeGame;
///
/// let mut game = SnakeGame::new(3, 2, vec![vec![1, 2], vec![0, 1]])?;
/// let scores = ["R", "D", "R", "U", "L", "U"].map(|letter| game.make_a_move(letter));
/// assert_eq!(scores, [0, 0, 1, 1, 2, -1].map(Ok));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct SnakeGame(
    #[cfg_attr(feature = "serde", serde(deserialize_with = "Snake::deserialize_leetcode"))] Snake,
);

impl SnakeGame {
    /// A game whose foods appear one at a time. **The width comes first, but a food is
    /// `[row, col]`**, as in the statement. Food off the board is never eaten.
    ///
    /// # Errors
    /// [`Error::BoardSide`] or [`Error::FoodNotAPair`].
    pub fn new<P: AsRef<[i32]>>(
        width: i32,
        height: i32,
        food: impl IntoIterator<Item = P>,
    ) -> Result<Self, Error> {
        let side = |side: i32| u64::try_from(side).map_err(|_| Error::BoardSide(side.into()));
        let board = Board::new(side(width)?, side(height)?)?;
        let food = food.into_iter().enumerate().map(|(index, pair)| match *pair.as_ref() {
            [row, col] => Ok(Cell::new(row.into(), col.into())),
            _ => Err(Error::FoodNotAPair(index)),
        });
        let food = Food::InOrder(food.collect::<Result<_, _>>()?);
        Ok(Self(Snake::new(board, TailRule::TailFirst, food)))
    }

    /// Moves `"U"`, `"D"`, `"L"` or `"R"`, and answers as [`step`](Self::step) does.
    ///
    /// # Errors
    /// [`Error::UnknownDirection`] for any other text, which leaves the game as it was.
    pub fn make_a_move(&mut self, direction: &str) -> Result<i32, Error> {
        Ok(self.step(direction.parse()?))
    }

    /// Moves, and answers with the score, or with -1 from the fatal move on.
    pub fn step(&mut self, direction: Direction) -> i32 {
        match self.0.step(direction) {
            Step::Died(_) => -1,
            Step::Moved | Step::Ate => self.0.score().try_into().unwrap_or(i32::MAX),
        }
    }

    /// The [`Snake`] that plays this game.
    pub fn snake(&self) -> &Snake {
        &self.0
    }
}

/// Baekjoon 3190: the second in which the snake dies on a square board. Apples are `(row, col)`,
/// **counted from 1** as the judge writes them; a turn is made after the move of its second.
///
/// # Errors
/// [`Error::BoardSide`], [`Error::TurnTooEarly`], or [`Error::OffBoard`] with the apple as it
/// was given.
///
/// ```
/// use gridtick_rules::{Turn, final_second};
///
/// assert_eq!(final_second(2, &[(1, 2)], &[(1, Turn::Right)]), Ok(3));
/// ```
pub fn final_second(side: u64, apples: &[(u32, u32)], turns: &[(u64, Turn)]) -> Result<u64, Error> {
    let from_zero = |&(row, col): &(u32, u32)| Cell::new(i64::from(row) - 1, i64::from(col) - 1);
    let board = Board::new(side, side)?;
    let timetable = Timetable::new(board, TailRule::HeadFirst, turns.to_vec())?;
    if let Some(&(row, col)) = apples.iter().find(|apple| !board.contains(from_zero(apple))) {
        return Err(Error::OffBoard(Cell::new(row.into(), col.into())));
    }
    Ok(timetable.with_apples(apples.iter().map(from_zero).collect())?.play().last_second())
}

/// HackerRank's Bomberman: the grid after `n` seconds, as rows of `.` and `O`.
///
/// # Errors
/// Those of [`Grid::from_rows`].
///
/// ```
/// use gridtick_rules::bomber_man;
///
/// assert_eq!(bomber_man(1, &["O."])?, ["O."]);
/// assert_eq!(bomber_man(5, &["O."])?, ["OO"]);
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
pub fn bomber_man(n: u64, grid: &[impl AsRef<str>]) -> Result<Vec<String>, Error> {
    Ok(Grid::from_rows(grid)?.at(n).to_string().lines().map(str::to_owned).collect())
}
