//! `gridtick validate`.

use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use gridtick_messages::ErrorText;
use gridtick_problems::{Problem, input};

use crate::arguments;
use crate::arguments::locale;
use crate::folder::Folder;
use crate::messages::stderr_text;
use crate::{TROUBLE, messages, streams};

/// Check inputs against the judge's exact format, limits and promises
///
/// Lists each violation with its position, and exits with 1 if there is any.
#[derive(clap::Args)]
#[command(after_help = "Example:
  gridtick validate boj-3190 tests/*.in")]
pub(super) struct Args {
    /// The problem whose format the files must have
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-", value_hint = clap::ValueHint::FilePath)]
    files: Vec<PathBuf>,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let folder = Folder::of(self.problem);
        ensure!(
            folder.is_none_or(Folder::can_validate),
            stderr_text!("folder-cannot-validate", folder = self.problem.id)
        );
        // Violations are this command's output.
        locale::of_stdout().use_for_errors();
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
            let violations = self.violations(source)?;
            code = code.max(u8::from(!violations.is_empty()));
            let listed = match &violations[..] {
                [] => writeln!(out, "{name}: {}", ErrorText("valid")),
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

    /// Each is what follows the file's name and a colon.
    fn violations(&self, mut source: impl Read) -> Result<Vec<String>> {
        let of_format = |source: &mut dyn Read| {
            Vec::from_iter(input::validate(self.problem, source).iter().map(ToString::to_string))
        };
        let Some(reference) = self.problem.reference() else { return Ok(of_format(&mut source)) };
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        let mut violations = of_format(&mut &bytes[..]);
        if violations.is_empty() {
            let breach =
                reference.breach(&String::from_utf8_lossy(&bytes)).map_err(Error::from_boxed)?;
            violations.extend(breach.map(|words| format!(" {}", input::printable(&words))));
        }
        Ok(violations)
    }
}
