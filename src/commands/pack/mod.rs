//! `gridtick pack`.

mod bundle;
mod kattis;
mod tex;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use gridtick_problems::Problem;
use gridtick_problems::cases::Case;
use gridtick_problems::lesson::Programs;

use self::bundle::Bundle;
use crate::arguments;
use crate::messages::{self, stderr_text};

/// Write a ready problem for a judge of your own
///
/// The same seed gives the same bytes. Nothing is ever overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick pack boj-3190 --format kattis -o snake
  gridtick pack boj-3190 --format oj -o test
  gridtick pack bomberman --format hackerrank --flat -o cases.zip --seed 7 --count 20")]
pub(super) struct Args {
    /// The problem to pack
    #[arg(value_parser = arguments::problem())]
    problem: &'static Problem,

    /// The layout
    #[arg(long, short)]
    format: PackageFormat,

    /// A new or empty folder; for hackerrank, a new zip file
    #[arg(long, short, value_name = "PATH", value_hint = clap::ValueHint::AnyPath)]
    output: PathBuf,

    /// For hackerrank: no folders in the zip, as its upload form requires
    #[arg(long)]
    flat: bool,

    /// Chooses the generated cases. Anyone who knows it can make them too
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// How many cases to generate, beside the samples and a few fixed ones [default: as `gen`]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    count: Option<u32>,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum PackageFormat {
    /// A legacy Kattis package: statement, data, validators and submissions
    Kattis,
    /// NAME.in and NAME.out in PATH/test, or in PATH if that is itself named test
    Oj,
    /// A zip of input/input00.txt, output/output00.txt and so on
    Hackerrank,
}

/// A package's test data, in which no input comes twice.
struct TestData {
    samples: Vec<Case>,
    secret: Vec<Case>,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let is_zip = matches!(self.format, PackageFormat::Hackerrank);
        ensure!(is_zip || !self.flat, stderr_text!("pack-flat"));
        let programs = Programs::of(self.problem);
        let data = self.data(&programs)?;
        let mut path = self.output.clone();
        match self.format {
            PackageFormat::Kattis => {
                kattis::bundle(self.problem, self.seed, &data, &programs)?.write_folder(&path)?;
                kattis::warn_of_bad_name(&path);
            }
            PackageFormat::Oj => {
                if path.file_name().is_none_or(|name| name != "test") {
                    bundle::require_vacant(&path)?;
                    path.push("test");
                }
                oj(&data).write_folder(&path)?;
            }
            PackageFormat::Hackerrank => hackerrank(&data, self.flat).write_zip(&path)?,
        }
        report(&path, &data);
        Ok(ExitCode::SUCCESS)
    }

    fn data(&self, programs: &Programs) -> Result<TestData> {
        let samples = self.problem.samples();
        let mut seen: HashSet<String> = samples.iter().map(|case| case.input.clone()).collect();
        let generated = self
            .problem
            .cases(self.seed, self.count.map(|count| count as usize))
            .map_err(Error::from_boxed)?;
        // The leading 0s sort them before the generated cases.
        let exposing_cases = programs
            .wrong
            .iter()
            .map(|wrong| Case { name: format!("00-{}", wrong.id), ..wrong.exposed_by.clone() });
        let secret = exposing_cases.chain(generated).filter(|case| seen.insert(case.input.clone()));
        Ok(TestData { secret: secret.collect(), samples })
    }
}

fn oj(data: &TestData) -> Bundle {
    let mut bundle = Bundle::default();
    bundle.add_cases("sample-", &data.samples, "out");
    bundle.add_cases("secret-", &data.secret, "out");
    bundle
}

fn hackerrank(data: &TestData, is_flat: bool) -> Bundle {
    let last = data.samples.len() + data.secret.len() - 1;
    // With equally many digits, the names sort in the order of the cases.
    let digits = if is_flat { last.to_string().len().max(2) } else { 2 };
    let mut bundle = Bundle::default();
    for (number, case) in data.samples.iter().chain(&data.secret).enumerate() {
        for (kind, text) in [("input", &case.input), ("output", &case.answer)] {
            let name = format!("{kind}{number:0digits$}.txt");
            bundle.add(if is_flat { name } else { format!("{kind}/{name}") }, text.as_str());
        }
    }
    bundle
}

fn report(path: &Path, TestData { samples, secret }: &TestData) {
    let (path, samples, secret) = (path.display(), samples.len(), secret.len());
    messages::note(stderr_text!(
        "note-wrote-package",
        path = path,
        samples = samples,
        secret = secret
    ));
}
