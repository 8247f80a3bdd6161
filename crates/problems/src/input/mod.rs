//! The reading layer that every problem and command shares.
//!
//! An input is the run of data that a problem's reader takes whole, through a
//! [`Scanner`]. Prose around it is skipped, and data around it is not: that is an expected answer,
//! another input, or an error. [`validate`] runs the same reader with a scanner that lists
//! everything that [`read`] tolerates.

mod buffer;
mod char_kind;
mod diagnostic;
mod expected;
mod field;
mod outline;
mod printable;
mod recognise;
mod scanner;
mod spacing;
mod start;
mod words;

use std::collections::HashMap;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use gridtick_messages::{ErrorText, error_args, error_text};

pub use diagnostic::{Diagnostic, InputError, Position};
pub use field::Bounds;
pub use outline::Outline;
pub use printable::printable;
pub use scanner::Scanner;
pub use spacing::Gap;
pub use words::TokenKind;

pub(crate) use char_kind::CharKind;
pub(crate) use field::limits;
pub(crate) use words::starts_with_data;

use crate::{Problem, Scenario};
use words::Word;

/// An input that was read.
pub struct Reading {
    /// The problem that it belongs to.
    pub problem: &'static Problem,
    /// Where its data starts.
    pub position: Position,
    /// The game that it describes.
    pub scenario: Box<dyn Scenario>,
    /// The judge's promises that it breaks, one of each kind.
    pub warnings: Vec<Diagnostic>,
    /// How the text around the data was understood.
    pub notes: Vec<Diagnostic>,
}

/// Reads one input, however it was saved or pasted. Without `problem`, it is recognised from the
/// text. A second input is an error.
pub fn read(source: impl Read, problem: Option<&'static Problem>) -> Result<Reading, InputError> {
    with_scanner(source, |scan| {
        let start = find_start(scan, problem)?;
        let (reading, next) = read_from(scan, start, problem)?;
        let help = ErrorText("input-second-help");
        next.map_or(Ok(reading), |_| {
            Err(scan.error_here(ErrorText("input-second")).with_help(help))
        })
    })
}

/// [`read`] for text in memory.
pub fn read_str(text: &str, problem: Option<&'static Problem>) -> Result<Reading, InputError> {
    read(text.as_bytes(), problem)
}

/// Reads every input in a text. There is at least one, and all are of the same problem.
pub fn read_all(
    source: impl Read,
    mut problem: Option<&'static Problem>,
) -> Result<Vec<Reading>, InputError> {
    with_scanner(source, |scan| {
        let (mut readings, mut next) = (Vec::new(), Some(find_start(scan, problem)?));
        while let Some(start) = next {
            let reading;
            (reading, next) = read_from(scan, start, problem)?;
            problem = Some(reading.problem);
            readings.push(reading);
        }
        Ok(readings)
    })
}

/// Turns UTF-16 with a byte order mark into UTF-8. Other bytes pass through: the data is ASCII.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Every way in which an input departs from the judge's exact format, limits and promises, in the
/// order of their positions. Equal ones are listed once, with a count. The list ends early only
/// where the rest cannot be read.
pub fn validate(problem: &Problem, source: impl Read) -> Vec<Diagnostic> {
    match (problem.rules(), &problem.format) {
        (Some(rules), _) => read_strictly(source, |scan| rules.read(scan)).1,
        (None, Some(format)) => read_strictly(source, |scan| format.read(scan, &[], |_| Ok(()))).1,
        (None, None) => Vec::new(),
    }
}

/// What `read` takes from a text that holds nothing else, apart from a title.
pub(crate) fn read_alone<T>(
    text: &[u8],
    read: impl Fn(&mut Scanner<'_>) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let attempt = |has_title: bool| {
        with_scanner(text, |scan| {
            scan.refuse_unreadable()?;
            let start = start::candidates(scan.buffer.sample()).first().copied();
            if let Some(start) = start.filter(|_| has_title) {
                scan.buffer.skip(start.start);
                scan.mark = start.mark;
            }
            let value = read(scan)?;
            scan.gap(Gap::Line);
            if scan.buffer.peek() == CharKind::End {
                return Ok(value);
            }
            scan.start_token();
            Err(scan.expected(ErrorText("input-end")))
        })
    };
    attempt(false).or_else(|error| attempt(true).map_err(|_| error))
}

/// What `read` gives, and the violations that [`validate`] lists.
pub(crate) fn read_strictly<T>(
    mut source: impl Read,
    read: impl FnOnce(&mut Scanner<'_>) -> Result<T, InputError>,
) -> (Option<T>, Vec<Diagnostic>) {
    let (mut scan, mut value) = (Scanner::strict(&mut source), None);
    let outcome = scan.refuse_unreadable().and_then(|()| {
        if let Some(start) =
            start::candidates(scan.buffer.sample()).first().filter(|word| word.start > 0)
        {
            scan.violation(scan.buffer.position(), ErrorText("input-title"));
            scan.buffer.skip(start.start);
        }
        value = Some(read(&mut scan)?);
        scan.gap(Gap::Line);
        if scan.buffer.peek() == CharKind::End { Ok(()) } else { Err(scan.leftover()) }
    });
    let mut violations = std::mem::take(&mut scan.diagnostics);
    violations.extend(scan.buffer.failure().or(outcome.err()).map(InputError::into_diagnostic));
    violations.sort_by_key(|violation| violation.position);
    let mut counts: HashMap<String, usize> = HashMap::new();
    violations
        .iter()
        .for_each(|violation| *counts.entry(violation.message.clone()).or_default() += 1);
    violations.retain_mut(|violation| {
        let count = counts.remove(&violation.message);
        if let Some(count @ 2..) = count {
            violation.message =
                error_text!("input-repeated", violation = violation.message, count = count);
        }
        count.is_some()
    });
    (value, violations)
}

/// Reads the data of one input, from its first token to its last.
fn read_data(problem: &Problem, scan: &mut Scanner<'_>) -> Result<Box<dyn Scenario>, InputError> {
    let Some(rules) = problem.rules() else {
        return Err(scan.error_here(error_args!("input-unknown-game", problem = problem.id)));
    };
    rules.read(scan)
}

fn with_scanner<T>(
    source: impl Read,
    read: impl FnOnce(&mut Scanner<'_>) -> Result<T, InputError>,
) -> Result<T, InputError> {
    let mut source = decoded(source);
    let mut scan = Scanner::forgiving(&mut source);
    let result = read(&mut scan);
    scan.buffer.failure().map_or(result, Err)
}

/// Skips the text before the first input.
fn find_start(scan: &mut Scanner<'_>, problem: Option<&Problem>) -> Result<Word, InputError> {
    scan.refuse_unreadable()?;
    let text = scan.buffer.sample();
    let candidates = start::candidates(text);
    let is_whole = |word: &&Word| candidates.len() == 1 || start::is_whole(text, **word, problem);
    let Some(&start) = candidates.iter().find(is_whole).or(candidates.first()) else {
        let help = ErrorText("input-start-help");
        return Err(scan.error_here(ErrorText("input-only-text")).with_help(help));
    };
    scan.buffer.skip(start.start);
    if start.kind == TokenKind::Number && !start.starts_line && !start.after_colon {
        scan.note(ErrorText("input-number-is-data"));
    } else if start.start > candidates[0].start {
        scan.note(ErrorText("input-number-is-title"));
    }
    Ok(start)
}

/// Reads the input at `start`, where the scanner is, and the text after it up to the next input.
fn read_from(
    scan: &mut Scanner<'_>,
    start: Word,
    named: Option<&'static Problem>,
) -> Result<(Reading, Option<Word>), InputError> {
    let position = scan.buffer.position();
    scan.mark = start.mark;
    let sample = scan.buffer.sample().to_vec();
    let likeliest = || recognise::likeliest(&sample, Word { start: 0, ..start });
    let problem = match named.map_or_else(likeliest, |named| vec![named])[..] {
        [problem] => problem,
        ref several => return Err(recognise::undecided(scan, several)),
    };
    let result = read_data(problem, scan)
        .and_then(|scenario| Ok((expected::read(scan, problem, &*scenario)?, scenario)));
    let (warnings, notes) = scan.take_diagnostics();
    let (next, scenario) = result.map_err(|error| {
        let mut error = notes.iter().fold(error, |error, note| error.with_note(note.to_string()));
        if start.start > 0 {
            error = error.with_note(error_text!("input-title-skipped", position = position));
        }
        error.with_note(match likeliest()[..] {
            [other] if !other.is_same_game(problem) && scan.fit.lines == 0 => {
                error_text!("input-looks-like", problem = other.id)
            }
            _ => error_text!("input-read-as", problem = problem.id),
        })
    })?;
    Ok((Reading { problem, position, scenario, warnings, notes }, next))
}
