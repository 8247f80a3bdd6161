//! Finds one small change to the counterexample after which the program passes.

use gridtick_problems::cases::Case;
use gridtick_problems::{Candidate, Neighbour};

use crate::Runner;
use crate::runner::Error;
use crate::tester::Tester;

/// The most telling changes come first, so a few are enough.
const MOST_TRIED: usize = 24;

pub(crate) async fn find(
    tester: &Tester<'_, impl Runner>,
    counterexample: &Case,
) -> Result<Option<Neighbour>, Error> {
    let mut neighbours = Candidate::of(tester.solution.problem, counterexample).neighbours()?;
    // To pass where the answer only repeats the input, as for Bomberman's n = 1, tells nothing.
    let is_known = tester.solution.problem.rules().is_some();
    neighbours.retain(|Neighbour { case, .. }| !(is_known && case.input.ends_with(&case.answer)));
    neighbours.truncate(MOST_TRIED);
    let cases: Vec<_> = neighbours.iter().map(|neighbour| &neighbour.case).collect();
    let stop_at = |_, it: &mut crate::Outcome| !it.failed() || it.run.exceeded.is_some();
    let outcomes = tester.run_until(&cases, tester.quick_budget(), stop_at).await?;
    Ok(outcomes.iter().position(|it| !it.failed()).map(|index| neighbours.swap_remove(index)))
}
