//! `--tests PATH`: the person's own cases.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use gridtick_explain::{Runner, Solution, Verdict};
use gridtick_problems::cases::Case;
use gridtick_problems::{Problem, input};

use crate::arguments::{self, locale};
use crate::folder::Folder;
use crate::messages::{self, stderr_text};
use crate::test_files::{NamedFile, TestFile, TestFiles};

/// An answer's file is compared only if it is at most this much longer than twice the right answer.
const SPARE_ANSWER_BYTES: usize = 1 << 20;

/// Each input is rewritten in the judge's exact format, and its answer is always ours.
#[derive(Default)]
pub(crate) struct OwnCases {
    pub(super) within_limits: Vec<Case>,
    /// Each with a limit or promise that it breaks. A right solution may fail on these.
    outside_limits: Vec<(Case, String)>,
}

impl OwnCases {
    pub(super) fn read(problem: &'static Problem, paths: &[PathBuf]) -> Result<Self> {
        let mut cases = Self::default();
        for path in paths {
            let before = cases.len();
            match Folder::of(problem) {
                Some(folder) => cases.within_limits.extend(folder.cases_in(path)?),
                None => cases.add_all(problem, &TestFiles::find(path)?)?,
            }
            ensure!(cases.len() > before, stderr_text!("tests-none", folder = path.display()));
        }
        Ok(cases)
    }

    pub(super) fn len(&self) -> usize {
        self.within_limits.len() + self.outside_limits.len()
    }

    /// For a command that does not run them.
    pub(crate) fn warn_of_outside_limits(&self) {
        for (case, broken) in &self.outside_limits {
            messages::warning(stderr_text!(
                "grade-outside-limits",
                name = case.name,
                limit = broken
            ));
        }
    }

    /// Runs the cases that are outside the limits, and says how each went.
    pub(super) fn run_outside_limits(
        &self,
        solution: &Solution,
        runner: &impl Runner,
    ) -> Result<()> {
        for (case, broken) in &self.outside_limits {
            let ran = pollster::block_on(gridtick_explain::run(solution, runner, case));
            let Some((report, _)) = ran.map_err(|error| anyhow!(error))? else { break };
            let (name, verdict) = (&case.name, report.verdict().code());
            let text = |id| stderr_text!(id, name = name, limit = broken, verdict = verdict);
            match report.verdict() {
                Verdict::Accepted => messages::note(text("tests-outside-passes")),
                _ => messages::warning(text("tests-outside-fails")),
            }
        }
        Ok(())
    }

    fn add_all(&mut self, problem: &'static Problem, files: &TestFiles) -> Result<()> {
        for test in &files.tests {
            match self.add(problem, test) {
                Err(error) if test.is_optional => {
                    let cause = error.to_string();
                    let cause = cause.lines().next().unwrap_or_default();
                    messages::warning(stderr_text!("tests-unreadable", cause = cause));
                }
                result => result?,
            }
        }
        note_others(&files.others);
        Ok(())
    }

    fn add(&mut self, problem: &'static Problem, test: &TestFile) -> Result<()> {
        let name = &test.input.name;
        let cases = arguments::input::read_cases(name, test.input.open()?, problem)?;
        for file in &test.answers {
            match &cases[..] {
                [case] => compare_answer(problem, file, &case.answer)?,
                _ => messages::note(stderr_text!(
                    "tests-several-inputs",
                    name = name,
                    file = file.name
                )),
            }
        }
        for case in cases {
            match input::validate(problem, case.input.as_bytes()).into_iter().next() {
                Some(broken) => self.outside_limits.push((case, broken.message)),
                None => self.within_limits.push(case),
            }
        }
        Ok(())
    }
}

fn compare_answer(
    problem: &Problem,
    NamedFile { path, name }: &NamedFile,
    answer: &str,
) -> Result<()> {
    let most = 2 * answer.len() + SPARE_ANSWER_BYTES;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| input::decoded(file).take(most as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| stderr_text!("cannot-read", file = name))?;
    let text = String::from_utf8_lossy(&bytes);
    let difference = if bytes.len() > most {
        Some(stderr_text!("tests-answer-too-long"))
    } else {
        let difference = problem.drivers.compare(answer, text.trim_start_matches('\u{feff}'));
        difference.map(|difference| gridtick_report::difference(locale::of_stderr(), &difference))
    };
    if let Some(difference) = difference {
        messages::warning(stderr_text!("tests-wrong-answer", file = name, difference = difference));
    }
    Ok(())
}

fn note_others(others: &[String]) {
    const MOST_NAMED: usize = 5;
    let (files, more) = (
        others[..others.len().min(MOST_NAMED)].join(", "),
        others.len().saturating_sub(MOST_NAMED),
    );
    if !others.is_empty() {
        messages::note(stderr_text!("tests-other-files", files = files, more = more));
    }
}
