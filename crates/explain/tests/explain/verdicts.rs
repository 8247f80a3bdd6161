//! From a raw run to a verdict.

use std::cell::Cell;

use gridtick_explain::report::{Conclusion, Symptom};
use gridtick_explain::runner::{Exit, Limit, Run};
use gridtick_explain::source::Source;
use gridtick_explain::{Solution, Verdict};
use gridtick_problems::Language;

use crate::support::*;

fn python(text: &str) -> Solution {
    let source = Source::new("my.py", text.as_bytes(), Language::Python);
    Solution { source: Some(source), ..solution("3190") }
}

#[test]
fn each_way_to_end_has_its_verdict() {
    let exceeds = |limit| Run { exceeded: Some(limit), exit: Exit::Signal(9), ..prints(70) };
    for (run, verdict) in [
        (prints("\n 70 \r\n"), "AC"),
        (Run { stderr: "a debug print".to_owned(), ..prints(70) }, "AC"),
        (prints(69), "WA"),
        (prints(""), "WA"),
        (Run { exit: Exit::Code(3), ..prints(70) }, "RE"),
        (Run { exit: Exit::BadAccess, ..prints(70) }, "RE"),
        (crashes("java.lang.OutOfMemoryError: Java heap space"), "MLE"),
        (exceeds(Limit::Time), "TLE"),
        (exceeds(Limit::Memory), "MLE"),
        (exceeds(Limit::Output), "OLE"),
    ] {
        let report = check(solution("3190"), &[case(LARGE)], None, |_: &str| run.clone());
        assert_eq!(report.verdict().code(), verdict, "{run:?}");
    }
}

#[test]
fn a_time_out_counts_only_if_it_happens_again() {
    for (slow_runs, verdict) in [(1, Verdict::Accepted), (2, Verdict::TimeLimit)] {
        let runs = Cell::new(0);
        let program = |_: &str| {
            runs.set(runs.get() + 1);
            takes(if runs.get() <= slow_runs { 60.0 } else { 0.1 }, prints(70))
        };
        assert_eq!(check(solution("3190"), &[case(LARGE)], None, program).verdict(), verdict);
    }
}

#[test]
fn a_class_that_ends_the_game_early_and_then_crashes_has_the_wrong_answer() {
    let cases = [case("[\"SnakeGame\",\"move\",\"move\"]\n[[3,1,[[0,2]]],[\"R\"],[\"R\"]]\n")];
    let class = Solution { is_driven: true, ..solution("353") };
    for (output, verdict) in [("[null,-1", "WA"), ("[null,0", "RE")] {
        let program = |_: &str| Run { output: output.to_owned(), ..crashes("IndexError") };
        assert_eq!(check(class.clone(), &cases, None, program).verdict().code(), verdict);
    }
}

#[test]
fn a_script_that_reads_nothing_and_lacks_a_name_is_a_fragment() {
    let program = |_: &str| crashes("NameError: name 'board' is not defined");
    let report = check(python("print(board)"), &[case(LARGE)], None, program);
    assert!(
        matches!(report.conclusion, Conclusion::NotCompiled(error) if error.messages.contains("board"))
    );
    let report = check(python("input()\nprint(board)"), &[case(LARGE)], None, program);
    assert_eq!(report.verdict(), Verdict::RuntimeError);
}

#[test]
fn a_file_is_blamed_only_if_the_run_shows_that_it_was_used() {
    let solution = python("import sys\nsys.stdin = open('input.txt')\n");
    let symptom = |run: Run| {
        failure(check(solution.clone(), &[case(LARGE)], None, |_: &str| run.clone())).symptom
    };
    let missing = symptom(crashes("No such file or directory: 'input.txt'"));
    assert!(matches!(missing, Some(Symptom::UsesFile(file)) if file.line == 2 && !file.is_written));
    assert_eq!(symptom(prints(69)), None);
}
