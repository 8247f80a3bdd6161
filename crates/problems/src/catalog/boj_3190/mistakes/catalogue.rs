//! The mistakes, and the forms that they take.

use Bug::*;
use gridtick_rules::Turn;

use crate::mistakes::Catalogue;

/// One form of a mistake: a change to the model, or a condition on the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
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

pub(crate) static CATALOGUE: &Catalogue<Bug> = &[
    ("start-not-body", &[StartNotBody, StartNotBodyClearsFirst]),
    ("tail-moves-first", &[TailMovesFirst, TailNotTested]),
    ("apple-stays", &[AppleStays, AppleStaysInGrid]),
    ("stops-after-last-turn", &[StopsAfterLastTurn, StopsOneLater, StopsSilently]),
    ("turn-table-short", &[TurnTableShort]),
    ("turns-before-move", &[TurnsBeforeMove, TurnsBeforeMoveStuck]),
    ("turns-swapped", &[TurnsSwapped]),
    ("times-relative", &[TimesRelative]),
    ("row-column-swapped", &[RowColumnSwapped]),
    ("apples-from-zero", &[ApplesFromZero]),
    ("no-self-collision", &[NoSelfCollision]),
    ("time-off-by-one", &[TimeOffByOne]),
    ("starts-downwards", &[StartsDownwards]),
    ("never-turns", &[NeverTurns]),
    ("turns-one-way", &[AlwaysTurns(Turn::Left), AlwaysTurns(Turn::Right)]),
    ("last-run-ignores-body", &[LastRunIgnoresBody]),
];
