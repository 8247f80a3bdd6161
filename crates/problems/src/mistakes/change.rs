//! One small change to an input, to show beside a counterexample.

use std::fmt::Display;

use super::EditableInput;
use crate::cases::Case;

/// A valid input that is one small change away from another.
#[derive(Clone)]
pub struct Neighbour {
    /// The change.
    pub change: Change,
    /// The changed input.
    pub input: EditableInput,
    /// The same, written out with its answer.
    pub case: Case,
}

/// What was changed. Turns and moves are numbered from 1, and cells as the problem numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Change {
    TurnAtSecond {
        second: u64,
        old: char,
        new: char,
    },
    TurnByNumber {
        number: usize,
        old: char,
        new: char,
    },
    TurnSecond {
        old: u64,
        new: u64,
    },
    Wait {
        number: usize,
        old: u64,
        new: u64,
    },
    LastTurnRemoved,
    Move {
        number: usize,
        old: char,
        new: char,
    },
    LastMoveRemoved,
    AppleRemoved {
        cell: CellName,
    },
    AppleMoved {
        old: CellName,
        new: CellName,
    },
    FoodRemoved {
        cell: CellName,
    },
    FoodMoved {
        old: CellName,
        new: CellName,
    },
    Width {
        old: i64,
        new: i64,
    },
    Height {
        old: i64,
        new: i64,
    },
    /// A number that the statement calls by this letter.
    Number {
        letter: char,
        old: u64,
        new: u64,
    },
    BombAdded {
        row: usize,
        column: usize,
    },
    BombRemoved {
        row: usize,
        column: usize,
    },
    RowAdded,
    ColumnAdded,
    LastRowRemoved,
    LastColumnRemoved,
}

/// A cell's two numbers, which are shown as `(3,4)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName(pub [i64; 2]);

impl Display for CellName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "({},{})", self.0[0], self.0[1])
    }
}

impl Change {
    /// The id and the arguments of its message in `situations.ftl`, which says that the program is
    /// right after this change.
    pub fn message(&self) -> (&'static str, Vec<(&'static str, &dyn Display)>) {
        macro_rules! with {
            ($id:literal $(, $name:ident)*) => {
                (concat!("change-", $id), vec![$((stringify!($name), $name as &dyn Display)),*])
            };
        }
        match self {
            Self::TurnAtSecond { second, old, new } => with!("turn-at-second", second, old, new),
            Self::TurnByNumber { number, old, new } => with!("turn-by-number", number, old, new),
            Self::TurnSecond { old, new } => with!("turn-second", old, new),
            Self::Wait { number, old, new } => with!("wait", number, old, new),
            Self::LastTurnRemoved => with!("last-turn-removed"),
            Self::Move { number, old, new } => with!("move", number, old, new),
            Self::LastMoveRemoved => with!("last-move-removed"),
            Self::AppleRemoved { cell } => with!("apple-removed", cell),
            Self::AppleMoved { old, new } => with!("apple-moved", old, new),
            Self::FoodRemoved { cell } => with!("food-removed", cell),
            Self::FoodMoved { old, new } => with!("food-moved", old, new),
            Self::Width { old, new } => with!("width", old, new),
            Self::Height { old, new } => with!("height", old, new),
            Self::Number { letter, old, new } => with!("number", letter, old, new),
            Self::BombAdded { row, column } => with!("bomb-added", row, column),
            Self::BombRemoved { row, column } => with!("bomb-removed", row, column),
            Self::RowAdded => with!("row-added"),
            Self::ColumnAdded => with!("column-added"),
            Self::LastRowRemoved => with!("last-row-removed"),
            Self::LastColumnRemoved => with!("last-column-removed"),
        }
    }
}
