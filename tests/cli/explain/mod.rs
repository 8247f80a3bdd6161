//! `gridtick check`: shrinking a failure, naming its mistake, and the report.

/// A test for each solution, with its verdict and the size that it must shrink to.
macro_rules! solution_tests {
    ($assert:ident; $($(#[$slow:meta])? $test:ident: $solution:literal, $verdict:literal, $smallest:expr;)*) => {
        const SOLUTIONS: &[&str] = &[$($solution),*];
        $(
            #[test]
            $(#[$slow])?
            fn $test() {
                $assert($solution, $verdict, $smallest);
            }
        )*
    };
}

mod catalogue;
mod inside;
mod kotlin;
mod named;
mod proof;
mod report;
mod symptoms;
mod truth;
mod unlisted;
mod unruly;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use gridtick_problems::input;
use serde_json::Value;

use crate::support::{Ran, compiler, gridtick, root, run, tool};

/// No test depends on how much a busy machine gets done in the default budget.
/// The search for an edit has its own tests, in `proof`.
const PATIENT: [&str; 4] = ["--shrink-time", "3600", "--search-time", "0"];

/// `check` on a solution such as `mistakes/boj-3190/apple-stays.py`, unless its compiler is missing.
fn check_command(solution: &str, options: &[&str]) -> Option<Command> {
    tool(compiler(solution))?;
    let problem = solution.split('/').nth(1).unwrap();
    let mut command = gridtick(["check", problem, &format!("tests/solutions/{solution}")]);
    command.args(PATIENT).args(options).env("LC_ALL", "C.UTF-8");
    Some(command)
}

/// The JSON report, whose counterexample must be one that the judge could give.
#[track_caller]
fn failure(ran: &Ran) -> Value {
    assert_eq!(ran.code, Some(1), "{ran:?}");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let problem = gridtick_problems::find(report["problem"].as_str().unwrap()).unwrap();
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input::validate(problem, input.as_bytes()).is_empty(), "{input}");
    let answer = input::read_str(input, Some(problem)).unwrap().scenario.answer();
    assert_eq!(report["counterexample"]["expected"], answer);
    report
}

/// The counterexample on one line: `/` for a line break, and a list of moves as one word.
fn brief(report: &Value) -> String {
    let input = report["counterexample"]["input"].as_str().unwrap().trim_end();
    match input.split_once("\n[[").and_then(|(_, arguments)| arguments.split_once("],[\"")) {
        Some((board, moves)) => {
            format!("{board} {}", String::from_iter(moves.chars().filter(char::is_ascii_uppercase)))
        }
        None => input.replace('\n', "/"),
    }
}

/// Holds the counterexample to the size of `model`, an input as [`brief`] writes it: it has no more
/// numbers, letters and cells, and no number is larger than the largest there.
#[track_caller]
fn assert_as_small_as(report: &Value, model: &str) {
    let size = |input: &str| {
        let numbers = input.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        let numbers: Vec<u64> = numbers.collect();
        let others = input.chars().filter(|&c| c.is_ascii_uppercase() || c == '.').count();
        (numbers.len() + others, numbers.into_iter().max())
    };
    let found = brief(report);
    let ((items, largest), (most_items, most)) = (size(&found), size(model));
    assert!(items <= most_items && largest <= most, "{found} is larger than {model}");
}

/// Each solution in a folder of `tests/solutions`, as `problem/file`.
fn solutions(folder: &str) -> BTreeSet<String> {
    let list = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folder = root().join("tests/solutions").join(folder);
    let files = list(folder.clone()).flat_map(list);
    files.map(|file| file.strip_prefix(&folder).unwrap().to_str().unwrap().to_owned()).collect()
}
