//! What is said of files that do not compile, crash, or look for their input in the wrong place.

use super::*;

/// `at_line` is how the message names the line, with `{}` for its number.
#[track_caller]
fn assert_points_at(solution: &str, bug: (&str, &str), verdict: &str, at_line: &str) {
    let (problem, file) = solution.split_once('/').unwrap();
    let text = right(solution);
    let line = text.lines().position(|line| line.contains(bug.0)).unwrap() + 1;
    let name = format!("my code/{file}");
    let Some(mut ran) = check_file(problem, &name, changed(&text, &[bug])) else { return };
    let place = format!("{name}{}", at_line.replace("{}", &line.to_string()));
    if verdict == "RE" {
        // The report has the line, and leaves the traceback to `run`.
        assert_report(&ran, verdict, &[&format!("{name}:{line}: ")]);
        let desk = Desk::with(&name, changed(&text, &[bug])).unwrap();
        let mut command = gridtick(["run", problem, &name]);
        ran = desk.finish(command.current_dir(&desk.folder).env("CSC", "mcs"));
        assert!(ran.stdout.contains("Standard error") && ran.stdout.contains(&place), "{ran:?}");
    } else {
        assert_report(&ran, verdict, &[&place]);
    }
    for ours in ["gridtick_", "Gridtick", "gridtick-"] {
        assert!(!ran.stdout.contains(ours), "{}", ran.stdout);
    }
}

#[test]
#[ignore = "slow"]
fn compile_errors_point_at_the_persons_line() {
    for (solution, bug, at_line) in [
        ("leetcode-353/class.py", ("return -1", "return return"), "\", line {}"),
        ("leetcode-353/class.c", ("obj->moves++", "oops++"), ":{}:"),
        ("leetcode-353/class.cpp", ("body.pop_front", "oops.pop_front"), ":{}:"),
        ("leetcode-353/class.java", ("body.pollFirst", "oops.pollFirst"), ":{}:"),
        ("leetcode-353/class.js", ("const head", "const const"), ":{}\n"),
        ("leetcode-353/class.go", ("this.body.Remove", "oops.Remove"), ":{}:"),
        ("leetcode-353/class.cs", ("body.Dequeue", "oops.Dequeue"), "({},"),
        ("leetcode-353/class.rs", ("self.body.pop_front", "oops.pop_front"), ":{}:"),
    ] {
        assert_points_at(solution, bug, "CE", at_line);
    }
}

#[test]
#[ignore = "slow"]
fn tracebacks_point_at_the_persons_line() {
    for (solution, bug, at_line) in [
        ("boj-3190/program.py", ("body.popleft()", "body[99]"), "\", line {}"),
        ("leetcode-353/class.py", ("self.body.popleft()", "self.body[99]"), "\", line {}"),
        ("bomberman/function.java", ("r >= 0 && ", ""), ":{})"),
        (
            "leetcode-353/class.js",
            ("this.body.shift()", "this.width > 0 && this.oops.shift()"),
            ":{}",
        ),
        ("leetcode-353/class.go", ("this.food[1:]", "this.food[9:]"), ":{} "),
        ("leetcode-353/class.cs", ("body.Dequeue()", "r = food[9][0]"), ":{}"),
        ("leetcode-353/class.rs", ("self.body.pop_front()", "self.body[9]"), ":{}:"),
    ] {
        assert_points_at(solution, bug, "RE", at_line);
    }
}

#[test]
fn a_stack_overflow_keeps_its_name_in_view() {
    let text = "class Main { static int a() { return b(); }\n static int b() { return a(); }
        public static void main(String[] x) { a(); } }";
    check_file("boj-3190", "Main.java", text)
        .inspect(|ran| assert_report(ran, "RE", &["StackOverflowError"]));
}

#[test]
#[ignore = "slow"]
fn a_fragment_is_told_which_shapes_are_accepted() {
    for (name, text) in [
        ("prose.py", "Here is how I solved it:\nprint(1)"),
        ("statements.py", "for row in grid:\n    print(row)"),
        ("uncalled.py", "def solution(n, grid):\n    return grid"),
        ("statements.js", "for (const row of grid) console.log(row);"),
        ("statements.c", "for (int i = 0; i < n; i++) puts(grid[i]);"),
        ("helper.c", "int twice(int n) { return 2 * n; }"),
        ("Helper.java", "class Helper { int twice(int n) { return 2 * n; } }"),
        ("empty.go", ""),
    ] {
        let shapes = ["a whole program", "bomberMan(n, grid"];
        check_file("bomberman", name, text).inspect(|ran| assert_report(ran, "CE", &shapes));
    }
}

#[test]
#[ignore = "slow"]
fn a_left_over_file_is_named_as_the_cause() {
    for (solution, leftover, verdict, cause) in [
        (
            "program.py",
            ("n = int(", "import sys; sys.stdin = open('input.txt'); n = int("),
            "RE",
            ":3: It opens `input.txt`",
        ),
        (
            "program.java",
            (
                "Scanner in = new Scanner(System.in);",
                "Scanner in; try { in = new Scanner(new java.io.File(\"src/in\")); } catch (Exception e) { throw new Error(e); }",
            ),
            "RE",
            ":5: It opens `src/in`",
        ),
        ("program.js", ("===", "!=="), "RE", ":1: It opens `input.txt`"),
        (
            "program.rs",
            ("std::io::stdin()", "std::fs::File::open(\"in.txt\").unwrap()"),
            "RE",
            ":4: It opens `in.txt`",
        ),
        (
            "program.c",
            (
                "int n, k, l, r, c;",
                "int n = 0, k = 0, l = 0, r, c; freopen(\"input.txt\", \"r\", stdin);",
            ),
            "WA",
            ":7: It opens `input.txt`",
        ),
        (
            "program.c",
            ("int n, k,", "freopen(\"output.txt\", \"w\", stdout); int n, k,"),
            "WA",
            ":7: It writes to `output.txt`",
        ),
    ] {
        let text = changed(&right(&format!("boj-3190/{solution}")), &[leftover]);
        let cause = format!("{solution}{cause}");
        check_file("boj-3190", solution, text)
            .inspect(|ran| assert_report(ran, verdict, &[&cause]));
    }
}

#[test]
fn a_file_that_is_not_opened_is_not_blamed() {
    let guard =
        "import os, sys\nif os.path.exists('input.txt'):\n    sys.stdin = open('input.txt')\n";
    for (name, text, verdict) in [
        ("a.py", format!("{guard}print(input())"), "WA"),
        ("a.py", format!("{guard}1 // 0"), "RE"),
        ("a.js", changed(&right("boj-3190/program.js"), &[("log(t)", "log(0)")]), "WA"),
    ] {
        let Some(ran) = check_file("boj-3190", name, text) else { continue };
        assert_report(&ran, verdict, &[]);
        assert!(!ran.stdout.contains("opens `"), "{}", ran.stdout);
    }
}

#[test]
#[ignore = "slow"]
fn sanitizers_catch_what_passes_by_luck() {
    let lucky = "int n, k, l; vector<int> few(3); few.reserve(9); volatile int past = few[4];";
    let text = changed(&right("boj-3190/program.cpp"), &[("int n, k, l;", lucky)]);
    let Some(desk) = Desk::with("lucky.cpp", text) else { return };
    assert_report(&desk.check_samples("boj-3190", &["lucky.cpp"]), "AC", &[]);
    assert_report(
        &desk.check_samples("boj-3190", &["lucky.cpp", "--sanitize"]),
        "RE",
        &["lucky.cpp:8"],
    );
    // The solution and the driver both leak, which is no fault.
    desk.write("right.c", right("leetcode-353/class.c"));
    assert_report(&desk.check_samples("leetcode-353", &["right.c", "--sanitize"]), "AC", &[]);
}

#[test]
fn a_crash_after_a_wrong_death_is_a_wrong_answer() {
    let text = "class SnakeGame:\n    def __init__(self, *_): self.answers = [-1]
    def move(self, _): return self.answers.pop()";
    let Some(desk) = Desk::with("a.py", text) else { return };
    assert_eq!(json(&desk.check_samples("leetcode-353", &["a.py", "--json"]))["verdict"], "WA");
}

#[test]
fn a_solutions_output_cannot_steer_the_terminal() {
    let text = r"import sys; input(); print('\x1b]0;title\x07'); sys.stderr.write('\x1b[2J\x08')";
    let Some(desk) = Desk::with("a.py", text) else { return };
    let ran =
        desk.finish(desk.command("3190", &["a.py", "--cases", "1"]).env("CLICOLOR_FORCE", "1"));
    assert!(ran.stdout.contains("title"), "{ran:?}");
    assert!(
        !["\x1b]", "\x07", "\x1b[2J", "\x08"].iter().any(|raw| ran.stdout.contains(raw)),
        "{ran:?}"
    );
}
