//! A problem that is made at run time, of a format and a program that answers.

use std::sync::Arc;

use gridtick_explain::{LimitOptions, Limits, Settings, Solution, Verdict};
use gridtick_messages::{Locale, NO_TEXTS};
use gridtick_problems::cases::{Case, numbered};
use gridtick_problems::{Oracle, OracleError, Problem, Reference};

use crate::support::{PATIENT, check, failure, mistakes, prints};

/// The greatest number of a list, which is promised not to start with 7.
struct Greatest {
    breaks: bool,
}

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

impl Reference for Greatest {
    fn answers(&self, inputs: &[&str]) -> Result<Vec<Option<String>>, OracleError> {
        let answer = |numbers: Vec<i64>| {
            (numbers[0] != 7).then(|| format!("{}\n", numbers.iter().max().unwrap()))
        };
        if self.breaks {
            Err("the reference crashed".into())
        } else {
            Ok(inputs.iter().map(|input| answer(numbers(input))).collect())
        }
    }

    fn cases(&self, seed: u64, count: Option<usize>) -> Result<Vec<Case>, OracleError> {
        solution(self.breaks).problem.sampled_cases(seed, count.unwrap_or(200)).map(numbered)
    }
}

fn solution(breaks: bool) -> Solution {
    let format = Some(Arc::new("n:1..500\nitems[n]:-50..50".parse().unwrap()));
    let oracle = Oracle::Reference(Box::leak(Box::new(Greatest { breaks })));
    let problem = Box::leak(Box::new(Problem {
        format,
        ..Problem::new("greatest", 1, 128, &NO_TEXTS, oracle)
    }));
    Solution {
        problem,
        source: None,
        is_driven: false,
        limits: Limits::new(problem, None, LimitOptions::default()),
    }
}

#[test]
fn its_cases_keep_the_promise_and_reach_the_limits() {
    let cases = solution(false).problem.cases(0, None).unwrap();
    assert_eq!(cases.len(), 200);
    assert!(cases.iter().all(|case| numbers(&case.input)[0] != 7));
    assert_eq!([0, 199].map(|at| numbers(&cases[at].input).len()), [1, 500]);
    let right = |input: &str| prints(numbers(input).into_iter().max().unwrap());
    assert_eq!(check(solution(false), &cases, PATIENT, right).verdict(), Verdict::Accepted);
}

#[test]
fn a_failure_is_shrunk_and_gets_a_contrast() {
    let cases = solution(false).problem.cases(0, None).unwrap();
    let skips_the_third = |input: &str| {
        prints(
            numbers(input)
                .into_iter()
                .enumerate()
                .filter(|(at, _)| *at != 2)
                .map(|(_, number)| number)
                .max()
                .unwrap(),
        )
    };
    let failure = failure(check(solution(false), &cases[150..], PATIENT, skips_the_third));
    assert!(
        ["3\n0 0 1\n", "3\n-1 -1 0\n"].contains(&failure.case.input.as_str()),
        "{:?}",
        failure.case
    );
    assert!(Locale::ENGLISH.say(&failure.contrast.unwrap().change).contains("in line 2, place"));
}

#[test]
fn debug_prints_are_named() {
    let cases = solution(false).problem.cases(0, Some(30)).unwrap();
    let noisy =
        |input: &str| prints(format!("{input}max = {}", numbers(input).into_iter().max().unwrap()));
    assert_eq!(
        mistakes(&failure(check(solution(false), &cases, PATIENT, noisy))),
        ["extra-output"]
    );
}

#[test]
fn a_fault_of_the_reference_is_an_error_and_no_verdict() {
    let cases = solution(false).problem.cases(0, Some(30)).unwrap();
    let settings = Settings { shrink_time: PATIENT, ..Settings::new(&cases[20..], 0) };
    let checked = pollster::block_on(gridtick_explain::check(
        &solution(true),
        &|_: &str| prints(99),
        settings,
    ));
    assert_eq!(checked.err().unwrap().to_string(), "the reference crashed");
}
