//! How long `check` takes to accept a right solution, beside building it and running the same cases
//! in a bare serial shell loop. Needs g++, python3, Node and a JDK.
//!
//! `cargo bench --bench check -- boj-3190 .java` runs only the solutions whose names hold one of the
//! words. `GRIDTICK_OTHER` may name another build of gridtick, which is then timed too.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use gridtick_problems::Problem;
use gridtick_problems::cases::Case;
use tempfile::TempDir;

/// Right solutions, each with the seconds in which it should be accepted on 2 cores.
const SOLUTIONS: [(&str, f64); 13] = [
    ("boj-3190/program.cpp", 5.0),
    ("boj-3190/program.py", 5.0),
    ("boj-3190/program.java", 15.0),
    ("boj-3190/program.js", 15.0),
    ("leetcode-353/class.cpp", 5.0),
    ("leetcode-353/class.py", 5.0),
    ("leetcode-353/class.java", 15.0),
    ("leetcode-353/class.js", 15.0),
    ("bomberman/function.cpp", 5.0),
    ("bomberman/function.py", 5.0),
    ("bomberman/function.java", 15.0),
    ("bomberman/function.js", 15.0),
    ("boj-10875/program.cpp", 5.0),
];

const SHELL_LOOP: &str = r#"for case in *.in; do "$@" < "$case" > "$case.got"; done"#;

const GRIDTICK: &str = env!("CARGO_BIN_EXE_gridtick");

fn main() {
    // Cargo adds `--bench`.
    let wanted: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted =
        |solution: &str| wanted.is_empty() || wanted.iter().any(|word| solution.contains(word));
    let rows: Vec<_> = SOLUTIONS.into_iter().filter(|(solution, _)| is_wanted(solution)).collect();
    assert!(!rows.is_empty(), "no solution's name holds any of {wanted:?}");
    let other = env::var("GRIDTICK_OTHER").ok();

    print!("{:<26}{:>6}{:>9}{:>8}", "Accepted, build included", "cases", "seconds", "target");
    print!("{:>12}{:>7}", "shell loop", "ratio");
    println!("{}", if other.is_some() { "    other  ratio" } else { "" });
    for (solution, target) in rows {
        let (id, name) = solution.split_once('/').unwrap();
        let (cases, seconds) = check(GRIDTICK, id, solution);
        print!("{solution:<26}{cases:>6}{seconds:>9.2}{target:>8}");
        // A bare class or function cannot run in a shell.
        if name.starts_with("program") {
            let bare = shell_loop(gridtick_problems::find(id).unwrap(), solution);
            print!("{bare:>12.2}{:>7.2}", bare / seconds);
        } else {
            print!("{:19}", "");
        }
        if let Some(other) = &other {
            let (_, others) = check(other, id, solution);
            print!("{others:>9.2}{:>7.2}", others / seconds);
        }
        println!();
    }
}

fn right(solution: &str) -> String {
    format!("{}/tests/solutions/right/{solution}", env!("CARGO_MANIFEST_DIR"))
}

/// The count of cases and the seconds, from start to verdict.
fn check(gridtick: &str, problem: &str, solution: &str) -> (u64, f64) {
    let started = Instant::now();
    let printed = run(Path::new("."), gridtick, &["check", problem, "--json", &right(solution)]);
    let seconds = started.elapsed().as_secs_f64();
    let report: serde_json::Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(report["verdict"], "AC");
    (report["cases"].as_u64().unwrap(), seconds)
}

/// The seconds that building and the loop take. The cases are written before, and compared after.
fn shell_loop(problem: &'static Problem, solution: &str) -> f64 {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let cases = problem.cases(0, None).unwrap();
    let file = |case: &Case, extension: &str| folder.join(format!("{}.{extension}", case.name));
    for case in &cases {
        fs::write(file(case, "in"), &case.input).unwrap();
    }
    let (_, extension) = solution.rsplit_once('.').unwrap();
    let source = format!("Main.{extension}");
    fs::copy(right(solution), folder.join(&source)).unwrap();
    // Not a version manager's shim, which would slow the loop alone.
    let interpreter = match extension {
        "py" => run(folder, "python3", &["-c", "import sys; print(sys.executable)"]),
        "js" => run(folder, "node", &["-p", "process.execPath"]),
        _ => String::new(),
    };

    let started = Instant::now();
    let command = match extension {
        "cpp" => {
            run(folder, "g++", &["-O2", "-DONLINE_JUDGE", &source]);
            vec!["./a.out"]
        }
        "java" => {
            run(folder, "javac", &[&source]);
            vec!["java", "-cp", ".", "Main"]
        }
        _ => vec![interpreter.trim_end(), &source],
    };
    run(folder, "sh", &[vec!["-c", SHELL_LOOP, "sh"], command].concat());
    let seconds = started.elapsed().as_secs_f64();
    for case in &cases {
        assert_eq!(fs::read_to_string(file(case, "in.got")).unwrap(), case.answer);
    }
    seconds
}

fn run(folder: &Path, program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}
