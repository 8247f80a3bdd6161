//! The mistakes, and the forms that they take.

use crate::mistakes::{Mistake, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    TimesAbsolute,
    Overflow,
    OverflowUnsigned,
    /// The language, or a sanitizer, stops the program at the overflow.
    OverflowTrapped,
    HeadOnMissed,
    FarCrossing {
        /// Which of the crossings on one straight is taken.
        takes: Takes,
        /// Whether a straight that ends off the board is taken to end at the wall.
        wall_first: bool,
    },
    StopsAfterLastTurn,
    StopsOneLater,
    StopsSilently,
    NoSelfCollision,
    TimeOffByOne,
    StepsEverySecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Nearest,
    Oldest,
    Newest,
}

impl study::Flaw for Flaw {
    const ALL: &[Self] = &[
        Self::TimesAbsolute,
        Self::Overflow,
        Self::OverflowUnsigned,
        Self::OverflowTrapped,
        Self::HeadOnMissed,
        Self::FarCrossing { takes: Takes::Oldest, wall_first: false },
        Self::FarCrossing { takes: Takes::Newest, wall_first: false },
        Self::FarCrossing { takes: Takes::Nearest, wall_first: true },
        Self::FarCrossing { takes: Takes::Oldest, wall_first: true },
        Self::FarCrossing { takes: Takes::Newest, wall_first: true },
        Self::StopsAfterLastTurn,
        Self::StopsOneLater,
        Self::StopsSilently,
        Self::NoSelfCollision,
        Self::TimeOffByOne,
        Self::StepsEverySecond,
    ];

    fn mistake(self) -> &'static Mistake {
        match self {
            Self::TimesAbsolute => &Mistake {
                id: "times-absolute",
                rule: "Each t counts from the turn before.",
                habit: "count it from the start of the game",
                hint: "Look at how long you make each straight.",
            },
            Self::Overflow | Self::OverflowUnsigned | Self::OverflowTrapped => &Mistake {
                id: "time-overflows",
                rule: "A game can last about 2*10^11 seconds, though each t fits in 32 bits.",
                habit: "add the seconds up in 32 bits",
                hint: "Look at the type of the total, and at how it is printed.",
            },
            Self::HeadOnMissed => &Mistake {
                id: "head-on-missed",
                rule: "The head dies on any cell of the body, also one that it meets end on.",
                habit: "test only the straights that lie across its way",
                hint: "Look at what you do with two straights on the same line.",
            },
            Self::FarCrossing { .. } => &Mistake {
                id: "far-crossing-first",
                rule: "Of all that lies in the way of one straight, the nearest ends the game.",
                habit: "settle for a wall or a crossing that lies beyond a nearer one",
                hint: "Look at when your search for a collision stops.",
            },
            Self::StopsAfterLastTurn | Self::StopsOneLater | Self::StopsSilently => &Mistake {
                id: "stops-after-last-turn",
                rule: "After its last turn, if it has any, the snake goes straight on until it dies.",
                habit: "end the game when the turns run out",
                hint: "Count the straights that N turns make.",
            },
            Self::NoSelfCollision => &Mistake {
                id: "no-self-collision",
                rule: "The game also ends when the head meets the snake's own body.",
                habit: "end it only at a wall",
                hint: "Look at whether the straights are recorded, and whether that test can ever hold.",
            },
            Self::TimeOffByOne => &Mistake {
                id: "time-off-by-one",
                rule: "The answer is the second of the fatal move itself.",
                habit: "print the last second that the snake survived",
                hint: "Look at how you measure the way to a wall or to the body.",
            },
            Self::StepsEverySecond => &Mistake {
                id: "steps-every-second",
                rule: "The board may be 2*10^8 cells wide, though there are at most 1000 turns.",
                habit: "spend time or memory on every cell",
                hint: "Think of what you need to know about a whole straight.",
            },
        }
    }
}
