//! The mistakes, and the forms that they take.

use crate::mistakes::{Mistake, study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    FiveIsOne,
    OneIsFive,
    /// Takes odd seconds from this one on to look like it.
    EveryTwoFrom(u64),
    EveryThree {
        from: u64,
        /// Whether even seconds are answered before n is reduced.
        evens_first: bool,
    },
    /// Picks between the two grids of the odd seconds by `n % 3`.
    OddByThree,
    StepsEverySecond,
    /// A bad index.
    ThinGrid(Thin),
    ThinGridAnyhow,
    Zero(Zeros),
    ClearedBeforeBlast,
    StopsWhenEmpty {
        /// Whether a grid that starts empty stops it too.
        from_the_start: bool,
    },
    /// Stops between the two blasts of a shortcut, having answered even seconds before.
    StopsBetweenBlasts,
    Wraps(Wrap),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thin {
    Either,
    Row,
    Column,
}

/// Where the program has the digit for the letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zeros {
    Printed,
    /// Only in the full grid of an even second.
    InEvenSeconds,
    /// In the bombs that it plants, which it then does not know for bombs.
    Planted,
    /// Also where it looks for bombs, so it finds none in the input.
    Read,
}

/// Which edges a blast crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wrap {
    TopAndLeft,
    Top,
    Left,
    All,
}

impl study::Flaw for Flaw {
    const ALL: &[Self] = &[
        Self::FiveIsOne,
        Self::OneIsFive,
        Self::EveryTwoFrom(3),
        Self::EveryTwoFrom(1),
        Self::EveryTwoFrom(5),
        Self::EveryTwoFrom(7),
        Self::EveryThree { from: 0, evens_first: false },
        Self::EveryThree { from: 1, evens_first: false },
        Self::EveryThree { from: 2, evens_first: false },
        Self::EveryThree { from: 3, evens_first: false },
        Self::EveryThree { from: 0, evens_first: true },
        Self::EveryThree { from: 1, evens_first: true },
        Self::EveryThree { from: 2, evens_first: true },
        Self::EveryThree { from: 3, evens_first: true },
        Self::OddByThree,
        Self::StepsEverySecond,
        Self::ThinGrid(Thin::Either),
        Self::ThinGrid(Thin::Row),
        Self::ThinGrid(Thin::Column),
        Self::ThinGridAnyhow,
        Self::Zero(Zeros::Printed),
        Self::Zero(Zeros::InEvenSeconds),
        Self::Zero(Zeros::Planted),
        Self::Zero(Zeros::Read),
        Self::ClearedBeforeBlast,
        Self::StopsWhenEmpty { from_the_start: false },
        Self::StopsWhenEmpty { from_the_start: true },
        Self::StopsBetweenBlasts,
        Self::Wraps(Wrap::TopAndLeft),
        Self::Wraps(Wrap::Top),
        Self::Wraps(Wrap::Left),
        Self::Wraps(Wrap::All),
    ];

    fn is_loose(self) -> bool {
        self == Self::ThinGridAnyhow
    }

    fn mistake(self) -> &'static Mistake {
        match self {
            Self::FiveIsOne => &Mistake {
                id: "five-is-one",
                rule: "Second 5 follows two rounds of blasts, which need not bring the input back.",
                habit: "print the input grid for seconds 5, 9, 13 and so on",
                hint: "Play this input out on paper, and look at where your cycle starts.",
            },
            Self::OneIsFive => &Mistake {
                id: "one-is-five",
                rule: "Nothing happens in second 1, so the grid is still the input.",
                habit: "treat second 1 like seconds 5, 9 and 13",
                hint: "Look at where your cycle starts.",
            },
            Self::EveryTwoFrom(_) | Self::EveryThree { .. } | Self::OddByThree => &Mistake {
                id: "wrong-period",
                rule: "The grid does repeat, but neither every 2 seconds nor every 3.",
                habit: "reduce n by one of those periods",
                hint: "Write out the first ten seconds of a small grid, and see which are alike.",
            },
            Self::StepsEverySecond => &Mistake {
                id: "steps-every-second",
                rule: "n may be 10^9, which is too many seconds to visit.",
                habit: "go through all of them, in a loop or by recursion",
                hint: "Write out the first ten seconds of a small grid, and look for a pattern.",
            },
            Self::ThinGrid(_) | Self::ThinGridAnyhow => &Mistake {
                id: "thin-grid",
                rule: "A grid may have one row or one column, so a cell can be on opposite edges.",
                habit: "work only on grids that are at least 2 by 2",
                hint: "Look at how you find the neighbours of a cell on an edge.",
            },
            Self::Zero(_) => &Mistake {
                id: "zero-for-o",
                rule: "A bomb is the capital letter O.",
                habit: "use the digit 0 for it",
                hint: "Search your source for the digit between quotes.",
            },
            Self::ClearedBeforeBlast => &Mistake {
                id: "cleared-before-blast",
                rule: "All bombs that are due go off together, even those side by side.",
                habit: "let one blast clear such a bomb before its turn comes",
                hint: "Look at whether you change the grid while you still search it for due bombs.",
            },
            Self::StopsWhenEmpty { .. } | Self::StopsBetweenBlasts => &Mistake {
                id: "stops-when-empty",
                rule: "An empty grid is not the end: the next even second fills it again.",
                habit: "stop once no bomb is left",
                hint: "Look at what ends your main loop.",
            },
            Self::Wraps(_) => &Mistake {
                id: "wraps-around",
                rule: "A blast stops at the edge of the grid.",
                habit: "let it come out on the far side, as index -1 does in Python",
                hint: "Look at the neighbours of a bomb in the first row or column.",
            },
        }
    }
}
