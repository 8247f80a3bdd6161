//! `gridtick grade`: a class's files in, and its marks out.

#[cfg(target_os = "linux")]
mod confinement;
mod finding;
mod layouts;
mod marks;
mod outputs;
mod roster;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, gridtick, root, run, tool};

/// A teacher's folder with the class in `class`, and a temporary folder so that leftovers show.
struct Office {
    folder: TempDir,
    temporary: TempDir,
}

impl Office {
    /// `None` without Python.
    fn with(files: &[(&str, &str)]) -> Option<Self> {
        tool("python3")?;
        let office = Self { folder: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        files.iter().for_each(|(name, text)| office.write(&format!("class/{name}"), text));
        Some(office)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = gridtick(["grade", "3190"]);
        command.args(arguments).current_dir(&self.folder).env("TMPDIR", self.temporary.path());
        command.env("PYTHON", &*PYTHON);
        command
    }

    /// Gives marks on the first sample alone, whose answer is 9.
    fn quick(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(arguments);
        command.args(["--no-shrink", "--cases", "0", "--tests"]);
        command.arg(root().join("examples/boj-3190/1.in"));
        command
    }

    fn finish(&self, command: &mut Command) -> Ran {
        let ran = run(command, "");
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0, "files were left: {ran:?}");
        ran
    }

    fn quick_json(&self, arguments: &[&str]) -> Value {
        json(&self.finish(self.quick(arguments).arg("--json")))
    }
}

/// The real interpreter. A version manager's stand-in is slow, and may look in the home folder.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let ran = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "");
    ran.stdout.trim().to_owned()
});

/// Right on the first sample.
const NINE: &str = "input()\nprint(9)\n";

#[track_caller]
fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("not JSON: {ran:?}"))
}

/// For each item of `class[list]`, its values for `keys` with spaces between them.
fn columns(class: &Value, list: &str, keys: &[&str]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), |it| it.replace('\\', "/"));
    let line = |item: &Value| Vec::from_iter(keys.iter().map(|key| text(&item[key]))).join(" ");
    class[list].as_array().unwrap().iter().map(line).collect()
}

fn verdicts(class: &Value) -> Vec<String> {
    columns(class, "solutions", &["name", "verdict"])
}

/// The text of a file under `tests/solutions`.
fn solution(name: &str) -> String {
    fs::read_to_string(root().join("tests/solutions").join(name)).unwrap()
}
