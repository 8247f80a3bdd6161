//! The reading layer that every problem and command shares.
//!
//! Bytes are decoded, a title is skipped, the problem is recognised, its [`Format`](crate::Format)
//! reads the data through a [`Scanner`], and what follows the data is checked. [`validate`] runs
//! the same `Format` with a scanner that lists everything that [`read`] tolerates.

mod buffer;
mod char_kind;
mod diagnostic;
mod field;
mod outline;
mod printable;
mod scanner;
mod spacing;
mod title;
mod trailer;

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use diagnostic::{Diagnostic, InputError, Position};
pub use field::Bounds;
pub use outline::{Outline, TokenKind};
pub use printable::printable;
pub use scanner::Scanner;
pub use spacing::Gap;

pub(crate) use char_kind::CharKind;
pub(crate) use field::limits;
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
    /// How the text around the data was understood.
    pub notes: Vec<Diagnostic>,
}

/// Reads an input, however it was saved or pasted. Without `problem`, it is recognised from the text.
pub fn read(
    source: impl Read,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    // Without a UTF-16 byte order mark the bytes pass through: the data itself is ASCII.
    let mut source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    let mut scan = Scanner::forgiving(&mut source);
    let reading = read_titled(&mut scan, problem);
    scan.buffer.failure().map_or(reading, Err)
}

/// [`read`] for text in memory.
pub fn read_str(text: &str, problem: Option<&'static dyn Problem>) -> Result<Reading, InputError> {
    read(text.as_bytes(), problem)
}

/// Every way in which an input departs from the judge's exact format, limits and promises, in the
/// order of their positions. The list ends early only where the rest cannot be read.
pub fn validate(problem: &dyn Problem, mut source: impl Read) -> Vec<Diagnostic> {
    let mut scan = Scanner::strict(&mut source);
    let outcome = scan.refuse_unreadable().and_then(|()| {
        if let Some(Start { offset: offset @ 1.., .. }) =
            title::starts(scan.buffer.sample()).first()
            && CharKind::blank_prefix(scan.buffer.sample()) < *offset
        {
            scan.violation(scan.buffer.position(), "a title or label stands before the data");
            scan.buffer.skip(*offset);
        }
        problem.read(&mut scan)?;
        trailer::require_end(&mut scan)
    });
    let mut violations = std::mem::take(&mut scan.diagnostics);
    violations.extend(scan.buffer.failure().or(outcome.err()).map(InputError::into_diagnostic));
    violations.sort_by_key(|violation| violation.position);
    violations
}

fn read_titled(
    scan: &mut Scanner<'_>,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    scan.refuse_unreadable()?;
    let starts = title::starts(scan.buffer.sample());
    let Some(start) = choose_start(scan, &starts, problem) else {
        let help = "an input starts with a number or `[`; `gridtick describe` shows the formats";
        return Err(scan.error_here("expected an input, but found only text").with_help(help));
    };
    let title_position = scan.buffer.position();
    scan.buffer.skip(start.offset);
    let position = scan.buffer.position();
    let mut reading = read_data(scan, problem).map_err(|error| {
        if start.offset == 0 {
            return error;
        }
        error.with_note(format!(
            "the text from {title_position} up to {position} was skipped as a title"
        ))
    })?;
    if let Some(doubt) = start.doubt {
        reading.notes.insert(0, Diagnostic { position, message: doubt.into() });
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
    let sample = scan.buffer.sample();
    let cut_short = sample.len() == buffer::SAMPLE;
    let reads_well = |start: &&Start| {
        let mut rest = &sample[start.offset..];
        let mut trial = Scanner::forgiving(&mut rest);
        let is_whole = read_data(&mut trial, problem).is_ok();
        let reached = start.offset + trial.buffer.offset() as usize;
        is_whole || cut_short && reached + buffer::REACH >= sample.len()
    };
    // If none does, the error to show is not one about a further line of title.
    let latest = starts.iter().map(|start| start.offset).max()?;
    let is_past_titles = |start: &&Start| {
        let between = &sample[start.offset..latest];
        let later_lines =
            &between[CharKind::prefix_until(between, |kind| kind == CharKind::LineEnd)..];
        CharKind::blank_prefix(later_lines) == later_lines.len()
    };
    starts.iter().find(reads_well).or_else(|| starts.iter().find(is_past_titles)).copied()
}

fn read_data(
    scan: &mut Scanner<'_>,
    problem: Option<&'static dyn Problem>,
) -> Result<Reading, InputError> {
    let likeliest = outline::likeliest(scan.buffer.sample());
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
    Ok(Reading { problem, scenario, warnings: std::mem::take(&mut scan.diagnostics), notes })
}
