//! Looks inside a program, to find where its own game first differs from the right one.
//!
//! A [`Runner`] records the program's variables on the counterexample and on a few small games.
//! Which variable holds which layer is decided by its values, never by its name.
//! `docs/contributing/tracing.md` describes the format and the method.

mod code;
mod describe;
mod difference;
mod ending;
mod evidence;
mod format;
mod game;
mod reading;
mod shape;
mod slice;
#[cfg(test)]
mod tests;
mod track;
mod trust;
mod twin;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::EXTRA_OUTPUT;

pub use evidence::evidence;
pub use twin::{Twin, twins};

use crate::answer_position::AnswerPosition;
use crate::report::{Diagnosis, Difference, Divergence, Failure, Symptom};
use crate::runner::{Exit, TracedRun, Traces};
use crate::{Outcome, Runner, Solution, Verdict};
use code::Code;
use format::{End, Trace};
use game::Game;

/// A longer counterexample is too large a game to follow.
const MOST_INPUT_BYTES: usize = 4000;

/// Adds what the program's own game shows to `failure`, and takes out what it contradicts.
pub(crate) async fn look_inside(solution: &Solution, runner: &impl Runner, failure: &mut Failure) {
    let is_flaky = matches!(failure.diagnosis, Diagnosis::Flaky(_));
    let is_game_right = matches!(
        failure.symptom,
        Some(Symptom::TooSlow | Symptom::TooMuchMemory | Symptom::OutputFormat)
    );
    let can_be_followed =
        failure.scenario.is_some() && failure.case.input.len() <= MOST_INPUT_BYTES;
    if is_flaky || is_game_right || !can_be_followed || runner.is_interrupted() {
        return;
    }
    let others =
        evidence(solution.problem).into_iter().filter(|case| case.input != failure.case.input);
    let cases = Vec::from_iter([failure.case.clone()].into_iter().chain(others));
    match runner.trace(&Vec::from_iter(cases.iter().map(|case| case.input.as_str()))).await {
        Traces::Recorded(runs)
            if runs.first().is_some_and(|run| is_same_run(run, &failure.outcome)) =>
        {
            failure.divergence = divergence(solution, &cases, &runs);
            failure.divergence.take_if(|found| {
                found.second.is_none() && failure.outcome.verdict != Verdict::WrongAnswer
            });
            drop_contradicted(failure);
        }
        Traces::Missing(why) => failure.untraced = Some(why).filter(|_| !runner.is_interrupted()),
        Traces::Recorded(_) | Traces::Unavailable => {}
    }
}

/// Where the program's game differs in the first of `cases`, whatever it answered there. The others
/// show which variable is which.
pub fn divergence(solution: &Solution, cases: &[Case], runs: &[TracedRun]) -> Option<Divergence> {
    let code = Code::new(solution.source.as_ref()?);
    describe::first(&games(solution, &code, cases, runs)?, &code)
}

fn games(
    solution: &Solution,
    code: &Code,
    cases: &[Case],
    runs: &[TracedRun],
) -> Option<Vec<Game>> {
    let game = |(case, run): (&Case, &TracedRun)| {
        let answer = AnswerPosition::LastLines.answer(&run.output, &case.answer);
        let is_answered = solution.problem.drivers.compare(&case.answer, &answer).is_none();
        let (scenario, trace) = (solution.problem.scenario(&case.input)?, Trace::read(&run.trace));
        Some(Game::new(&*scenario.playback(), code, trace, &answer, is_answered))
    };
    cases.iter().zip(runs).map(game).collect()
}

/// A program with undefined behaviour may do something else under a debugger, and then its trace
/// does not explain the run that was judged.
fn is_same_run(traced: &TracedRun, judged: &Outcome) -> bool {
    let [output, judged_output] = [&traced.output, &judged.run.output].map(|text| text.trim_end());
    match Trace::read(traced.trace.lines().last().unwrap_or_default()).end {
        Some(End::Exit) => output == judged_output && judged.verdict == Verdict::WrongAnswer,
        Some(End::Crash) => judged.run.exit != Exit::Success,
        None => judged.run.exceeded.is_some() || judged_output.starts_with(output),
    }
}

/// A known mistake is named from outputs alone, and two different faults can give the same outputs.
fn drop_contradicted(failure: &mut Failure) {
    let (Some(divergence), Some(moment)) = (&failure.divergence, &failure.moment) else { return };
    let is_contradicted = match divergence.difference {
        Difference::OnlyTheAnswer => true,
        Difference::Cells { .. } | Difference::Number { .. } => {
            divergence.second < Some(moment.second)
        }
        Difference::Stopped | Difference::WentOn => false,
    };
    if moment.is_first_difference && divergence.is_exact && is_contradicted {
        failure.keep_mistakes(|mistake| mistake == EXTRA_OUTPUT);
        failure.moment = None;
    }
}
