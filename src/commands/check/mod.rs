//! `gridtick check`: judges a solution.

mod board;
mod excerpt;
mod explaining;
mod json;
mod own_cases;
mod page;
mod report;
mod save;
mod words;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueHint;
use gridtick_judge::explain::Explanation;
use gridtick_judge::{
    CompileError, Error, Interrupt, Judgement, Options, Program, Solution, Verdict,
};
use gridtick_problems::cases::Case;
use gridtick_problems::{Language, Problem};

use crate::arguments;
use crate::{files, messages};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Judge your solution
///
/// Takes a whole program, LeetCode's bare class or HackerRank's bare function, in Python, C, C++,
/// Java, JavaScript, Go, C# or Rust. A failure comes back as the smallest input that shows it, with
/// the board and, if it is a known one, the mistake by name. This is not a sandbox: the solution can do whatever you can.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub(super) struct Args {
    /// The problem's name or number
    #[arg(value_parser = arguments::problem())]
    problem: &'static dyn Problem,

    /// The source file
    #[arg(required_unless_present = "command", value_hint = ValueHint::FilePath)]
    solution: Option<PathBuf>,

    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["solution", "language", "compiler", "sanitize"])]
    command: Vec<OsString>,

    /// The seed that the cases are made from
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Make N cases in place of the default suite
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    cases: Option<u32>,

    /// Run the NAME.in files in DIR first
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    tests: Vec<PathBuf>,

    /// Keep the failing case in DIR, in the form that --tests reads
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,

    /// Time for one case, in place of the problem's and the language's extra
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time_limit: Option<Duration>,

    /// Resident memory, in place of the problem's and the language's extra
    #[arg(long, value_name = "MB", value_parser = parse_memory)]
    memory_limit: Option<u64>,

    /// The file's language, if its extension does not say
    #[arg(long, value_parser = parse_language)]
    language: Option<Language>,

    /// The compiler or interpreter, with any flags
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandName)]
    compiler: Option<String>,

    /// Catch bad indexes and overflow in C, C++ and Rust
    #[arg(long)]
    sanitize: bool,

    /// How many cases run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    explaining: explaining::Args,
}

const USAGE: &str = "\
gridtick check [OPTIONS] <PROBLEM> <SOLUTION>
       gridtick check [OPTIONS] <PROBLEM> -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  gridtick check 3190 my.py
  gridtick check 3190 my.py --watch --html report.html
  gridtick check 353 SnakeGame.java --cases 1000 --save failures
  gridtick check bomberman -- ruby bomberman.rb";

/// What there is to report.
enum Finding {
    NotCompiled(CompileError),
    Judged(Box<Judged>),
}

struct Judged {
    program: Program,
    cases: Vec<Case>,
    judgement: Judgement,
    failure: Option<Explanation>,
}

impl Finding {
    fn verdict(&self) -> Verdict {
        match self {
            Self::NotCompiled(_) => Verdict::CompileError,
            Self::Judged(judged) => judged.judgement.verdict(),
        }
    }

    fn failure(&self) -> Option<&Explanation> {
        match self {
            Self::NotCompiled(_) => None,
            Self::Judged(judged) => judged.failure.as_ref(),
        }
    }
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        self.explaining.check_terminal()?;
        if let Some(page) = &self.explaining.html {
            files::ensure_not_an_input(page, self.files_read())?;
        }
        let finding = match self.judge().map_err(anyhow::Error::downcast) {
            Ok(judged) => Finding::Judged(Box::new(judged)),
            Err(Ok(Error::Compile(error))) => Finding::NotCompiled(error),
            Err(Ok(Error::Interrupted)) => {
                messages::note("interrupted, so there is no verdict");
                return Ok(ExitCode::from(INTERRUPTED));
            }
            Err(Ok(error)) => return Err(error.into()),
            Err(Err(error)) => return Err(error),
        };
        let printed = if self.json {
            json::write(&mut io::stdout().lock(), &self, &finding)
        } else {
            report::write(&mut anstream::stdout().lock(), &self, &finding)
        };
        if let (Some(folder), Some(failure)) = (&self.save, finding.failure()) {
            let path = save::save(folder, &failure.case)?;
            messages::note(format_args!("saved as {}", path.display()));
        }
        let verdict = finding.verdict();
        explaining::show(&self, finding)?;
        // A reader that left early must not turn a failure into a success.
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(u8::from(verdict != Verdict::Accepted))),
        }
    }

    /// The solution, the test files, and whatever a word of a command may name.
    fn files_read(&self) -> Vec<PathBuf> {
        let commands = self.command.iter().map(|word| word.to_string_lossy().into_owned());
        let mut paths: Vec<_> = self.solution.iter().cloned().collect();
        for command in commands.chain(self.compiler.clone()) {
            let words = command.split(|c: char| c.is_whitespace() || "=;'\"<|&()".contains(c));
            paths.extend(words.chain([command.as_str()]).map(PathBuf::from));
        }
        let tests = self.tests.iter().flat_map(fs::read_dir).flatten().flatten();
        paths.extend(tests.map(|file| file.path()).filter(|path| own_cases::is_a_test_file(path)));
        paths
    }

    fn judge(&self) -> Result<Judged> {
        let solution = self.solution()?;
        let cases = self.gather_cases()?;
        let options = Options {
            compiler: self.compiler.clone(),
            sanitize: self.sanitize,
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            jobs: self.jobs,
            interrupt: Interrupt::on_signals().context("cannot catch Ctrl-C")?,
        };
        let bar = messages::progress("Checking", cases.len() as u64).with_message("building");
        bar.tick();
        let program = Program::build(self.problem, &solution, options)?;
        bar.set_message("");
        let judgement = program.judge(&cases, &|| bar.inc(1))?;
        drop(bar);
        let failure = self.explaining.explain(&program, &cases, &judgement)?;
        Ok(Judged { program, cases, judgement, failure })
    }

    fn solution(&self) -> Result<Solution> {
        let Some(path) = &self.solution else { return Ok(Solution::Command(self.command.clone())) };
        let name = path.display();
        let metadata = path.metadata().with_context(|| format!("cannot read {name}"))?;
        ensure!(!metadata.is_dir(), "{name} is a folder, not a source file");
        let Some(language) = self.language.or_else(|| Language::of_file(path)) else {
            bail!(
                "cannot tell the language of {name} from its extension. Give --language ({}), or \
                 run it as a command: gridtick check {} -- COMMAND",
                language_names(),
                self.problem.info().id
            );
        };
        if self.sanitize && !matches!(language, Language::C | Language::Cpp | Language::Rust) {
            messages::warning(format_args!("--sanitize does nothing for {}", language.name()));
        }
        Ok(Solution::File(path.clone(), language))
    }

    fn gather_cases(&self) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for folder in &self.tests {
            cases.extend(own_cases::read(self.problem, folder)?);
        }
        if self.cases != Some(0) {
            cases.extend(self.problem.cases(self.seed, self.cases.map(|count| count as usize)));
        }
        ensure!(!cases.is_empty(), "there is no case to run");
        Ok(cases)
    }
}

fn parse_time(text: &str) -> Result<Duration> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.trim().parse::<f64>().ok().map(|number| number * unit);
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .context("expected seconds from 0.001 to 86400, such as 1.5")
}

fn parse_memory(text: &str) -> Result<u64> {
    let lower = text.to_ascii_lowercase();
    let number = ["mib", "mb", "m"].iter().find_map(|unit| lower.strip_suffix(unit));
    let megabytes = number.unwrap_or(&lower).trim().parse().ok();
    megabytes.filter(|mb| *mb > 0).context("expected a whole number of MB, such as 256")
}

fn parse_language(text: &str) -> Result<Language> {
    let wanted = text.to_ascii_lowercase();
    let is_named = |language: &Language| {
        language.name().eq_ignore_ascii_case(&wanted) || language.extensions().contains(&&*wanted)
    };
    Language::ALL.into_iter().find(is_named).ok_or_else(|| anyhow!("expected {}", language_names()))
}

fn language_names() -> String {
    Language::ALL.map(|language| language.extensions()[0]).join(", ")
}
