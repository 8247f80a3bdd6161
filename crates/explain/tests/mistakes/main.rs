//! Whole checks of wrong programs, which are functions with a switch for each slip. They share no
//! code with the models that name them.
//!
//! The default suite must catch each, and it must shrink to the size given. A program under `named`
//! gets the names in its slips and no others. One under `unlisted` gets none.

/// A test for each line: the slips joined by `+`, the verdict, and an input as small as required.
/// A slip is a mistake's id, and may be followed by a dot and a variant.
macro_rules! programs {
    (
        $problem:literal;
        named { $($named:ident: $slips:literal, $verdict:literal, $smallest:expr;)* }
        unlisted { $($unlisted:ident: $slip:literal, $other_verdict:literal, $other_smallest:expr;)* }
    ) => {
        static CASES: std::sync::LazyLock<Vec<gridtick_problems::cases::Case>> =
            std::sync::LazyLock::new(|| gridtick_problems::find($problem).unwrap().cases(0, None).unwrap());

        $(#[test]
        fn $named() {
            let (found, case) = $crate::explain($problem, &CASES, &|input| run(input, Slips($slips)), $verdict, $smallest);
            assert_eq!(found, Slips($slips).ids());
            // Prints fail every input, so the counterexample has to be one of the other slips'.
            if let Some((_, others)) = $slips.split_once('+').filter(|_| found.contains("extra-output")) {
                assert!(run(&case.input, Slips(others)).ok() != Some(case.answer), "{}", case.input);
            }
        })*

        $(#[test]
        fn $unlisted() {
            let (found, _) = $crate::explain($problem, &CASES, &|input| run(input, Slips($slip)), $other_verdict, $other_smallest);
            assert_eq!(found, [].into());
        })*

        #[test]
        fn without_a_slip_it_is_right() {
            assert_eq!($crate::check($problem, &CASES, &|input| run(input, Slips(""))).verdict().code(), "AC");
        }

        #[test]
        fn every_mistake_has_a_program_of_its_own() {
            for mistake in gridtick_problems::find($problem).unwrap().mistakes() {
                assert!([$($slips),*].contains(&mistake), "{mistake}");
            }
        }
    };
}

mod boj_10875;
mod boj_3190;
mod bomberman;
mod leetcode_353;

use std::collections::BTreeSet;
use std::time::Duration;

use gridtick_explain::report::Diagnosis;
use gridtick_explain::runner::{Exit, Limit, Run};
use gridtick_explain::{LimitOptions, Limits, Report, Settings, Solution};
use gridtick_problems::cases::Case;
use gridtick_problems::input;

#[derive(Clone, Copy)]
struct Slips(&'static str);

impl Slips {
    fn has(self, slip: &str) -> bool {
        self.0.split('+').any(|own| own == slip)
    }

    fn ids(self) -> BTreeSet<&'static str> {
        self.0.split('+').filter_map(|slip| slip.split('.').next()).collect()
    }
}

/// How a program ends without an answer.
enum Abort {
    Crash(&'static str),
    Exceeds(Limit),
}

const BAD_INDEX: Abort = Abort::Crash("IndexError");

type Output = Result<String, Abort>;

/// `program` is not generic, so that the whole check is compiled once and not for each test.
fn check(problem: &str, cases: &[Case], program: &dyn Fn(&str) -> Output) -> Report {
    let problem = gridtick_problems::find(problem).unwrap();
    let limits = Limits::new(problem, None, LimitOptions::default());
    let solution = Solution { problem, source: None, is_driven: false, limits };
    let runner = |input: &str| match program(input) {
        Ok(output) => Run { output, ..Run::default() },
        Err(Abort::Crash(error)) => {
            Run { stderr: error.to_owned(), exit: Exit::Code(1), ..Run::default() }
        }
        Err(Abort::Exceeds(limit)) => Run { exceeded: Some(limit), ..Run::default() },
    };
    let shrink_time = Some(Duration::from_secs(3600));
    let settings = Settings { only_these: true, shrink_time, ..Settings::new(cases, 0) };
    pollster::block_on(gridtick_explain::check(&solution, &runner, settings)).unwrap().unwrap()
}

/// The names that `program` gets, and its counterexample, which must be valid, and as small as `smallest`.
#[track_caller]
fn explain(
    problem: &str,
    cases: &[Case],
    program: &dyn Fn(&str) -> Output,
    verdict: &str,
    smallest: &str,
) -> (BTreeSet<&'static str>, Case) {
    let report = check(problem, cases, program);
    assert_eq!(report.verdict().code(), verdict);
    let failure = report.failure().unwrap();
    let found = &failure.case.input;
    assert!(input::validate(report.solution.problem, found.as_bytes()).is_empty(), "{found}");
    let ((items, largest), (most_items, most)) = (size(found), size(smallest));
    assert!(items <= most_items && largest <= most, "{found} is larger than {smallest}");
    let names = match &failure.diagnosis {
        Diagnosis::Named(mistakes) => mistakes.iter().copied().collect(),
        Diagnosis::Flaky(_) => panic!("a function is not flaky"),
        _ => BTreeSet::new(),
    };
    (names, failure.case.clone())
}

/// How many numbers, letters and cells an input has, and its largest number.
fn size(input: &str) -> (usize, Option<i64>) {
    let input = input.replace("SnakeGame", "");
    let others = input.chars().filter(|&c| c.is_ascii_uppercase() || c == '.').count();
    (numbers(&input).len() + others, numbers(&input).into_iter().max())
}

fn numbers(text: &str) -> Vec<i64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

fn letters(text: &str) -> Vec<char> {
    text.chars().filter(char::is_ascii_uppercase).collect()
}
