//! The mistakes, and the forms that they take.

use Bug::*;

use crate::mistakes::Catalogue;

/// One form of a mistake: a change to the model, or a condition on the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
    TimesAbsolute,
    Overflow,
    OverflowUnsigned,
    /// The language, or a sanitizer, stops the program at the overflow.
    OverflowTrapped,
    HeadOnMissed,
    FarCrossing {
        /// Which of the crossings on one segment is taken.
        takes: Crossing,
        /// Whether a segment that ends off the board is taken to end at the wall.
        wall_first: bool,
    },
    StopsAfterLastTurn,
    StopsOneLater,
    StopsSilently,
    /// The last segment meets the one before it at once. So a game without turns is right.
    LastRunHitsItsStart {
        /// Whether that is counted as one more second.
        late: bool,
    },
    NoSelfCollision,
    TimeOffByOne,
    StepsEverySecond,
    NeverTurns,
    /// Left or right: the two games are mirror images, with the same answer.
    TurnsOneWay,
    LastRunIgnoresBody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crossing {
    Nearest,
    Oldest,
    Newest,
}

pub(crate) static CATALOGUE: &Catalogue<Bug> = &[
    ("times-absolute", &[TimesAbsolute]),
    ("time-overflows", &[Overflow, OverflowUnsigned, OverflowTrapped]),
    ("head-on-missed", &[HeadOnMissed]),
    (
        "far-crossing-first",
        &[
            FarCrossing { takes: Crossing::Oldest, wall_first: false },
            FarCrossing { takes: Crossing::Newest, wall_first: false },
            FarCrossing { takes: Crossing::Nearest, wall_first: true },
            FarCrossing { takes: Crossing::Oldest, wall_first: true },
            FarCrossing { takes: Crossing::Newest, wall_first: true },
        ],
    ),
    (
        "stops-after-last-turn",
        &[
            StopsAfterLastTurn,
            StopsOneLater,
            StopsSilently,
            LastRunHitsItsStart { late: false },
            LastRunHitsItsStart { late: true },
        ],
    ),
    ("no-self-collision", &[NoSelfCollision]),
    ("time-off-by-one", &[TimeOffByOne]),
    ("steps-every-second", &[StepsEverySecond]),
    ("never-turns", &[NeverTurns]),
    ("turns-one-way", &[TurnsOneWay]),
    ("last-run-ignores-body", &[LastRunIgnoresBody]),
];
