//! A verdict says what was mended, and the text to hand in passes under the judge's plain command.

use super::*;

/// Judges `text`, and has a shell run what `submission` prints as `saved_as`, on the first sample.
#[track_caller]
fn assert_handed_in(
    problem: &str,
    (name, text): (&str, &[u8]),
    saved_as: &str,
    judge: &str,
    said: &str,
) {
    let Some(desk) = Desk::with(name, text) else { return };
    assert_report(
        &desk.check_samples(problem, &[name]),
        "AC",
        &["as mended", said, "gridtick submission"],
    );
    let changes = &json(&desk.check_samples(problem, &[name, "--json"]))["submission"]["changes"];
    assert!(changes.to_string().contains(said), "{changes}");

    let printed = desk.finish(gridtick(["submission", problem, name]).current_dir(&desk.folder));
    assert!(printed.code == Some(0) && printed.stderr.contains(said), "{printed:?}");
    assert_eq!(fs::read(desk.path(name)).unwrap(), text);
    let sample =
        |ending| fs::read_to_string(root().join(format!("examples/{problem}/1.{ending}"))).unwrap();
    let passes = |text: &[u8]| {
        let server = Desk::new();
        server.write(saved_as, text);
        let ran =
            run(Command::new("sh").args(["-c", judge]).current_dir(&server.folder), sample("in"));
        ran.code == Some(0) && ran.stdout.trim() == sample("out").trim()
    };
    assert!(passes(printed.stdout.as_bytes()), "{}", printed.stdout);
    assert!(!passes(text), "the judge takes the file as it stands");
    desk.write(saved_as, &printed.stdout);
    let again = json(&desk.check_samples(problem, &[saved_as, "--json"]));
    assert!(again["verdict"] == "AC" && again["submission"].is_null(), "{again}");
}

#[test]
#[ignore = "slow"]
fn java_gets_the_judges_class_and_no_package() {
    const JUDGE: &str = "javac -encoding UTF-8 Main.java && java Main";
    let snake = disputed("boj-3190/Snake.java");
    let own_import = [
        ("package week3;", "package a.b; import a.b.main.Cell;"),
        ("class Snake{", "class main{static class Cell{}"),
    ];
    let nested =
        changed(&snake, &[("public class Snake{", "public class Main{static class Snake{")]) + "}";
    for text in [snake.clone(), changed(&snake, &own_import), nested] {
        assert_handed_in(
            "boj-3190",
            ("a.java", text.as_bytes()),
            "Main.java",
            JUDGE,
            "named `Main`",
        );
    }
}

#[test]
fn odd_spaces_and_a_foreign_coding_line_go() {
    let spaced = |name| right(name).replace("    ", "\u{a0}\u{a0}\u{a0}\u{a0}");
    let [python, c] = ["boj-3190/program.py", "boj-3190/program.c"].map(spaced);
    assert_handed_in(
        "boj-3190",
        ("a.py", python.as_bytes()),
        "Main.py",
        "python3 Main.py",
        "No-break",
    );
    assert_handed_in(
        "boj-3190",
        ("a.c", c.as_bytes()),
        "Main.c",
        "gcc Main.c -o Main && ./Main",
        "No-break",
    );
    let foreign = format!("# coding: euc-kr\n뱀 = 1\n{}", right("boj-3190/program.py"));
    assert_handed_in(
        "boj-3190",
        ("a.py", foreign.as_bytes()),
        "Main.py",
        "python3 Main.py",
        "encoding",
    );
}

#[test]
fn a_function_gets_its_imports_also_for_annotations() {
    let judge = "(cat a.py; echo 'import sys; _, _, n, *grid = sys.stdin.read().split()'; \
        echo 'print(*bomberMan(int(n), grid), sep=chr(10))') > Solution.py && python3 Solution.py";
    let text = format!(
        "def unused(rows: List[str]): pass\nseen = deque()\n{}",
        right("bomberman/function.py")
    );
    assert_handed_in(
        "bomberman",
        ("my.py", text.as_bytes()),
        "a.py",
        judge,
        "from typing import List",
    );
}

#[test]
fn a_class_loses_what_an_editor_or_a_demo_put_around_it() {
    let judge = "(echo 'from collections import *; from typing import *'; cat a.py; \
        echo 'import json; input(); first, *moves = json.loads(input()); game = SnakeGame(*first)'; \
        echo 'print(json.dumps([None] + [game.move(*m) for m in moves], separators=\",:\"))') > b.py && python3 b.py";
    let class = right("leetcode-353/class.py");
    let marked = format!("from leetgo_py import *\n# @lc code=begin\n{class}# @lc code=end\n");
    assert_handed_in("leetcode-353", ("my.py", marked.as_bytes()), "a.py", judge, "marks");
    let demo = format!("{class}\nprint(SnakeGame(2, 2, []).move(\n'R'))\n");
    assert_handed_in("leetcode-353", ("my.py", demo.as_bytes()), "a.py", judge, "test code");
}

#[test]
fn what_no_mending_helps_is_said_in_the_verdicts_line() {
    let with_helper = format!("import notes\n{}", right("boj-3190/program.py"));
    for (problem, text, headline, cause) in [
        ("boj-3190", with_helper, "a judge takes one file", "`notes`"),
        ("boj-16918", right("bomberman/function.py"), "takes a whole program", "only a function"),
        ("leetcode-353", right("leetcode-353/program.py"), "takes a bare class", "only its class"),
    ] {
        let Some(desk) = Desk::with("a.py", text) else { return };
        desk.write("notes.py", "");
        let checked = desk.check(problem, &["a.py", "--cases", "3"]);
        assert!(
            checked.code == Some(0) && checked.stdout.lines().next().unwrap().ends_with(headline),
            "{checked:?}"
        );
        assert_not_judged(
            &desk.finish(gridtick(["submission", problem, "a.py"]).current_dir(&desk.folder)),
            cause,
        );
    }
}
