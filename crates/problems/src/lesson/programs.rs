//! The C++ programs of a problem package. Each is one self-contained file.

use crate::Problem;
use crate::cases::Case;

/// An edit that makes the right solution wrong, and an input that shows it.
#[derive(Clone, Copy, Debug)]
pub struct WrongEdit {
    /// The mistake's name, which its file and its case are given.
    pub id: &'static str,
    /// How the edited solution fails.
    pub verdict: ExpectedVerdict,
    /// What it does, to complete "This solution ...".
    pub(crate) does: &'static str,
    /// Text that occurs once in the right solution, and what takes its place.
    pub(crate) replace: [&'static str; 2],
    pub(crate) exposed_by: &'static str,
}

/// How a wrong solution fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExpectedVerdict {
    /// It prints something else.
    WrongAnswer,
    /// It takes too long.
    TimeLimit,
}

/// A package's programs.
#[derive(Clone, Debug)]
pub struct Programs {
    /// Exits with 42 on exactly the inputs that `gridtick validate` accepts.
    pub input_validator: String,
    /// Exits with 42 on a right output. Without one, outputs are compared word by word.
    pub output_validator: Option<&'static str>,
    /// A right solution.
    pub accepted: &'static str,
    /// Wrong solutions, each with its source.
    pub wrong: Vec<(WrongEdit, String)>,
    /// For each wrong solution a case that it fails, so that no choice of seed lets it pass.
    pub exposing_cases: Vec<Case>,
}

impl Programs {
    /// The programs of `problem`.
    pub fn of(problem: &'static dyn Problem) -> Self {
        let material = problem.material();
        let constants = material.bounds.iter().map(|(name, range)| {
            format!("const Bounds {name}{{{}, {}}};\n", range.start(), range.end())
        });
        let parts =
            [include_str!("reader.cpp"), &constants.collect::<String>(), material.input_check];
        let exposing_case =
            |edit: &WrongEdit| super::answered(problem, edit.id.to_owned(), edit.exposed_by);
        let wrong = |edit: &WrongEdit| (*edit, edit.apply(material.solution));
        Self {
            input_validator: parts.join("\n"),
            output_validator: material.output_validator,
            accepted: material.solution,
            wrong: material.wrong_edits.iter().map(wrong).collect(),
            exposing_cases: material.wrong_edits.iter().map(exposing_case).collect(),
        }
    }
}

impl WrongEdit {
    fn apply(&self, solution: &str) -> String {
        let [right, wrong] = self.replace;
        assert_eq!(solution.matches(right).count(), 1, "the edit of {} has one place", self.id);
        format!("// This solution {}.\n{}", self.does, solution.replace(right, wrong))
    }
}
