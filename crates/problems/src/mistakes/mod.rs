//! A problem's known mistakes. Nothing here runs a program.
//!
//! A [`Hypothesis`] says that a program has certain mistakes, and an input's [`Model`] says what
//! such a program does on it. A mistake is known by its id, and explained by the message `mistake-ID`.

mod edits;
mod hypothesis;
mod prediction;
pub(crate) mod smaller_values;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use gridtick_messages::Phrase;
use gridtick_rules::Cell;

pub use edits::{Edits, FailedRun, InputSize};
pub(crate) use edits::{Setup, by_size, edits, smaller_inputs};
pub use hypothesis::Hypothesis;
pub use prediction::{Behaviour, Prediction, RunFailure};

use crate::Problem;

/// The one mistake that every problem has: text around the answer.
pub const EXTRA_OUTPUT: &str = "extra-output";

/// A game's mistakes, each with the bugs that are its forms, the usual one first.
pub(crate) type Catalogue<'a, Bug> = [(&'static str, &'a [Bug])];

/// What is true of a right game, to tell failing cases from passing ones by. The message
/// `situation-NAME` says each in full.
pub type Situations = BTreeSet<String>;

/// One game as people write it, which can be played with each known mistake.
pub trait Model: Send + Sync {
    /// The situations that the right game is in.
    fn situations(&self) -> Situations;

    /// What a program with these mistakes may do.
    fn predict(&self, hypothesis: &Hypothesis) -> Prediction;

    /// What to show, for a program with these mistakes that printed `output`.
    fn moment(&self, hypothesis: &Hypothesis, output: &str) -> Moment;

    /// If `mistake` is a condition on the input, a nearly equal input that does not meet it.
    fn control(&self, _hypothesis: &Hypothesis, _mistake: &str) -> Option<String> {
        None
    }

    /// How much there is to understand, if the format is a poor measure of that.
    fn size(&self) -> Option<InputSize> {
        None
    }

    /// The kinds of smaller input that the format does not give.
    fn smaller(&self, _run: FailedRun) -> Vec<Edits<String>> {
        Vec::new()
    }

    /// The kinds of small change that the format does not give.
    fn changes(&self) -> Vec<Edits<(Phrase, String)>> {
        Vec::new()
    }
}

impl Problem {
    /// Every way to have one known mistake or two, the simplest first.
    pub fn hypotheses(&self) -> Vec<Hypothesis> {
        self.rules().map(|rules| rules.hypotheses()).unwrap_or_default()
    }

    /// The id of every mistake that can be named.
    pub fn mistakes(&self) -> Vec<&'static str> {
        let lists = self.hypotheses().into_iter().map(|hypothesis| hypothesis.mistakes());
        let mut singles: Vec<_> = lists.take_while(|list| list.len() == 1).flatten().collect();
        singles.dedup();
        singles.push(EXTRA_OUTPUT);
        singles
    }
}

/// What to show of a failing input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The second in which the wrong game first differs, or else the right game's last second.
    pub second: u64,
    /// A cell that is wrong in that second.
    pub mark: Option<Cell>,
    /// What happens in the wrong game in that second.
    pub instead: Option<Phrase>,
    /// Whether the program's variables must be right until that second, and wrong in it.
    pub is_first_difference: bool,
}

impl Moment {
    pub(crate) fn at(second: u64) -> Self {
        Self { second, mark: None, instead: None, is_first_difference: false }
    }
}

/// Those of `situations` that hold.
pub(crate) fn those<const N: usize>(situations: [(&str, bool); N]) -> Situations {
    situations.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name.to_owned()).collect()
}

pub(crate) fn board_situations(rows: i64, cols: i64) -> Situations {
    those([
        ("not-square", rows != cols),
        ("wide", cols > rows),
        ("tall", rows > cols),
        ("thin", rows.min(cols) == 1),
        ("one-row", rows == 1),
        ("one-column", cols == 1),
        ("side-over-64", rows.max(cols) > 64),
        ("over-million-cells", rows * cols > 1_000_000),
    ])
}
