//! Python.

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::Invocation;
use gridtick_explain::source::{Entry, Source};

const PYTHON: Tool = Tool {
    variable: "PYTHON",
    names: &["python3", "python", "pypy3"],
    version_flag: "--version",
    install: "Python 3 (`apt install python3`, `brew install python`)",
};

pub(super) const WHERE_IS_IT: [&str; 2] = ["-c", "import sys; print(sys.executable)"];

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let python = dir
        .real_interpreter(dir.find(&PYTHON)?, WHERE_IS_IT)?
        .env("PYTHONUTF8", "1")
        // The order of a set of strings would differ from run to run.
        .env("PYTHONHASHSEED", "0")
        .without_env(&["PYTHONINSPECT", "PYTHONUNBUFFERED", "PYTHONWARNINGS", "PYTHONOPTIMIZE"]);
    let copy = copy_name(source);
    dir.write(&copy, &without_coding_line(&source.text))?;
    dir.write("gridtick_prepare.py", include_str!("support/prepare.py"))?;
    let prepare = python.clone().arg("gridtick_prepare.py").arg(dir.path(&copy));
    dir.compile(&PYTHON, &python, [prepare.args(entry.map(|entry| entry.name))])?;

    if let Some(entry) = entry {
        dir.write("gridtick_driver.py", entry.driver.source)?;
    }
    dir.write("gridtick_runner.py", include_str!("support/runner.py"))?;
    // Installed packages can hook into every start, at several times the cost of a case.
    let skip_packages = (!dir.path("needs-packages").exists()).then_some("-S");
    Ok((python.args(skip_packages))
        .args([dir.path("gridtick_runner.py"), dir.path(&copy)])
        .args(entry.map(|entry| entry.name)))
}

/// Our copy is UTF-8, whatever a comment in the first two lines declares.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && declares(line) { "\n" } else { line }).collect()
}
