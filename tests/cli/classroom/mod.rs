//! `describe`, `new`, `pack`, and the command's help in all its forms.

mod describe;
mod help;
mod pack;
mod solutions;
mod starters;
mod validators;

use std::path::Path;

use crate::support::{Ran, gridtick, run};

/// Runs `gridtick` in `folder`, with arguments that hold no spaces.
fn run_in(folder: &Path, line: &str) -> Ran {
    run(gridtick(line.split(' ')).current_dir(folder).env("LC_ALL", "C.UTF-8"), "")
}

/// What a command prints, which must succeed.
fn printed_in(folder: &Path, line: &str) -> String {
    let ran = run_in(folder, line);
    assert_eq!(ran.code, Some(0), "{line}: {}", ran.stderr);
    ran.stdout
}

fn printed(line: &str) -> String {
    printed_in(crate::support::root(), line)
}

fn ids() -> impl Iterator<Item = &'static str> {
    gridtick_problems::all().map(|problem| problem.id)
}
