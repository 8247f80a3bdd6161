//! A problem's known mistakes, and how its inputs shrink. Nothing here runs a program.
//!
//! A [`Hypothesis`] says that a program has certain mistakes. An [`EditableInput`] says what a
//! hypothesis predicts for it, which smaller inputs are worth trying, which [`Situation`]s its
//! game is in, and which inputs are one [`Change`] away.

mod change;
mod editable;
mod extra_output;
mod hypothesis;
mod prediction;
mod situation;
pub(crate) mod smaller_values;
#[cfg(test)]
mod tests;

use gridtick_rules::Cell;

pub use change::{CellName, Change, Neighbour};
pub use editable::{Changes, Editable, EditableInput, FailedRun, InputSize, Pass};
pub(crate) use editable::{Edits, by_size, changes, edits, passes};
pub use extra_output::shows_among;
pub use hypothesis::Hypothesis;
pub use prediction::{Behaviour, Prediction, RunFailure};
pub use situation::Situation;

use crate::Scenario;
use crate::drivers::filled_lines;

/// A problem's known mistakes, and the inputs that show them.
pub trait Mistakes {
    /// Every way to have one mistake or two, the simplest first.
    fn hypotheses(&self) -> Vec<Hypothesis>;

    /// `scenario`, if it is one of this problem's.
    fn editable(&self, scenario: &dyn Scenario) -> Option<EditableInput>;

    /// The smallest inputs of each kind, from small to large.
    fn tiny(&self) -> Vec<EditableInput>;

    /// Inputs on which hypotheses disagree. Those that may cost a whole time limit come last.
    fn probes(&self) -> Vec<EditableInput>;

    /// The part of an output that counts, written as predictions write it.
    fn normalized_output(&self, output: &str) -> String {
        normalized_lines(output)
    }

    /// Every mistake that can be named.
    fn mistakes(&self) -> Vec<&'static Mistake> {
        let lists = self.hypotheses().into_iter().map(|hypothesis| hypothesis.mistakes());
        let mut singles: Vec<_> = lists.take_while(|list| list.len() == 1).flatten().collect();
        singles.dedup();
        singles
    }
}

pub(crate) fn normalized_lines(output: &str) -> String {
    filled_lines(output).collect::<Vec<_>>().join("\n")
}

/// A mistake that many people make.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name, which scripts read. Several games may use one name.
    pub id: &'static str,
    pub(crate) game: &'static str,
}

impl Mistake {
    /// The message in `mistakes.ftl` that explains it.
    pub fn message_id(&self) -> String {
        format!("mistake-{}-{}", self.game, self.id)
    }
}

/// A game's mistakes, each with the bugs that are its forms, the usual one first.
pub(crate) type Catalogue<Bug> = [(Mistake, &'static [Bug])];

/// What to show of a failing input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The second in which the wrong game first differs, or else the right game's last second.
    pub second: u64,
    /// A cell that is wrong in that second.
    pub mark: Option<Cell>,
    /// What happens in the wrong game in that second.
    pub instead: Option<WrongMove>,
    /// Whether the answer is itself the board, a character for each cell.
    pub answer_is_the_board: bool,
}

impl Moment {
    pub(crate) fn at(second: u64) -> Self {
        Self { second, mark: None, instead: None, answer_is_the_board: false }
    }
}

/// What a wrong snake does on a move, and the right snake does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum WrongMove {
    /// Its game has stopped before this move.
    Stopped,
    /// It enters this cell, in the problem's own convention.
    GoesTo([i64; 2]),
    Dies,
    Survives,
    Grows,
    DoesNotGrow,
}
