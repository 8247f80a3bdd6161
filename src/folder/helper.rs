//! Builds and runs one of a problem's own programs.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Error, Result, anyhow, ensure};
use etcetera::BaseStrategy;
use gridtick_explain::runner::{Batch, Exit, Limit, Mode, Run};
use gridtick_explain::source::Source;
use gridtick_explain::{Limits, Solution};
use gridtick_judge::{Call, Interrupt, Options, Program};
use gridtick_problems::Language;
use uuid::Uuid;

use super::Folder;
use crate::arguments::solution::read_source;
use crate::messages::stderr_text;

/// A program of the problem gets this long, or so many times the problem's limit.
const LEAST_TIME: Duration = Duration::from_secs(10);
const TIME_FACTOR: u32 = 5;
const LEAST_MB: u64 = 2048;
const QUOTED_LINES: usize = 20;
const QUOTED_COLUMNS: usize = 200;
const TESTLIB: &str = "testlib.h";
/// A cached build is removed once it is this old.
const CACHED_TIME: Duration = Duration::from_secs(30 * 24 * 3600);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Reference,
    Generator,
    Validator,
    Checker,
}

pub(super) struct Helper {
    role: Role,
    pub(super) path: PathBuf,
    pub(super) language: Language,
    program: Mutex<Option<Arc<Program>>>,
}

impl Helper {
    pub(super) fn new(role: Role, path: PathBuf, language: Language) -> Self {
        Self { role, path, language, program: Mutex::default() }
    }

    pub(super) fn close(&self) {
        self.program.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

impl Folder {
    /// Hands `on_run` each call's run with its index. One that is over a limit is a fault.
    pub(super) fn run(
        &self,
        helper: &Helper,
        calls: &[Call],
        mut on_run: impl FnMut(usize, Run) -> Result<()>,
    ) -> Result<()> {
        if calls.is_empty() {
            return Ok(());
        }
        let (program, time) = (self.built(helper)?, self.limits().time);
        let (mut done, mut outcome) = (0, Ok(()));
        program.run_calls(calls, Batch::new(&[], time, Mode::Quick), |run| {
            let fault = |what| Err(self.fault(helper, what, &run.stderr, calls[done]));
            outcome = match run.exceeded {
                Some(Limit::Time) => fault(stderr_text!("folder-hangs", seconds = time.as_secs())),
                Some(_) => fault(stderr_text!("folder-exceeds")),
                None => on_run(done, run),
            };
            done += 1;
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        outcome?;
        ensure!(done == calls.len(), gridtick_judge::Error::Interrupted);
        Ok(())
    }

    /// What each call prints, with LF for a line end.
    pub(super) fn outputs(&self, helper: &Helper, calls: &[Call]) -> Result<Vec<String>> {
        let mut outputs = Vec::new();
        self.run(helper, calls, |index, run| {
            ensure!(run.exit == Exit::Success, self.crash(helper, &run, calls[index]));
            outputs.push(run.output.replace("\r\n", "\n"));
            Ok(())
        })?;
        Ok(outputs)
    }

    pub(super) fn crash(&self, helper: &Helper, run: &Run, call: Call) -> Error {
        self.fault(helper, stderr_text!("folder-crashes"), &run.stderr, call)
    }

    /// The error for a program that does `what` on `call`. `details` may quote its source.
    pub(super) fn fault(&self, helper: &Helper, what: String, details: &str, call: Call) -> Error {
        let role = match helper.role {
            Role::Reference => "reference",
            Role::Generator => "generator",
            Role::Validator => "validator",
            Role::Checker => "checker",
        };
        let file = helper.path.display();
        let mut lines = vec![stderr_text!("folder-fault", role = role, file = file, what = what)];
        lines.extend(quoted(details));
        if let [argument] = call.arguments {
            lines.push(stderr_text!("folder-argument", argument = argument));
        }
        let input = call.files.first().map_or(call.input, |(_, input)| input);
        lines.extend((!input.is_empty()).then(|| stderr_text!("folder-input")));
        lines.extend(quoted(input));
        anyhow!(self.fault.get_or_init(|| lines.join("\n")).clone())
    }

    fn limits(&self) -> Limits {
        let time = LEAST_TIME.max(self.layout.time_limit * TIME_FACTOR);
        Limits { time, memory_mb: LEAST_MB.max(2 * self.layout.memory_limit_mb), are_ours: true }
    }

    pub(super) fn built(&self, helper: &Helper) -> Result<Arc<Program>> {
        let mut program = helper.program.lock().unwrap_or_else(PoisonError::into_inner);
        let built = program.take().map_or_else(|| self.build(helper).map(Arc::new), Ok)?;
        Ok(Arc::clone(program.insert(built)))
    }

    fn build(&self, helper: &Helper) -> Result<Program> {
        let source = read_source(&helper.path, helper.language)?;
        let testlib = testlib_folder(&helper.path).filter(|_| source.text.contains(TESTLIB));
        let cached = cache_file(&source, testlib.as_deref());
        let mut options = Options { interrupt: Interrupt::on_signals()?, ..Options::default() };
        // At -O2 testlib takes seconds longer to build than it saves. On Windows it would want CRLF.
        let flags = testlib
            .iter()
            .flat_map(|folder| ["-O1".into(), "-DFOR_LINUX".into(), "-I".into(), folder.into()]);
        options.c_flags = flags.collect();
        options.command = cached.iter().filter(|file| file.is_file()).map(OsString::from).collect();
        let is_new = options.command.is_empty();
        let source = is_new.then_some(source);
        let solution =
            Solution { problem: self.problem(), source, is_driven: false, limits: self.limits() };
        let program = match Program::build(&solution, options) {
            Err(gridtick_judge::Error::Compile(error)) => {
                let what = stderr_text!("folder-not-built");
                return Err(self.fault(helper, what, &error.messages, Call::default()));
            }
            built => built.with_context(|| helper.path.display().to_string())?,
        };
        // Without a cache it is only built again.
        cached.filter(|_| is_new).map(|file| keep(program.executable(), &file));
        Ok(program)
    }
}

fn quoted(text: &str) -> impl Iterator<Item = String> {
    let cut = |line: &str| match line.char_indices().nth(QUOTED_COLUMNS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    };
    let more = text.lines().nth(QUOTED_LINES).map(|_| "...".to_owned());
    text.lines().take(QUOTED_LINES).map(cut).chain(more)
}

/// Beside the program, above it, or where testcase-ac keeps it.
fn testlib_folder(program: &Path) -> Option<PathBuf> {
    let program = path::absolute(program).ok()?;
    let mut folders =
        program.ancestors().flat_map(|above| [above.to_owned(), above.join("third_party/testlib")]);
    folders.find(|folder| folder.join(TESTLIB).is_file())
}

/// Where the build of a file that uses testlib, and no header of its own, is kept.
fn cache_file(source: &Source, testlib: Option<&Path>) -> Option<PathBuf> {
    let mut includes = source.literals().filter(|&(at, _)| source.before(at) == "include");
    let stands_alone = includes.all(|(_, name)| [TESTLIB, "bits/stdc++.h"].contains(&name));
    (stands_alone && source.language == Language::Cpp).then_some(())?;
    let header = fs::read(testlib?.join(TESTLIB)).ok()?;
    let tools = ["CXX", "PATH"].map(env::var_os);
    let key = format!("{} {tools:?} {}", env!("CARGO_PKG_VERSION"), source.text);
    let name = Uuid::new_v5(&Uuid::NAMESPACE_OID, &[key.as_bytes(), &header].concat());
    let folder = etcetera::choose_base_strategy().ok()?.cache_dir().join("gridtick");
    Some(folder.join(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

fn keep(executable: &Path, file: &Path) -> Option<()> {
    let folder = file.parent()?;
    fs::create_dir_all(folder).ok()?;
    for entry in fs::read_dir(folder).ok()?.flatten() {
        let age = entry.metadata().ok().and_then(|data| data.modified().ok()?.elapsed().ok());
        age.filter(|&age| age > CACHED_TIME).map(|_| fs::remove_file(entry.path()));
    }
    let draft = tempfile::NamedTempFile::new_in(folder).ok()?.into_temp_path();
    fs::copy(executable, &draft).ok()?;
    draft.persist(file).ok()
}
