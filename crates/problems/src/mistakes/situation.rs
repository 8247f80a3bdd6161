//! Plain facts about the right game on an input, by which failing cases are told from passing ones.

use std::collections::BTreeSet;

use gridtick_rules::{Direction, Turn};

/// One such fact. `situations.ftl` says each in full. The plainer ones come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Situation {
    EndsOnBody,
    EndsOnWall,
    EndsAfterLastTurn,
    EndsBeforeLastTurn,
    Survives,
    Eats,
    EatsNothing,
    Turns,
    NeverTurns,
    TurnsTo(Turn),
    Moves(Direction),
    EndsOnWallHeading(Direction),
    EndsOnBodyHeading(Direction),
    EndsOnTail,
    EndsOnStart,
    EndsHeadOn,
    EndsAtTurn,
    EndsAfterMeal,
    TurnsWhileHeading(Turn, Direction),
    TurnsInFirstSecond,
    TurnsAfterSecondNine,
    TurnsWhileEating,
    Reverses,
    FollowsTail,
    ReturnsToCell,
    ReturnsToStart,
    ReturnsToMeal,
    FoodRunsOut,
    PassesLaterFood,
    EatsTwice,
    EatsOverTen,
    EatsAfterLastTurn,
    AppleAtFarWall,
    LastsOverTen,
    LastsOverHundred,
    LastsOverThousand,
    LastsOverCellCount,
    AnswerOver32Bits,
    GoesPast127,

    SecondOne,
    EvenSecond,
    BlastSecond,
    SecondThree,
    SecondFive,
    OverFiveSeconds,
    OverThousandSeconds,
    EmptyGrid,
    FullGrid,
    HasBombs,
    BombOnEdge,
    BombOnEdgeFacing(Direction),
    NeighbouringBombs,
    BlastClearsAll,

    NotSquare,
    Wide,
    Tall,
    Thin,
    OneRow,
    OneColumn,
    SideOver64,
    OverMillionCells,
}

impl Situation {
    /// Its message in `situations.ftl`: `Moves(Up)` has `situation-moves-up`.
    pub fn message_id(self) -> String {
        let mut id = "situation".to_owned();
        for letter in format!("{self:?}").chars().filter(char::is_ascii_alphanumeric) {
            id.extend(letter.is_ascii_uppercase().then_some('-'));
            id.push(letter.to_ascii_lowercase());
        }
        id
    }

    /// Those of `facts` that are true.
    pub(crate) fn those(facts: impl IntoIterator<Item = (Self, bool)>) -> BTreeSet<Self> {
        facts.into_iter().filter_map(|(situation, holds)| holds.then_some(situation)).collect()
    }

    pub(crate) fn of_board(rows: i64, cols: i64) -> BTreeSet<Self> {
        Self::those([
            (Self::NotSquare, rows != cols),
            (Self::Wide, cols > rows),
            (Self::Tall, rows > cols),
            (Self::Thin, rows.min(cols) == 1),
            (Self::OneRow, rows == 1),
            (Self::OneColumn, cols == 1),
            (Self::SideOver64, rows.max(cols) > 64),
            (Self::OverMillionCells, rows * cols > 1_000_000),
        ])
    }
}
