//! The arguments that say which solution to build, and how.

use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueHint;
use gridtick_explain::source::Source;
use gridtick_explain::{LimitOptions, Limits, Solution};
use gridtick_judge::{Interrupt, Options};
use gridtick_problems::{Language, Problem};

use crate::messages::{self, stderr_text};

/// Judges take sources of 64 KB or so. A file far beyond that was named by mistake.
pub(crate) const MOST_SOURCE_BYTES: u64 = 4 << 20;

/// The judges' other languages: an ending, a name, and the command that runs a file.
const OTHER_LANGUAGES: [(&str, &str, &str); 6] = [
    ("swift", "Swift", "swift"),
    ("rb", "Ruby", "ruby"),
    ("php", "PHP", "php"),
    ("lua", "Lua", "lua"),
    ("pl", "Perl", "perl"),
    ("dart", "Dart", "dart"),
];

#[derive(clap::Args, Default)]
pub(crate) struct LimitArgs {
    /// Time for one case, in place of the problem's and the language's extra
    #[arg(long, value_name = "SECONDS", value_parser = parse_time)]
    time_limit: Option<Duration>,

    /// Resident memory, in place of the problem's and the language's extra
    #[arg(long, value_name = "MB", value_parser = parse_memory)]
    memory_limit: Option<u64>,
}

impl LimitArgs {
    /// `source` with its limits. Without a source it is a command.
    pub(crate) fn solution(
        &self,
        problem: &'static Problem,
        source: Option<Source>,
        sanitize: bool,
        compiler: Option<String>,
    ) -> Solution {
        let options = LimitOptions {
            time: self.time_limit,
            memory_mb: self.memory_limit,
            sanitize,
            is_pypy: source.as_ref().is_some_and(|source| source.language == Language::Python)
                && (compiler.or_else(|| env::var("PYTHON").ok()))
                    .is_some_and(|interpreter| interpreter.contains("pypy")),
        };
        let limits = Limits::new(problem, source.as_ref().map(|source| source.language), options);
        Solution { problem, source, is_driven: false, limits }
    }

    /// The flags that limit a solution in the same way.
    pub(crate) fn flags(&self) -> Vec<String> {
        given([
            ("--time-limit", self.time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|megabytes| megabytes.to_string())),
        ])
    }
}

#[derive(clap::Args)]
pub(crate) struct ToolchainArgs {
    /// The file's language, if its extension does not say
    #[arg(long, value_parser = parse_language)]
    language: Option<Language>,

    /// The compiler or interpreter, with any flags
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandName)]
    compiler: Option<String>,
}

impl ToolchainArgs {
    /// The flags that choose the same.
    pub(crate) fn flags(&self) -> Vec<String> {
        given([
            ("--language", self.language.map(|language| language.extensions()[0].to_owned())),
            ("--compiler", self.compiler.clone()),
        ])
    }
}

impl From<ToolchainArgs> for BuildArgs {
    fn from(toolchain: ToolchainArgs) -> Self {
        Self { limits: LimitArgs::default(), toolchain, sanitize: false, jobs: None }
    }
}

#[derive(clap::Args)]
pub(crate) struct BuildArgs {
    #[command(flatten)]
    limits: LimitArgs,

    #[command(flatten)]
    pub(crate) toolchain: ToolchainArgs,

    /// Catch bad indexes and overflow in C, C++ and Rust
    #[arg(long)]
    sanitize: bool,

    /// How many cases run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl BuildArgs {
    /// Reads the solution in `file`. Without a file it is a command.
    pub(crate) fn solution(
        &self,
        problem: &'static Problem,
        file: Option<&Path>,
    ) -> Result<Solution> {
        Interrupt::exit_on_signals().with_context(|| stderr_text!("cannot-catch"))?;
        let source = file
            .map(|path| self.source(problem, &super::source_file::locate(path)?))
            .transpose()?;
        Ok(self.limits.solution(problem, source, self.sanitize, self.toolchain.compiler.clone()))
    }

    /// From here on Ctrl-C stops the program, and not this process.
    pub(crate) fn options(&self, command: &[OsString]) -> Result<Options> {
        Ok(Options {
            command: command.to_vec(),
            compiler: self.toolchain.compiler.clone(),
            sanitize: self.sanitize,
            jobs: self.jobs,
            interrupt: Interrupt::on_signals().with_context(|| stderr_text!("cannot-catch"))?,
            ..Options::default()
        })
    }

    /// The flags that build and limit a solution in the same way.
    pub(crate) fn flags(&self) -> Vec<String> {
        let sanitize = Vec::from_iter(self.sanitize.then(|| "--sanitize".to_owned()));
        [self.toolchain.flags(), self.limits.flags(), sanitize].concat()
    }

    fn source(&self, problem: &Problem, path: &Path) -> Result<Source> {
        let name = path.display();
        path.metadata().with_context(|| stderr_text!("cannot-read", file = name))?;
        let language = self.language_of(problem, path)?;
        if self.sanitize && language.description().sanitized.is_none() {
            messages::warning(stderr_text!("note-sanitize-unused", language = language.name()));
        }
        read_source(path, language)
    }

    fn language_of(&self, problem: &Problem, path: &Path) -> Result<Language> {
        let name = path.display();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("ipynb") => bail!(stderr_text!("source-notebook", name = name)),
            Some("md" | "markdown") => bail!(stderr_text!("source-markdown", name = name)),
            Some(ending)
                if self.toolchain.language.is_none()
                    && let Some((_, language, command)) =
                        OTHER_LANGUAGES.iter().find(|(known, ..)| *known == ending) =>
            {
                let command = format!("{command} {}", crate::commands::quoted(&name.to_string()));
                bail!(stderr_text!(
                    "source-other-language",
                    language = language,
                    problem = problem.id,
                    command = command
                ))
            }
            Some("txt") => {
                let language = self.toolchain.language.or_else(|| language_by_name(path));
                language.with_context(|| {
                    let names = language_names();
                    stderr_text!("source-text", name = name, names = names)
                })
            }
            _ => self.toolchain.language.or_else(|| Language::of_file(path)).with_context(|| {
                stderr_text!(
                    "source-unknown",
                    name = name,
                    names = language_names(),
                    problem = problem.id
                )
            }),
        }
    }
}

fn given(flags: [(&str, Option<String>); 2]) -> Vec<String> {
    flags
        .into_iter()
        .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
        .flatten()
        .collect()
}

pub(crate) fn language_by_name(path: &Path) -> Option<Language> {
    // Notepad saves `my.py` as `my.py.txt`.
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    Language::of_file(&if is_text { path.with_extension("") } else { path.to_owned() })
}

pub(crate) fn read_source(path: &Path, language: Language) -> Result<Source> {
    let (name, bytes) = (path.display(), crate::files::read_past(path, MOST_SOURCE_BYTES)?);
    ensure!(bytes.len() as u64 <= MOST_SOURCE_BYTES, stderr_text!("source-too-large", name = name));
    Ok(Source::new(&name.to_string(), &bytes, language).at(path.to_owned()))
}

pub(crate) fn parse_time(text: &str) -> Result<Duration> {
    let (number, unit) = match text.strip_suffix("ms") {
        Some(number) => (number, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    let seconds = number.trim().parse::<f64>().ok().map(|number| number * unit);
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).with_context(|| stderr_text!("bad-time"))
}

fn parse_memory(text: &str) -> Result<u64> {
    let lower = text.to_ascii_lowercase();
    let number = ["mib", "mb", "m"].iter().find_map(|unit| lower.strip_suffix(unit));
    let megabytes = number.unwrap_or(&lower).trim().parse().ok();
    megabytes.filter(|mb| *mb > 0).with_context(|| stderr_text!("bad-memory"))
}

fn parse_language(text: &str) -> Result<Language> {
    let wanted = text.to_ascii_lowercase();
    let is_named = |language: &Language| {
        language.name().eq_ignore_ascii_case(&wanted) || language.extensions().contains(&&*wanted)
    };
    Language::ALL
        .into_iter()
        .find(is_named)
        .ok_or_else(|| anyhow!(stderr_text!("bad-choice", names = language_names())))
}

fn language_names() -> String {
    Language::ALL.map(|language| language.extensions()[0]).join(", ")
}
