//! Before a verdict blames a file, a trivial program must pass with the same toolchain and driver.

use std::io::Write;
use std::path::Path;

use gridtick_explain::report::{Conclusion, Report};
use gridtick_explain::runner::{Exit, Mode, Run};
use gridtick_explain::source::{Advice, Source};
use gridtick_explain::{LimitOptions, Limits, Solution, Verdict};
use gridtick_messages::{ErrorText, error_text};
use gridtick_problems::Judge;
use gridtick_problems::lesson;

use super::{Call, Program, Scratch, Shape};
use crate::os::{Invocation, TEMPORARY_VARIABLE, find_program};
use crate::{Error, Options};

/// More than any case's input and output, and than most built programs.
const ROOM_BYTES: usize = 4 << 20;

/// The beginnings of the names of packages that LeetCode has, and what to do about each.
const LEETCODE_PACKAGES: [(&str, ErrorText); 4] = [
    ("sortedcontainers", ErrorText("remedy-sortedcontainers")),
    ("github.com/emirpasic/gods", ErrorText("remedy-gods")),
    ("lodash", ErrorText("remedy-lodash")),
    ("@datastructures-js/", ErrorText("remedy-npm")),
];

/// What runtimes say of something that the system refused, in lower case.
const REFUSALS: [&str; 5] = [
    "permission denied",
    "operation not permitted",
    "eacces",
    "accessdenied",
    "unauthorizedaccess",
];

/// What the system says of a built program that lacks its compiler's libraries.
const LOADER_ERRORS: [&str; 2] = ["error while loading shared libraries", "not found (required by"];

impl Program {
    /// Fails if the failure in `report` may be the machine's, the toolchain's or our driver's.
    ///
    /// Anything is built again only if no run has shown that a program can give an answer.
    pub fn rule_out_own_fault(&self, report: &Report) -> Result<(), Error> {
        let (stderr, has_answered) = match &report.conclusion {
            Conclusion::Accepted => return Ok(()),
            Conclusion::NotCompiled(error) => (&error.messages, false),
            Conclusion::Failed(failure) => {
                let run = &failure.outcome.run;
                (&run.stderr, report.cases.passed + report.samples.passed > 0 || has_answered(run))
            }
        };
        ensure_room(self.scratch.path())?;
        ensure_packages(&self.solution, stderr)?;
        if report.verdict() == Verdict::RuntimeError {
            self.ensure_not_hindered(stderr)?;
        }
        if has_answered { Ok(()) } else { run(&self.solution, self.built.is_driven, &self.options) }
    }

    fn ensure_not_hindered(&self, stderr: &str) -> Result<(), Error> {
        let line_with = |phrases: &[&str]| {
            let says =
                |line: &&str| phrases.iter().any(|phrase| line.to_lowercase().contains(phrase));
            stderr.lines().rfind(says).map(str::trim)
        };
        if let Some(line) = line_with(&LOADER_ERRORS) {
            return Err(Error::Setup(error_text!("setup-lacks-library", line = line)));
        }
        match line_with(&REFUSALS).filter(|_| self.options.confinement.is_some()) {
            Some(line) => Err(Error::Setup(error_text!("setup-refused", line = line))),
            None => Ok(()),
        }
    }
}

/// Builds and runs the problem's starter if `is_driven`, and otherwise the language's self-test.
pub(super) fn run(solution: &Solution, is_driven: bool, options: &Options) -> Result<(), Error> {
    let (problem, Some(Source { language, .. })) = (solution.problem, &solution.source) else {
        return Ok(());
    };
    let starter = lesson::starter(problem, *language, Default::default()).filter(|_| is_driven);
    let text = starter.unwrap_or_else(|| language.description().self_test.to_owned());
    let name = format!("trivial.{}", language.extensions()[0]);
    // A limit that the person set too low for any program is still theirs to see as a verdict.
    let defaults = LimitOptions { sanitize: options.sanitize, ..LimitOptions::default() };
    let trivial = Solution {
        source: Some(Source::new(&name, text.as_bytes(), *language)),
        limits: Limits::new(problem, Some(*language), defaults),
        ..solution.clone()
    };
    let broken = |verb: &str, cause: &str| {
        Error::Setup(error_text!(
            "setup-trivial",
            language = language.name(),
            verb = verb,
            cause = cause.trim()
        ))
    };
    let program = match Program::build_as(&trivial, Shape::Driven, options.clone()) {
        Err(Error::Compile(error)) => {
            ensure_room(Scratch::new()?.path())?;
            return Err(broken("compile", &error.to_string()));
        }
        other => other?,
    };
    ensure_room(program.scratch.path())?;
    let input = &problem.samples().pop().map(|sample| sample.input).unwrap_or_default();
    let interrupted = || options.interrupt.is_raised();
    match program.run_once(
        Call { input, ..Call::default() },
        trivial.limits.time,
        Mode::Fresh,
        &interrupted,
    )? {
        None => Err(Error::Interrupted),
        Some(run) if has_answered(&run) => Ok(()),
        Some(run) => Err(broken("run", &what_went_wrong(&run))),
    }
}

fn has_answered(run: &Run) -> bool {
    run.exit == Exit::Success && run.exceeded.is_none() && !run.output.trim().is_empty()
}

fn what_went_wrong(run: &Run) -> String {
    let ending = match (run.exceeded, run.exit) {
        (Some(limit), _) => {
            error_text!("setup-over-limit", limit = format!("{limit:?}").to_lowercase())
        }
        (None, Exit::Success) => error_text!("setup-prints-nothing"),
        (None, Exit::Code(code)) => error_text!("setup-exit-code", code = code),
        (None, _) => error_text!("setup-crashes"),
    };
    format!("{ending}\n{}", run.stderr)
}

/// On a full disk a program's output is lost without a word.
fn ensure_room(scratch: &Path) -> Result<(), Error> {
    let written =
        tempfile::tempfile_in(scratch).and_then(|mut file| file.write_all(&vec![1; ROOM_BYTES]));
    written.map_err(|reason| {
        let folder = scratch.parent().unwrap_or(scratch).display();
        Error::Setup(error_text!(
            "setup-cannot-write",
            folder = folder,
            reason = reason,
            variable = TEMPORARY_VARIABLE
        ))
    })
}

pub(super) fn ensure_executable(invocation: &Invocation, scratch: &Path) -> Result<(), Error> {
    let program = Path::new(&invocation.program);
    if program.starts_with(scratch) && program.is_file() && find_program(program).is_none() {
        let folder = scratch.parent().unwrap_or(scratch).display();
        return Err(Error::Setup(error_text!(
            "setup-cannot-execute",
            folder = folder,
            variable = TEMPORARY_VARIABLE
        )));
    }
    Ok(())
}

/// A class is not to blame for using a package that LeetCode has.
pub(super) fn ensure_packages(solution: &Solution, messages: &str) -> Result<(), Error> {
    let Some(source) = &solution.source else { return Ok(()) };
    let judge = solution.problem.drivers.driver(source.language).map(|driver| driver.judge);
    if let (Some(Judge::LeetCode), Some(Advice::MissingPackage(name))) =
        (judge, source.run_advice(messages))
        && let Some((_, remedy)) =
            LEETCODE_PACKAGES.iter().find(|(prefix, _)| name.starts_with(prefix))
    {
        return Err(Error::Setup(error_text!(
            "setup-missing-package",
            name = name,
            remedy = remedy
        )));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scratch_folder_that_cannot_be_used_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let scratch = folder.path().join("scratch");
        assert!(ensure_room(&scratch).unwrap_err().to_string().contains(TEMPORARY_VARIABLE));

        std::fs::create_dir(&scratch).unwrap();
        std::fs::write(scratch.join("program"), "").unwrap();
        ensure_room(&scratch).unwrap();
        let refused = ensure_executable(&Invocation::new(scratch.join("program")), &scratch);
        assert!(refused.unwrap_err().to_string().contains("does not let programs run"));
    }
}
