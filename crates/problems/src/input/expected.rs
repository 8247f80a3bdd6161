//! The text after an input: an expected answer, prose, or another input. Other data is an error.

use gridtick_messages::error_text;

use super::CharKind::{self, Ascii, Invisible};
use super::TokenKind::{Array, Cells, Letter, Number, Text, Zero};
use super::buffer::SAMPLE;
use super::diagnostic::shortened;
use super::{InputError, Scanner, Word, start};
use crate::{Problem, Scenario};

/// A judge's failure panel shows the program's `Output`, and then one of these.
const EXPECTED_LABELS: [&str; 6] = ["expect", "기댓값", "기대", "정답", "预期", "期望"];

/// Reads from the end of an input up to the next one, and gives its first word if there is one.
pub(super) fn read(
    scan: &mut Scanner<'_>,
    problem: &Problem,
    scenario: &dyn Scenario,
) -> Result<Option<Word>, InputError> {
    let line_ends = scan.skip_past_last_line();
    let (origin, text) = (scan.buffer.offset(), &scan.buffer.sample().to_vec());
    let mut next = Word::first(text, line_ends > 0);
    let ours = if next.is_some() { start_of_answer(scenario) } else { Vec::new() };
    let is_input = |word: &Word| start::is_whole(text, *word, Some(problem));
    let (mut label, mut answer_note, mut ignored) = (None::<Word>, None, None);
    while let Some(word) = next.filter(|word| is_prose(text, *word, label) || !is_input(word)) {
        if is_prose(text, word, label) {
            label = label
                .filter(|_| !word.starts_line || word.kind != Text)
                .or((word.kind == Text).then_some(word));
            next = word.next(text);
            continue;
        }
        let continues = |word: &Word| word.is_data() && !(word.starts_line && is_input(word));
        let last = word.following(text).take_while(continues).last().unwrap_or(word);
        let theirs = &text[word.start..last.end];
        let difference = difference(theirs, &ours, last.end == SAMPLE || ours.len() == SAMPLE);
        // Rows directly under a grid are more rows of it, unless they are exactly its answer.
        let is_bare = line_ends < 2 && text[..word.start].iter().all(|byte| b" >#/".contains(byte));
        let is_answer = is_answer(word, theirs, &ours, label.is_some())
            && !(is_bare && word.kind == Cells && difference.is_some());
        if is_answer
            && (answer_note.is_none()
                || label.is_some_and(|word| says_expected(&text[word.start..word.end])))
        {
            let agrees = is_bare.then(|| (0, error_text!("input-is-answer")));
            answer_note =
                Some(difference.or(agrees).map(|(offset, note)| (word.start + offset, note)));
        } else if answer_note.is_none() {
            scan.buffer.skip(word.start);
            return Err(scan.leftover());
        } else if !is_answer {
            ignored = ignored.or(Some(label.unwrap_or(word)));
        }
        (label, next) = (None, last.next(text));
    }
    let ignored = ignored.or(label.filter(|_| answer_note.is_none() && next.is_none()));
    let mut notes = Vec::from_iter(answer_note.flatten());
    notes.extend(ignored.map(|word| (word.start, error_text!("input-rest-ignored"))));
    if next.is_none() && text.len() == SAMPLE {
        notes.push((SAMPLE, error_text!("input-long-rest")));
    }
    notes.sort();
    for (offset, note) in notes {
        scan.buffer.skip_to(origin + offset as u64);
        scan.note(note);
    }
    scan.buffer.skip_to(origin + next.map_or(0, |word| word.start as u64));
    Ok(next)
}

/// Prose includes the numbers and letters within a sentence or a label: `3 apples`, `Output 1`.
fn is_prose(text: &[u8], word: Word, label: Option<Word>) -> bool {
    let is_in_prose = |next: Word| {
        let ends_label = label.is_some() && !word.starts_line && matches!(word.kind, Number | Zero);
        next.kind == Text && !next.starts_line
            || ends_label && (next.after_colon || next.is_data() && next.kind != Letter)
    };
    !word.is_data()
        || word.kind != Array && !word.after_colon && word.next(text).is_some_and(is_in_prose)
}

/// Whether `theirs` is one number, or several as ours is, a grid or a flat list. Without a label it must
/// be shaped like ours.
fn is_answer(first: Word, theirs: &[u8], ours: &[u8], is_labelled: bool) -> bool {
    let shape = |text: &[u8]| {
        (
            values(text).count(),
            text.trim_ascii().iter().all(u8::is_ascii_digit),
            text.contains(&b'['),
        )
    };
    let is_flat = !theirs.iter().skip(2).any(|byte| b"[\"".contains(byte));
    let fits =
        matches!((first.kind, shape(theirs).0), (Cells | Zero, _) | (Number, 1) | (Array, 1..));
    let are_numbers = first.kind == Number && shape(ours).0 > 1 && ours[0].is_ascii_digit();
    (fits || are_numbers) && is_flat && (is_labelled || shape(ours) == shape(theirs))
}

fn says_expected(label: &[u8]) -> bool {
    let label = String::from_utf8_lossy(label).to_lowercase();
    EXPECTED_LABELS.iter().any(|known| label.starts_with(known))
}

fn start_of_answer(scenario: &dyn Scenario) -> Vec<u8> {
    let mut start = std::io::Cursor::new(vec![0; SAMPLE].into_boxed_slice());
    // The only possible error is the full buffer, which ends a long answer early.
    let _ = scenario.write_answer(&mut start);
    start.get_ref()[..start.position() as usize].to_vec()
}

/// Where and how `theirs` first differs from `ours`. If one `is_cut`, its last value is left out.
fn difference(theirs: &[u8], ours: &[u8], is_cut: bool) -> Option<(usize, String)> {
    let (theirs, ours): (Vec<_>, Vec<_>) = (values(theirs).collect(), values(ours).collect());
    let agree = |a: &[u8], b: &[u8]| a.eq_ignore_ascii_case(b) || (a, b) == (b"None", b"null");
    let index = theirs.iter().zip(&ours).take_while(|(their, our)| agree(their.1, our.1)).count();
    let (offset, how) = match (theirs.get(index), ours.get(index)) {
        _ if is_cut && index + 1 >= theirs.len().min(ours.len()) => return None,
        (Some(&(offset, their)), Some(&(_, our))) => {
            let same = their.iter().zip(our).take_while(|(a, b)| a == b && !a.is_ascii_digit());
            (
                offset + same.count(),
                error_text!("input-answer-has", theirs = shortened(their), ours = shortened(our)),
            )
        }
        (Some(&(offset, their)), None) => {
            (offset, error_text!("input-answer-goes-on", theirs = shortened(their)))
        }
        (None, our) => {
            let (offset, last) = theirs.last()?;
            (offset + last.len(), error_text!("input-answer-ends", ours = shortened(our?.1)))
        }
    };
    Some((offset, error_text!("input-answer-differs", how = how)))
}

/// The values of an output, without the spaces, commas, brackets and marks between them.
fn values(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let separates = |kind: CharKind| {
        kind.ends_a_token() || matches!(kind, Invisible | Ascii(b'>' | b'#' | b'/' | b'*'))
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + CharKind::prefix_until(&text[end..], |kind| !separates(kind));
        end = start + CharKind::prefix_until(&text[start..], separates);
        (end > start).then(|| (start, &text[start..end]))
    })
}
