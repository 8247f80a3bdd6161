//! One check, from the cases to the report.

use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::input;
use gridtick_problems::mistakes::Hypothesis;

use crate::report::{Conclusion, CutShort, Diagnosis, Failure};
use crate::runner::{Error, Usage};
use crate::tester::{Budget, Tester, Trial};
use crate::{Outcome, Report, Runner, Solution, Verdict, file_use, flaky, naming, shrink};

/// What to check a solution on, and for how long.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The cases, in order.
    pub cases: &'a [Case],
    /// The seed that they were made from.
    pub seed: u64,
    /// The time that shrinking may take. Without one, a failure is reported as it was found.
    pub shrink_time: Option<Duration>,
    /// Called at each step.
    pub on_progress: &'a dyn Fn(Progress),
}

/// A step of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The program has run once more.
    Ran,
    /// The smallest failing input so far has this many bytes.
    Shrunk(usize),
    /// A time-out is being confirmed at the full limit.
    Confirming,
    /// Shrinking is over, and the known mistakes are being tried.
    Naming,
}

/// Judges the program that `runner` runs, and explains its first failure.
///
/// An interrupt gives `None` before there is a verdict, and after that whatever is known by then.
pub async fn check(
    solution: Solution,
    runner: &impl Runner,
    settings: Settings<'_>,
) -> Result<Option<Report>, Error> {
    let mut tester = Tester::new(&solution, runner, settings.on_progress);
    let Some(outcomes) = judge(&tester, settings.cases).await? else { return Ok(None) };
    let conclusion = if let Some(messages) = fragment_error(&solution, &outcomes) {
        Conclusion::NotCompiled(messages)
    } else if outcomes.last().is_some_and(Outcome::failed) {
        Conclusion::Failed(Box::new(explain(&mut tester, &outcomes, settings).await?))
    } else {
        Conclusion::Accepted(most_used(&outcomes))
    };
    Ok(Some(Report { solution, seed: settings.seed, total: settings.cases.len(), conclusion }))
}

/// The outcomes up to the first failure. A time-out counts only if it happens again with nothing
/// else running.
async fn judge(
    tester: &Tester<'_, impl Runner>,
    cases: &[Case],
) -> Result<Option<Vec<Outcome>>, Error> {
    let cases: Vec<_> = cases.iter().collect();
    let run = |cases| tester.run_until(cases, Budget::default(), |_, outcome| outcome.failed());
    let mut outcomes: Vec<Outcome> = Vec::new();
    while outcomes.len() < cases.len() && !outcomes.last().is_some_and(Outcome::failed) {
        outcomes.extend(run(&cases[outcomes.len()..]).await?);
        if outcomes.pop_if(|last| last.verdict == Verdict::TimeLimit).is_some() {
            outcomes.extend(run(&cases[outcomes.len()..][..1]).await?);
        }
        if tester.is_interrupted() {
            return Ok(None);
        }
    }
    Ok(Some(outcomes))
}

fn most_used(outcomes: &[Outcome]) -> Usage {
    outcomes.iter().fold(Usage::default(), |most, Outcome { run, .. }| Usage {
        time: most.time.max(run.usage.time),
        memory_bytes: most.memory_bytes.max(run.usage.memory_bytes),
    })
}

/// A fragment of a script compiles, and shows itself when it runs: it uses a name from the part that
/// is missing, or defines things and calls none.
fn fragment_error(solution: &Solution, outcomes: &[Outcome]) -> Option<String> {
    let first @ Outcome { verdict, run, .. } = outcomes.first()?;
    let looks_like_one = match verdict {
        Verdict::RuntimeError => run.stderr.contains("is not defined"),
        Verdict::WrongAnswer => run.output.is_empty() && run.stderr.is_empty(),
        _ => false,
    };
    (looks_like_one && solution.may_be_a_fragment() && file_use::find(solution, first).is_none())
        .then(|| run.stderr.clone())
}

/// Explains the last of `outcomes`.
async fn explain(
    tester: &mut Tester<'_, impl Runner>,
    outcomes: &[Outcome],
    settings: Settings<'_>,
) -> Result<Failure, Error> {
    let number = outcomes.len();
    let (case, outcome) = (&settings.cases[number - 1], &outcomes[number - 1]);
    let problem = tester.solution.problem;
    let read = |case: &Case| input::read_str(&case.input, Some(problem)).map(|it| it.scenario);
    let mut failure = Failure {
        number,
        original: case.clone(),
        case: case.clone(),
        scenario: read(case)?,
        outcome: outcome.clone(),
        cut_short: None,
        diagnosis: Diagnosis::NotSought,
        moment: None,
    };
    if let Some(misuse) = file_use::find(tester.solution, outcome) {
        return Ok(Failure { diagnosis: Diagnosis::UsesFile(misuse), ..failure });
    }
    let Some(shrink_time) = settings.shrink_time else { return Ok(failure) };
    tester.remember(settings.cases, outcomes);
    let Some(mut trial) = tester.known(&case.input) else { return Ok(failure) };

    let mut other_outcome = flaky::other_outcome(tester, &trial).await?;
    if other_outcome.is_none() {
        (trial, failure.cut_short) = shrink::shrink(tester, trial, shrink_time).await?;
        other_outcome = flaky::other_outcome(tester, &trial).await?;
    }
    let mut hypothesis = None;
    if let Some(other) = other_outcome {
        failure.diagnosis = Diagnosis::Flaky(other);
    } else {
        (settings.on_progress)(Progress::Naming);
        let found = naming::find(tester, &trial, &settings.cases[number..]).await?;
        if tester.is_interrupted() {
            failure.cut_short = Some(CutShort::Interrupted);
        } else {
            failure.diagnosis =
                found.as_ref().map_or(Diagnosis::NothingFits, |it| named(it, &trial));
            hypothesis = found;
        }
    }
    let moment = trial.input.moment(&hypothesis.unwrap_or_default(), &trial.outcome.run.output);
    let (case, outcome) = (trial.case.clone(), trial.outcome.clone());
    Ok(Failure { scenario: read(&case)?, case, outcome, moment: Some(moment), ..failure })
}

/// A mistake that the trial needs comes first.
fn named(hypothesis: &Hypothesis, trial: &Trial) -> Diagnosis {
    let mut mistakes = hypothesis.mistakes();
    mistakes.sort_by_key(|mistake| trial.fits(&hypothesis.without(mistake)));
    Diagnosis::Named(mistakes)
}
