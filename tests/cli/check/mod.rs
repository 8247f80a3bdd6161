//! `gridtick check`: building, running and verdicts.

mod blame;
mod command_line;
mod errors;
mod everyday;
mod files;
mod folders;
mod forking;
mod languages;
mod own_cases;
mod processes;
mod submission;
mod supplied;
mod toolchains;
mod typescript;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use gridtick_problems::Language;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, changed, compiler, gridtick, root, run, tool};

/// A person's folder, with a temporary folder of its own so that leftovers show.
struct Desk {
    folder: TempDir,
    temporary: TempDir,
}

impl Desk {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    /// A desk with one file, unless its compiler is missing.
    fn with(name: &str, text: impl AsRef<[u8]>) -> Option<Self> {
        tool(compiler(name))?;
        let desk = Self::new();
        desk.write(name, text);
        Some(desk)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, problem: &str, arguments: &[&str]) -> Command {
        let mut command = gridtick(["check", problem, "--no-shrink"]);
        command.args(arguments).current_dir(&self.folder).env("TMPDIR", self.temporary.path());
        command.env("CSC", "mcs");
        command
    }

    fn finish(&self, command: &mut Command) -> Ran {
        let ran = run(command, "");
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0, "files were left: {ran:?}");
        ran
    }

    fn check(&self, problem: &str, arguments: &[&str]) -> Ran {
        self.finish(&mut self.command(problem, arguments))
    }

    /// Checks on the problem's samples alone.
    fn check_samples(&self, problem: &str, arguments: &[&str]) -> Ran {
        let samples = root().join("examples").join(problem);
        let options = ["--cases", "0", "--tests", samples.to_str().unwrap()];
        self.check(problem, &[&options, arguments].concat())
    }
}

/// Checks one file on the samples, unless its compiler is missing.
fn check_file(problem: &str, name: &str, text: impl AsRef<[u8]>) -> Option<Ran> {
    let desk = Desk::with(name, &text)?;
    let ran = desk.check_samples(problem, &[name]);
    assert_eq!(fs::read(desk.path(name)).unwrap(), text.as_ref(), "the file was changed");
    assert_eq!(fs::read_dir(&desk.folder).unwrap().count(), 1, "files were added");
    Some(ran)
}

#[track_caller]
fn assert_accepted(problem: &str, name: &str, text: impl AsRef<[u8]>) {
    check_file(problem, name, text).inspect(|ran| assert_report(ran, "AC", &[]));
}

#[track_caller]
fn assert_report(ran: &Ran, verdict: &str, phrases: &[&str]) {
    let shown = format!("{}{}", ran.stdout, ran.stderr);
    assert!(ran.stdout.starts_with(verdict), "expected {verdict}:\n{shown}");
    assert_eq!(ran.code, Some(i32::from(verdict != "AC")), "{shown}");
    for phrase in phrases {
        // Sentences are wrapped.
        let is_there =
            ran.stdout.contains(phrase) || ran.stdout.replace('\n', " ").contains(phrase);
        assert!(is_there, "expected `{phrase}`:\n{shown}");
    }
}

/// Exit 2, and no verdict.
#[track_caller]
fn assert_not_judged(ran: &Ran, cause: &str) {
    assert!(ran.code == Some(2) && ran.stdout.is_empty() && ran.stderr.contains(cause), "{ran:?}");
}

#[track_caller]
fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("not JSON: {ran:?}"))
}

/// The text of a right solution, such as `boj-3190/program.py`.
fn right(name: &str) -> String {
    fs::read_to_string(root().join("tests/solutions/right").join(name)).unwrap()
}

/// The text of a solution that a judge and a person's machine take differently.
fn disputed(name: &str) -> String {
    fs::read_to_string(root().join("tests/solutions/judges").join(name)).unwrap()
}
