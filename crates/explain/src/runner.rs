//! The one way to run a program. Processes, a browser's worker and a test's closure implement it.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

/// Runs one program, from a fresh start for each input.
// A browser's futures are not `Send`, so none is asked to be.
#[allow(async_fn_in_trait)]
pub trait Runner: Sized {
    /// Hands `on_run` each input's run, in order, until it breaks. Several may run at once.
    ///
    /// The deadline and an interrupt end the batch early, and are not errors.
    async fn run(
        &self,
        batch: Batch<'_>,
        on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error>;

    /// Runs each input under the language's tracer.
    async fn trace(&self, _inputs: &[&str]) -> Traces {
        Traces::Unavailable
    }

    /// The same solution with another `text`, built in the same way, or what the compiler said.
    async fn rebuild(&self, _text: &str, _build: Build) -> Result<Result<Self, String>, Error> {
        Ok(Err(String::new()))
    }

    /// Whether the person has asked us to stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// The clock that a batch's deadline goes by.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// A failure of the machine or of ours, and never of the program.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// Inputs to run.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// In the judge's exact format.
    pub inputs: &'a [&'a str],
    /// For each run.
    pub time_limit: Duration,
    /// When to give up, even in the middle of a run.
    pub deadline: Option<Instant>,
    /// How to run them.
    pub mode: Mode,
    /// For a [switched](Build::Switched) program, one for each input.
    pub variants: &'a [Variant],
}

impl<'a> Batch<'a> {
    /// With no deadline and no variants.
    pub fn new(inputs: &'a [&'a str], time_limit: Duration, mode: Mode) -> Self {
        Self { inputs, time_limit, deadline: None, mode, variants: &[] }
    }
}

/// What a program is built for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Build {
    /// A verdict.
    #[default]
    Real,
    /// Trying the many variants that it holds. A quick build matters, and a message does not.
    Switched,
}

/// Which variant a switched program runs as. It reads this from the file `gridtick.variant`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    /// 0 is the program as it was.
    pub number: usize,
    /// How many rounds of loops and calls it may make.
    pub fuel: u32,
}

impl std::fmt::Display for Variant {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.number, self.fuel)
    }
}

/// A way to run a program. A runner that lacks one of the last two gives no runs for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// In whatever way is quickest, such as in a runtime that is kept warm.
    Quick,
    /// As a judge runs it, in a process of its own.
    Fresh,
    /// Built again, with the language's run-time checks.
    Sanitized,
    /// The driver plays the game twice in one process, and answers for the second time.
    Twice,
}

/// What a program did on one input. Its texts may hold any character.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Its answer: what it printed, wrote to `OUTPUT_PATH`, or returned to a driver.
    pub output: String,
    /// What it printed beside an answer that it gave in another way.
    pub prints: String,
    /// The end of its standard error, naming the person's file and without our drivers' frames.
    pub stderr: String,
    /// How it ended.
    pub exit: Exit,
    /// The limit that it was stopped for.
    pub exceeded: Option<Limit>,
    /// What it used.
    pub usage: Usage,
    /// Whether it left standard input unread, as one that opens `/dev/stdin` afresh also does.
    pub ignored_stdin: bool,
    /// The names of the files in its folder afterwards.
    pub files: Vec<String>,
    /// Whether it shared its process with other runs, so that its usage is not a judge's.
    pub was_warm: bool,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// By itself, without an error.
    #[default]
    Success,
    /// By itself, with this code.
    Code(i32),
    /// `SIGSEGV` or `SIGBUS`.
    BadAccess,
    /// `SIGABRT`.
    Aborted,
    /// `SIGFPE`.
    DivisionByZero,
    /// `SIGILL` or `SIGTRAP`.
    IllegalInstruction,
    /// By this other signal, which is ours if it exceeded a limit.
    Signal(i32),
}

/// What a run may have too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

/// What a run used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Elapsed time, less the time spent waiting for a free core.
    pub time: Duration,
    /// The peak resident memory of its largest process.
    pub memory_bytes: u64,
}

/// What a [`Runner`] answers when it is asked for traces.
pub enum Traces {
    /// One for each input, in order.
    Recorded(Vec<TracedRun>),
    /// There should be some, and there are none.
    Missing(Untraced),
    /// The language has no tracer.
    Unavailable,
}

/// Why a program in a language that has a tracer was not traced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Untraced {
    /// The language is traced with gdb, which is not installed.
    NeedsGdb,
    /// The tracer failed, and these are its last words.
    Failed(String),
}

impl Untraced {
    /// A failure, told by the last line of `messages` that names an error, or else by the last.
    pub fn from_messages(messages: &str) -> Self {
        let mut lines = messages.lines().map(str::trim).filter(|line| !line.is_empty());
        let names_one = |line: &&str| ["rror", "Exception"].iter().any(|word| line.contains(word));
        let cause = lines.clone().rfind(names_one).or_else(|| lines.next_back());
        Self::Failed(cause.unwrap_or("-").to_owned())
    }
}

/// One run under a tracer.
pub struct TracedRun {
    /// The program's answer.
    pub output: String,
    /// What the tracer wrote.
    pub trace: String,
}

/// A function is a program too, which is how the tests run one.
impl<F: Fn(&str) -> Run> Runner for F {
    async fn run(
        &self,
        batch: Batch<'_>,
        on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let timed = |run: Run| {
            let is_late = run.usage.time > batch.time_limit;
            Run { exceeded: run.exceeded.or(is_late.then_some(Limit::Time)), ..run }
        };
        if matches!(batch.mode, Mode::Quick | Mode::Fresh) {
            let _ = batch.inputs.iter().map(|input| timed(self(input))).try_for_each(on_run);
        }
        Ok(())
    }
}
