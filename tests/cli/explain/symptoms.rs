//! Symptoms and warnings, in real programs.

use super::*;

fn report(solution: &str, options: &[&str]) -> Option<Ran> {
    let mut command = check_command(&format!("symptoms/{solution}"), &["--cases", "12"])?;
    Some(run(command.args(options), ""))
}

fn json(solution: &str, options: &[&str]) -> Option<Value> {
    let ran = report(solution, &[options, &["--json"]].concat())?;
    Some(serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}")))
}

#[test]
fn each_symptom_is_named() {
    for (solution, id, phrase) in [
        ("boj-16919/spaced_rows.py", "output-format", "other characters"),
        ("boj-3190/last_newline.js", "input-misread", "empty last line"),
        ("boj-3190/fixed_input.py", "input-not-read", "never reads"),
        ("boj-3190/returns_none.py", "no-output", "prints no answer"),
        ("bomberman/returns_lists.py", "crash", "one string for each row"),
        ("boj-3190/untouched.py", "same-output", "not filled in yet"),
    ] {
        let Some(report) = json(solution, &[]) else { continue };
        assert_eq!(report["symptom"]["id"], id, "{report}");
        assert!(report["symptom"]["explanation"].as_str().unwrap().contains(phrase), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_is_named() {
    let Some(endless) = json("boj-3190/endless.py", &["--time-limit", "0.5"]) else { return };
    assert_eq!(endless["symptom"]["id"], "never-ends", "{endless}");
    assert_eq!(endless["divergence"]["lines"][0], 18, "{endless}");
}

#[test]
fn a_starter_for_another_problem_says_which() {
    let Some(_) = tool("python3") else { return };
    let file = "tests/solutions/symptoms/boj-3190/untouched.py";
    let ran = run(&mut gridtick(["check", "353", file, "--cases", "2"]), "");
    assert!(ran.stdout.starts_with("RE") && ran.stdout.contains("is for boj-3190"), "{ran:?}");
}

#[test]
fn a_class_has_its_prints_shown() {
    let Some(ran) = report("leetcode-353/class_prints.py", &[]) else { return };
    assert!(ran.stdout.contains("Your prints\nDEBUG print "), "{ran:?}");
}

#[test]
fn a_crash_in_cpp_is_placed_by_a_second_build() {
    let Some(ran) = report("boj-10875/empty_vector.cpp", &[]) else { return };
    let lines = Vec::from_iter(ran.stdout.lines().skip_while(|line| !line.contains(".cpp:8: ")));
    assert!(
        lines[0].contains("sanitizers") && lines[1].starts_with("8 | ") && lines[1].contains("[i]"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_read_past_the_turns_is_placed_whether_or_not_it_crashes() {
    let Some(report) = json("boj-10875/past_the_turns.cpp", &[]) else { return };
    let id = if report["verdict"] == "WA" { "undefined-behaviour" } else { "crash" };
    assert_eq!(report["symptom"]["id"], id, "{report}");
    assert_eq!(report["symptom"]["line"], 32, "{report}");
}

#[test]
#[ignore = "slow"]
fn what_leetcode_fails_is_not_accepted() {
    for (solution, verdict, id) in [
        ("symptoms/leetcode-353/shared_state.py", "WA", "shared-state"),
        ("judges/leetcode-353/shared_state.py", "WA", "shared-state"),
        ("symptoms/leetcode-353/reads_past_food.cpp", "RE", "out-of-bounds"),
    ] {
        let Some(mut check) = check_command(solution, &["--cases", "30", "--json"]) else {
            continue;
        };
        let report = failure(&run(&mut check, ""));
        let found = [&report["verdict"], &report["symptom"]["id"], &report["warnings"][0]["id"]];
        assert_eq!(found, [verdict, id, id], "{report}");
        let input = report["counterexample"]["input"].as_str().unwrap();
        let again =
            run(&mut gridtick(["run", "353", &format!("tests/solutions/{solution}")]), input);
        assert!(again.code == Some(1) && again.stdout.contains("LeetCode"), "{again:?}");
    }
}

#[test]
#[ignore = "slow"]
fn odd_food_comes_with_its_game_and_its_line() {
    for (solution, answer, line) in [
        ("symptoms/leetcode-353/food_on_tail.py", "[null,1,2,3,-1]", "Start with line"),
        ("judges/leetcode-353/OddFood.java", "[null,1,2,3,-1]", "Start with line 28."),
    ] {
        let Some(mut check) = check_command(solution, &["--cases", "12", "--json"]) else {
            continue;
        };
        let report: Value = serde_json::from_str(&run(&mut check, "").stdout).unwrap();
        assert_eq!([&report["verdict"], &report["warnings"][0]["id"]], ["AC", "odd-food"]);
        let text = report["warnings"][0]["explanation"].as_str().unwrap();
        assert!(
            ["[[2,2,", "[null,1,2,3,4]", answer, line].iter().all(|it| text.contains(it)),
            "{text}"
        );
    }
}
