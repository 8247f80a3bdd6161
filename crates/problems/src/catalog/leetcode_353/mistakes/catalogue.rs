//! The mistakes, and the forms that they take.

use crate::mistakes::{Mistake, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// A boxed cell is not known for the tail's, so entering it is a bite.
    BoxedTail(Boxed),
    /// A boxed cell is not known for the body's, so the bite is missed.
    BoxedBite(Boxed),
    Stuck {
        /// Whether the test for a bite leaves out the last cell, expecting it to move.
        spares_tail: bool,
        /// Whether the score is worked out from the length.
        scores_length: bool,
    },
    TailStillThere,
    NoSelfCollision,
    SidesSwapped,
    /// As above, where food is put into an array of the swapped size.
    SidesSwappedInArray,
    /// Any piece that is left may be eaten.
    FoodInAnyOrder,
    /// As above, where a cell that is listed twice holds one piece.
    FoodAsASet,
    WholeBoard,
}

/// What the program keeps in an `Integer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boxed {
    RowAndColumn,
    /// `row * width + col`.
    Index,
}

impl study::Flaw for Flaw {
    const ALL: &[Self] = &[
        Self::BoxedTail(Boxed::RowAndColumn),
        Self::BoxedTail(Boxed::Index),
        Self::BoxedBite(Boxed::RowAndColumn),
        Self::BoxedBite(Boxed::Index),
        Self::Stuck { spares_tail: true, scores_length: false },
        Self::Stuck { spares_tail: false, scores_length: false },
        Self::Stuck { spares_tail: true, scores_length: true },
        Self::Stuck { spares_tail: false, scores_length: true },
        Self::TailStillThere,
        Self::NoSelfCollision,
        Self::SidesSwapped,
        Self::SidesSwappedInArray,
        Self::FoodInAnyOrder,
        Self::FoodAsASet,
        Self::WholeBoard,
    ];

    fn mistake(self) -> &'static Mistake {
        match self {
            Self::BoxedTail(_) | Self::BoxedBite(_) => &Mistake {
                id: "boxed-compare",
                rule: "The rules are the same on every cell of the board.",
                habit: "know two cells for the same only up to 127, as Java's == on Integer objects does",
                hint: "Look at how you compare the head with the tail and the body.",
            },
            Self::Stuck { .. } => &Mistake {
                id: "stuck-after-last-food",
                rule: "The tail follows on every move that does not eat, also when no food is left.",
                habit: "stop moving the tail once the food runs out",
                hint: "Look at what else your test for remaining food skips.",
            },
            Self::TailStillThere => &Mistake {
                id: "tail-still-there",
                rule: "The tail leaves as the head arrives, so the head may take its cell.",
                habit: "look for a bite while the tail is still there",
                hint: "Look at the order of the steps within one move.",
            },
            Self::NoSelfCollision => &Mistake {
                id: "no-self-collision",
                rule: "A move onto the snake's own body answers -1.",
                habit: "miss every bite",
                hint: "Look at how the body is stored, and whether your search compares values.",
            },
            Self::SidesSwapped | Self::SidesSwappedInArray => &Mistake {
                id: "width-height-swapped",
                rule: "The width comes first and counts columns; the height counts rows.",
                habit: "use each for the other",
                hint: "Look at which side you compare the row with.",
            },
            Self::FoodInAnyOrder | Self::FoodAsASet => &Mistake {
                id: "food-in-any-order",
                rule: "Only one piece of food is on the board; the next appears when it is eaten.",
                habit: "eat food that has not appeared yet",
                hint: "Look at which pieces you compare the head with.",
            },
            Self::WholeBoard => &Mistake {
                id: "whole-board-allocated",
                rule: "The board may be 10000 by 10000, though the snake never passes 51 cells.",
                habit: "keep something for every cell of the board",
                hint: "Look at what the constructor builds, and at how little of it a move needs.",
            },
        }
    }
}
