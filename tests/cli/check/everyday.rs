//! `check` with nothing to remember: no problem, a folder, an editor's task.

use std::fs;

use regex::Regex;
use serde_json::Value;

use super::{Desk, assert_not_judged, json, right};
use crate::screens::pty::{self, Pty};
use crate::support::{Ran, gridtick, root};

fn command(desk: &Desk, words: &[&str]) -> Ran {
    desk.finish(gridtick(words).current_dir(&desk.folder).env("TMPDIR", desk.temporary.path()))
}

fn check_alone(desk: &Desk, path: &str) -> Ran {
    command(desk, &["check", path, "--cases", "1", "--no-shrink", "--json"])
}

#[test]
fn the_path_or_the_source_names_the_problem() {
    let class = right("leetcode-353/class.py");
    for (name, text, typed, problem) in [
        ("BOJ_3190_뱀.py", "print(9)", "BOJ_3190_뱀.py", "boj-3190"),
        ("3190/14503.py", "print(9)", "3190/14503.py", "boj-14503"),
        ("2638/src/main.py", "print(9)", "2638/src/main.py", "boj-2638"),
        ("my.py", "# https://www.acmicpc.net/problem/10875\nprint(9)", "my.py", "boj-10875"),
        ("my.py", &class, "my.py", "leetcode-353"),
        ("Gold/3190.\u{2005}뱀/뱀.py", "print(9)", "Gold/3190. 뱀/뱀.py", "boj-3190"),
        ("Gold/3190.\u{2005}뱀/뱀.py", "print(9)", "Gold/3190. 뱀", "boj-3190"),
    ] {
        let Some(desk) = Desk::with(name, text) else { return };
        let ran = check_alone(&desk, typed);
        assert!(json(&ran)["problem"] == problem && ran.stderr.contains(problem), "{ran:?}");
    }
}

#[test]
fn what_is_not_certain_is_asked_and_never_guessed() {
    let Some(desk) = Desk::with("뱀.py", "print(9)") else { return };
    desk.write("3190/2636.py", "print(9)");
    desk.write("3190/14503.py", "# boj 3190\nprint(9)");
    desk.write("main.swift", "print(9)");
    for (path, said) in [
        ("뱀.py", "It may be: boj-3190, boj-10875"),
        ("3190/2636.py", "cannot tell which problem"),
        ("3190/14503.py", "It may be: boj-3190, boj-14503"),
        ("3190", "holds several programs"),
        ("10875", "name your solution too"),
        ("뱀.cpp", "Did you mean 뱀.py?"),
    ] {
        assert_not_judged(&check_alone(&desk, path), said);
    }
    assert_not_judged(
        &desk.check("3190", &["main.swift"]),
        "Swift, but it judges any command: gridtick check boj-3190 -- swift main.swift",
    );

    let mut asking = pty::gridtick("check 뱀.py --cases 1 --no-shrink", desk.folder.path());
    asking.cwd(desk.folder.path());
    let shown = Pty::start(asking).prints("Its id or number:").press("10875\r").exits_with(1);
    assert!(shown.contains("gridtick run boj-10875"), "{shown}");
}

#[test]
#[ignore = "slow"]
fn the_editors_task_finds_the_line_in_both_languages() {
    let tasks = fs::read_to_string(root().join("examples/vscode/tasks.json")).unwrap();
    let tasks: Value = serde_json::from_str(&tasks).unwrap();
    let pattern = &tasks["tasks"][0]["problemMatcher"]["pattern"];
    let regexp = Regex::new(pattern["regexp"].as_str().unwrap()).unwrap();
    let wrong = fs::read_to_string(root().join("examples/boj-3190/wrong.py")).unwrap();
    for (text, line, flags, said) in [
        (&*wrong, "6", &[][..], ["A constant is wrong.", "상수가 잘못되었습니다."]),
        (
            "n = int(input())\nprint({1:2}[n]) # a.py:9: no",
            "2",
            &["--search-time", "0"],
            ["KeyError"; 2],
        ),
    ] {
        let Some(desk) = Desk::with("내 풀이/3190.py", text) else { return };
        let file = desk.path("내 풀이/3190.py").display().to_string();
        for (locale, said) in ["en", "ko"].into_iter().zip(said) {
            let ran = command(&desk, &[&["check", &file, "--locale", locale], flags].concat());
            let found = Vec::from_iter(ran.stdout.lines().filter_map(|line| regexp.captures(line)));
            assert_eq!(found.len(), 1, "{ran:?}");
            let group = |name: &str| &found[0][pattern[name].as_u64().unwrap() as usize];
            assert_eq!([group("file"), group("line")], [&file, line]);
            assert!(group("message").starts_with(said), "{ran:?}");
            assert_eq!(ran.stdout.matches(said).count(), 1, "{ran:?}");
        }
    }
    assert_eq!(
        &regexp.captures(r"c:\my work\Main.java:12: wrong").unwrap()[1],
        r"c:\my work\Main.java"
    );
}

#[test]
fn no_line_is_blamed_for_an_input_outside_the_limits() {
    let Some(desk) = Desk::with("my.py", "n = int(input())\nprint([*range(101)][n])") else {
        return;
    };
    let ran = command(&desk, &["run", "3190", "my.py", "--input", "500 0 1 9999 D"]);
    assert!(
        ran.stdout.contains("outside the judge's limits") && !ran.stdout.contains("my.py:2:"),
        "{ran:?}"
    );
}

#[test]
fn a_sum_is_no_remark() {
    let solve = |text| crate::support::run(&mut gridtick(["solve", "-p", "bomberman"]), text);
    for text in ["2 3 10 ** 9 + 1\nO..\n...\n", "1 3 10 * 3 # long\nO..\n", "1 3 4 - 1\nO..\n"] {
        assert_not_judged(&solve(text), "cannot start with an operator");
    }
    for text in ["1 3 1 <- 1\nO..\n", "1 3 1 - 3 cells\nO..\n"] {
        assert_eq!(solve(text).stdout, "O..\n");
    }
}

#[test]
#[ignore = "slow"]
fn a_loop_that_crlf_would_end_is_a_misreading() {
    let program = "const lines = require('fs').readFileSync(0, 'utf8').split('\\r\\n');\n\
        while (lines.length < 2) {}\nconsole.log(lines[1] === '3' ? 9 : lines[1] === '4' ? 21 : 13);";
    let Some(desk) = Desk::with("my.js", program) else { return };
    let samples = root().join("examples/boj-3190");
    for number in 1..=3 {
        desk.write(
            &format!("tests/{number}.in"),
            fs::read(samples.join(format!("{number}.in"))).unwrap(),
        );
    }
    let ran = command(
        &desk,
        &[
            "check",
            "3190",
            "my.js",
            "--cases",
            "0",
            "--tests",
            "tests",
            "--time-limit",
            "1",
            "--json",
        ],
    );
    assert_eq!(json(&ran)["symptom"]["id"], "input-misread");
}

#[test]
fn tests_come_in_a_zip_in_numbered_folders_and_from_cph() {
    let Some(desk) = Desk::with("my.py", "print(0)") else { return };
    let input = "6\n0\n1\n3 D\n";
    desk.write("numbered/01/SNAKE.INP", input);
    desk.write(
        "editor/.cph/.my.py_1.prob",
        serde_json::json!({"tests": [{"input": input, "output": ""}]}).to_string(),
    );
    let mut zip = zip::ZipWriter::new(fs::File::create(desk.path("tests.zip")).unwrap());
    zip.start_file("data/1.in", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, input.as_bytes()).unwrap();
    zip.finish().unwrap();
    for tests in ["numbered", "editor", "tests.zip"] {
        let ran = desk.check("3190", &["my.py", "--cases", "0", "--tests", tests, "--json"]);
        assert_eq!(json(&ran)["counterexample"]["input"], input, "{tests}");
    }
}
