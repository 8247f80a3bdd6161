//! How long `grade` takes for 30 mixed solutions, beside a shell loop of `check` over them, and its
//! time and peak memory for 300 as a folder and as a zip. Needs Linux, gcc, g++, python3, Node, Go and a JDK.
//!
//! `cargo bench --bench grade` runs both parts, and `-- time` or `-- memory` one. `GRIDTICK` may name
//! the build of gridtick to measure.

use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// Files under `tests/solutions`, and how many people hand in each.
const RIGHT: [(&str, usize); 6] = [
    ("right/boj-3190/program.py", 5),
    ("right/boj-3190/program.cpp", 4),
    ("right/boj-3190/program.java", 3),
    ("right/boj-3190/program.c", 1),
    ("right/boj-3190/program.js", 1),
    ("right/boj-3190/program.go", 1),
];

/// Files, each with a text to replace in it and its replacement.
const WRONG: [(&str, &str, &str); 15] = [
    ("symptoms/boj-3190/endless.py", "", ""),
    ("mistakes/boj-3190/apple-stays.py", "", ""),
    ("mistakes/boj-3190/start-not-body.py", "", ""),
    ("mistakes/boj-3190/turns-swapped.py", "", ""),
    ("unlisted/boj-3190/crashes-when-turns-run-out.py", "", ""),
    ("inside/boj-3190/shared_rows.py", "", ""),
    ("inside/boj-3190/StringEq.java", "", ""),
    ("right/boj-3190/program.java", "? 1 : 3", "? 3 : 1"),
    ("right/boj-3190/program.java", "static void", "static viod"),
    ("right/boj-3190/program.cpp", "count(body.begin(),", "count(body.begin() + 1,"),
    ("right/boj-3190/program.cpp", "count(body.begin(),", "count(body.end(),"),
    ("right/boj-3190/program.cpp", "int main", "itn main"),
    ("right/boj-3190/program.c", "board[1][1] = 'S';", ""),
    ("right/boj-3190/program.js", "r > n", "r >= n"),
    ("right/boj-3190/program.go", " || taken[head]", ""),
];

const SHELL_LOOP: &str = r#"for file in class/*/*; do "$0" check 3190 "$file" --json; done"#;

fn main() {
    // Cargo adds `--bench`.
    let parts: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    let gridtick = env::var_os("GRIDTICK").unwrap_or(env!("CARGO_BIN_EXE_gridtick").into());
    let gridtick = fs::canonicalize(gridtick).unwrap();
    if is_wanted("time") {
        time(&gridtick);
    }
    if is_wanted("memory") {
        let [(_, small), (folder, large), (zip, zipped)] = [(30, false), (300, false), (300, true)]
            .map(|(count, is_zipped)| seconds_and_megabytes(&gridtick, count, is_zipped));
        println!("300 people: {folder:.1} s as a folder, {zip:.1} s as a zip of zips");
        println!("ratio {:.2} (target: at most 1.1)", zip / folder);
        println!(
            "peak memory of gridtick itself: {small:.1} MB for 30, {large:.1} MB for 300, {zipped:.1} MB for their zip"
        );
    }
}

fn time(gridtick: &Path) {
    let right = RIGHT.iter().flat_map(|&(file, count)| vec![(file, "", ""); count]);
    // Right and wrong by turns.
    let folder = class(right.zip(WRONG).flat_map(<[_; 2]>::from));
    let timed = |command: &mut Command| {
        let started = Instant::now();
        let output = command.current_dir(&folder).output().unwrap();
        (String::from_utf8(output.stdout).unwrap(), started.elapsed().as_secs_f64())
    };
    let (checked, loop_seconds) = timed(Command::new("sh").args(["-c", SHELL_LOOP]).arg(gridtick));
    let (graded, seconds) = timed(&mut grade(gridtick, "class"));

    let marks = |it: &Value| ["file", "verdict", "passed", "mistake"].map(|key| it[key].clone());
    let checked = checked.lines().map(|line| marks(&serde_json::from_str(line).unwrap()));
    let graded: Vec<_> = solutions(&graded).iter().map(marks).collect();
    assert_eq!(graded, Vec::from_iter(checked));
    assert_eq!(graded.iter().filter(|[_, verdict, ..]| verdict == "AC").count(), WRONG.len());
    println!("30 solutions: grade {seconds:.1} s, a shell loop of check {loop_seconds:.1} s");
    println!("ratio {:.2} (target: at most 1)", seconds / loop_seconds);
}

/// C programs, half of them wrong, on 20 cases and with a page for each.
fn seconds_and_megabytes(gridtick: &Path, count: usize, is_zipped: bool) -> (f64, f64) {
    let c = "right/boj-3190/program.c";
    let folder = class([(c, "", ""), (c, "== 'D'", "== 'L'")].into_iter().cycle().take(count));
    let printed = folder.path().join("printed");
    if is_zipped {
        let people = fs::read_dir(folder.path().join("class")).unwrap().map(|person| {
            let person = person.unwrap();
            let own = zip([("Main.c".to_owned(), fs::read(person.path().join("Main.c")).unwrap())]);
            (format!("{}_1001_assignsubmission_file/work.zip", person.file_name().display()), own)
        });
        fs::write(folder.path().join("class.zip"), zip(people)).unwrap();
    }
    let (mut command, started) =
        (grade(gridtick, if is_zipped { "class.zip" } else { "class" }), Instant::now());
    // gdb would take most of the time, and is another process.
    command
        .args(["--no-shrink", "--cases", "20"])
        .current_dir(&folder)
        .stdout(fs::File::create(&printed).unwrap());
    let mut grading = command.stderr(Stdio::null()).spawn().unwrap();
    // `wait4` would give the peak of the compilers too.
    let (status, mut peak) = (format!("/proc/{}/status", grading.id()), 0.0);
    while grading.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(&status).unwrap_or_default();
        let kilobytes = status.lines().find_map(|it| it.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = kilobytes.map_or(peak, |it| it.trim().parse::<f64>().unwrap() / 1024.0);
        thread::sleep(Duration::from_millis(2));
    }
    let rows = solutions(&fs::read_to_string(printed).unwrap());
    assert_eq!(rows.iter().filter(|row| row["verdict"] == "WA").count(), count / 2);
    (started.elapsed().as_secs_f64(), peak)
}

fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn grade(gridtick: &Path, class: &str) -> Command {
    let mut command = Command::new(gridtick);
    command.args(["grade", "3190", class, "--json", "--csv", "marks.csv", "--html", "pages"]);
    command
}

fn solutions(printed: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(printed).unwrap()["solutions"].as_array().unwrap().clone()
}

/// A folder with `class/000/Main.py` and so on.
fn class<'a>(files: impl Iterator<Item = (&'a str, &'a str, &'a str)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (number, (file, from, to)) in files.enumerate() {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(file);
        let text = fs::read_to_string(&file).unwrap();
        assert!(text.contains(from), "{file:?} has no `{from}`");
        let own = folder.path().join(format!("class/{number:03}"));
        fs::create_dir_all(&own).unwrap();
        let copy = own.join("Main").with_extension(file.extension().unwrap());
        fs::write(copy, text.replace(from, to)).unwrap();
    }
    folder
}
