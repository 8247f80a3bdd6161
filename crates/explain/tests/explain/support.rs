//! What the tests share.

use std::time::Duration;

use gridtick_explain::report::{Conclusion, Diagnosis, Failure};
use gridtick_explain::runner::{Exit, Run};
use gridtick_explain::{LimitOptions, Limits, Report, Runner, Settings, Solution};
use gridtick_problems::cases::Case;
use gridtick_problems::input;

/// A game of boj-3190 that can shrink a long way. Its answer is 70.
pub(crate) const LARGE: &str = "50\n2\n3 3\n9 9\n2\n20 D\n40 L\n";

/// No test depends on how much a busy machine gets done.
pub(crate) const PATIENT: Option<Duration> = Some(Duration::from_secs(3600));

/// A solution that has no source, as a command has none.
pub(crate) fn solution(problem: &str) -> Solution {
    let problem = gridtick_problems::find(problem).unwrap();
    let limits = Limits::new(problem, None, LimitOptions::default());
    Solution { problem, source: None, is_driven: false, limits }
}

pub(crate) fn answer(input: &str) -> String {
    // A game of boj-10875 without turns could also be the start of a boj-3190.
    let endless = |_| input::read_str(input, gridtick_problems::find("10875").ok());
    input::read_str(input, None).or_else(endless).unwrap().scenario.answer()
}

pub(crate) fn case(input: &str) -> Case {
    Case { name: "case".to_owned(), input: input.to_owned(), answer: answer(input) }
}

/// The first number of an input.
pub(crate) fn side(input: &str) -> u64 {
    input.split_whitespace().next().unwrap().parse().unwrap()
}

pub(crate) fn prints(output: impl ToString) -> Run {
    Run { output: output.to_string(), ..Run::default() }
}

pub(crate) fn crashes(stderr: &str) -> Run {
    Run { stderr: stderr.to_owned(), exit: Exit::Code(1), ..Run::default() }
}

pub(crate) fn takes(seconds: f64, mut run: Run) -> Run {
    run.usage.time = Duration::from_secs_f64(seconds);
    run
}

pub(crate) fn check(
    solution: Solution,
    cases: &[Case],
    shrink_time: Option<Duration>,
    program: impl Runner,
) -> Report {
    let settings = Settings { only_these: true, shrink_time, ..Settings::new(cases, 0) };
    pollster::block_on(gridtick_explain::check(&solution, &program, settings)).unwrap().unwrap()
}

#[track_caller]
pub(crate) fn failure(report: Report) -> Failure {
    let verdict = report.verdict();
    let Conclusion::Failed(failure) = report.conclusion else { panic!("it got {verdict:?}") };
    *failure
}

/// The explained failure of `program` on the one case [`LARGE`].
#[track_caller]
pub(crate) fn explain_large(program: impl Fn(&str) -> Run) -> Failure {
    failure(check(solution("3190"), &[case(LARGE)], PATIENT, program))
}

/// The report on `program` over the shortest `count` cases of the default suite.
pub(crate) fn check_suite(problem: &str, count: usize, program: impl Fn(&str) -> Run) -> Report {
    let solution = solution(problem);
    let cases = solution.problem.cases(0, None).unwrap();
    check(solution, &cases[..count], PATIENT, program)
}

pub(crate) fn mistakes(failure: &Failure) -> Vec<&'static str> {
    match &failure.diagnosis {
        Diagnosis::Named(mistakes) => mistakes.clone(),
        _ => Vec::new(),
    }
}
