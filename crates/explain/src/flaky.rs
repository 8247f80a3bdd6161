//! Finds out whether a program does the same each time.

use gridtick_problems::Candidate;

use crate::answer_position::shows_among;
use crate::failure_kind::is_over_a_limit;
use crate::runner::{Error, Mode};
use crate::tester::{Budget, Tester, Trial};
use crate::{Outcome, Runner, Verdict};

/// Done twice, before and after shrinking, this misses a coin toss about once in 4000 times.
const REPEATS: usize = 6;

/// Runs the case again, and gives the first outcome that is not the one that it had.
pub(crate) async fn other_outcome(
    tester: &Tester<'_, impl Runner>,
    Trial { input: Candidate { case, .. }, outcome }: &Trial,
) -> Result<Option<Box<Outcome>>, Error> {
    if is_over_a_limit(outcome) {
        return Ok(None);
    }
    let problem = tester.solution.problem;
    // Debug prints may hold a time or an address beside an answer that never changes.
    let answers_alike = |a: &str, b: &str| {
        problem.drivers.normalized_output(a) == problem.drivers.normalized_output(b)
            || shows_among(&case.answer, a) && shows_among(&case.answer, b)
    };
    let differs = |again: &Outcome| match again.verdict {
        // A busy machine is enough to cause this.
        _ if is_over_a_limit(again) => false,
        verdict if verdict != outcome.verdict => true,
        Verdict::WrongAnswer => !answers_alike(&outcome.run.output, &again.run.output),
        _ => false,
    };
    let repeats = [case; REPEATS];
    let mut outcomes = tester.run_until(&repeats, Budget::default(), |_, it| differs(it)).await?;
    if outcome.run.was_warm && !outcomes.last().is_some_and(differs) {
        outcomes.extend(tester.run_alone(case, Mode::Fresh).await?);
    }
    Ok(outcomes.pop_if(|last| differs(last)).map(Box::new))
}
