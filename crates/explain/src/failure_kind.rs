//! How a run failed, in the terms that shrinking keeps and hypotheses predict.

use gridtick_problems::Language;
use gridtick_problems::language::Description;
use gridtick_problems::mistakes::{Behaviour, RunFailure};

use crate::runner::{Exit, Run};
use crate::{Outcome, Verdict};

/// Every language's phrases count, because a command may be in any of them.
fn says(run: &Run, phrases: fn(&Description) -> &'static [&'static str]) -> bool {
    let mut phrases =
        Language::ALL.into_iter().flat_map(|language| phrases(language.description()));
    phrases.any(|phrase| run.stderr.contains(phrase))
}

pub(crate) fn ran_out_of_memory(run: &Run) -> bool {
    says(run, |language| language.out_of_memory)
}

pub(crate) fn behaviour(Outcome { verdict, run, .. }: &Outcome) -> Behaviour<'_> {
    Behaviour::Failed(match verdict {
        Verdict::Accepted | Verdict::WrongAnswer => return Behaviour::Printed(&run.output),
        Verdict::TimeLimit => RunFailure::Time,
        Verdict::MemoryLimit => RunFailure::Memory,
        Verdict::OutputLimit => RunFailure::Flood,
        _ if says(run, |language| language.stack_overflow) => RunFailure::StackOverflow,
        _ if run.exit == Exit::BadAccess => RunFailure::Fault,
        _ => RunFailure::Crash,
    })
}

/// Whether it ran out of something, which happens at a slightly different point each time.
pub(crate) fn is_over_a_limit(outcome: &Outcome) -> bool {
    use RunFailure::{Flood, Memory, StackOverflow, Time};
    matches!(behaviour(outcome), Behaviour::Failed(Time | Memory | StackOverflow | Flood))
}

/// The same verdict and, for a crash, the same exit and the same exception.
pub(crate) fn fails_alike(a: &Outcome, b: &Outcome) -> bool {
    let crash = |Outcome { run, .. }: &Outcome| (run.exit, exception(run).map(str::to_owned));
    a.verdict == b.verdict && (a.verdict != Verdict::RuntimeError || crash(a) == crash(b))
}

pub(crate) fn exception(run: &Run) -> Option<&str> {
    let is_a_name = |word: &&str| {
        ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
    };
    run.stderr.rsplit(|c: char| !c.is_ascii_alphanumeric()).find(is_a_name)
}
