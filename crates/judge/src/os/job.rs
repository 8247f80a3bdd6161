//! What a supervisor is asked to run, and what it answers.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use gridtick_explain::runner::{Exit, Limit, Usage};
use serde::{Deserialize, Serialize};

/// A command line and changes to its environment. It never passes through a shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Invocation {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// `None` removes the variable.
    pub(super) environment: Vec<(String, Option<OsString>)>,
}

impl Invocation {
    pub(crate) fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), arguments: Vec::new(), environment: Vec::new() }
    }

    pub(crate) fn arg(self, argument: impl AsRef<OsStr>) -> Self {
        self.args([argument])
    }

    pub(crate) fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    pub(crate) fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.environment.push((name.to_owned(), Some(value.into())));
        self
    }

    pub(crate) fn without_env(mut self, names: &[&str]) -> Self {
        self.environment.extend(names.iter().map(|name| ((*name).to_owned(), None)));
        self
    }

    /// The program's file name.
    pub(crate) fn name(&self) -> String {
        Path::new(&self.program).file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// One run. Paths are `OsString`s, because serde refuses a `Path` that is not UTF-8.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) invocation: Invocation,
    pub(crate) folder: OsString,
    pub(crate) stdin: Option<OsString>,
    pub(crate) stdout: OsString,
    /// Sends standard error to `stdout` too. Otherwise only its end is kept.
    pub(crate) merges_stderr: bool,
    pub(crate) time: Duration,
    pub(crate) memory_bytes: u64,
    /// If the answer is to be read from this file, it takes the place of `stdout` under
    /// `answer_bytes` as soon as it exists.
    pub(crate) answer_file: Option<OsString>,
    pub(crate) answer_bytes: u64,
    /// For the files in `folder` together, `stdout` among them. `None` for a compiler.
    pub(crate) written_bytes: Option<u64>,
    /// Whether the program is a [server](super::server), which the next job uses again.
    pub(crate) is_served: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct JobResult {
    pub(crate) exit: Exit,
    pub(crate) exceeded: Option<Limit>,
    pub(crate) usage: Usage,
    pub(crate) stderr: String,
    /// False too for a program that opens `/dev/stdin` afresh.
    pub(crate) read_stdin: bool,
    /// Whether a server finished the run within the limits, and waits for the next.
    pub(crate) was_served: bool,
}
