//! A snake whose turns are all known in advance.

use super::path::HeadPath;
use super::{Death, Replay, TailRule, leap};
use crate::{Board, Cell, Direction, Error, Turn};

/// A snake that starts heading right, turns at set seconds, and then goes straight on until it dies.
///
/// Playing it costs O(n log n) for n turns and apples, however many seconds it lasts.
///
/// ```
/// use gridtick_rules::snake::{Death, TailRule, Timetable};
/// use gridtick_rules::{Board, Cell, Direction, Turn};
///
/// let board = Board::new(1_000_000_000, 1_000_000_000)?;
/// let replay = Timetable::new(board, TailRule::HeadFirst, vec![(500_000_000, Turn::Right)])?
///     .with_apples(vec![Cell::new(0, 7)])?
///     .play();
/// assert_eq!(replay.last_second(), 1_500_000_000);
/// assert!(matches!(replay.death(), Some(Death::Wall { side: Direction::Down, .. })));
/// # Ok::<(), gridtick_rules::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::saved::SavedTimetable"))]
pub struct Timetable {
    board: Board,
    rule: TailRule,
    start: Cell,
    apples: Vec<Cell>,
    turns: Vec<(u64, Turn)>,
}

impl Timetable {
    /// A snake on the top left cell of an empty board. Each turn comes after the move of its
    /// second, which counts from the start.
    ///
    /// # Errors
    /// [`Error::TurnTooEarly`] unless the seconds are above 0 and increasing.
    pub fn new(board: Board, rule: TailRule, turns: Vec<(u64, Turn)>) -> Result<Self, Error> {
        let earlier = |index: usize| index.checked_sub(1).map_or(0, |before| turns[before].0);
        match (0..turns.len()).find(|&index| turns[index].0 <= earlier(index)) {
            Some(index) => Err(Error::TurnTooEarly(index)),
            None => Ok(Self { board, rule, start: Cell::new(0, 0), apples: Vec::new(), turns }),
        }
    }

    /// Sets the apples, which are all there from the start. A repeated one counts once, and one on
    /// the start cell waits until the head returns.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn with_apples(self, apples: Vec<Cell>) -> Result<Self, Error> {
        apples.iter().try_for_each(|&apple| self.require_on_board(apple))?;
        Ok(Self { apples, ..self })
    }

    /// Sets the start cell.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn starting_on(self, start: Cell) -> Result<Self, Error> {
        self.require_on_board(start)?;
        Ok(Self { start, ..self })
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// When the tail moves.
    pub fn tail_rule(&self) -> TailRule {
        self.rule
    }

    /// The apples, as they were given.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// Each turn with its second.
    pub fn turns(&self) -> &[(u64, Turn)] {
        &self.turns
    }

    /// The game as the input of the judge whose rules it follows. `gridtick watch` and
    /// `gridtick render` show it. Both judges have a square board.
    ///
    /// | Rule | Start | Judge |
    /// |---|---|---|
    /// | [`TailRule::HeadFirst`] | The top left cell | Baekjoon 3190 |
    /// | [`TailRule::NeverMoves`], without apples | The centre cell | Baekjoon 10875 |
    ///
    /// # Errors
    /// [`Error::NoJudgeInput`] for any other game.
    pub fn judge_input(&self) -> Result<String, Error> {
        let side = self.board.width();
        let centre = (side % 2 == 1).then(|| Cell::new(side as i64 / 2, side as i64 / 2));
        let reason = match self.rule {
            _ if self.board.height() != side => "Baekjoon's boards are square",
            TailRule::TailFirst => "on Baekjoon the tail never moves first",
            TailRule::HeadFirst if self.start == Cell::new(0, 0) => return Ok(self.input_3190()),
            TailRule::HeadFirst => "in Baekjoon 3190 the snake starts on the top left cell",
            TailRule::NeverMoves if Some(self.start) == centre && self.apples.is_empty() => {
                return Ok(self.input_10875());
            }
            TailRule::NeverMoves => {
                "in Baekjoon 10875 the snake starts in the centre, without apples"
            }
        };
        Err(Error::NoJudgeInput(reason))
    }

    fn input_3190(&self) -> String {
        let mut input = format!("{}\n{}\n", self.board.width(), self.apples.len());
        for Cell { row, col } in &self.apples {
            input += &format!("{} {}\n", row + 1, col + 1);
        }
        input += &format!("{}\n", self.turns.len());
        for &(second, turn) in &self.turns {
            input += &format!("{second} {}\n", if turn == Turn::Left { 'L' } else { 'D' });
        }
        input
    }

    fn input_10875(&self) -> String {
        let mut input = format!("{}\n{}\n", self.board.width() / 2, self.turns.len());
        let mut previous = 0;
        for &(second, turn) in &self.turns {
            input += &format!("{} {turn}\n", second - previous);
            previous = second;
        }
        input
    }

    /// Plays the whole game.
    pub fn play(&self) -> Replay {
        // Apples do not change the head's path, so it can be computed first.
        let (path, wall) = self.path_to_wall();
        let meals = leap::eating_seconds(&path, &self.apples);
        let mut replay = Replay { path, rule: self.rule, meals, death: Some(wall) };
        if let Some(second) = leap::first_collision(&replay) {
            replay.death = Some(Death::Bite { cell: replay.head(second) });
            replay.meals.truncate(replay.score(second - 1) as usize);
            replay.path.truncate(second);
        }
        replay
    }

    fn path_to_wall(&self) -> (HeadPath, Death) {
        let mut path = HeadPath::new(self.start);
        let (mut head, mut heading) = (self.start, Direction::Right);
        for &(second, turn) in &self.turns {
            let seconds = second - path.end;
            if seconds >= self.moves_to_wall(head, heading) {
                break;
            }
            path.extend(heading, seconds);
            (head, heading) = (head.shifted(heading, seconds as i64), heading.turned(turn));
        }
        let seconds = self.moves_to_wall(head, heading);
        path.extend(heading, seconds);
        (path, Death::Wall { side: heading, cell: head.shifted(heading, seconds as i64) })
    }

    fn moves_to_wall(&self, from: Cell, heading: Direction) -> u64 {
        match heading {
            Direction::Up => from.row as u64 + 1,
            Direction::Left => from.col as u64 + 1,
            Direction::Down => self.board.height() - from.row as u64,
            Direction::Right => self.board.width() - from.col as u64,
        }
    }

    fn require_on_board(&self, cell: Cell) -> Result<(), Error> {
        if self.board.contains(cell) { Ok(()) } else { Err(Error::OffBoard(cell)) }
    }
}
