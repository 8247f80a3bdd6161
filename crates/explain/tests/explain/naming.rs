//! A mistake is named only if it predicts every run.

use crate::support::*;

fn seconds(input: &str) -> u64 {
    answer(input).trim().parse().unwrap()
}

#[test]
fn a_listed_mistake_is_named() {
    let failure = explain_large(|input| prints(seconds(input) - 1));
    assert_eq!(mistakes(&failure), ["time-off-by-one"]);
}

#[test]
fn one_that_fits_the_counterexample_but_not_other_runs_is_not() {
    let failure = explain_large(|input| prints(seconds(input) - u64::from(side(input) != 3)));
    assert_eq!(failure.outcome.run.output, "2");
    assert_eq!(mistakes(&failure), [""; 0]);
}
