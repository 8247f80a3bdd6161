//! The mistakes, and the forms that they take.

use Bug::*;

use crate::mistakes::Catalogue;

/// One form of a mistake: a change to the model, or a condition on the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bug {
    FiveIsOne,
    OneIsFive,
    OneIsThree,
    /// Prints the grid of this second for every later odd second.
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
    ThinGridAnyOutput,
    Zero(Zeros),
    ClearedBeforeBlast,
    StopsWhenEmpty {
        /// Whether a grid that starts empty stops it too.
        from_the_start: bool,
    },
    /// Stops between the two blasts of a shortcut, having answered even seconds before.
    StopsBetweenBlasts,
    Wraps(Wrap),
    OwnCellStays,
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
    /// Only in the seconds from 2 on that leave one of these remainders of 4.
    InPhases(&'static [u64]),
    /// In the bombs that it plants, which it then does not recognise as bombs.
    Planted,
    /// As above, where the full grid of an even second has the letter.
    PlantedInOddSeconds,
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

pub(crate) static CATALOGUE: &Catalogue<Bug> = &[
    ("five-is-one", &[FiveIsOne]),
    ("one-is-five", &[OneIsFive]),
    ("one-is-three", &[OneIsThree]),
    (
        "wrong-period",
        &[
            EveryTwoFrom(3),
            EveryTwoFrom(1),
            EveryTwoFrom(5),
            EveryTwoFrom(7),
            EveryThree { from: 0, evens_first: false },
            EveryThree { from: 1, evens_first: false },
            EveryThree { from: 2, evens_first: false },
            EveryThree { from: 3, evens_first: false },
            EveryThree { from: 0, evens_first: true },
            EveryThree { from: 1, evens_first: true },
            EveryThree { from: 2, evens_first: true },
            EveryThree { from: 3, evens_first: true },
            OddByThree,
        ],
    ),
    ("steps-every-second", &[StepsEverySecond]),
    (
        "thin-grid",
        &[ThinGrid(Thin::Either), ThinGrid(Thin::Row), ThinGrid(Thin::Column), ThinGridAnyOutput],
    ),
    (
        "zero-for-o",
        &[
            Zero(Zeros::Printed),
            Zero(Zeros::InPhases(&[0, 2])),
            Zero(Zeros::InPhases(&[1, 3])),
            Zero(Zeros::InPhases(&[1])),
            Zero(Zeros::InPhases(&[3])),
            Zero(Zeros::InPhases(&[0, 1, 2])),
            Zero(Zeros::InPhases(&[0, 2, 3])),
            Zero(Zeros::Planted),
            Zero(Zeros::PlantedInOddSeconds),
            Zero(Zeros::Read),
        ],
    ),
    ("cleared-before-blast", &[ClearedBeforeBlast]),
    (
        "stops-when-empty",
        &[
            StopsWhenEmpty { from_the_start: false },
            StopsWhenEmpty { from_the_start: true },
            StopsBetweenBlasts,
        ],
    ),
    (
        "wraps-around",
        &[Wraps(Wrap::TopAndLeft), Wraps(Wrap::Top), Wraps(Wrap::Left), Wraps(Wrap::All)],
    ),
    ("own-cell-stays", &[OwnCellStays]),
];
