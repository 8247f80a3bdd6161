//! The flags that say which cases to run.

use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use clap::ValueHint;
use gridtick_explain::Settings;
use gridtick_problems::Problem;
use gridtick_problems::cases::Case;

use super::own_cases::OwnCases;
use crate::messages::{self, stderr_text};

#[derive(clap::Args)]
pub(crate) struct SuiteArgs {
    /// The seed that the cases are made from
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub(crate) seed: u64,

    /// Make N cases in place of the default suite
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=100_000))]
    cases: Option<u32>,

    /// Run the inputs in this file or folder first
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub(crate) tests: Vec<PathBuf>,
}

impl SuiteArgs {
    /// The cases that give the verdict, and what is left of the person's own.
    pub(crate) fn gather(&self, problem: &'static Problem) -> Result<(Vec<Case>, OwnCases)> {
        let mut own = OwnCases::read(problem, &self.tests)?;
        let is_folder = problem.rules().is_none();
        ensure!(own.len() > 0 || self.cases != Some(0) || is_folder, stderr_text!("no-case"));
        let mut cases = std::mem::take(&mut own.within_limits);
        if self.cases != Some(0) || is_folder {
            cases.extend(
                problem
                    .cases(self.seed, self.cases.map(|count| count as usize))
                    .map_err(Error::from_boxed)?,
            );
        }
        ensure!(
            !cases.is_empty() || !is_folder,
            stderr_text!("folder-no-cases", folder = problem.id)
        );
        if cases.is_empty() {
            messages::note(stderr_text!("tests-all-outside"));
            cases = problem.samples();
        }
        Ok((cases, own))
    }

    /// For a check on `cases` that does not shrink, and shows no progress.
    pub(crate) fn settings<'a>(&self, cases: &'a [Case]) -> Settings<'a> {
        Settings { only_these: self.cases == Some(0), ..Settings::new(cases, self.seed) }
    }
}
