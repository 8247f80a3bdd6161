//! The reading layer that every problem and command shares.
//!
//! Bytes are decoded, a title is skipped, the problem is recognised, its [`Format`](crate::Format)
//! reads the data through a [`Scanner`], and what follows the data is checked. [`validate`] runs
//! the same `Format` with a scanner that objects to everything which [`read`] forgives.

mod decode;
mod field;
mod finding;
mod glyph;
mod outline;
mod printable;
mod scanner;
mod spacing;
mod title;
mod trailer;
mod window;

use std::io::Read;

pub use field::Bounds;
pub use finding::{Diagnostic, InputError, Place};
pub use outline::{Outline, Token};
pub use printable::printable;
pub use scanner::Scanner;
pub use spacing::Gap;

pub(crate) use field::limits;
pub(crate) use glyph::Glyph;
pub(crate) use title::starts_a_label;

use crate::{Problem, Scenario};
use title::Start;

/// An input that was read.
pub struct Reading {
    /// The problem that it belongs to.
    pub problem: &'static dyn Problem,
    /// The game that it describes.
    pub scenario: Box<dyn Scenario>,
    /// The judge's promises that it breaks, one of each kind.
    pub warnings: Vec<Diagnostic>,
    /// What was made of the text around the data.
    pub notes: Vec<Diagnostic>,
}

/// Reads an input as people bring it. Without `problem`, it is recognised from the text.
pub fn read(
    source: impl Read,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    let mut source = decode::to_utf8(source)?;
    let mut scan = Scanner::forgiving(&mut source);
    let reading = read_titled(&mut scan, problem);
    scan.window.failure().map_or(reading, Err)
}

/// [`read`] for text in memory.
pub fn read_str(text: &str, problem: Option<&'static dyn Problem>) -> Result<Reading, InputError> {
    read(text.as_bytes(), problem)
}

/// Every way in which an input departs from the judge's exact format, limits and promises, in the
/// order of their places. The list ends early only where the rest cannot be made out.
pub fn validate(problem: &dyn Problem, mut source: impl Read) -> Vec<Diagnostic> {
    let mut scan = Scanner::strict(&mut source);
    let outcome = scan.refuse_unreadable().and_then(|()| {
        if let Some(Start { offset: offset @ 1.., .. }) =
            title::starts(scan.window.sample()).first()
            && Glyph::blank_prefix(scan.window.sample()) < *offset
        {
            scan.object(scan.window.place(), "a title or label stands before the data");
            scan.window.skip(*offset);
        }
        problem.read(&mut scan)?;
        trailer::require_end(&mut scan)
    });
    let mut violations = std::mem::take(&mut scan.remarks);
    violations.extend(scan.window.failure().or(outcome.err()).map(InputError::into_remark));
    violations.sort_by_key(|violation| violation.place);
    violations
}

fn read_titled(
    scan: &mut Scanner<'_>,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    scan.refuse_unreadable()?;
    let starts = title::starts(scan.window.sample());
    let Some(start) = choose_start(scan, &starts, problem) else {
        let help = "an input starts with a number or `[`; `gridtick describe` shows the formats";
        return Err(scan.error_here("expected an input, but found only text").with_help(help));
    };
    let title_place = scan.window.place();
    scan.window.skip(start.offset);
    let place = scan.window.place();
    let mut reading = read_data(scan, problem).map_err(|error| {
        if start.offset == 0 {
            return error;
        }
        error.with_note(format!("the text from {title_place} up to {place} was skipped as a title"))
    })?;
    if let Some(doubt) = start.doubt {
        reading.notes.insert(0, Diagnostic { place, message: doubt.into() });
    }
    Ok(reading)
}

/// A number at the end of a title may be the title's or the data's. The first start from which the
/// sample reads without a fault settles it.
fn choose_start(
    scan: &mut Scanner<'_>,
    starts: &[Start],
    problem: Option<&'static dyn Problem>,
) -> Option<Start> {
    if starts.len() < 2 {
        return starts.first().copied();
    }
    let sample = scan.window.sample();
    let cut_short = sample.len() == window::SAMPLE;
    let reads_well = |start: &&Start| {
        let mut rest = &sample[start.offset..];
        let mut trial = Scanner::forgiving(&mut rest);
        let is_whole = read_data(&mut trial, problem).is_ok();
        let reached = start.offset + trial.window.offset() as usize;
        is_whole || cut_short && reached + window::REACH >= sample.len()
    };
    // If none does, the error to show is not one about a further line of title.
    let latest = starts.iter().map(|start| start.offset).max()?;
    let is_past_titles = |start: &&Start| {
        let between = &sample[start.offset..latest];
        let later_lines = &between[Glyph::prefix_until(between, |glyph| glyph == Glyph::LineEnd)..];
        Glyph::blank_prefix(later_lines) == later_lines.len()
    };
    starts.iter().find(reads_well).or_else(|| starts.iter().find(is_past_titles)).copied()
}

fn read_data(
    scan: &mut Scanner<'_>,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    let likeliest = outline::likeliest(scan.window.sample());
    let problem = match (problem, likeliest.as_slice()) {
        (Some(problem), _) | (None, &[problem]) => problem,
        (None, several) => return Err(outline::undecided(scan, several)),
    };
    let hint_at_another = |error: InputError| match likeliest.as_slice() {
        [other] if other.outline() != problem.outline() => {
            error.with_note(format!("this looks like an input of {}", other.info().id))
        }
        _ => error.with_note(format!("read as an input of {}", problem.info().id)),
    };
    let scenario = problem.read(scan).map_err(hint_at_another)?;
    let notes = trailer::read(scan, &*scenario).map_err(hint_at_another)?.into_iter().collect();
    Ok(Reading { problem, scenario, warnings: std::mem::take(&mut scan.remarks), notes })
}
