//! A problem's known mistakes, and how its inputs shrink.
//!
//! A [`Hypothesis`] says that a program has certain mistakes. A [`EditableInput`] is an input that says what
//! a hypothesis predicts for it, and which smaller inputs are worth trying. Nothing here runs a program.

mod hypothesis;
pub(crate) mod ladder;
mod prediction;
mod specimen;
pub(crate) mod study;
#[cfg(test)]
mod tests;

use gridtick_rules::Cell;

pub use hypothesis::{Hypothesis, shows_among};
pub use prediction::{Behaviour, Prediction, RunFailure};
pub use specimen::{Clue, EditableInput, Pass, Size};

use crate::Scenario;

/// A problem's known mistakes, and how its inputs shrink. A problem's folder gets it by
/// implementing `Study`.
pub trait Mistakes {
    /// Every mistake that can be named.
    fn mistakes(&self) -> Vec<&'static Mistake>;

    /// Every way to have one mistake or two, the simplest first.
    fn hypotheses(&self) -> Vec<Hypothesis>;

    /// `scenario`, if it is one of this problem's.
    fn specimen(&self, scenario: &dyn Scenario) -> Option<EditableInput>;

    /// The smallest inputs of each kind, from small to large.
    fn tiny(&self) -> Vec<EditableInput>;

    /// Inputs on which hypotheses disagree. Those that may cost a whole time limit come last.
    fn probes(&self) -> Vec<EditableInput>;

    /// The part of an output that counts, spelt as predictions spell it.
    fn normalized_output(&self, output: &str) -> String;
}

/// A mistake that many people make.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name, which scripts read.
    pub id: &'static str,
    /// A sentence on what the rule is.
    pub rule: &'static str,
    /// What the program does instead, to complete "Your program seems to ...".
    pub habit: &'static str,
    /// A sentence on where to look.
    pub hint: &'static str,
}

impl Mistake {
    /// The rule, the habit and the hint as three sentences.
    pub fn explanation(&self) -> String {
        format!("{} Your program seems to {}. {}", self.rule, self.habit, self.hint)
    }
}

/// What to show of a failing input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The second in which the mistaken game parts from the right one, or else the right one's end.
    pub second: u64,
    /// A cell that the mistaken game has wrong then.
    pub mark: Option<Cell>,
    /// A sentence on what happens in the mistaken game in that second.
    pub instead: Option<String>,
    /// Whether the answer is itself the board, a character for each cell.
    pub answer_is_the_board: bool,
}

impl Moment {
    pub(crate) fn at(second: u64) -> Self {
        Self { second, mark: None, instead: None, answer_is_the_board: false }
    }
}
