//! One check, from the cases to the report.

use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::lesson;

use crate::fix::SearchTime;
use crate::judge::{Outcomes, count_passed, failures, judge};
use crate::report::{Conclusion, Failure, Tally, Warning};
use crate::runner::{Error, Mode, Run, Usage};
use crate::source::Extra;
use crate::tester::Tester;
use crate::{
    CompileError, Outcome, Report, Runner, Solution, Verdict, diagnose, file_use, habits, warning,
};

/// What to check a solution on, and for how long.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    /// The cases, in order.
    pub cases: &'a [Case],
    /// Whether to run nothing else: no samples, and none of the judge's odd inputs.
    pub only_these: bool,
    /// The seed that they were made from.
    pub seed: u64,
    /// The time that shrinking may take. Without one, a failure is reported as it was found.
    pub shrink_time: Option<Duration>,
    /// How long to look for an edit that mends it, once it is shrunk.
    pub search_time: SearchTime,
    /// Called with the report so far: when a case has failed, and again when that is shrunk.
    pub on_failure: &'a dyn Fn(&Report),
    /// Called at each step.
    pub on_progress: &'a dyn Fn(Progress),
}

impl<'a> Settings<'a> {
    /// For a verdict on `cases` and the samples, with no shrinking and nothing shown on the way.
    pub fn new(cases: &'a [Case], seed: u64) -> Self {
        let (search_time, on_failure, on_progress) = (SearchTime::Usual, &|_: &Report| (), &|_| ());
        Self {
            cases,
            only_these: false,
            seed,
            shrink_time: None,
            search_time,
            on_failure,
            on_progress,
        }
    }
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
    /// Shrinking is over, and the cause is being looked for.
    Diagnosing,
    /// Edits are being tried.
    Searching,
}

/// Judges the program that `runner` runs, and explains its first failure.
///
/// An interrupt gives `None` before there is a verdict, and after that whatever is known by then.
pub async fn check(
    solution: &Solution,
    runner: &impl Runner,
    settings: Settings<'_>,
) -> Result<Option<Report>, Error> {
    let mut tester = Tester::new(solution, runner, settings.on_progress);
    let samples = if settings.only_these { Vec::new() } else { lesson::samples(solution.problem) };
    // The cases start smaller than the samples, so their first failure is the easier one to explain.
    let cases: Vec<_> = settings.cases.iter().chain(&samples).collect();
    let outcomes = judge(&tester, &cases).await?;
    if tester.is_interrupted() && failures(&outcomes).next().is_none() {
        return Ok(None);
    }
    Ok(Some(conclude(&mut tester, &cases, outcomes, settings).await?))
}

/// Runs the program once, and gives all that it did beside the report. `None` if interrupted.
pub async fn run(
    solution: &Solution,
    runner: &impl Runner,
    case: &Case,
) -> Result<Option<(Report, Run)>, Error> {
    let settings = Settings { only_these: true, ..Settings::new(std::slice::from_ref(case), 0) };
    let mut tester = Tester::new(solution, runner, settings.on_progress);
    let Some(outcome) = tester.run_alone(case, Mode::Fresh).await? else { return Ok(None) };
    let mut run = outcome.run.clone();
    let report = conclude(&mut tester, &[case], vec![Some(outcome.clone())], settings).await?;
    if let Some(failure) = report.failure().filter(|_| !outcome.failed()) {
        run = failure.outcome.run.clone();
    }
    Ok(Some((report, run)))
}

async fn conclude(
    tester: &mut Tester<'_, impl Runner>,
    cases: &[&Case],
    mut outcomes: Outcomes,
    settings: Settings<'_>,
) -> Result<Report, Error> {
    let (solution, usage) = (tester.solution, most_used(&outcomes));
    let habit = habits::try_out(tester, cases, &mut outcomes).await?;
    let outcomes = &outcomes;
    if let Some(error) = fragment_error(solution, outcomes) {
        return Ok(Report::not_compiled(solution, settings.seed, settings.cases.len(), error));
    }
    let (of_cases, of_samples) = outcomes.split_at(settings.cases.len());
    let [tally, samples] = [of_cases, of_samples].map(|outcomes| Tally {
        passed: count_passed(outcomes),
        given_up: outcomes.iter().filter(|outcome| outcome.is_none()).count(),
        total: outcomes.len(),
    });
    let report = |conclusion| Report {
        solution: solution.clone(),
        seed: settings.seed,
        cases: tally,
        samples,
        usage,
        conclusion,
        warnings: Vec::new(),
        toolchain: None,
    };
    let show = |failure: &Failure| {
        (settings.on_failure)(&report(Conclusion::Failed(Box::new(failure.clone()))));
    };
    if let Some(failure) =
        diagnose::diagnose(tester, cases, outcomes, habit, settings, &show).await?
    {
        return Ok(report(Conclusion::Failed(Box::new(failure))));
    }
    let mut warnings = Vec::new();
    if !settings.only_these {
        warnings.extend(warning::odd_food(tester, settings).await?);
    }
    if solution.source.iter().any(|it| it.extras.contains(&Extra::NoTypeCheck)) {
        warnings.push(Warning::TypesNotChecked);
    }
    Ok(Report { warnings, ..report(Conclusion::Accepted) })
}

fn most_used(outcomes: &Outcomes) -> Usage {
    let fresh = outcomes.iter().flatten().filter(|outcome| !outcome.run.was_warm);
    fresh.fold(Usage::default(), |most, Outcome { run, .. }| Usage {
        time: most.time.max(run.usage.time),
        memory_bytes: most.memory_bytes.max(run.usage.memory_bytes),
    })
}

/// A fragment of a script compiles, and shows itself when it runs: it uses a name from the part that
/// is missing, or defines things and calls none.
fn fragment_error(solution: &Solution, outcomes: &Outcomes) -> Option<CompileError> {
    let first @ Outcome { verdict, run, .. } = outcomes.first()?.as_ref()?;
    let looks_like_one = match verdict {
        Verdict::RuntimeError => run.stderr.contains("is not defined"),
        Verdict::WrongAnswer => run.output.is_empty() && run.stderr.is_empty(),
        _ => false,
    };
    (looks_like_one && solution.may_be_a_fragment() && file_use::find(solution, first).is_none())
        .then(|| CompileError::refused(&run.stderr))
}
