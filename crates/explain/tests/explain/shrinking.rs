//! Shrinking keeps the failure, and says when it was cut short.

use std::time::Duration;

use gridtick_explain::Verdict;
use gridtick_explain::report::{CutShort, Diagnosis};

use crate::support::*;

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let failure = explain_large(|input| match side(input) {
        37.. => crashes("KeyError"),
        20.. => crashes("IndexError"),
        _ => prints(0),
    });
    assert_eq!(failure.case.input, "37\n0\n1\n1 D\n");
    assert_eq!((failure.outcome.verdict, failure.cut_short), (Verdict::RuntimeError, None));
}

#[test]
fn a_time_out_is_shrunk_only_to_what_exceeds_the_full_limit() {
    // From a side of 3 it is slow enough to exceed the short limit that shrinking uses.
    let failure = explain_large(|input| match side(input) {
        10.. => takes(600.0, prints(0)),
        3.. => takes(1.1, prints(0)),
        _ => prints(0),
    });
    assert_eq!(failure.outcome.verdict, Verdict::TimeLimit);
    assert!(side(&failure.case.input) >= 10, "{}", failure.case.input);

    let failure =
        explain_large(|input| takes(if side(input) >= 10 { 600.0 } else { 0.1 }, prints(0)));
    assert_eq!(failure.case.input, "10\n0\n1\n1 D\n");
}

#[test]
fn when_the_time_runs_out_the_best_so_far_is_reported() {
    let report = check(solution("3190"), &[case(LARGE)], Some(Duration::ZERO), |_: &str| prints(0));
    let failure = failure(report);
    assert_eq!((&*failure.case.input, failure.cut_short), (LARGE, Some(CutShort::OutOfTime)));
    assert!(matches!(failure.diagnosis, Diagnosis::NothingFits));
}
