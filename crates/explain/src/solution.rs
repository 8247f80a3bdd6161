//! What is known of a solution before it runs.

use gridtick_problems::Problem;
use gridtick_problems::language::Start;

use crate::Limits;
use crate::source::Source;

/// What is known of a solution before it runs.
#[derive(Clone)]
pub struct Solution {
    /// The problem that it solves.
    pub problem: &'static Problem,
    /// Its file, unless it is a command.
    pub source: Option<Source>,
    /// Whether it is a bare class or function, whose own prints are not its answer.
    pub is_driven: bool,
    /// What it may use on one case.
    pub limits: Limits,
}

impl Solution {
    /// Whether it is a script that neither reads input nor has anything for a driver to call.
    pub(crate) fn may_be_a_fragment(&self) -> bool {
        self.source.as_ref().is_some_and(|source| {
            let is_script = source.language.description().start == Start::Script;
            is_script && !self.is_driven && !source.is_whole_program()
        })
    }
}
