//! Proves a line: finds a small edit after which the program passes.
//!
//! `docs/contributing/proving.md` describes the method.

mod budget;
mod code;
mod declarations;
mod diff;
mod edit;
mod edits;
mod family;
mod outline;
mod proof;
mod runtime;
mod screen;
mod search;
mod switch;
#[cfg(test)]
mod tests;
mod variables;

use std::ops::Range;

pub use budget::SearchTime;
pub use edit::Kind;
pub(crate) use search::search;

/// Edits that were seen to make the program pass, or pass much more.
#[derive(Clone, Debug)]
pub struct Fix {
    /// In the order in which they were made. None loses a case that passed before it.
    pub steps: Vec<Step>,
    /// How many of the cases the edited program passes.
    pub passed: usize,
    /// Whether it is accepted, also on cases from another seed.
    pub complete: bool,
    /// Whether that seed gave any new case. A problem's folder may have no way to make one.
    pub had_new_cases: bool,
    /// A unified diff from the person's file.
    pub diff: String,
}

/// One edit, without what it changes the code to.
#[derive(Clone, Debug)]
pub struct Step {
    /// What kind of thing is wrong.
    pub kind: Kind,
    /// Where, in the order of the file. There is at least one.
    pub marks: Vec<Mark>,
}

/// A part of a line of the person's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// From 1.
    pub line: usize,
    /// Within that line.
    pub bytes: Range<usize>,
}

impl Step {
    /// Its lines, once each.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<_> = self.marks.iter().map(|mark| mark.line).collect();
        lines.dedup();
        lines
    }
}

impl Fix {
    /// The lines that the edits touch, once each.
    pub fn lines(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for line in self.steps.iter().flat_map(Step::lines) {
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        lines
    }
}
