//! The mistakes, and the forms that they take.

use Bug::*;

use crate::mistakes::Catalogue;

/// One form of a mistake: a change to the model, or a condition on the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
    /// Above 127 the head never equals the tail, so following the tail is fatal.
    BoxedTail(Boxed),
    /// Above 127 the head never equals a cell of the body, so the collision is missed.
    BoxedBody(Boxed),
    TailStops {
        /// Whether the collision test leaves out the last cell, expecting it to move.
        skips_tail: bool,
        /// Whether the score is worked out from the length.
        scores_length: bool,
    },
    /// The whole body stays where it was when the food ran out.
    BodyStops {
        /// Whether the head is kept apart from the body, and so moves on.
        head_moves: bool,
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
    FoodColumnFirst,
}

/// What the program keeps in an `Integer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Boxed {
    RowAndColumn,
    /// `row * width + col`.
    Index,
}

pub(crate) static CATALOGUE: &Catalogue<Bug> = &[
    (
        "boxed-compare",
        &[
            BoxedTail(Boxed::RowAndColumn),
            BoxedTail(Boxed::Index),
            BoxedBody(Boxed::RowAndColumn),
            BoxedBody(Boxed::Index),
        ],
    ),
    (
        "stuck-after-last-food",
        &[
            TailStops { skips_tail: true, scores_length: false },
            TailStops { skips_tail: false, scores_length: false },
            TailStops { skips_tail: true, scores_length: true },
            TailStops { skips_tail: false, scores_length: true },
            BodyStops { head_moves: true },
            BodyStops { head_moves: false },
        ],
    ),
    ("tail-still-there", &[TailStillThere]),
    ("no-self-collision", &[NoSelfCollision]),
    ("width-height-swapped", &[SidesSwapped, SidesSwappedInArray]),
    ("food-in-any-order", &[FoodInAnyOrder, FoodAsASet]),
    ("whole-board-allocated", &[WholeBoard]),
    ("row-column-swapped", &[FoodColumnFirst]),
];
