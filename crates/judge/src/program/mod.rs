//! A solution that is ready to run.

mod command;
mod copies;
mod pool;
mod run;
mod runner;
mod scratch;
mod trace;
mod warm;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::thread;

use gridtick_explain::source::Source;
use gridtick_explain::{LimitOptions, Limits, Solution};
use gridtick_problems::Problem;

use crate::os::{self, Invocation, Supervisor};
use crate::stderr::Renaming;
use crate::toolchains::{self, BuildDir, Launch};
use crate::{Error, Interrupt};
use copies::Copies;
use pool::Pool;
use scratch::Scratch;
use warm::WarmRuntimes;

/// How to build and run a solution.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The program and its arguments, for a solution that has no source.
    pub command: Vec<OsString>,
    /// The compiler or interpreter, with any flags, quoted as for a shell.
    pub compiler: Option<String>,
    /// Builds with the language's run-time checks.
    pub sanitize: bool,
    /// Builds C and C++ with debug information and without optimisation.
    pub for_debugger: bool,
    /// How many cases run at once. `None` is one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// Stops the build and every later run.
    pub interrupt: Interrupt,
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

impl Program {
    /// Compiles `solution`, with a driver if it is a bare class or function.
    pub fn build(solution: &Solution, options: Options) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        let dir = BuildDir::new(scratch.path().join("build"), &options, solution.limits)?;
        let built = match &solution.source {
            Some(source) => build_file(solution.problem, source, &dir)?,
            None => command::prepare(&options.command, &dir)?,
        };
        let idle_supervisors = Pool::default();
        idle_supervisors.put(dir.into_supervisor());
        let solution = Solution { is_driven: built.is_driven, ..solution.clone() };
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

    /// The same program with run-time checks, unless it has them already or they cannot be had.
    fn sanitized(&self) -> Option<&Self> {
        let language = self.solution.source.as_ref()?.language;
        language.description().sanitized.filter(|_| !self.options.sanitize)?;
        let build = || {
            let options = LimitOptions { sanitize: true, ..LimitOptions::default() };
            let limits = Limits::new(self.solution.problem.info(), Some(language), options);
            let solution = Solution { limits, ..self.solution.clone() };
            Self::build(&solution, Options { sanitize: true, ..self.options.clone() })
                .ok()
                .map(Box::new)
        };
        self.sanitized.get_or_init(build).as_deref()
    }

    fn jobs(&self) -> usize {
        let wanted = self.options.jobs.or_else(|| thread::available_parallelism().ok());
        wanted.map_or(1, usize::from).min(os::most_jobs())
    }
}

fn build_file(problem: &dyn Problem, source: &Source, dir: &BuildDir) -> Result<Built, Error> {
    let renaming = Renaming::new(dir.folder(), &toolchains::copy_name(source), &source.name);
    let is_whole = source.is_whole_program();
    let entry = problem.driver(source.language).and_then(|driver| source.entry(driver));
    let mut entry = entry.filter(|entry| !is_whole || entry.outranks_main);
    let mut built = toolchains::build(source, entry.as_ref(), dir);
    // A whole program may have a class of the same name that is not the judge's.
    if is_whole && matches!(built, Err(Error::Compile(_))) && entry.take().is_some() {
        built = match toolchains::build(source, None, dir) {
            Err(Error::Compile(_)) => built,
            other => other,
        };
    }
    let Launch { fresh, warm } = built.map_err(|error| match error {
        Error::Compile(messages) => Error::Compile(renaming.tidy(&messages)),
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
