//! What follows the data: nothing, a closing fence, or an expected output.

use std::io::Cursor;

use super::buffer::SAMPLE;
use super::diagnostic::shortened;
use super::title::WordKind;
use super::{CharKind, Diagnostic, Gap, InputError, Scanner, title};
use crate::Scenario;

/// For a strict reading: at most one LF is left.
pub(super) fn require_end(scan: &mut Scanner<'_>) -> Result<(), InputError> {
    scan.gap(Gap::Line);
    match scan.buffer.peek() {
        CharKind::End => Ok(()),
        _ => Err(leftover(scan)),
    }
}

/// Refuses leftover data, and compares a labelled output with the scenario's answer.
pub(super) fn read(
    scan: &mut Scanner<'_>,
    scenario: &dyn Scenario,
) -> Result<Option<Diagnostic>, InputError> {
    skip_closers(scan);
    if scan.buffer.peek() == CharKind::End {
        return Ok(None);
    }
    let section = scan.buffer.sample().to_vec();
    let starts = title::starts(&section);
    let first_data = starts.iter().map(|start| start.offset).min().unwrap_or(section.len());
    let has_words = CharKind::all(&section[..first_data]).any(|(_, kind)| match kind {
        CharKind::Ascii(byte) => byte.is_ascii_alphabetic(),
        other => other == CharKind::Foreign,
    });
    if !title::starts_a_label(&section) || !has_words && !starts.is_empty() {
        scan.buffer.skip(if title::starts_a_label(&section) { first_data } else { 0 });
        return Err(leftover(scan));
    }
    let Some(likeliest) = starts.first() else {
        let message = "the text from here on is not part of the input, and is ignored";
        return Ok(has_words
            .then(|| Diagnostic { position: scan.buffer.position(), message: message.into() }));
    };
    let ours = start_of_answer(scenario);
    let whole = section.len() < SAMPLE && ours.len() < SAMPLE;
    let differences: Option<Vec<_>> =
        starts.iter().map(|start| difference(&section[start.offset..], &ours, whole)).collect();
    let Some((offset, message)) = differences.and_then(|all| all.into_iter().next()) else {
        return Ok(None);
    };
    if is_no_output(&section[likeliest.offset..], &ours) {
        scan.buffer.skip(likeliest.offset);
        return Err(leftover(scan).with_help("this is more data, not an output: give one input"));
    }
    scan.buffer.skip(likeliest.offset + offset);
    let message = format!("the output given here differs from gridtick's answer: {message}");
    Ok(Some(Diagnostic { position: scan.buffer.position(), message }))
}

/// Skips blanks, and the quote or backticks that the input was wrapped in.
fn skip_closers(scan: &mut Scanner<'_>) {
    loop {
        scan.gap(Gap::Line);
        match scan.buffer.ahead() {
            [b'`' | b'"' | b'\'' | b';', ..] => scan.buffer.pass(1),
            [b',', rest @ ..] if CharKind::blank_prefix(rest) == rest.len() => scan.buffer.pass(1),
            _ => return,
        }
    }
}

fn leftover(scan: &mut Scanner<'_>) -> InputError {
    scan.start_token();
    scan.expected("the end of the input").with_help(
        "this is leftover data: check the counts, or put `Output:` before an expected answer",
    )
}

/// Whether `theirs` is shaped so unlike the answer that it must be data: a second input, or the
/// rest of this one.
fn is_no_output(theirs: &[u8], ours: &[u8]) -> bool {
    let kinds = |text| values(text).take(2).map(|(_, value)| title::kind_of(value));
    let is_list = |text: &[u8]| text.starts_with(b"[") || text.starts_with(b"\\[");
    if is_list(theirs) {
        // A list of scores has none of an input's quotes or inner lists.
        let inside = CharKind::all(theirs).skip(2).map(|(_, kind)| kind);
        let mut inside = inside.take_while(|&kind| kind != CharKind::Ascii(b']'));
        return is_list(ours)
            && inside.any(|g| matches!(g, CharKind::Quote | CharKind::Ascii(b'[')));
    }
    let two_values = matches!(
        kinds(theirs).collect::<Vec<_>>()[..],
        [WordKind::Number, WordKind::Number | WordKind::Letter]
    );
    two_values && !is_list(ours) && !theirs.starts_with(b"0")
}

fn start_of_answer(scenario: &dyn Scenario) -> Vec<u8> {
    let mut start = Cursor::new(vec![0; SAMPLE].into_boxed_slice());
    // The only possible error is the full buffer, which ends a long answer early.
    let _ = scenario.write_answer(&mut start);
    start.get_ref()[..start.position() as usize].to_vec()
}

/// Where and how `theirs` first differs from `ours`. Unless both are `whole`, the last value of the
/// shorter may be cut and is left out.
fn difference(theirs: &[u8], ours: &[u8], whole: bool) -> Option<(usize, String)> {
    let (theirs, ours): (Vec<_>, Vec<_>) = (values(theirs).collect(), values(ours).collect());
    let compared = if whole { ours.len() } else { ours.len().min(theirs.len()).saturating_sub(1) };
    for (index, &(_, our)) in ours[..compared].iter().enumerate() {
        let Some(&(offset, their)) = theirs.get(index) else {
            let offset = theirs.last().map_or(0, |&(offset, value)| offset + value.len());
            return Some((offset, format!("it ends before `{}`", shortened(our))));
        };
        if !their.eq_ignore_ascii_case(our) && (their, our) != (b"None", b"null") {
            let same = their.iter().zip(our).take_while(|(a, b)| a == b && !a.is_ascii_digit());
            let (their, our) = (shortened(their), shortened(our));
            return Some((offset + same.count(), format!("it has `{their}`, not `{our}`")));
        }
    }
    let &(offset, extra) = theirs.get(compared).filter(|_| whole)?;
    let is_data = matches!(title::kind_of(extra), WordKind::Number | WordKind::Cells);
    is_data.then(|| (offset, format!("it goes on with `{}`", shortened(extra))))
}

/// The values of an output, without the spaces, commas and brackets between them.
fn values(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let parts = |kind: CharKind| kind.ends_a_token() || kind == CharKind::Invisible;
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + CharKind::prefix_until(&text[end..], |kind| !parts(kind));
        end = start + CharKind::prefix_until(&text[start..], parts);
        (end > start).then(|| (start, &text[start..end]))
    })
}
