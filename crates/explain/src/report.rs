//! The facts that a check found. They hold no sentences, and outlive the program.

use gridtick_problems::Scenario;
use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{Mistake, Moment};

use crate::runner::Usage;
use crate::{FileMisuse, Outcome, Solution, Verdict};

/// The result of checking one solution.
pub struct Report {
    /// What was checked.
    pub solution: Solution,
    /// The seed that the cases were made from.
    pub seed: u64,
    /// How many cases there are.
    pub total: usize,
    /// What came of them.
    pub conclusion: Conclusion,
}

/// What came of a check.
pub enum Conclusion {
    /// The file is not a program. This is what the compiler said, which may be nothing.
    NotCompiled(String),
    /// Every case passed, with this slowest time and peak memory.
    Accepted(Usage),
    /// A case failed.
    Failed(Box<Failure>),
}

/// The first case that failed, and all that was found out from it.
pub struct Failure {
    /// Its number among the cases, from 1.
    pub number: usize,
    /// The case as it was found.
    pub original: Case,
    /// The smallest input found to fail in the same way.
    pub case: Case,
    /// That input, read.
    pub scenario: Box<dyn Scenario>,
    /// What the program did on it.
    pub outcome: Outcome,
    /// Why shrinking ended early, if it did.
    pub cut_short: Option<CutShort>,
    /// What is wrong with the program.
    pub diagnosis: Diagnosis,
    /// What to show of the game.
    pub moment: Option<Moment>,
}

/// Why shrinking ended while there was more to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutShort {
    /// Its time ran out.
    OutOfTime,
    /// The person asked us to stop.
    Interrupted,
}

/// What is wrong with a program.
#[derive(Clone, Debug)]
pub enum Diagnosis {
    /// Known mistakes that predict every run. The first is the one that the input shows.
    Named(Vec<&'static Mistake>),
    /// No known mistake predicts every run, or several do that cannot be told apart.
    NothingFits,
    /// On the same input, it also did this.
    Flaky(Box<Outcome>),
    /// It uses a file. That has nothing to do with the game, so nothing is shrunk.
    UsesFile(FileMisuse),
    /// None was asked for, or the search was interrupted.
    NotSought,
}

impl Report {
    /// The verdict on the whole.
    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::NotCompiled(_) => Verdict::CompileError,
            Conclusion::Accepted(_) => Verdict::Accepted,
            Conclusion::Failed(failure) => failure.outcome.verdict,
        }
    }

    /// The failed case, if there is one.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.conclusion {
            Conclusion::Failed(failure) => Some(failure),
            _ => None,
        }
    }
}
