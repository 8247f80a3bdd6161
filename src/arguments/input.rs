//! The FILE and `--problem` arguments that the reading commands share.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridtick_problems::cases::Case;
use gridtick_problems::input::{self, Reading, printable};
use gridtick_problems::{Problem, Scenario};

use super::problem_or_folder;
use crate::folder::Folder;
use crate::messages::{self, stderr_text};
use crate::os;
use crate::streams::Blocking;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// The judge's input; standard input if it is left out or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// The problem, if it should not be recognised from the text
    #[arg(long, short, value_parser = problem_or_folder())]
    pub(crate) problem: Option<&'static Problem>,
}

pub(crate) struct Loaded {
    pub(crate) problem: &'static Problem,
    pub(crate) scenario: Box<dyn Scenario>,
    /// The file's name as it was given, safe to show, or `<stdin>`.
    pub(crate) name: String,
}

impl Input {
    /// The file, or `-` for standard input.
    pub(crate) fn path(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    /// Reads the input, and prints its warnings and notes.
    pub(crate) fn load(&self) -> Result<Loaded> {
        if let Some(folder) = self.problem.filter(|problem| problem.rules().is_none()) {
            bail!(stderr_text!("folder-not-built-in", folder = folder.id));
        }
        let (name, source) = open(self.path())?;
        let reading =
            input::read(source, self.problem).map_err(|error| anyhow!("{name}:{error}"))?;
        print_diagnostics(&name, &reading);
        Ok(Loaded { problem: reading.problem, scenario: reading.scenario, name })
    }
}

/// Reads every input in `source` as a case, and prints their warnings and notes. A case is called
/// `name`, or `name:line` if there are several.
pub(crate) fn read_cases(
    name: &str,
    source: impl Read,
    problem: &'static Problem,
) -> Result<Vec<Case>> {
    if let Some(folder) = Folder::of(problem) {
        return Ok(vec![folder.case(name, source)?]);
    }
    let readings =
        input::read_all(source, Some(problem)).map_err(|error| anyhow!("{name}:{error}"))?;
    let case = |reading: &Reading| {
        print_diagnostics(name, reading);
        let name = if readings.len() > 1 {
            format!("{name}:{}", reading.position.line)
        } else {
            name.to_owned()
        };
        Case { name, input: reading.scenario.input(), answer: reading.scenario.answer() }
    };
    Ok(readings.iter().map(case).collect())
}

fn print_diagnostics(name: &str, reading: &Reading) {
    reading.warnings.iter().for_each(|warning| messages::warning(format_args!("{name}:{warning}")));
    reading.notes.iter().for_each(|note| messages::note(format_args!("{name}:{note}")));
}

/// Opens a file, or standard input for `-`, and gives the name to show for it.
pub(crate) fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
    if path == "-" {
        if io::stdin().is_terminal() {
            messages::note(stderr_text!("note-waiting", system = std::env::consts::FAMILY));
        }
        os::widen_pipe(io::stdin());
        return Ok(("<stdin>".to_owned(), Box::new(Blocking(io::stdin().lock()))));
    }
    let name = printable(&path.to_string_lossy());
    let file = File::open(path).with_context(|| match gridtick_problems::find(&name) {
        Ok(_) => stderr_text!("cannot-open-problem", name = name),
        Err(_) => stderr_text!("cannot-open", name = name),
    })?;
    ensure!(
        !file.metadata().is_ok_and(|data| data.is_dir()),
        stderr_text!("is-a-folder", name = name)
    );
    os::widen_pipe(&file);
    Ok((name, Box::new(file)))
}
