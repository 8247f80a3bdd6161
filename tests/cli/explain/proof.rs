//! The proven line: a small edit that makes the program pass.

use tempfile::TempDir;

use super::*;
use crate::support::changed;

fn fixture(name: &str) -> String {
    fs::read_to_string(root().join("tests/solutions").join(name)).unwrap()
}

/// A folder with one solution.
struct Attempt {
    folder: TempDir,
    problem: &'static str,
    name: String,
}

impl Attempt {
    /// `None` if its compiler is missing.
    fn new(problem: &'static str, name: &str, text: &str) -> Option<Self> {
        tool(compiler(name))?;
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Some(Self { folder, problem, name: name.to_owned() })
    }

    fn command(&self, subcommand: &str, flags: &[&str]) -> Command {
        let mut command = gridtick([subcommand, self.problem, &self.name]);
        command.args(flags).current_dir(&self.folder).env("CSC", "mcs");
        command
    }

    fn report(&self, flags: &[&str]) -> Value {
        let ran = run(self.command("check", flags).arg("--json"), "");
        serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

fn example() -> String {
    fs::read_to_string(root().join("examples/boj-3190/wrong.py")).unwrap()
}

/// Few cases, and a budget that these programs do not use up.
const QUICK: [&str; 6] = ["--cases", "40", "--shrink-time", "0.3", "--search-time", "60"];

#[track_caller]
fn assert_proved(problem: &'static str, name: &str, lines: &[u64], phrase: &str) -> Option<Value> {
    let attempt = Attempt::new(problem, name, &fixture(&format!("proofs/{problem}/{name}")))?;
    let report = attempt.report(&["--shrink-time", "0.3"]);
    let fix = &report["fix"];
    let mut found: Vec<_> =
        fix["lines"].as_array().into_iter().flatten().filter_map(Value::as_u64).collect();
    found.sort_unstable();
    assert!(
        found == lines && fix["complete"] == true && fix["passed"] == report["total"],
        "{report}"
    );
    assert!(fix["explanation"].as_str().unwrap().contains(phrase), "{report}");
    Some(report)
}

#[test]
#[ignore = "slow"]
fn a_trap_gets_its_own_sentence_and_outranks_a_mistake_that_only_fits() {
    for (name, line) in [("shared_rows.py", 5), ("shared_rows.js", 4)] {
        let report = assert_proved("boj-3190", name, &[line], "Every row is the same list");
        assert!(report.is_none_or(|report| report["mistake"].is_null()));
    }
    assert_proved("boj-16918", "unsynced_input.cpp", &[5], "no longer share");
}

#[test]
#[ignore = "slow"]
fn edits_are_chained() {
    assert_proved("boj-3190", "prints.js", &[4, 28], "2 small changes");
    assert_proved("leetcode-353", "StrEq.java", &[17, 18, 19, 22, 26, 28, 30], "same object");
}

#[test]
#[ignore = "slow"]
fn a_wrong_period_and_unordered_ends_are_found() {
    assert_proved("boj-16918", "every_third.js", &[5], "constant");
    assert_proved("boj-10875", "unsorted.cpp", &[14, 29], "two ends");
}

#[test]
#[ignore = "slow"]
fn a_slip_is_proved_in_every_other_language() {
    for (extension, right, wrong) in [
        ("c", "? 1 : 3", "? 1 : 2"),
        ("ts", r#"=== "D""#, r#"!== "D""#),
        ("go", r#"case "D":"#, r#"case "R":"#),
        ("cs", "(d + 1) % 4", "(d + 2) % 4"),
        ("rs", "(d.1, -d.0)", "(d.1, d.0)"),
        ("kt", "Cell(step.c, -step.r)", "Cell(step.c, step.r)"),
    ] {
        let text =
            changed(&fixture(&format!("right/boj-3190/program.{extension}")), &[(right, wrong)]);
        let line = 1 + text.lines().position(|line| line.contains(wrong)).unwrap();
        let Some(attempt) = Attempt::new("boj-3190", &format!("a.{extension}"), &text) else {
            continue;
        };
        let fix = &attempt.report(&QUICK)["fix"];
        assert!(
            fix["lines"] == serde_json::json!([line]) && fix["complete"] == true,
            "{extension}: {fix}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_edit_is_shown_only_on_request_and_patches_the_file_as_it_is_saved() {
    let saved =
        format!("\u{feff}{}", example().replace("    way,", "\u{a0}   way,").replace('\n', "\r\n"));
    let Some(attempt) = Attempt::new("boj-3190", "my 뱀.py", &saved) else { return };
    let edit = r#""left": "down", "right": "up""#;
    let hidden = run(&mut attempt.command("check", &["--html", "a.html"]), "");
    let marked = format!("{}^^^^\n", " ".repeat(47));
    assert!(
        hidden.stdout.contains("my 뱀.py:6: A constant is wrong.")
            && hidden.stdout.contains(&marked),
        "{hidden:?}"
    );
    assert!(!hidden.stdout.contains(edit) && attempt.report(&[])["fix"]["diff"].is_null());
    assert!(attempt.read("a.html").contains("<details><summary>Show the change"));
    assert!(run(&mut attempt.command("check", &["--show-fix"]), "").stdout.contains(edit));

    let report = attempt.report(&["--show-fix"]);
    assert_eq!(attempt.read(&attempt.name), saved);
    let Some(patch) = tool("patch") else { return };
    let patched = run(
        Command::new(patch).arg("-p1").current_dir(&attempt.folder),
        report["fix"]["diff"].as_str().unwrap(),
    );
    assert_eq!(patched.code, Some(0), "{patched:?}");
    assert_eq!(attempt.read(&attempt.name), saved.replace(r#""left": "up", "right": "up""#, edit));
    assert_eq!(attempt.report(&[])["verdict"], "AC");
}

#[test]
fn passing_the_given_cases_is_no_proof() {
    let Some(attempt) = Attempt::new("boj-3190", "a.py", "input()\nprint(8)\n") else { return };
    let sample = root().join("examples/boj-3190/1.in");
    let report = attempt.report(&["--cases", "0", "--tests", sample.to_str().unwrap()]);
    assert!(report["verdict"] == "WA" && report["fix"].is_null(), "{report}");
}

#[test]
#[ignore = "slow"]
fn an_edit_that_mends_most_failures_says_how_many() {
    let spoilt = changed(
        &example(),
        &[(
            "print(play(side, apples, turns))",
            "print(len(str(side)) // 3 * 'x' or play(side, apples, turns) if side % 50 else ord('a'))",
        )],
    );
    let Some(attempt) = Attempt::new("boj-3190", "a.py", &spoilt) else { return };
    let report = attempt.report(&["--search-time", "3"]);
    let (fix, before) = (&report["fix"], report["passed"].as_u64().unwrap());
    let said = format!(
        "{} of the {} failing cases pass",
        fix["passed"].as_u64().unwrap() - before,
        168 - before
    );
    assert!(fix["lines"][0] == 6 && fix["complete"] == false, "{report}");
    assert!(fix["explanation"].as_str().unwrap().contains(&said), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_class_sees_the_line_and_not_the_edit() {
    let Some(attempt) = Attempt::new("boj-3190", "ann.py", &example()) else { return };
    for (flags, shows_it) in [(&[][..], false), (&["--show-fix"], true)] {
        let mut grade = attempt.command("grade", &["--unconfined", "--html", "pages", "--json"]);
        let class = run(grade.args(flags), "").stdout;
        assert!(class.contains("A constant is wrong (proved: line 6)"), "{class}");
        let pages = attempt.read("pages/ann-py.html") + &attempt.read("pages/index.html");
        assert_eq!([class.contains("+LEFT"), pages.contains("+LEFT")], [shows_it; 2]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn a_variant_is_confined_and_leaves_nothing() {
    let (outside, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let planted = outside.path().join("planted");
    // Only a variant gets into this block, and it comes before the fault among the edits.
    let text =
        format!("if 1 > 2:\n    open({planted:?}, 'w')\n    print('x' * 10**8)\n{}", example());
    let Some(attempt) =
        Attempt::new("boj-3190", "ann.py", &text).filter(|_| gridtick_judge::can_confine())
    else {
        return;
    };
    let grade =
        |flags| run(attempt.command("grade", flags).env("TMPDIR", temporary.path()), "").stdout;
    assert!(grade(&[]).contains("proved: line 9") && !planted.exists());
    assert!(grade(&["--unconfined"]).contains("proved: line 9") && planted.exists());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn the_verdict_comes_before_the_search_and_ctrl_c_keeps_it() {
    use std::io::{BufRead, BufReader, Read};
    // Each variant waits until its time is up, so the search lasts as long as it is let.
    let slow = format!(
        "import os, time\nos.path.exists('gridtick.variant') and time.sleep(9)\n{}",
        example()
    );
    let Some(attempt) = Attempt::new("boj-3190", "a.py", &slow) else { return };
    let mut command = attempt.command("check", &["--search-time", "3600"]);
    let mut check = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let (mut out, mut text) = (BufReader::new(check.stdout.take().unwrap()), String::new());
    out.read_line(&mut text).unwrap();
    assert!(text.starts_with("WA: ") && crate::support::signal("INT", check.id()), "{text}");
    out.read_to_string(&mut text).unwrap();
    assert_eq!(
        (check.wait().unwrap().code(), text.matches("WA: ").count()),
        (Some(1), 1),
        "{text}"
    );
    assert!(text.contains("Expected     4") && !text.contains("small change"), "{text}");
}

#[test]
#[ignore = "slow"]
fn what_no_edit_mends_still_has_a_way_forward() {
    let text = |solution, flags: &[&str]| {
        Some(run(&mut check_command(solution, flags)?, "").stdout.replace('\n', " "))
    };
    let dangling = text("proofs/boj-3190/dangling.cpp", &["--cases", "20", "--sanitize"]);
    assert!(
        dangling.as_ref().is_none_or(|text| text.contains("life ended in line 22")),
        "{dangling:?}"
    );
    if tool("gdb").is_some() && cfg!(target_os = "linux") {
        let traced = text("proofs/boj-10875/one_cell_leg.cpp", &[]);
        assert!(traced.as_ref().is_none_or(|text| text.contains("the snake's head")), "{traced:?}");
    }
    for (name, text, value) in [
        ("a.py", "\ndef bomberMan(n, grid):\n    print(grid)\n", "`None`"),
        ("a.js", "\nfunction bomberMan(n, grid) { return grid.length; }\n", "`1`"),
    ] {
        let Some(attempt) = Attempt::new("bomberman", name, text) else { continue };
        let symptom = &attempt.report(&["--cases", "3", "--search-time", "0"])["symptom"];
        assert!(
            symptom["line"] == 2 && symptom["explanation"].as_str().unwrap().contains(value),
            "{symptom}"
        );
    }
}

#[test]
fn run_shows_the_right_game_beside_the_prints() {
    let Some(attempt) = Attempt::new("boj-3190", "a.js", &fixture("proofs/boj-3190/prints.js"))
    else {
        return;
    };
    let ran = run(&mut attempt.command("run", &["--input", "2 0 1 1 D"]), "");
    assert!(ran.stdout.contains("1 [[0,1]]     1: moved right to (1,2); turned right"), "{ran:?}");
    assert!(ran.stdout.contains("Your answer is right") && ran.code == Some(1), "{ran:?}");
}
