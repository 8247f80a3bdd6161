//! `gridtick submission`: prints the text to hand in.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::ValueHint;
use gridtick_explain::Submission;
use gridtick_judge::{Error, Program};
use gridtick_problems::Problem;
use gridtick_report::{View, submission};

use super::check::interrupted;
use super::check::judging::not_compiled;
use crate::arguments::solution::{BuildArgs, ToolchainArgs};
use crate::arguments::{self, locale};
use crate::{messages, streams};

/// Print the text to hand in
///
/// `check` takes some things that a judge does not, such as a Java package, no-break spaces or a
/// missing import. This prints your file with those mended, and says what it changed. It builds the
/// file, but does not judge it.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick submission 3190 Snake.java
  gridtick submission 3190 Snake.java > Main.java")]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// The source file
    #[arg(value_hint = ValueHint::FilePath)]
    solution: PathBuf,

    #[command(flatten)]
    toolchain: ToolchainArgs,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let (build, locale) = (BuildArgs::from(self.toolchain), locale::of_stderr());
        let (solution, options) =
            (build.solution(self.problem, Some(&self.solution))?, build.options(&[])?);
        let program = match Program::build(&solution, options.clone()) {
            Ok(program) => program,
            Err(Error::Interrupted) => return Ok(interrupted()),
            Err(Error::Compile(error)) => {
                let report = not_compiled(&solution, &options, 0, 0, error);
                writeln!(anstream::stderr(), "{}", View::new(&report, locale).text())?;
                return Ok(ExitCode::FAILURE);
            }
            Err(error) => return Err(error.into()),
        };
        let Submission { text, mends, obstacle } =
            Submission::of(program.solution()).context("there is no source")?;
        if let Some(obstacle) = obstacle {
            bail!(submission::obstacle(locale, self.problem.judge, &obstacle));
        }
        mends.iter().for_each(|mend| messages::note(submission::mend(locale, mend)));
        streams::stdout().write_all(text.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}
