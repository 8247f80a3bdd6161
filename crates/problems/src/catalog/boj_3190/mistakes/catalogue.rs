//! The mistakes, and the forms that they take.

use crate::mistakes::{Mistake, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The tail's cell is cleared after the head's is marked, even where they are the same.
    StartNotBody,
    StartNotBodyClearsFirst,
    TailMovesFirst,
    /// The test for a bite leaves out the last cell, even on a move that eats.
    TailNotTested,
    /// The apples are kept apart from the body.
    AppleStays,
    /// One grid holds both, and an eaten apple stands in for the body until the tail clears it.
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
}

impl study::Flaw for Flaw {
    const ALL: &[Self] = &[
        Self::StartNotBody,
        Self::StartNotBodyClearsFirst,
        Self::TailMovesFirst,
        Self::TailNotTested,
        Self::AppleStays,
        Self::AppleStaysInGrid,
        Self::StopsAfterLastTurn,
        Self::StopsOneLater,
        Self::StopsSilently,
        Self::TurnTableShort,
        Self::TurnsBeforeMove,
        Self::TurnsBeforeMoveStuck,
        Self::TurnsSwapped,
        Self::TimesRelative,
        Self::RowColumnSwapped,
        Self::ApplesFromZero,
        Self::NoSelfCollision,
        Self::TimeOffByOne,
        Self::StartsDownwards,
    ];

    fn mistake(self) -> &'static Mistake {
        match self {
            Self::StartNotBody | Self::StartNotBodyClearsFirst => &Mistake {
                id: "start-not-body",
                rule: "The snake lies on (1,1) from the start, until its tail leaves.",
                habit: "treat that cell as empty, so the head can run through it",
                hint: "Look at what you mark as body before the first move.",
            },
            Self::TailMovesFirst | Self::TailNotTested => &Mistake {
                id: "tail-moves-first",
                rule: "The head moves first, so the tail's cell is still fatal.",
                habit: "free that cell before it looks for a bite",
                hint: "Look at the order of the steps within one second.",
            },
            Self::AppleStays | Self::AppleStaysInGrid => &Mistake {
                id: "apple-stays",
                rule: "An apple is gone once it is eaten.",
                habit: "leave it on the board, where the head can find it again",
                hint: "Look at what happens to the apple's cell when the snake eats.",
            },
            Self::StopsAfterLastTurn | Self::StopsOneLater | Self::StopsSilently => &Mistake {
                id: "stops-after-last-turn",
                rule: "After its last turn the snake goes straight on until it dies.",
                habit: "end the game when the turns run out",
                hint: "Look at what ends your main loop.",
            },
            Self::TurnTableShort => &Mistake {
                id: "turn-table-short",
                rule: "A turn may be due at any second up to and including 10000.",
                habit: "have a slot for second 9999 but none for 10000",
                hint: "Look at the size of whatever you index by time.",
            },
            Self::TurnsBeforeMove | Self::TurnsBeforeMoveStuck => &Mistake {
                id: "turns-before-move",
                rule: "A turn at second X comes after that second's move.",
                habit: "turn before the move, one cell too early",
                hint: "Look at where the clock advances and where you check for a turn.",
            },
            Self::TurnsSwapped => &Mistake {
                id: "turns-swapped",
                rule: "L turns left and D right, as the snake sees it: heading right, D leads down.",
                habit: "turn the other way each time",
                hint: "Look at the order of your directions, and mind that rows grow downwards.",
            },
            Self::TimesRelative => &Mistake {
                id: "times-relative",
                rule: "Each X counts from the start of the game.",
                habit: "count it from the turn before",
                hint: "Look at how many moves you make between two turns.",
            },
            Self::RowColumnSwapped => &Mistake {
                id: "row-column-swapped",
                rule: "An apple is given as its row, then its column.",
                habit: "read the column first",
                hint: "Compare how you index the board for an apple and for the head.",
            },
            Self::ApplesFromZero => &Mistake {
                id: "apples-from-zero",
                rule: "Rows and columns count from 1, so the snake starts on (1,1).",
                habit: "count from 0 but leave the apples as given, one cell down and right",
                hint: "Look at where you read the apples.",
            },
            Self::NoSelfCollision => &Mistake {
                id: "no-self-collision",
                rule: "The game also ends when the head meets the snake's own body.",
                habit: "end it only at a wall",
                hint: "Look at whether the body is recorded, and whether that test can ever hold.",
            },
            Self::TimeOffByOne => &Mistake {
                id: "time-off-by-one",
                rule: "The answer is the second of the fatal move itself.",
                habit: "print the last second that the snake survived",
                hint: "Look at whether the clock advances before or after you leave the loop.",
            },
            Self::StartsDownwards => &Mistake {
                id: "starts-downwards",
                rule: "The snake starts along the top row, heading right.",
                habit: "start down the first column, as if rows and columns had changed places",
                hint: "Look at your first direction, and at which coordinate each direction changes.",
            },
        }
    }
}
