//! The program's own game, through the real tracers. The matcher's unit tests cover more styles.

use std::fs;

use serde_json::{Value, json};

use super::{assert_as_small_as, check_command, failure};
use crate::support::{changed, compiler, gridtick, root, run, tool};

const FEW_CASES: [&str; 3] = ["--cases", "60", "--json"];

fn report(solution: &str) -> Option<Value> {
    let mut command = check_command(&format!("inside/{solution}"), &FEW_CASES)?;
    Some(failure(&run(&mut command, "")))
}

#[track_caller]
fn assert_blames(report: &Value, line: u64, words: &str) {
    let divergence = &report["divergence"];
    assert!(divergence["lines"].as_array().is_some_and(|it| it.contains(&json!(line))), "{report}");
    assert!(divergence["explanation"].as_str().unwrap().contains(words), "{report}");
}

#[track_caller]
fn assert_named(report: &Value, mistake: &str, smallest: &str) {
    assert_eq!([&report["mistake"]["id"], &report["also"]], [&json!(mistake), &Value::Null]);
    assert_as_small_as(report, smallest);
}

/// The second after the counterexample's first turn with one of `letters`.
fn after_first_turn(report: &Value, letters: &[char]) -> u64 {
    let input = report["counterexample"]["input"].as_str().unwrap();
    let turn = input.lines().find(|line| line.ends_with(letters)).unwrap();
    turn.split(' ').next().unwrap().parse::<u64>().unwrap() + 1
}

#[test]
fn a_snake_that_never_turns_is_followed() {
    let Some(report) = report("boj-3190/string_keys.py") else { return };
    assert_eq!(report["divergence"]["second"], after_first_turn(&report, &['L', 'D']), "{report}");
    assert_eq!(report["divergence"]["value"], "nx = 0, ny = 2");
    assert_blames(&report, 33, "on (1,3), not on (2,2)");
    assert_named(&report, "never-turns", "2/0/1/1 D");
}

#[test]
fn the_report_shows_both_games_and_the_line() {
    let Some(mut command) = check_command("inside/boj-3190/wrong_end.py", &FEW_CASES[..2]) else {
        return;
    };
    let text = run(&mut command, "").stdout;
    for part in [
        "has (1,1) and lacks (1,2)",
        "snake = [[0,0]]",
        "Right game",
        "Your game (snake)",
        "31 | snake.pop()",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_wrong_test_for_apples_leads_to_where_they_are_stored() {
    let Some(report) = report("boj-3190/shared_rows.py") else { return };
    assert_blames(&report, 6, "lacks (1,1)");
}

#[test]
fn a_program_that_stops_at_once_is_shown_in_second_1() {
    let Some(report) = report("boj-3190/append_before_check.py") else { return };
    assert_eq!(
        [&report["divergence"]["second"], &report["divergence"]["yours"]],
        [&json!(1), &Value::Null]
    );
    assert_blames(&report, 20, "stops here");
}

#[test]
fn a_listed_mistake_that_the_trace_contradicts_is_dropped() {
    let Some(report) = report("boj-3190/never_grows.py") else { return };
    assert_ne!(report["mistake"]["id"], "no-self-collision");
    assert_blames(&report, 13, "lacks (1,1)");
}

#[test]
fn a_second_copy_of_the_snake_in_a_class_is_found_wrong() {
    let Some(report) = report("leetcode-353/head_before_tail.py") else { return };
    assert_eq!(report["divergence"]["variable"], "self.seen", "{report}");
    assert_blames(&report, 12, "lacks (0,0)");
}

#[test]
fn java_is_traced() {
    let Some(report) = report("boj-3190/StringEq.java") else { return };
    assert_eq!(report["divergence"]["second"], after_first_turn(&report, &['D']), "{report}");
    assert_blames(&report, 27, "on (0,2), not on (2,2)");
}

/// The report on a boj-3190 program that, with `edits`, prints for ever at a wall.
fn report_on_a_flood(fixture: &str, edits: &[(&str, &str)]) -> Option<Value> {
    tool(compiler(fixture))?;
    let folder = tempfile::tempdir().unwrap();
    let (original, case) =
        (root().join("tests/solutions").join(fixture), folder.path().join("1.in"));
    let program = folder.path().join(original.file_name().unwrap());
    fs::write(&program, changed(&fs::read_to_string(original).unwrap(), edits)).unwrap();
    fs::write(&case, "2\n0\n1\n1 D\n").unwrap();
    let mut command = gridtick(["check", "3190", "--json", "--cases", "0", "--tests"]);
    Some(failure(&run(command.args([case, program]), "")))
}

#[test]
#[ignore = "slow"]
fn java_that_is_cut_while_it_prints_is_traced() {
    let stays =
        r#"y>=n) { System.out.println("wall ".repeat(999)); x-=dx[d]; y-=dy[d]; continue; }"#;
    let edits = &[("y>=n) break;", stays)];
    let Some(report) = report_on_a_flood("inside/boj-3190/StringEq.java", edits) else { return };
    assert_eq!(report["verdict"], "OLE");
    // It turns the wrong way into the wall, and steps back.
    let divergence = &report["divergence"];
    assert_eq!(divergence["second"], 2, "{divergence}");
    assert!(divergence["explanation"].as_str().unwrap().contains("(2,2)"), "{divergence}");
}

#[test]
#[ignore = "slow"]
fn c_that_is_cut_while_it_prints_is_traced() {
    let turns_left = ("(turns[t] == 'D' ? 1 : 3)", "(turns[t] == 'D' && n > 2 ? 1 : 3)");
    let floods = (r#"printf("%d\n", t);"#, r#"for (;;) printf("%9999d", t);"#);
    let edits = &[turns_left, floods];
    let flood = tool("gdb").and_then(|_| report_on_a_flood("right/boj-3190/program.c", edits));
    let Some(report) = flood else { return };
    assert_eq!(report["verdict"], "OLE");
    assert_blames(&report, 28, "on (0,2), not on (2,2)");
}

#[test]
fn segments_in_cpp_are_traced() {
    let with_gdb = tool("gdb").and_then(|_| report("boj-10875/wrong_segment_end.cpp"));
    let Some(report) = with_gdb else { return };
    // The last leg changes no variable, so only the answer says where it ends.
    assert_eq!(report["divergence"]["value"], "x = -1, y = 0", "{report}");
    assert_blames(&report, 26, "rightly in every step that it shows");
    assert_named(&report, "head-on-missed", "1/4/1 L/1 L/2 L/1 L");
}

#[test]
fn a_grid_in_c_is_traced() {
    let Some(report) = tool("gdb").and_then(|_| report("boj-16918/own_cell.c")) else {
        return;
    };
    assert_eq!(
        [&report["divergence"]["second"], &report["divergence"]["variable"]],
        [&json!(3), &json!("g")]
    );
    assert_blames(&report, 13, "one cell too many: (0,0)");
    assert_named(&report, "own-cell-stays", "1 1 3/O");
}

#[test]
fn without_gdb_the_report_says_what_it_would_add() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["gcc", "as", "ld"] {
        let Some(program) = tool(name) else { return };
        std::os::unix::fs::symlink(program, folder.path().join(name)).unwrap();
    }
    let Some(mut command) = check_command("inside/boj-16918/own_cell.c", &FEW_CASES[..2]) else {
        return;
    };
    let ran = run(command.env("PATH", folder.path()), "");
    assert!(ran.code == Some(1) && ran.stdout.contains("With gdb installed"), "{ran:?}");
}

#[test]
fn a_body_that_holds_the_head_itself_is_not_said_to_be_short() {
    let Some(report) = report("leetcode-353/head_in_body.py") else { return };
    // With no food left in move 2, it no longer adds the head.
    assert_eq!(report["divergence"]["second"], 2, "{report}");
}

#[test]
fn a_snake_that_waits_is_not_taken_for_one_that_follows_its_tail() {
    let Some(report) = report("leetcode-353/waits_for_tail.py") else { return };
    // It eats in move 1, and should turn back onto its tail in move 2.
    assert_eq!(report["divergence"]["second"], 2, "{report}");
    assert_blames(&report, 12, "changes no more");
}

#[test]
fn a_head_is_not_read_as_a_body_of_two_packed_cells() {
    let Some(report) = report("leetcode-353/only_a_head.py") else { return };
    assert_eq!(
        [&report["divergence"]["second"], &report["divergence"]["yours"]],
        [&json!(3), &Value::Null],
        "{report}"
    );
    assert_blames(&report, 9, "goes on");
}

#[test]
fn a_game_does_not_stop_before_a_move_that_its_snake_made() {
    let Some(report) = report("boj-3190/no_end_test.py") else { return };
    // It plays up to its last turn, and answers with that second.
    let moves: u64 = report["counterexample"]["actual"].as_str().unwrap().trim().parse().unwrap();
    assert_eq!(report["divergence"]["second"], moves + 1, "{report}");
}

#[test]
fn the_counters_of_nested_loops_are_not_taken_for_a_head() {
    let Some(report) = report("boj-3190/unfinished.py") else { return };
    assert_eq!(
        [&report["symptom"]["id"], &report["divergence"]],
        [&json!("no-output"), &Value::Null]
    );
}
