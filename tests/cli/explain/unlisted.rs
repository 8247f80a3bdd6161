//! Bugs that are on no list, and must stay off: each shrinks to the size given here and gets no name.

use super::*;

fn assert_nameless(solution: &str, verdict: &str, smallest: &str) {
    let Some(mut command) = check_command(&format!("unlisted/{solution}"), &["--json"]) else {
        return;
    };
    let report = failure(&run(&mut command, ""));
    for key in ["mistake", "also", "flaky"] {
        assert_eq!(report[key], Value::Null, "{report}");
    }
    assert_eq!(report["verdict"], verdict);
    assert_as_small_as(&report, smallest);
}

#[test]
fn every_program_has_a_test() {
    assert_eq!(solutions("unlisted"), SOLUTIONS.iter().map(|name| name.to_string()).collect());
}

solution_tests! {
    assert_nameless;

    class_neck_is_no_bite: "leetcode-353/neck-is-no-bite.py", "WA", "3,1,[[0,1],[0,2]] RRL";

    timetable_crashes_when_turns_run_out: "boj-3190/crashes-when-turns-run-out.py", "RE", "2/0/1/1 D";
    timetable_tail_never_cleared: "boj-3190/tail-never-cleared.py", "WA", "2/0/3/1 D/2 D/3 D";

    bombs_diagonal_blast: "bomberman/diagonal-blast.py", "WA", "2 2 3/O./..";

    endless_edge_is_a_wall: "boj-10875/edge-is-a-wall.py", "WA", "1/0";
}
