//! What came of one run.

use std::time::Duration;

use gridtick_problems::drivers::Difference;
use serde::{Deserialize, Serialize};

use crate::Exit;

/// A judge's word on a solution.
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
        self.names().0
    }

    /// The long form.
    pub fn words(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("AC", "accepted"),
            Self::WrongAnswer => ("WA", "wrong answer"),
            Self::RuntimeError => ("RE", "runtime error"),
            Self::TimeLimit => ("TLE", "time limit exceeded"),
            Self::MemoryLimit => ("MLE", "memory limit exceeded"),
            Self::OutputLimit => ("OLE", "output limit exceeded"),
            Self::CompileError => ("CE", "compile error"),
        }
    }
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Elapsed time, less the time spent waiting for a free core.
    pub time: Duration,
    /// The peak resident memory of its largest process.
    pub memory_bytes: u64,
}

/// What came of running a solution on one case. Its texts may hold any character.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// Never [`Verdict::CompileError`].
    pub verdict: Verdict,
    /// Its answer: what it printed, wrote to `OUTPUT_PATH`, or returned to a driver.
    pub output: String,
    /// Where the answer goes wrong, for [`Verdict::WrongAnswer`].
    pub difference: Option<Difference>,
    /// The end of its standard error, naming the person's file and without our drivers' frames.
    pub stderr: String,
    /// How it ended.
    pub exit: Exit,
    /// What it used.
    pub usage: Usage,
    /// A sentence on a failure that has nothing to do with the game, such as a left-over
    /// `open("input.txt")`. There is then nothing to shrink.
    pub cause: Option<String>,
}

impl Outcome {
    /// Whether the verdict is anything but accepted.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
