//! The packages' C++ solutions, which are second implementations of the rules and the mistakes.

use std::path::Path;
use std::process::Command;

use gridtick_problems::lesson::Programs;
use serde_json::Value;
use tempfile::tempdir;

use crate::support::{gridtick, run, tool};

/// What `check` says of a program that it cannot see into.
fn report(problem: &str, source: &str, folder: &Path) -> Option<Value> {
    let program = folder.join("program");
    let built =
        run(Command::new(tool("g++")?).args(["-O1", "-xc++", "-", "-o"]).arg(&program), source);
    assert_eq!(built.code, Some(0), "{}", built.stderr);
    let mut command = gridtick(["check", problem, "--json", "--shrink-time", "3600", "--"]);
    Some(serde_json::from_str(&run(command.arg(program), "").stdout).unwrap())
}

#[test]
fn each_right_solution_is_accepted() {
    let folder = tempdir().unwrap();
    for problem in gridtick_problems::all() {
        let source = Programs::of(problem).accepted;
        let Some(report) = report(problem.id, &source, folder.path()) else { return };
        assert_eq!(report["verdict"], "AC", "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn each_wrong_answer_gets_its_mistakes_name() {
    let folder = tempdir().unwrap();
    for problem in gridtick_problems::all() {
        for wrong in Programs::of(problem).wrong.iter().filter(|wrong| !wrong.is_too_slow) {
            let Some(report) = report(problem.id, &wrong.source, folder.path()) else { return };
            assert_eq!(report["mistake"]["id"], wrong.id, "{report}");
        }
    }
}
