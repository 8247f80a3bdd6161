//! Plain symptoms are named, and only where they hold.

use gridtick_explain::Solution;
use gridtick_explain::report::Symptom;
use gridtick_explain::runner::{Limit, Run};
use gridtick_explain::source::Source;
use gridtick_problems::Language;

use crate::support::*;

fn symptom(problem: &str, program: impl Fn(&str) -> Run) -> Option<&'static str> {
    let solution = solution(problem);
    let cases = solution.problem.cases(0, Some(30)).unwrap();
    failure(check(solution, &cases, None, program)).symptom.as_ref().map(Symptom::id)
}

fn rewritten(problem: &str, rewrite: impl Fn(String) -> String) -> Option<&'static str> {
    symptom(problem, |input| prints(rewrite(answer(input))))
}

#[test]
fn no_output() {
    assert_eq!(rewritten("3190", |_| String::new()), Some("no-output"));
    assert_eq!(rewritten("3190", |_| "None\n".to_owned()), Some("no-output"));
    assert_eq!(rewritten("353", |answer| answer.replace(",0", ",null")), Some("no-output"));
}

#[test]
fn same_output() {
    assert_eq!(rewritten("3190", |_| "9".to_owned()), Some("same-output"));
    let zeros = |answer: String| format!("[null{}]", ",0".repeat(answer.matches(',').count()));
    assert_eq!(rewritten("353", zeros), Some("same-output"));
}

#[test]
fn output_format() {
    assert_eq!(rewritten("bomberman", |grid| grid.replace('O', "#")), Some("output-format"));
    assert_eq!(rewritten("bomberman", |grid| grid.replace('.', ". ")), Some("output-format"));
    assert_eq!(rewritten("3190", |answer| format!("{}.0", answer.trim())), Some("output-format"));
    assert_eq!(rewritten("353", |answer| answer.replace("null", "None")), Some("output-format"));
}

#[test]
fn a_wrong_game_is_no_symptom() {
    assert_eq!(rewritten("3190", |answer| format!("1{answer}")), None);
    let inverted = |grid: String| grid.replace('O', "x").replace('.', "O").replace('x', ".");
    assert_eq!(rewritten("bomberman", inverted), None);
}

#[test]
fn input_misread() {
    for ending in [&["\r\n"][..], &["D", "L"]] {
        let program = |input: &str| match ending.iter().any(|end| input.ends_with(end)) {
            true => prints(answer(input)),
            false => crashes("ValueError"),
        };
        assert_eq!(symptom("3190", program), Some("input-misread"), "{ending:?}");
    }
    assert_eq!(symptom("3190", |_| crashes("ValueError")), Some("crash"));
}

#[test]
fn over_a_limit() {
    let on_large = |limit| {
        move |input: &str| Run {
            exceeded: (side(input) > 100).then_some(limit),
            ..prints(answer(input))
        }
    };
    assert_eq!(symptom("10875", on_large(Limit::Time)), Some("too-slow"));
    assert_eq!(symptom("10875", on_large(Limit::Memory)), Some("too-much-memory"));
    assert_eq!(symptom("3190", |_| takes(600.0, prints(""))), Some("never-ends"));
}

#[test]
fn a_crash_is_placed_in_the_innermost_frame_of_the_file() {
    let source = Source::new("my", "input()\n".repeat(40).as_bytes(), Language::Python);
    let solution = Solution { source: Some(source), ..solution("3190") };
    for (stderr, line, error) in [
        (
            "File \"my\", line 38, in <module>\nFile \"my\", line 31, in f\nIndexError: no",
            31,
            "IndexError: no",
        ),
        (
            "java.lang.ArithmeticException: by 0\n\tat A.f(my:31)\n\tat A.main(my:38)",
            31,
            "ArithmeticException: by 0",
        ),
        ("TypeError: no\n    at f (my:99:1)\n    at g (my:7:3)", 7, "TypeError: no"),
        ("System.FormatException: no\n   at A.Main() in my:line 12", 12, "FormatException: no"),
        ("my:5:9: runtime error: index 7 out of bounds", 5, "runtime error: index 7 out of bounds"),
    ] {
        let failure =
            failure(check(solution.clone(), &[case(LARGE)], None, |_: &str| crashes(stderr)));
        let Some(Symptom::Crash(crash)) = failure.symptom else { panic!("{stderr}") };
        assert_eq!((crash.line, crash.error.as_deref()), (Some(line), Some(error)));
    }
}

#[test]
fn debug_prints_hide_no_other_failure() {
    let program = |input: &str| {
        let answer = if side(input) == 3 { "99\n".to_owned() } else { answer(input) };
        prints(format!("head 1 1\n{answer}"))
    };
    let failure = failure(check_suite("3190", 40, program));
    assert_eq!(failure.case.input, "3\n0\n1\n1 D\n");
    assert_eq!(failure.outcome.run.output, "head 1 1\n99\n");
    assert_eq!(mistakes(&failure), ["extra-output"]);
}

#[test]
fn debug_prints_that_flood_a_long_game_keep_their_small_counterexample() {
    let program = |input: &str| Run {
        exceeded: (side(input) == 50 && answer(input).len() > 3).then_some(Limit::Output),
        ..prints(format!("head 1 1\n{}", answer(input)))
    };
    let long = "50\n0\n3\n45 D\n90 D\n135 D\n";
    let cases = [case("3\n0\n1\n1 D\n"), case(LARGE), case(long)];
    let failure = failure(check(solution("3190"), &cases, PATIENT, program));
    assert_eq!(failure.case.input, "2\n0\n1\n1 D\n");
    assert_eq!(mistakes(&failure), ["extra-output"]);
}
