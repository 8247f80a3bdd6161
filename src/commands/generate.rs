//! `gridtick gen`.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, ensure};
use gridtick_problems::Problem;
use gridtick_problems::cases::Case;

use crate::arguments;
use crate::files::{self, Kind};
use crate::folder::Folder;
use crate::messages::{self, stderr_text};
use crate::streams;

/// A suite is sorted in memory.
const MOST_CASES: i64 = 100_000;
/// A folder's one case is the middle one of so many.
const FEW: usize = 9;

/// Make test cases: one input, or a folder of inputs and answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick gen 3190 --seed 7
  gridtick gen 3190 -o test
  gridtick gen bomberman --count 20 -o test")]
pub(super) struct Args {
    /// The problem's name or number, or a folder such as ./mine
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// The same seed gives the same cases on every machine
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// How many cases to write [default: the suite that `check` runs]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_CASES))]
    count: Option<u32>,

    /// Write NAME.in and NAME.out for each case into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,

    /// Replace files of the same names that hold something else
    #[arg(long, requires = "output")]
    force: bool,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let count = self.count.map(|count| count as usize);
        if let Some(folder) = &self.output {
            write_suite(folder, &self.cases(count)?, self.force)?;
        } else {
            let count = count.unwrap_or(1);
            ensure!(count == 1, stderr_text!("gen-needs-folder", count = count));
            let case = match self.problem.showcase(self.seed) {
                Some(case) => case,
                None => {
                    self.cases(Some(FEW)).map(|mut cases| cases.swap_remove(cases.len() / 2))?
                }
            };
            write!(streams::stdout(), "{}", case.input)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn cases(&self, count: Option<usize>) -> Result<Vec<Case>> {
        let mut cases = match Folder::of(self.problem).zip(count) {
            Some((folder, count)) => folder.made(self.seed, count)?,
            None => self.problem.cases(self.seed, count).map_err(Error::from_boxed)?,
        };
        ensure!(!cases.is_empty(), stderr_text!("folder-makes-no-cases", folder = self.problem.id));
        // A folder's own cases are named by their paths.
        for Case { name, .. } in &mut cases {
            *name = name.trim_end_matches(".in").replace(['/', '\\'], "-");
        }
        Ok(cases)
    }
}

fn write_suite(folder: &Path, cases: &[Case], force: bool) -> Result<()> {
    let shown = folder.display();
    fs::create_dir_all(folder)
        .with_context(|| stderr_text!("cannot-create-folder", folder = shown))?;
    let file = |name, extension| folder.join(format!("{name}.{extension}"));
    let texts = cases.iter().flat_map(|Case { name, input, answer }| {
        [(file(name, "in"), input), (file(name, "out"), answer)]
    });
    for (path, text) in texts.clone() {
        // Writing through a link would change a file outside the folder.
        let Ok(old) = path.symlink_metadata() else { continue };
        ensure!(old.is_file(), stderr_text!("gen-special-file", file = path.display()));
        // A case that was edited by hand cannot be told from one of another seed.
        ensure!(
            force || fs::read(&path).is_ok_and(|old| old == text.as_bytes()),
            stderr_text!("gen-other-content", file = path.display())
        );
        files::check_writable(&path, Kind::Any)?;
    }
    files::stop_cleanly_on_interrupt(folder)?;
    for (path, text) in texts {
        files::replace(&path, Kind::Any, |out| Ok(out.write_all(text.as_bytes())?))?;
    }
    let others =
        other_inputs(folder, cases).with_context(|| stderr_text!("cannot-list", folder = shown))?;
    if others > 0 {
        messages::note(stderr_text!("note-other-inputs", folder = shown, count = others));
    }
    Ok(())
}

/// Counts the inputs that a test runner would pick up along with `cases`.
fn other_inputs(folder: &Path, cases: &[Case]) -> io::Result<usize> {
    let ours: HashSet<&str> = cases.iter().map(|case| case.name.as_str()).collect();
    fs::read_dir(folder)?.try_fold(0, |count, entry| {
        let name = entry?.file_name();
        let is_other =
            name.to_string_lossy().strip_suffix(".in").is_some_and(|stem| !ours.contains(stem));
        Ok(count + usize::from(is_other))
    })
}
