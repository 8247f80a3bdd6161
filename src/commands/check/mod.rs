//! `gridtick check`: judges a solution.

mod early;
mod explaining;
pub(super) mod judging;
mod own_cases;
pub(super) mod run_command;
mod save;
pub(super) mod suite;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::ValueHint;
use gridtick_explain::{Report, Settings, Verdict};
use gridtick_problems::Problem;
use gridtick_report::{ShowFix, View};
use indicatif::ProgressBar;

use crate::arguments::solution::BuildArgs;
use crate::arguments::{self, locale, source_file};
use crate::messages::{self, stderr_text};
use crate::{INTERRUPTED, files, streams};
use early::Early;
use suite::SuiteArgs;

/// Judge your solution
///
/// Takes a whole program, LeetCode's bare class or HackerRank's bare function, in Python, C, C++,
/// Java, Kotlin, JavaScript, TypeScript, Go, C# or Rust. A failure comes back as the smallest input that shows it, with
/// the line to change where a small edit makes it pass. This is not a sandbox: the solution can do whatever you can.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine. Without it, the solution's path or source names it
    #[arg(value_parser = arguments::ProblemOrFile)]
    problem: OsString,

    /// The source file, or its folder
    #[arg(value_hint = ValueHint::AnyPath)]
    solution: Option<PathBuf>,

    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["solution", "language", "compiler", "sanitize"])]
    command: Vec<OsString>,

    #[command(flatten)]
    suite: SuiteArgs,

    /// Keep the failing case in DIR, in the form that --tests reads
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,

    #[command(flatten)]
    build: BuildArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    explaining: explaining::Args,
}

const USAGE: &str = "\
gridtick check [OPTIONS] [PROBLEM] <SOLUTION>
       gridtick check [OPTIONS] <PROBLEM> -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  gridtick check BOJ_3190.java
  gridtick check 3190 my.py
  gridtick check 3190 my.py --watch --html report.html
  gridtick check 353 SnakeGame.java --cases 1000 --save failures
  gridtick check bomberman -- ruby bomberman.rb";

impl Args {
    pub(super) fn run(mut self) -> Result<ExitCode> {
        let problem = self.find_problem_and_solution()?;
        self.explaining.check_terminal()?;
        if let Some(page) = &self.explaining.html {
            files::check_writable(page, files::Kind::PAGE)?;
        }
        self.save.as_deref().map(files::check_writable_folder).transpose()?;
        let bar = messages::progress(stderr_text!("bar-checking"), 0);
        let early = Early::new(&bar, !self.json);
        let Some(report) = self.check(problem, &bar, &early)? else { return Ok(interrupted()) };
        let to_save = self.save.as_ref().zip(report.failure());
        let saved = to_save.map(|(folder, failure)| save::save(folder, &failure.case)).transpose();
        let saved_path = saved.as_ref().ok().and_then(Option::as_deref);
        let command = report
            .failure()
            .and_then(|failure| self.run_command(problem, &failure.case, saved_path));
        let submission_command = self.submission_command(problem);
        let charset = self.explaining.display.charset();
        let view = View {
            report: &report,
            locale: locale::of_stdout(),
            author: None,
            charset,
            run_command: command.as_deref(),
            submission_command: submission_command.as_deref(),
            show_fix: self.explaining.fix.shown_or(ShowFix::OnRequest),
        };
        let printed = if self.json {
            let notes = View { locale: locale::of_stderr(), ..view }.json_notes();
            notes.into_iter().for_each(messages::note);
            writeln!(streams::stdout(), "{}", View { locale: locale::of_files(), ..view }.json())
        } else {
            writeln!(anstream::stdout(), "{}", early.rest(&view.text()))
        };
        if let Some(path) = saved? {
            messages::note(stderr_text!("note-saved", file = path.display()));
        }
        self.explaining.show(view)?;
        // A reader that left early must not turn a failure into a success.
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(u8::from(report.verdict() != Verdict::Accepted))),
        }
    }

    /// A word that stands alone is the solution.
    fn find_problem_and_solution(&mut self) -> Result<&'static Problem> {
        if self.solution.is_some() || !self.command.is_empty() {
            let problem = arguments::problem_or_folder().find(&self.problem)?;
            self.solution = self.solution.as_deref().map(source_file::locate).transpose()?;
            return Ok(problem);
        }
        let word = Path::new(&self.problem);
        if let (false, Ok(problem)) =
            (word.exists(), gridtick_problems::find(&word.to_string_lossy()))
        {
            bail!(stderr_text!("solution-missing", problem = problem.id));
        }
        source_file::problem_of(self.solution.insert(source_file::locate(word)?))
    }

    /// `None` if it was interrupted before there was a verdict.
    fn check(
        &self,
        problem: &'static Problem,
        bar: &ProgressBar,
        early: &Early,
    ) -> Result<Option<Report>> {
        let solution = self.build.solution(problem, self.solution.as_deref())?;
        let (cases, own) = self.suite.gather(problem)?;
        bar.set_length(cases.len() as u64);
        bar.set_message(stderr_text!("bar-building"));
        let settings = Settings {
            shrink_time: self.explaining.shrink_time(),
            search_time: self.explaining.fix.search_time(),
            on_failure: &|report| early.failure(report),
            on_progress: &|progress| early.progress(progress),
            ..self.suite.settings(&cases)
        };
        let options = self.build.options(&self.command)?;
        let checked = judging::build_and_check(&solution, options, settings, |program| {
            bar.set_message("");
            pollster::block_on(gridtick_explain::check(program.solution(), program, settings))
        })?;
        bar.finish_and_clear();
        if let Some((_, Some(program))) = &checked {
            own.run_outside_limits(program.solution(), program)?;
        }
        Ok(checked.map(|(report, _)| report))
    }
}

pub(super) fn interrupted() -> ExitCode {
    messages::note(stderr_text!("note-interrupted"));
    ExitCode::from(INTERRUPTED)
}
