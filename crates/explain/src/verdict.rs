//! The verdict on one run.

use gridtick_problems::cases::Case;
use gridtick_problems::drivers::Difference;

use crate::Solution;
use crate::failure_kind::ran_out_of_memory;
use crate::runner::{Error, Exit, Limit, Run};

/// A judge's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The short form, which scripts read.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

/// A run with its verdict.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Never [`Verdict::CompileError`].
    pub verdict: Verdict,
    /// Where the answer goes wrong, for [`Verdict::WrongAnswer`].
    pub difference: Option<Difference>,
    /// What the program did.
    pub run: Run,
}

impl Outcome {
    /// Judges a run on `case`. Only a problem's checker can fail.
    pub fn new(solution: &Solution, case: &Case, run: Run) -> Result<Self, Error> {
        let unfinished = match run.exceeded {
            Some(Limit::Time) => Some(Verdict::TimeLimit),
            Some(Limit::Memory) => Some(Verdict::MemoryLimit),
            Some(Limit::Output) => Some(Verdict::OutputLimit),
            None if run.exit == Exit::Success => None,
            None if ran_out_of_memory(&run) => Some(Verdict::MemoryLimit),
            None => Some(Verdict::RuntimeError),
        };
        let problem = solution.problem;
        let difference = match unfinished {
            None => problem.compare(case, &run.output)?,
            Some(_) if solution.is_driven => {
                problem.drivers.compare_unfinished(&case.answer, &run.output)
            }
            Some(_) => None,
        };
        let verdict = match difference {
            Some(_) => Verdict::WrongAnswer,
            None => unfinished.unwrap_or(Verdict::Accepted),
        };
        Ok(Self { verdict, difference, run })
    }

    /// Whether the verdict is anything but accepted.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
