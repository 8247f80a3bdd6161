//! A program that changes its answer is reported as that.

use std::cell::Cell;

use gridtick_explain::Verdict;
use gridtick_explain::report::{Diagnosis, Failure};
use gridtick_explain::runner::{Limit, Run};

use crate::support::*;

/// `program` also gets the number of its run, from 0.
fn explain_counted(program: impl Fn(&str, u32) -> Run) -> Failure {
    let runs = Cell::new(0);
    explain_large(|input| program(input, runs.replace(runs.get() + 1)))
}

fn other_verdict(failure: &Failure) -> Option<Verdict> {
    let Diagnosis::Flaky(other) = &failure.diagnosis else { return None };
    Some(other.verdict)
}

#[test]
fn one_that_does_it_on_the_first_failure_is_not_shrunk() {
    let failure = explain_counted(|_, run| prints(if run == 0 { 7 } else { 70 }));
    assert_eq!((&*failure.case.input, other_verdict(&failure)), (LARGE, Some(Verdict::Accepted)));
}

#[test]
fn one_that_does_it_only_on_the_shrunk_input_is_found_too() {
    let failure =
        explain_counted(|input, run| prints(if side(input) == 2 { 100 + run } else { 1 }));
    assert_eq!(failure.case.input, "2\n0\n1\n1 D\n");
    assert_eq!(other_verdict(&failure), Some(Verdict::WrongAnswer));
}

#[test]
fn a_debug_print_that_changes_is_only_extra_output() {
    let failure = explain_counted(|input, run| prints(format!("process {run}\n{}", answer(input))));
    assert_eq!(mistakes(&failure), ["extra-output"]);
}

#[test]
fn a_repeat_that_runs_out_of_time_or_memory_is_no_other_answer() {
    for limit in [Limit::Time, Limit::Memory] {
        let failure =
            explain_counted(|_, run| Run { exceeded: (run == 1).then_some(limit), ..prints(1) });
        assert_eq!((&*failure.case.input, other_verdict(&failure)), ("2\n0\n1\n1 D\n", None));
    }
}
