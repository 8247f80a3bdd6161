//! Runs a program that passes every case in the other ways in which its judge runs it.

use gridtick_problems::cases::Case;

use crate::findings::{Crash, Symptom};
use crate::judge::{Outcomes, count_passed, failures};
use crate::naming::evenly_spaced;
use crate::runner::{Error, Mode};
use crate::tester::{Budget, Tester};
use crate::{Outcome, Runner, Verdict};

/// How many cases are played twice, and how many are run with sanitizers, unless one fails.
const CASES_TWICE: usize = 8;
const CASES_SANITIZED: usize = 60;
/// Large cases find nothing that these do not, and are slow with sanitizers.
const SHORT_INPUT: usize = 2000;

/// Our build also stops at an overflow, which the judge's may let pass.
const ABOUT_MEMORY: [&str; 3] = ["AddressSanitizer", "out of bounds", "null pointer"];

/// Puts the runs that fail in such a way into `outcomes`, and gives the one to report: its index
/// and its symptom.
pub(crate) async fn try_out(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &mut Outcomes,
) -> Result<Option<(usize, Symptom)>, Error> {
    let (solution, source) = (tester.solution, tester.solution.source.as_ref());
    let habits = solution.problem.habits;
    if count_passed(outcomes) < cases.len() {
        return Ok(None);
    }
    if source.is_some_and(|source| habits.sanitizes.contains(&source.language))
        && let Some((at, first)) =
            rerun(tester, cases, Mode::Sanitized, CASES_SANITIZED, outcomes).await?
    {
        let crash = Crash { was_sanitized: true, ..Crash::of(source, &first.run) };
        return Ok(Some((at, Symptom::OutOfBounds(crash))));
    }
    if !(habits.shares_a_process && solution.is_driven) {
        return Ok(None);
    }
    let failure = rerun(tester, cases, Mode::Twice, CASES_TWICE, outcomes).await?;
    Ok(failure.map(|(at, _)| (at, Symptom::SharedState)))
}

/// Tries `count` cases in `mode` and, if one fails, all the short ones. It gives the first wrong
/// answer, which shows more than a crash, or else the first failure.
async fn rerun(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    mode: Mode,
    count: usize,
    outcomes: &mut Outcomes,
) -> Result<Option<(usize, Outcome)>, Error> {
    // A run that exceeds a limit is no evidence, since these runs do more than the judge's.
    let fails = |outcome: &Outcome| {
        let is_about_memory = ABOUT_MEMORY.iter().any(|words| outcome.run.stderr.contains(words));
        outcome.failed()
            && outcome.run.exceeded.is_none()
            && (mode == Mode::Twice || is_about_memory)
    };
    let is_short = |&at: &usize| cases[at].input.len() <= SHORT_INPUT || cases.len() == 1;
    let short: Vec<_> = (0..cases.len()).filter(is_short).collect();
    for indexes in [evenly_spaced(short.clone(), count).collect(), short] {
        let chosen: Vec<_> = indexes.iter().map(|&at| cases[at]).collect();
        let budget = Budget { mode: Some(mode), ..Budget::default() };
        let runs = tester.run_until(&chosen, budget, |_, it| it.run.exceeded.is_some()).await?;
        for (at, outcome) in indexes.into_iter().zip(runs).filter(|(_, outcome)| fails(outcome)) {
            outcomes[at] = Some(outcome);
        }
        if failures(outcomes).next().is_none() {
            break;
        }
    }
    let first = failures(outcomes).min_by_key(|(_, it)| it.verdict != Verdict::WrongAnswer);
    Ok(first.map(|(at, outcome)| (at, outcome.clone())))
}
