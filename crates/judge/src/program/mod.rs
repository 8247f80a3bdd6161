//! A solution that is ready to run.

mod command;
mod copies;
mod pool;
mod run;
mod runner;
mod scratch;
mod self_test;
mod trace;
mod warm;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;
use std::thread;

use gridtick_explain::runner::Build;
use gridtick_explain::source::{Entry, OtherToolchain, Source};
use gridtick_explain::{LimitOptions, Limits, Solution};
use gridtick_problems::{Judge, Language, Problem};

use crate::os::{self, Invocation, Supervisor};
use crate::stderr::Renaming;
use crate::toolchains::{self, BuildDir, Launch};
use crate::{Confinement, Error, Interrupt};
use copies::Copies;
use pool::Pool;
pub use run::Call;
use scratch::Scratch;
use warm::WarmRuntimes;

/// How to build and run a solution.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The program and its arguments, for a solution that has no source.
    pub command: Vec<OsString>,
    /// The compiler or interpreter, with any flags, quoted as for a shell.
    pub compiler: Option<String>,
    /// More flags for a C or C++ compiler.
    pub c_flags: Vec<OsString>,
    /// Builds with the language's run-time checks.
    pub sanitize: bool,
    /// Builds C and C++ with debug information and without optimisation.
    pub for_debugger: bool,
    /// Whether the source holds many variants.
    pub build: Build,
    /// The flag that names a standard of the language, once a build has found the one that works.
    pub standard: Option<&'static str>,
    /// How many cases run at once. `None` is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Stops the build and every later run.
    pub interrupt: Interrupt,
    /// What the build and the runs are limited to. `None` lets them do whatever we can.
    pub confinement: Option<Confinement>,
}

/// A built solution. Dropping it removes every process and file that it made.
pub struct Program {
    solution: Solution,
    built: Built,
    /// Built when it is first needed.
    sanitized: OnceLock<Option<Box<Program>>>,
    options: Options,
    /// Before `scratch`, so that they are gone when it is removed.
    idle_supervisors: Pool<Supervisor>,
    warm: WarmRuntimes,
    idle_copies: Pool<Scratch>,
    scratch: Scratch,
}

/// What a run needs to know of the build.
struct Built {
    invocation: Invocation,
    warm: Option<Invocation>,
    is_driven: bool,
    /// The person's files that each run's folder needs.
    copies: Copies,
    renaming: Renaming,
}

/// How to run a file that has both a `main` and something for a driver to call.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    AsWritten,
    Driven,
    Whole,
}

impl Program {
    /// Compiles `solution`, with a driver if it is a bare class or function.
    ///
    /// It gives [`Error::Compile`] only after a trivial program has passed in the same way.
    pub fn build(solution: &Solution, options: Options) -> Result<Self, Error> {
        let built = Self::build_as(solution, Shape::AsWritten, options.clone());
        if let (Err(Error::Compile(error)), Some(source)) = (&built, &solution.source) {
            self_test::ensure_packages(solution, &error.messages)?;
            let is_driven = entry(solution.problem, source, Shape::AsWritten).is_some();
            self_test::run(solution, is_driven, &options)?;
        }
        built
    }

    fn build_as(solution: &Solution, shape: Shape, options: Options) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        let dir = BuildDir::new(scratch.path().join("build"), &options, solution.limits)?;
        let built = match &solution.source {
            Some(source) => build_file(source, entry(solution.problem, source, shape), &dir)?,
            None => command::prepare(&options.command, &dir)?,
        };
        self_test::ensure_executable(&built.invocation, scratch.path())?;
        let mut solution = Solution { is_driven: built.is_driven, ..solution.clone() };
        if let Some(source) = &mut solution.source {
            source.extras = dir.take_extras();
        }
        let (idle_supervisors, standard) = (Pool::default(), dir.standard.get());
        idle_supervisors.put(dir.into_supervisor());
        let options = Options { standard, ..options };
        Ok(Self {
            solution,
            built,
            sanitized: OnceLock::new(),
            options,
            idle_supervisors,
            warm: WarmRuntimes::default(),
            idle_copies: Pool::default(),
            scratch,
        })
    }

    /// The solution, with what the build found out about it.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// What a run starts. For C and C++, that file is the whole program.
    pub fn executable(&self) -> &Path {
        self.built.invocation.program.as_ref()
    }

    /// The same solution with another text, in the same shape and under the same confinement.
    fn with_text(&self, text: &str, build: Build) -> Result<Self, Error> {
        let source =
            self.solution.source.as_ref().map(|source| source.rewritten(text, source.language));
        let is_python = source.as_ref().is_some_and(|source| source.language == Language::Python);
        let mut options = Options { build, ..self.options.clone() };
        if is_python && options.compiler.is_none() && std::env::var_os("PYTHON").is_none() {
            // A version manager's stand-in costs more than the build.
            options.compiler = self.built.invocation.program.to_str().map(str::to_owned);
        }
        let shape = if self.built.is_driven { Shape::Driven } else { Shape::Whole };
        Self::build_as(&Solution { source, ..self.solution.clone() }, shape, options)
    }

    /// The same program with run-time checks, unless it has them already or they cannot be had.
    fn sanitized(&self) -> Option<&Self> {
        let language = self.solution.source.as_ref()?.language;
        language.description().sanitized.filter(|_| !self.options.sanitize)?;
        let build = || {
            let options = LimitOptions { sanitize: true, ..LimitOptions::default() };
            let limits = Limits::new(self.solution.problem, Some(language), options);
            let solution = Solution { limits, ..self.solution.clone() };
            Self::build_as(
                &solution,
                Shape::AsWritten,
                Options { sanitize: true, ..self.options.clone() },
            )
            .ok()
            .map(Box::new)
        };
        self.sanitized.get_or_init(build).as_deref()
    }
}

/// How the toolchain that builds `solution` differs from its judge's.
pub fn other_toolchain(solution: &Solution, options: &Options) -> Option<OtherToolchain> {
    let (scratch, language) = (Scratch::new().ok()?, solution.source.as_ref()?.language);
    (solution.problem.judge != Judge::Own).then_some(())?;
    let dir = BuildDir::new(scratch.path().join("build"), options, solution.limits).ok()?;
    OtherToolchain::of(solution.problem.judge, language, &toolchains::version(language, &dir)?)
}

/// How many programs to run at once: as many as `wanted` or as there are cores, if the system lets us.
pub fn jobs(wanted: Option<NonZeroUsize>) -> usize {
    let wanted = wanted.or_else(|| thread::available_parallelism().ok());
    wanted.map_or(1, usize::from).min(os::most_jobs())
}

/// What a driver should call, if anything.
fn entry(problem: &Problem, source: &Source, shape: Shape) -> Option<Entry> {
    let entry = problem.drivers.driver(source.language).and_then(|driver| source.entry(driver));
    entry.filter(|entry| {
        shape == Shape::Driven || shape == Shape::AsWritten && source.is_driven_by(entry)
    })
}

fn build_file(source: &Source, mut entry: Option<Entry>, dir: &BuildDir) -> Result<Built, Error> {
    let renaming = Renaming::new(
        dir.folder(),
        &toolchains::copy_name(source),
        &source.name,
        &toolchains::home(source),
    );
    let is_whole = source.is_whole_program();
    let mut built = toolchains::build(source, entry.as_ref(), dir);
    // A whole program may have a class of the same name that is not the judge's.
    if is_whole && matches!(built, Err(Error::Compile(_))) && entry.take().is_some() {
        built = match toolchains::build(source, None, dir) {
            Err(Error::Compile(_)) => built,
            other => other,
        };
    }
    let Launch { fresh, warm } = built.map_err(|error| match error {
        Error::Compile(error) => Error::Compile(renaming.tidy_errors(&error)),
        other => other,
    })?;
    Ok(Built {
        invocation: fresh,
        warm,
        is_driven: entry.is_some(),
        copies: Copies::default(),
        renaming,
    })
}
