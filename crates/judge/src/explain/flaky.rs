//! Finds out whether a program does the same each time.

use gridtick_problems::mistakes::shows_among;

use super::lab::{Lab, Run};
use super::symptom::is_over_a_limit;
use crate::{Batch, Error, Outcome, Verdict};

/// With the shrunk input's, enough that a coin toss is missed about once in 4000 times.
const REPEATS: usize = 6;

/// Runs the case again, and gives the first outcome that is not the one that it had.
pub(super) fn other_outcome(lab: &Lab, run: &Run) -> Result<Option<Box<Outcome>>, Error> {
    if is_over_a_limit(&run.outcome) {
        return Ok(None);
    }
    let problem = lab.program.problem();
    // Debug prints may hold a time or an address beside an answer that never changes.
    let answers_alike = |a: &str, b: &str| {
        problem.normalized_output(a) == problem.normalized_output(b)
            || shows_among(&run.case.answer, a) && shows_among(&run.case.answer, b)
    };
    let (first, verdict) = (&run.outcome.output, run.outcome.verdict);
    let differs = |_, again: &Outcome| {
        again.verdict != verdict
            || verdict == Verdict::WrongAnswer && !answers_alike(first, &again.output)
    };
    let batch = Batch { stop_at: Some(&differs), ..Batch::default() };
    let mut outcomes = lab.run_afresh(&vec![run.case.clone(); REPEATS], batch)?;
    Ok(outcomes.pop_if(|last| differs(0, last)).map(Box::new))
}
