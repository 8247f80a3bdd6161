//! One check, from the cases to the report.

use gridtick_problems::cases::Case;

use crate::judge::{Outcomes, count_passed, failures, judge};
use crate::report::{Conclusion, Failure, Tally, Warning};
use crate::runner::{Error, Mode, Run, Usage};
use crate::source::Extra;
use crate::tester::Tester;
use crate::{
    CompileError, Outcome, Report, Runner, Settings, Solution, Verdict, diagnose, file_use, habits,
    warning,
};

/// Judges the program that `runner` runs, and explains its first failure.
///
/// An interrupt gives `None` before there is a verdict, and after that whatever is known by then.
pub async fn check(
    solution: &Solution,
    runner: &impl Runner,
    settings: Settings<'_>,
) -> Result<Option<Report>, Error> {
    let mut tester = Tester::new(solution, runner, settings.on_progress);
    let samples = if settings.only_these { Vec::new() } else { solution.problem.samples() };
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
        warnings.extend(warning::odd_input(tester, settings).await?);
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
