//! Programs on which a plausible explanation is false.

use serde_json::json;

use super::*;
use crate::support::changed;

fn report(solution: &str) -> Option<Value> {
    let needs_gdb = solution.ends_with(".c") || solution.ends_with(".cpp");
    (!needs_gdb || tool("gdb").is_some()).then_some(())?;
    Some(failure(&run(&mut check_command(solution, &["--json"])?, "")))
}

/// The report on a right boj-3190 program with some changes.
fn report_on_changed(name: &str, changes: &[(&str, &str)]) -> Option<Value> {
    tool(compiler(name))?;
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(root().join("tests/solutions/right/boj-3190").join(name));
    fs::write(folder.path().join(name), changed(&text.unwrap(), changes)).unwrap();
    let mut command = gridtick(["check", "3190", name, "--json", "--cases", "60"]);
    Some(failure(&run(command.args(PATIENT).current_dir(&folder), "")))
}

#[track_caller]
fn assert_differs(report: &Value, second: u64, line: u64, words: &str) {
    let divergence = &report["divergence"];
    assert_eq!(divergence["second"], second, "{report}");
    assert!(divergence["lines"].as_array().unwrap().contains(&json!(line)), "{report}");
    assert!(divergence["explanation"].as_str().unwrap().contains(words), "{report}");
}

#[test]
fn a_game_with_a_late_clock_is_not_called_right() {
    let Some(report) = report("inside/boj-3190/clock_from_one.py") else { return };
    assert_differs(&report, 2, 24, "head on (1,3), not on");
}

#[test]
#[ignore = "slow"]
fn a_move_that_was_made_is_not_denied() {
    let Some(report) = report("inside/boj-3190/capped_last_run.cpp") else { return };
    assert_eq!(report["divergence"]["second"], Value::Null, "{report}");
}

#[test]
#[ignore = "slow"]
fn an_unused_slot_is_no_cell() {
    let Some(report) = report("inside/boj-3190/spare_slots.c") else { return };
    assert_differs(&report, 2, 23, "");
    let yours = report["divergence"]["yours"].as_array();
    assert!(yours.is_none_or(|cells| !cells.contains(&json!([0, 0]))), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_wrong_key_is_not_read_as_a_far_cell() {
    let Some(report) = report("inside/leetcode-353/HashKey.java") else { return };
    assert_eq!(report["divergence"]["value"], "body = [[1,1],[1,2],[0,2]]", "{report}");
    assert_differs(&report, 5, 28, "your game stops here");
}

#[test]
fn a_short_snake_is_described_and_given_no_cause() {
    let Some(report) = report("inside/leetcode-353/sorted_food.py") else { return };
    assert_differs(&report, 1, 9, "lacks (0,0)");
    assert!(!report["divergence"]["explanation"].as_str().unwrap().contains("eat"), "{report}");
}

#[test]
fn a_cell_that_a_list_holds_twice_is_given_twice() {
    let Some(report) = report("unlisted/leetcode-353/neck-is-no-bite.py") else { return };
    assert_eq!(report["divergence"]["yours"], json!([[0, 1], [0, 2], [0, 1]]), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_wrong_grid_leads_to_the_line_that_chose_it() {
    let Some(_) = tool("python3") else { return };
    for (name, line, second) in [("two_blasts.py", 6, Value::Null), ("bomb_table.py", 7, json!(3))]
    {
        let file = format!("tests/solutions/inside/bomberman/{name}");
        let report = failure(&run(&mut gridtick(["check", "bomberman", &file, "--json"]), ""));
        assert_eq!(
            [&report["fix"]["lines"], &report["divergence"]["second"]],
            [&json!([line]), &second]
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_mistake_among_other_faults_says_how_many_failures_it_explains() {
    let Some(report) = report("inside/boj-10875/three_faults.py") else { return };
    let partial = &report["partial_mistake"];
    assert_eq!(
        [&report["mistake"], &partial["id"]],
        [&Value::Null, &json!("stops-after-last-turn")]
    );
    assert!((1..partial["of"].as_u64().unwrap()).contains(&partial["explained"].as_u64().unwrap()));
}

#[test]
#[ignore = "slow"]
fn an_untraced_snake_that_never_grows_is_not_said_to_lack_its_test() {
    let never_grows = [("if (!apples.delete(head)) body.shift();", "body.shift();")];
    let Some(report) = report_on_changed("program.js", &never_grows) else { return };
    // Outputs cannot tell the two faults apart.
    let explanation = report["mistake"]["explanation"].as_str().unwrap();
    assert!(explanation.contains("either it does not grow, or the test misses"), "{report}");
}

#[test]
fn a_program_that_reads_without_moving_on_has_read_its_input() {
    let text = "import os\nopen('output.txt', 'w').write(os.pread(0, 9, 0).decode())\n";
    let (Some(_), folder) = (tool("python3"), tempfile::tempdir().unwrap()) else { return };
    fs::write(folder.path().join("a.py"), text).unwrap();
    let mut command = gridtick(["check", "3190", "a.py", "--json", "--cases", "5"]);
    let report = failure(&run(command.args(PATIENT).current_dir(&folder), ""));
    assert!(report["symptom"]["explanation"].as_str().unwrap().contains("output.txt"), "{report}");
}
