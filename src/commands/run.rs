//! `gridtick run`: runs a solution on one input.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::ValueHint;
use gridtick_explain::report::Conclusion;
use gridtick_explain::{Report, Verdict};
use gridtick_judge::{Error, Program};
use gridtick_messages::message;
use gridtick_problems::cases::Case;
use gridtick_problems::{Problem, input};
use gridtick_report::View;

use super::check::interrupted;
use super::check::judging::not_compiled;
use crate::arguments::solution::BuildArgs;
use crate::arguments::{self, locale};
use crate::folder::Folder;
use crate::messages::stderr_text;

/// Run your solution on one input, or on the samples
///
/// Builds the file as `check` does, so it also runs LeetCode's bare class and HackerRank's bare
/// function. Shows your prints, your answer and the right one, and exits with 1 if they differ.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// The source file
    #[arg(required_unless_present = "command", value_hint = ValueHint::FilePath)]
    solution: Option<PathBuf>,

    /// The input, in any form [default: what is piped in, or else the samples]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["solution", "language", "compiler", "sanitize"])]
    command: Vec<OsString>,

    /// The input itself, which may be on one line
    #[arg(long, value_name = "TEXT", conflicts_with = "file")]
    input: Option<String>,

    #[command(flatten)]
    build: BuildArgs,
}

const EXAMPLES: &str = "\
Examples:
  gridtick run 3190 my.py
  gridtick run 3190 my.py input.txt
  gridtick run 353 SnakeGame.java --input \"[[3,2,[[0,1]]],['R'],['D']]\"";

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let solution = self.build.solution(self.problem, self.solution.as_deref())?;
        let cases = self.cases()?;
        let mut out = anstream::stdout();
        let options = self.build.options(&self.command)?;
        let program = match Program::build(&solution, options.clone()) {
            Ok(program) => program,
            Err(Error::Interrupted) => return Ok(interrupted()),
            Err(Error::Compile(error)) => {
                writeln!(out, "{}", view(&not_compiled(&solution, &options, 0, 0, error)).text())?;
                return Ok(ExitCode::FAILURE);
            }
            Err(error) => return Err(error.into()),
        };
        let mut code = ExitCode::SUCCESS;
        for (index, case) in cases.iter().enumerate() {
            let ran = pollster::block_on(gridtick_explain::run(program.solution(), &program, case));
            let Some((mut report, run)) = ran.map_err(|error| anyhow!(error))? else {
                return Ok(interrupted());
            };
            let outside = self.excuse(case, &mut report);
            if report.verdict() != Verdict::Accepted {
                if code == ExitCode::SUCCESS {
                    program.rule_out_own_fault(&report)?;
                }
                code = ExitCode::FAILURE;
            }
            let gap = if index == 0 { "" } else { "\n" };
            let heading = if case.name.is_empty() {
                String::new()
            } else {
                format!("{gap}== {}\n", case.name)
            };
            match writeln!(out, "{heading}{}{outside}", view(&report).run_text(case, &run)) {
                // A reader that left early must not turn a failure into a success.
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
                _ if report.verdict() == Verdict::CompileError => break,
                _ => {}
            }
        }
        Ok(code)
    }

    /// No line is to blame for an input that the judge never gives. It returns the sentence that says so.
    fn excuse(&self, case: &Case, report: &mut Report) -> String {
        let Conclusion::Failed(failure) = &mut report.conclusion else { return String::new() };
        let broken = input::validate(self.problem, case.input.as_bytes()).into_iter().next();
        let Some(broken) = broken.filter(|_| self.problem.rules().is_some()) else {
            return String::new();
        };
        failure.symptom = None;
        format!("\n{}", message!(locale::of_stdout(), "run-outside-limits", limit = broken.message))
    }

    fn cases(&self) -> Result<Vec<Case>> {
        let folder = Folder::of(self.problem);
        if let Some((folder, file)) = folder.zip(self.file.as_deref().filter(|file| file.is_file()))
        {
            return folder.cases_in(file);
        }
        let (mut name, mut text) =
            ("--input".to_owned(), self.input.clone().unwrap_or_default().into_bytes());
        if self.input.is_none() && (self.file.is_some() || !io::stdin().is_terminal()) {
            let mut source;
            (name, source) = arguments::open(self.file.as_deref().unwrap_or(Path::new("-")))?;
            source
                .read_to_end(&mut text)
                .with_context(|| stderr_text!("cannot-read", file = name))?;
        }
        if self.input.is_none() && self.file.is_none() && text.is_empty() {
            if let Some(folder) = folder {
                return folder.samples();
            }
            let named = |case: Case| Case {
                name: message!(locale::of_stdout(), "sample", number = case.name),
                ..case
            };
            return Ok(self.problem.samples().into_iter().map(named).collect());
        }
        let mut cases = arguments::input::read_cases(&name, &text[..], self.problem)?;
        if let [only] = &mut cases[..] {
            only.name.clear();
        }
        Ok(cases)
    }
}

fn view(report: &Report) -> View<'_> {
    View::new(report, locale::of_stdout())
}
