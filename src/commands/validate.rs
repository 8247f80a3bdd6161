//! `gridtick validate`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridtick_problems::{Problem, input};

use crate::arguments;
use crate::{TROUBLE, messages, streams};

/// Check inputs against the judge's exact format, limits and promises
///
/// Lists each violation with its position, and exits with 1 if there is any.
#[derive(clap::Args)]
#[command(after_help = "Example:
  gridtick validate boj-3190 tests/*.in")]
pub(super) struct Args {
    /// The problem whose format the files must have
    #[arg(value_parser = arguments::problem())]
    problem: &'static Problem,

    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-", value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut out = BufWriter::new(streams::stdout());
        let mut code = 0;
        for path in &self.files {
            let (name, source) = match arguments::open(path) {
                Ok(opened) => opened,
                Err(error) => {
                    messages::error(&error);
                    code = TROUBLE;
                    continue;
                }
            };
            let violations = input::validate(self.problem, source);
            code = code.max(u8::from(!violations.is_empty()));
            let listed = match &violations[..] {
                [] => writeln!(out, "{name}: valid"),
                all => all.iter().try_for_each(|violation| writeln!(out, "{name}:{violation}")),
            };
            // A closed pipe must not turn a failed validation into a success.
            match listed.and_then(|()| out.flush()) {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
                _ => {}
            }
        }
        Ok(ExitCode::from(code))
    }
}
