//! A fault of the toolchain is never a verdict, and a file that cannot start is told why.

use std::os::unix::fs::PermissionsExt;

use super::*;

const SNAKE: &str = "boj-3190";
const CLASS: &str = "leetcode-353";

/// Checks a right solution with a shell script for its compiler.
fn check_with_script(solution: &str, script: &str) -> Option<Ran> {
    let (problem, name) = solution.split_once('/').unwrap();
    let desk = Desk::with(name, right(solution))?;
    desk.write("tool", format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.path("tool"), fs::Permissions::from_mode(0o755)).unwrap();
    Some(desk.check_samples(problem, &[name, "--compiler", "./tool -w"]))
}

#[test]
fn a_broken_toolchain_is_not_the_files_fault() {
    let only_drivers = r#"case "$*" in *driver*) echo no room; exit 1;; esac; exec gcc "$@""#;
    for (solution, script, cause) in [
        ("boj-3190/program.c", r#"exec gcc -nostdinc "$@""#, "stdio.h"),
        ("leetcode-353/class.c", only_drivers, "no room"),
        (
            "boj-3190/program.c",
            r#"printf '#!/bin/sh\nexit 7' >program; chmod +x program"#,
            "code 7",
        ),
        ("boj-3190/program.c", "echo '#!/bin/sh' >program; chmod +x program", "prints nothing"),
        ("boj-3190/program.c", ": >program", "TMPDIR"),
        ("boj-3190/program.py", r#"echo Python 3.6.15; [ "$2" = --version ]"#, "3.7 or later"),
    ] {
        check_with_script(solution, script).inspect(|ran| assert_not_judged(ran, cause));
    }
}

#[test]
fn a_right_program_and_a_wrong_answer_are_built_once() {
    let Some(desk) = Desk::with("a.c", right("boj-3190/program.c")) else { return };
    let log = desk.path("log");
    desk.write("tool", format!("echo >>'{}'; exec gcc \"$@\"", log.display()));
    desk.write("b.c", "int main() { puts(\"0\"); }");
    let tool = format!("sh '{}'", desk.path("tool").display());
    assert_report(&desk.check_samples(SNAKE, &["a.c", "--compiler", &tool]), "AC", &[]);
    assert_report(&desk.check_samples(SNAKE, &["b.c", "--compiler", &tool]), "WA", &[]);
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 2);
}

#[test]
fn a_syntax_error_is_compiled_once_and_is_not_called_a_fragment() {
    let Some(desk) = Desk::with("a.cpp", "int main() { int n }") else { return };
    let log = desk.path("log");
    desk.write("tool", format!("echo \"$*\" >>'{}'; exec g++ \"$@\"", log.display()));
    let tool = format!("sh '{}'", desk.path("tool").display());
    let ran = desk.check_samples(SNAKE, &["a.cpp", "--compiler", &tool]);
    assert_report(&ran, "CE", &["a.cpp:1:"]);
    assert!(!ran.stdout.contains("whole program"), "{}", ran.stdout);
    // The file, and then the self-test.
    assert_eq!(fs::read_to_string(log).unwrap().matches("-std=").count(), 2);
}

#[test]
fn pypy_takes_every_shape() {
    let Some(_) = tool("pypy3") else { return };
    let desk = Desk::new();
    for solution in [
        "boj-3190/program.py",
        "leetcode-353/class.py",
        "bomberman/function.py",
        "bomberman/stub.py",
    ] {
        desk.write("a.py", right(solution));
        let problem = solution.split_once('/').unwrap().0;
        assert_report(&desk.check_samples(problem, &["a.py", "--compiler", "pypy3"]), "AC", &[]);
    }
}

#[test]
fn a_safe_path_does_not_hide_the_driver() {
    let Some(desk) = Desk::with("a.py", right("leetcode-353/class.py")) else { return };
    let mut command = desk.command(CLASS, &["a.py", "--cases", "1"]);
    assert_report(&desk.finish(command.env("PYTHONSAFEPATH", "1")), "AC", &[]);
}

#[test]
#[ignore = "slow"]
fn the_judges_leniency_is_followed() {
    let desk = Desk::new();
    let c = right("boj-3190/program.c");
    let cpp = |before: &str| format!("{before}\n{}", right("boj-3190/program.cpp"));
    for (name, text, compiler) in [
        ("a.c", format!("int unused(void) {{ return; }}\n{c}"), "clang"),
        (
            "a.c",
            changed(&c, &[("int dr[]", "char dr[]"), ("d = 0,", "d = 0; int")]),
            "gcc -funsigned-char",
        ),
        ("a.cpp", cpp("long long wide = 1; struct { int x; } narrow{wide};"), "clang++"),
        ("a.cpp", cpp("template <class T> struct box {}; struct Game { box<int> box; };"), "g++"),
    ] {
        let Some(_) = tool(compiler.split(' ').next().unwrap()) else { continue };
        desk.write(name, text);
        assert_report(&desk.check_samples(SNAKE, &[name, "--compiler", compiler]), "AC", &[]);
    }
}

#[test]
fn the_cause_is_named() {
    for (name, text, verdict, cause) in [
        ("a.py", "print(raw_input())", "CE", "This is Python 2"),
        ("a.py", "import snakes\ninput()", "RE", "`snakes` is not installed"),
        ("a.js", "require('snakes'); process.stdin", "RE", "`snakes` is not installed"),
        ("a.cpp", "int main() { scanf_s(\"\"); }", "CE", "Visual Studio only"),
        ("a.c", "int main() { scanf_s(\"\"); }", "CE", "Visual Studio only"),
        ("a.cpp", "#include \"pch.h\"\nint main() {}", "CE", "Visual Studio only"),
        ("a.cs", "class A { static void Main() { A a = new(); } }", "CE", "Mono is older"),
    ] {
        let Some(ran) = check_file(SNAKE, name, text) else { continue };
        assert_report(&ran, verdict, &[cause]);
        assert!(!ran.stdout.contains("gridtick_"), "{}", ran.stdout);
    }
}

#[test]
#[ignore = "slow"]
fn a_class_that_does_not_fit_is_told_the_calls() {
    for (name, text) in [
        ("a.c", "void *snakeGameCreate(int side) { return 0; }"),
        ("a.cpp", "class SnakeGame { int move(string d) { return 0; } };"),
        ("a.java", "class SnakeGame { int step(String d) { return 0; } }"),
        ("a.cs", "class SnakeGame { public int Move(string d) { return 0; } }"),
        ("a.go", "type SnakeGame struct{}\nfunc Constructor() SnakeGame { return SnakeGame{} }"),
        ("a.rs", "struct SnakeGame;"),
    ] {
        let Some(ran) = check_file(CLASS, name, text) else { continue };
        assert_report(&ran, "CE", &["calls do not fit", "(width, height, food"]);
        assert!(!ran.stdout.to_lowercase().contains("gridtick"), "{}", ran.stdout);
    }
}

#[test]
fn a_traceback_has_no_line_beyond_the_file() {
    for (text, error) in [
        ("class SnakeGame {\n move(d) { return score; }\n}", "a.js:2:"),
        ("class SnakeGame {}", "move is not a function"),
    ] {
        let Some(desk) = Desk::with("a.js", text) else { return };
        let report = json(&desk.check_samples(CLASS, &["a.js", "--json"]));
        let stderr = report["stderr"].as_str().unwrap();
        assert!(stderr.contains(error) && stderr.lines().count() <= 2, "{stderr}");
    }
}

#[test]
fn endless_recursion_in_csharp_is_a_crash() {
    let text =
        "class A { static int F(int n) { return F(n + 1) + 1; } static void Main() { F(0); } }";
    check_file(SNAKE, "a.cs", text).inspect(|ran| assert_report(ran, "RE", &["StackOverflow"]));
}

#[test]
fn a_file_that_is_not_a_source_gets_a_step_that_works() {
    let program = right("boj-3190/program.py");
    let Some(desk) = Desk::with("a.py", &program) else { return };
    for (name, step) in [("a.txt", "--language"), ("a.md", "Copy the lines"), ("a.ipynb", "Export")]
    {
        desk.write(name, &program);
        assert_not_judged(&desk.check_samples(SNAKE, &[name]), step);
    }
    assert_not_judged(&desk.check_samples(SNAKE, &["a.md", "--language", "py"]), "Markdown");
    assert_report(&desk.check_samples(SNAKE, &["a.txt", "--language", "py"]), "AC", &[]);
    desk.write("a.py.txt", &program);
    assert_report(&desk.check_samples(SNAKE, &["a.py.txt"]), "AC", &[]);
}

#[test]
fn rustup_chooses_in_the_persons_folder() {
    let Some(desk) = Desk::with("a.rs", right("boj-3190/program.rs")) else { return };
    // Like rustup without a default toolchain, it works only beside a `rust-toolchain` file.
    let proxy = "#!/bin/sh\n[ -f rust-toolchain ] && cd / && exec rustc \"$@\"";
    for name in ["bin/rustc", "bin/rustup"] {
        desk.write(name, proxy);
        fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    desk.write("rust-toolchain", "stable");
    assert_report(&desk.check_samples(SNAKE, &["a.rs", "--compiler", "bin/rustc"]), "AC", &[]);
}
