//! Python.

use super::build_dir::home;
use super::{BuildDir, Launch, Tool, copy_name};
use crate::Error;
use crate::os::{CAN_FORK, Invocation, PYTHON_NAMES};
use gridtick_explain::source::{Entry, Extra, Source, python};
use gridtick_messages::{ErrorText, error_text};

pub(super) const PYTHON: Tool = Tool {
    variable: "PYTHON",
    names: PYTHON_NAMES,
    version_flag: "--version",
    install: ErrorText("install-python"),
};

/// A process that one run starts could last into the next.
const STARTS_PROCESSES: [&str; 6] =
    ["fork", "subprocess", "multiprocessing", "concurrent", "system", "popen"];

pub(super) fn real_python(python: Invocation, dir: &BuildDir) -> Result<Invocation, Error> {
    // Its path and its prints would otherwise be in the system's code page.
    dir.real_interpreter(python.env("PYTHONUTF8", "1"), ["-c", "import sys; print(sys.executable)"])
}

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    let python = real_python(dir.find(&PYTHON)?, dir)
        .map_err(|error| PYTHON.with_advice(error))?
        // The order of a set of strings would differ from run to run.
        .env("PYTHONHASHSEED", "0")
        // PyPy would size it by the CPU's cache, and garbage alone could pass the limit.
        .env("PYPY_GC_NURSERY", "4MB")
        .without_env(&["PYTHONINSPECT", "PYTHONUNBUFFERED", "PYTHONWARNINGS", "PYTHONOPTIMIZE"]);
    let copy = copy_name(source);
    dir.write(&copy, &python::without_coding_line(&source.text))?;
    dir.write("gridtick_prepare.py", include_str!("support/prepare.py"))?;
    let prepare = python.clone().arg("gridtick_prepare.py").arg(dir.path(&copy));
    let prepare = prepare.arg(home(source)).args(entry.map(|entry| entry.name));
    if let Err(error) = dir.attempt(prepare)? {
        ensure_new_enough(&python, dir)?;
        return Err(Error::Compile(error));
    }
    for name in dir.read("siblings").lines() {
        dir.supply(Extra::Sibling(name.to_owned()));
    }

    if let Some(entry) = entry {
        python::extras(entry, &dir.read("imports")).for_each(|extra| dir.supply(extra));
        dir.write("gridtick_driver.py", entry.driver.source)?;
    }
    dir.write("gridtick_runner.py", include_str!("support/runner.py"))?;
    // Installed packages can hook into every start, at several times the cost of a case.
    let skip_packages = (!dir.path("needs-packages").exists()).then_some("-S");
    let runner = python.args(skip_packages).arg(dir.path("gridtick_runner.py"));
    let start =
        |runner: Invocation| runner.arg(dir.path(&copy)).arg(entry.map_or("", |entry| entry.name));
    let can_fork = CAN_FORK && !STARTS_PROCESSES.iter().any(|name| source.has(name));
    let memory = (dir.limits.memory_bytes() / 2).to_string();
    let server = runner.clone().arg("--serve").env("GRIDTICK_WARM_BYTES", memory);
    Ok(Launch { fresh: start(runner), warm: can_fork.then(|| start(server)) })
}

fn ensure_new_enough(python: &Invocation, dir: &BuildDir) -> Result<(), Error> {
    let version = dir.ask(python.clone().arg(PYTHON.version_flag))?;
    let number = version.split_once("Python ").map_or("", |(_, number)| number);
    let mut parts = number.split('.').map_while(|part| part.parse::<u32>().ok());
    match (parts.next(), parts.next()) {
        (Some(major), Some(minor)) if (major, minor) < (3, 7) => Err(Error::Setup(error_text!(
            "setup-old-python",
            program = python.program.display(),
            major = major,
            minor = minor,
            command = python.name()
        ))),
        _ => Ok(()),
    }
}
