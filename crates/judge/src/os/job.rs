//! What a supervisor is asked to run, and what it answers.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use gridtick_explain::runner::{Exit, Limit, Usage};
use serde::{Deserialize, Serialize};

/// How much of the end of standard error is kept.
pub(super) const STDERR_BYTES: usize = 64 << 10;

/// A server is a program that does many runs in one process, such as a warm JVM. It waits for a byte
/// from the pipe that the first of these variables names, does one run on its standard streams, and
/// writes the exit code as a byte to the pipe that the second names.
pub(super) const SERVER_VARIABLES: [&str; 2] = ["GRIDTICK_REQUESTS", "GRIDTICK_REPLIES"];

/// A command line and changes to its environment. It never passes through a shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Invocation {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// `None` removes the variable.
    environment: Vec<(String, Option<OsString>)>,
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

    /// The program's file name, without `.exe`.
    pub(crate) fn name(&self) -> String {
        let name = Path::new(&self.program).file_name().unwrap_or_default().to_string_lossy();
        name.strip_suffix(env::consts::EXE_SUFFIX).unwrap_or(&name).to_owned()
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
    /// Whether the program is a [server](SERVER_VARIABLES), which the next job uses again.
    pub(crate) is_served: bool,
    /// `None` leaves it unconfined.
    pub(crate) access: Option<super::Access>,
}

impl Job {
    /// Its command, without the standard streams.
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.invocation.program);
        command.args(&self.invocation.arguments).current_dir(&self.folder);
        if let Some(access) = &self.access {
            command.env_clear().envs(access.environment.iter().cloned());
        }
        for (name, value) in &self.invocation.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// The limit that a run with this `usage` has exceeded by now.
    pub(super) fn exceeded(&self, usage: Usage) -> Option<Limit> {
        if usage.memory_bytes > self.memory_bytes {
            Some(Limit::Memory)
        } else if self.wrote_too_much() {
            Some(Limit::Output)
        } else {
            (usage.time > self.time).then_some(Limit::Time)
        }
    }

    fn wrote_too_much(&self) -> bool {
        let Some(written_bytes) = self.written_bytes else { return false };
        let size = |file: &OsStr| fs::metadata(file).ok().map(|metadata| metadata.len());
        let printed = size(&self.stdout).unwrap_or(0);
        let answer = self.answer_file.as_deref().and_then(size).unwrap_or(printed);
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let in_files: u64 = files.filter_map(|file| size(file.path().as_os_str())).sum();
        answer > self.answer_bytes || in_files > written_bytes
    }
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
