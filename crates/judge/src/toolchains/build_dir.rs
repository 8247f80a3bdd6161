//! The folder where a solution is built, and the running of compilers in it.

use std::cell::{Cell, RefCell};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use gridtick_explain::runner::{Build, Exit};
use gridtick_explain::source::{Extra, Source};
use gridtick_explain::{CompileError, CompileErrorKind, Limits};
use gridtick_messages::{ErrorText, error_text};

use super::Tool;
use crate::error::Doing;
use crate::os::{self, Invocation, Job, Supervisor, UTF8_LOCALE, find_program};
use crate::{Confinement, Error, Options};

const COMPILER_TIME: Duration = Duration::from_secs(120);
const COMPILER_BYTES: u64 = 4 << 30;

pub(crate) struct BuildDir<'a> {
    folder: PathBuf,
    pub(super) options: &'a Options,
    /// The solution's limits, which some runtimes must be told.
    pub(super) limits: Limits,
    /// The flag for the standard that the source has compiled in.
    pub(crate) standard: Cell<Option<&'static str>>,
    /// The project's other files, for the compiler's command line.
    pub(super) companions: RefCell<Vec<PathBuf>>,
    supervisor: RefCell<Supervisor>,
    extras: RefCell<Vec<Extra>>,
}

/// What a tool printed, if it succeeded and if it did not.
type ToolOutput = Result<String, CompileError>;

/// The folder that the person keeps `source` in.
pub(crate) fn home(source: &Source) -> PathBuf {
    let file = path::absolute(&source.path).unwrap_or_default();
    file.parent().map(Path::to_owned).unwrap_or_default()
}

impl<'a> BuildDir<'a> {
    pub(crate) fn new(
        folder: PathBuf,
        options: &'a Options,
        limits: Limits,
    ) -> Result<Self, Error> {
        fs::create_dir(&folder).doing(ErrorText("doing-write"))?;
        Ok(Self {
            folder,
            options,
            limits,
            standard: Cell::new(options.standard),
            companions: RefCell::default(),
            supervisor: RefCell::default(),
            extras: RefCell::default(),
        })
    }

    pub(super) fn is_switched(&self) -> bool {
        self.options.build == Build::Switched
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn into_supervisor(self) -> Supervisor {
        self.supervisor.into_inner()
    }

    /// Records that the build used something that the judge does not supply.
    pub(super) fn supply(&self, extra: Extra) {
        let mut extras = self.extras.borrow_mut();
        if !extras.contains(&extra) {
            extras.push(extra);
        }
    }

    pub(crate) fn take_extras(&self) -> Vec<Extra> {
        self.extras.take()
    }

    /// What a tool wrote to `name`, or nothing.
    pub(super) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))
            .and_then(|()| fs::write(&path, text))
            .doing(ErrorText("doing-write"))
    }

    /// The tool that `--compiler` or its variable names, or else the first on the PATH.
    pub(super) fn find(&self, tool: &Tool) -> Result<Invocation, Error> {
        Self::find_unless_chosen(tool, self.options.compiler.clone())
    }

    /// The same for a language's second tool, which `--compiler` does not name.
    pub(super) fn find_second(&self, tool: &Tool) -> Result<Invocation, Error> {
        Self::find_unless_chosen(tool, None)
    }

    fn find_unless_chosen(tool: &Tool, flag: Option<String>) -> Result<Invocation, Error> {
        let Tool { variable, names, install, .. } = tool;
        let in_variable = env::var(variable).ok().filter(|value| !value.trim().is_empty());
        let flag = flag.map(|value| (value, "--compiler"));
        let Some((chosen, chooser)) = flag.or(in_variable.map(|value| (value, *variable))) else {
            return names.iter().find_map(find_program).map(Invocation::new).ok_or_else(|| {
                Error::Setup(error_text!(
                    "setup-no-tool",
                    names = names.join(&error_text!("setup-or")),
                    install = install
                ))
            });
        };
        // Whole first, since a path may have spaces.
        let split = || {
            let words = os::split_command(&chosen)?;
            Some(Invocation::new(find_program(words.first()?)?).args(&words[1..]))
        };
        find_program(&chosen).map(Invocation::new).or_else(split).ok_or_else(|| {
            Error::Setup(error_text!(
                "setup-no-chosen-tool",
                chooser = chooser,
                chosen = chosen,
                install = install
            ))
        })
    }

    /// Runs `compiler` with each list of arguments until one succeeds. If none does, the first
    /// one's messages are the error.
    pub(super) fn compile(
        &self,
        tool: &Tool,
        compiler: &Invocation,
        attempts: impl IntoIterator<Item = Invocation>,
    ) -> Result<(), Error> {
        let mut first_error = None;
        for attempt in attempts {
            match self.attempt(attempt)? {
                Ok(_) => return Ok(()),
                Err(error) => drop(first_error.get_or_insert(error)),
            }
        }
        self.ensure_works(tool, compiler)?;
        Err(Error::Compile(first_error.unwrap_or_default()))
    }

    /// A compiler that does not work at all is not the solution's fault. On macOS, `javac` and `gcc`
    /// are on the PATH even where they are not installed.
    pub(super) fn ensure_works(&self, tool: &Tool, compiler: &Invocation) -> Result<(), Error> {
        if self.is_switched() {
            return Ok(());
        }
        let asked = self.ask(compiler.clone().arg(tool.version_flag));
        asked.map(drop).map_err(|error| tool.with_advice(error))
    }

    /// Runs a compiler once.
    pub(super) fn attempt(&self, command: Invocation) -> Result<ToolOutput, Error> {
        self.run(command, &self.folder, self.options.confinement.as_ref())
    }

    /// What a tool says of itself. It runs in the current folder, where a version manager finds
    /// the person's choice, unless that folder may be a class's. It sees no source, so it is not confined.
    pub(crate) fn ask(&self, question: Invocation) -> Result<String, Error> {
        let program = question.program.display().to_string();
        let folder = if self.options.confinement.is_some() { "/" } else { "." };
        self.run(question, Path::new(folder), None)?.map_err(|error| {
            Error::Setup(error_text!(
                "setup-broken-tool",
                program = program,
                output = error.to_string().trim()
            ))
        })
    }

    /// `interpreter` by the path that it prints when it is given `question`.
    pub(super) fn real_interpreter(
        &self,
        mut interpreter: Invocation,
        question: [&str; 2],
    ) -> Result<Invocation, Error> {
        // With arguments it may be a wrapper, such as `uv run python`, that they belong to.
        if interpreter.arguments.is_empty() {
            let output = self.ask(interpreter.clone().args(question))?;
            if let Some(real) = output.lines().rev().find_map(find_program) {
                interpreter.program = real.into();
            }
        }
        Ok(interpreter)
    }

    fn run(
        &self,
        invocation: Invocation,
        folder: &Path,
        confinement: Option<&Confinement>,
    ) -> Result<ToolOutput, Error> {
        let doing = error_text!("doing-run", program = invocation.program.display());
        let log = tempfile::NamedTempFile::new_in(&self.folder).doing(&doing)?;
        let mut job = Job {
            invocation: invocation
                .env(os::TEMPORARY_VARIABLE, &self.folder)
                .env("LC_ALL", UTF8_LOCALE),
            folder: folder.into(),
            stdin: None,
            stdout: log.path().into(),
            merges_stderr: true,
            time: COMPILER_TIME,
            memory_bytes: COMPILER_BYTES,
            answer_file: None,
            answer_bytes: 0,
            written_bytes: None,
            is_served: false,
            access: None,
        };
        if let Some(confinement) = confinement {
            confinement.apply(&mut job, &self.folder);
        }
        let cancelled = || self.options.interrupt.is_raised();
        let ended = self.supervisor.borrow_mut().run(&job, &cancelled).doing(&doing)?;
        let ended = ended.ok_or(Error::Interrupted)?;
        let output = os::text(&fs::read(log.path()).doing(doing)?);
        Ok(match ended.exceeded {
            Some(_) => Err(CompileError { kind: CompileErrorKind::Stopped, messages: output }),
            None if ended.exit == Exit::Success => Ok(output),
            None => Err(CompileError::refused(output)),
        })
    }
}
