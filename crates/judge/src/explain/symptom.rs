//! How a run failed, in the terms that shrinking keeps and hypotheses predict.

use gridtick_problems::mistakes::{Behaviour, RunFailure};
use signal_hook::consts::{SIGBUS, SIGSEGV};

use crate::{Exit, Outcome, Verdict};

/// What runtimes say when the stack is full.
const STACK_IS_FULL: [&str; 5] = [
    "RecursionError",
    "StackOverflow",
    "Maximum call stack size exceeded",
    "stack overflow",
    "stack-overflow",
];

pub(super) fn behaviour(outcome: &Outcome) -> Behaviour<'_> {
    Behaviour::Broke(match outcome.verdict {
        Verdict::Accepted | Verdict::WrongAnswer => return Behaviour::Printed(&outcome.output),
        Verdict::TimeLimit => RunFailure::Time,
        Verdict::MemoryLimit => RunFailure::Memory,
        Verdict::OutputLimit => RunFailure::Flood,
        _ if STACK_IS_FULL.iter().any(|sign| outcome.stderr.contains(sign)) => {
            RunFailure::StackOverflow
        }
        _ if matches!(outcome.exit, Exit::Signal(SIGSEGV | SIGBUS)) => RunFailure::Fault,
        _ => RunFailure::Crash,
    })
}

/// Whether it ran out of something, which happens at a slightly different point each time.
pub(super) fn is_over_a_limit(outcome: &Outcome) -> bool {
    use RunFailure::{Flood, Memory, StackOverflow, Time};
    matches!(behaviour(outcome), Behaviour::Broke(Time | Memory | StackOverflow | Flood))
}

/// The same verdict and, for a crash, the same exit and the same exception.
pub(super) fn fails_alike(a: &Outcome, b: &Outcome) -> bool {
    let same_crash = || a.exit == b.exit && exception(&a.stderr) == exception(&b.stderr);
    a.verdict == b.verdict && (a.verdict != Verdict::RuntimeError || same_crash())
}

fn exception(stderr: &str) -> Option<&str> {
    let is_a_name = |word: &&str| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    };
    stderr.rsplit(|c: char| !c.is_ascii_alphanumeric()).find(is_a_name)
}
