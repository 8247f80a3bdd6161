//! Finds a crash's error and line in what the runtime printed.

use gridtick_problems::cases::Case;

use crate::failure_kind::exception;
use crate::findings::Crash;
use crate::runner::{Error, Mode, Run};
use crate::source::Source;
use crate::tester::Tester;
use crate::{Outcome, Runner, Verdict};

/// How a sanitizer's shortened report gives the line of a local object that has ended.
pub const DECLARED: &str = "    the object was declared in line ";
/// The same for one on the heap.
pub const FREED: &str = "    the object was freed in line ";

/// How runtimes that have no exceptions begin the line that says what went wrong.
const ERROR_MARKS: [&str; 6] =
    ["Assertion ", "runtime error: ", "AddressSanitizer: ", "what():", "panic: ", "index out of"];

impl Crash {
    pub(crate) fn of(source: Option<&Source>, run: &Run) -> Self {
        let named = exception(run).and_then(|name| run.stderr.rfind(name));
        let marked = || ERROR_MARKS.iter().find_map(|mark| run.stderr.find(mark));
        let error = named.or_else(marked).and_then(|at| run.stderr[at..].lines().next());
        // A sanitizer goes on with addresses.
        let error =
            error.and_then(|line| line.split(" on address").next()?.split(" on unknown").next());
        let line = source.and_then(|source| line_in(&run.stderr, source));
        let ended = source.and_then(|source| end_of_object(&run.stderr, source));
        Self { line, ended, error: error.map(|text| text.trim().to_owned()), was_sanitized: false }
    }
}

/// A crash in C or C++ says nothing, so the case is run again with sanitizers, whose messages then
/// replace the run's.
pub(crate) async fn investigate(
    tester: &Tester<'_, impl Runner>,
    case: &Case,
    run: &mut Run,
) -> Result<Crash, Error> {
    let crash = Crash::of(tester.solution.source.as_ref(), run);
    if crash.line.is_none()
        && let Some((found, stderr)) = with_sanitizers(tester, case).await?
    {
        run.stderr = stderr;
        return Ok(found);
    }
    Ok(crash)
}

/// Where a build with sanitizers stops in the person's file, and all that it says.
pub(crate) async fn with_sanitizers(
    tester: &Tester<'_, impl Runner>,
    case: &Case,
) -> Result<Option<(Crash, String)>, Error> {
    let checked = tester.run_alone(case, Mode::Sanitized).await?;
    Ok(checked.filter(|it| it.verdict == Verdict::RuntimeError).and_then(
        |Outcome { run, .. }| {
            let crash =
                Crash { was_sanitized: true, ..Crash::of(tester.solution.source.as_ref(), &run) };
            crash.line.is_some().then_some((crash, run.stderr))
        },
    ))
}

/// A local object ends with the block that declares it.
fn end_of_object(stderr: &str, source: &Source) -> Option<usize> {
    let line_after = |mark| stderr.split_once(mark)?.1.lines().next()?.trim().parse::<usize>().ok();
    line_after(FREED).or_else(|| {
        let line = line_after(DECLARED)?;
        let token = source.indices().rfind(|&at| source.line(at) == line && source.is_word(at))?;
        let mut openers = (0..token).rev().filter(|&at| source.token(at) == "{");
        Some(source.line(openers.find_map(|at| {
            source
                .closer(at)
                .filter(|&end| end > token && (source.line(at) < line || source.line(end) > line))
        })?))
    })
}

/// The innermost frame in the person's file. Python lists it last, and every other runtime first.
fn line_in(stderr: &str, source: &Source) -> Option<usize> {
    let lines_after = |joint: &str| -> Vec<usize> {
        let mark = format!("{}{joint}", source.name);
        let numbers = stderr
            .split(&mark)
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
        numbers.filter(|line| (1..=source.text.lines().count()).contains(line)).collect()
    };
    let first = |joint| lines_after(joint).first().copied();
    lines_after("\", line ").pop().or_else(|| first(":")).or_else(|| first(":line "))
}
