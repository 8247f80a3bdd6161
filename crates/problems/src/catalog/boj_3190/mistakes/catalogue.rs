//! The mistakes, and the forms that they take.

use Bug::*;
use gridtick_rules::Turn;

use crate::mistakes::{Catalogue, Mistake};

/// One form of a mistake: a change to the model, or a condition on the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bug {
    /// The tail's cell is cleared after the head's is marked, even where they are the same.
    StartNotBody,
    StartNotBodyClearsFirst,
    TailMovesFirst,
    /// The collision test leaves out the last cell, even on a move that eats.
    TailNotTested,
    /// The apples are kept apart from the body.
    AppleStays,
    /// One grid holds both, and an eaten apple stays in place of the body until the tail clears it.
    AppleStaysInGrid,
    StopsAfterLastTurn,
    StopsOneLater,
    StopsSilently,
    TurnTableShort,
    TurnsBeforeMove,
    /// As above, where a turn due before the first move is never made, and blocks the rest.
    TurnsBeforeMoveStuck,
    TurnsSwapped,
    TimesRelative,
    RowColumnSwapped,
    ApplesFromZero,
    NoSelfCollision,
    TimeOffByOne,
    StartsDownwards,
    NeverTurns,
    AlwaysTurns(Turn),
    LastRunIgnoresBody,
}

pub(super) static CATALOGUE: &Catalogue<Bug> = &[
    (mistake("start-not-body"), &[StartNotBody, StartNotBodyClearsFirst]),
    (mistake("tail-moves-first"), &[TailMovesFirst, TailNotTested]),
    (mistake("apple-stays"), &[AppleStays, AppleStaysInGrid]),
    (mistake("stops-after-last-turn"), &[StopsAfterLastTurn, StopsOneLater, StopsSilently]),
    (mistake("turn-table-short"), &[TurnTableShort]),
    (mistake("turns-before-move"), &[TurnsBeforeMove, TurnsBeforeMoveStuck]),
    (mistake("turns-swapped"), &[TurnsSwapped]),
    (mistake("times-relative"), &[TimesRelative]),
    (mistake("row-column-swapped"), &[RowColumnSwapped]),
    (mistake("apples-from-zero"), &[ApplesFromZero]),
    (mistake("no-self-collision"), &[NoSelfCollision]),
    (mistake("time-off-by-one"), &[TimeOffByOne]),
    (mistake("starts-downwards"), &[StartsDownwards]),
    (mistake("never-turns"), &[NeverTurns]),
    (mistake("turns-one-way"), &[AlwaysTurns(Turn::Left), AlwaysTurns(Turn::Right)]),
    (mistake("last-run-ignores-body"), &[LastRunIgnoresBody]),
];

const fn mistake(id: &'static str) -> Mistake {
    Mistake { game: "boj-3190", id }
}
