//! `--tests DIR`: the person's own cases.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridtick_messages::Locale;
use gridtick_problems::Problem;
use gridtick_problems::cases::Case;
use gridtick_problems::input;

use crate::messages;

pub(super) fn read(problem: &'static dyn Problem, folder: &Path) -> Result<Vec<Case>> {
    let listing = fs::read_dir(folder)
        .and_then(|files| files.map(|file| Ok(file?.path())).collect::<Result<Vec<PathBuf>, _>>());
    let mut inputs = listing.with_context(|| format!("cannot read {}", folder.display()))?;
    inputs.retain(|path| path.extension().is_some_and(|end| end == "in") && !path.is_dir());
    ensure!(!inputs.is_empty(), "there is no NAME.in file in {}", folder.display());
    inputs.sort();
    inputs.iter().filter_map(|path| read_case(problem, path).transpose()).collect()
}

pub(super) fn is_a_test_file(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "in" || end == "out" || end == "ans")
}

/// The input is rewritten in the judge's exact format, and the answer is always ours. An input that
/// the judge would never give is left out, because a right solution may fail on it.
fn read_case(problem: &'static dyn Problem, path: &Path) -> Result<Option<Case>> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let reading = input::read(file, Some(problem)).map_err(|error| anyhow!("{name}:{error}"))?;
    let input = reading.scenario.input();
    let violations = input::validate(problem, input.as_bytes());
    if let Some(broken) = violations.first().or(reading.warnings.first()) {
        messages::warning(format_args!(
            "{name} is left out, because the judge would never give it: {}",
            broken.message
        ));
        return Ok(None);
    }
    let answer = reading.scenario.answer();
    for theirs in ["out", "ans"].map(|extension| path.with_extension(extension)) {
        let Ok(bytes) = fs::read(&theirs) else { continue };
        if let Some(wrong) = problem.compare(&answer, &String::from_utf8_lossy(&bytes)) {
            messages::warning(format_args!(
                "{} is not the answer, so it is not used. {}",
                theirs.display(),
                gridtick_report::difference(Locale::English, &wrong)
            ));
        }
    }
    Ok(Some(Case { name, input, answer }))
}
