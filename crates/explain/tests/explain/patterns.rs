//! A pattern is stated only where it is one, and a contrast only where it passes.

use gridtick_explain::report::Failure;
use gridtick_problems::input;

use crate::support::*;

/// The failure of a program that is wrong wherever `fails` holds.
fn explain(problem: &str, count: usize, fails: impl Fn(&str) -> bool) -> Failure {
    let program = |input: &str| {
        prints(if fails(input) { format!("1{}", answer(input)) } else { answer(input) })
    };
    failure(check_suite(problem, count, program))
}

fn ends_on_the_body(input: &str) -> bool {
    input::read_str(input, None).unwrap().scenario.json_end().contains("body")
}

fn ends_on_the_body_after_the_last_turn(input: &str) -> bool {
    ends_on_the_body(input) && side(&answer(input)) > side(input.lines().last().unwrap())
}

#[test]
fn two_situations_that_hold_every_failure_are_found() {
    let pattern = explain("3190", 168, ends_on_the_body_after_the_last_turn).pattern.unwrap();
    assert_eq!(pattern.situations, ["ends-on-body", "ends-after-last-turn"]);
    assert_eq!(pattern.failed, pattern.of);
}

#[test]
fn more_cases_are_made_where_too_few_fail() {
    let pattern = explain("3190", 20, ends_on_the_body).pattern.unwrap();
    assert!(pattern.situations == ["ends-on-body"] && pattern.of >= 20, "{pattern:?}");
}

#[test]
fn failures_that_have_nothing_to_do_with_the_game_have_no_pattern() {
    let checksum =
        |input: &str| input.bytes().fold(7_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
    for (problem, one_in) in [("3190", 3), ("3190", 23), ("3190", 61), ("10875", 11), ("353", 13)] {
        let failure = explain(problem, 100, |input| checksum(input) % 1009 % one_in == 0);
        assert_eq!(failure.pattern, None, "{problem}, one in {one_in}");
    }
}

#[test]
fn a_contrast_is_a_valid_input_that_passes_one_change_away() {
    let turns_right = |input: &str| input.contains('D');
    let failure = explain("3190", 40, turns_right);
    assert_eq!(failure.case.input, "2\n0\n1\n1 D\n");
    assert_eq!(failure.contrast.unwrap().case.input, "2\n0\n1\n1 L\n");
    assert!(explain("3190", 40, |_| true).contrast.is_none());
}
