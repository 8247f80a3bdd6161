//! A problem's test cases.
//!
//! A problem lists its [`Recipes`], one for each situation that its rules and limits
//! allow. Everything else is shared: seeding, distinctness, the count, the order and the names.

mod random;
mod recipes;

pub use recipes::Recipes;

pub(crate) use random::Random;

use crate::input::Bounds;

/// Makes a problem's test cases. The same arguments give the same bytes on every platform.
pub trait Cases {
    /// The recipe of each case in the default suite.
    fn recipes(&self) -> Recipes;

    /// `count` distinct cases, or the default suite for `None`, from short inputs to long ones.
    fn cases(&self, seed: u64, count: Option<usize>) -> Vec<Case> {
        self.recipes().suite(seed, count)
    }

    /// One case in which much happens, and which is small enough to watch.
    fn showcase(&self, seed: u64) -> Case {
        self.recipes().showcase(seed)
    }
}

/// One test case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// A file stem that sorts in the suite's order and says what the case aims at.
    pub name: String,
    /// The input, in the judge's exact format.
    pub input: String,
    /// The judge's exact output.
    pub answer: String,
}

/// The greatest value that the judge allows.
pub(crate) const fn most(bounds: &Bounds) -> i64 {
    *bounds.judge.end() as i64
}
