//! A check goes on after the first failure, and gives up after a few time-outs.

use std::cell::Cell;

use gridtick_explain::Verdict;
use gridtick_explain::report::Tally;

use crate::support::*;

fn boards() -> Vec<gridtick_problems::cases::Case> {
    (2..22).map(|side| case(&format!("{side}\n0\n1\n1 D\n"))).collect()
}

#[test]
fn every_case_is_counted() {
    let program =
        |input: &str| if side(input).is_multiple_of(4) { prints(0) } else { prints(answer(input)) };
    let report = check(solution("3190"), &boards(), None, program);
    assert_eq!(report.cases, Tally { passed: 15, given_up: 0, total: 20 });
    assert_eq!(failure(report).number, 3);
}

#[test]
fn an_endless_loop_is_given_up_after_three_cases() {
    let runs = Cell::new(0);
    let program = |input: &str| {
        runs.set(runs.get() + 1);
        takes(if side(input) < 7 { 0.01 } else { 600.0 }, prints(answer(input)))
    };
    let report = check(solution("3190"), &boards(), None, program);
    assert_eq!(report.verdict(), Verdict::TimeLimit);
    assert_eq!(report.cases, Tally { passed: 5, given_up: 14, total: 20 });
    assert_eq!(runs.get(), 5 + 3 + 1, "only the first time-out is run again");
}

#[test]
fn a_slow_program_within_the_limit_passes() {
    let program = |input: &str| takes(side(input) as f64 / 5.0, prints(answer(input)));
    assert_eq!(check(solution("3190"), &boards(), None, program).verdict(), Verdict::Accepted);
}
