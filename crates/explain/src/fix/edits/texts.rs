//! Makes the strings that a program prints more like the right answers.

use std::collections::BTreeSet;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Proposals;
use crate::fix::edit::{Change, Kind};

/// Short answers show a wrong word as well as long ones do.
const MOST_ANSWERS: usize = 12;
const MOST_BYTES: usize = 400;
/// What ends a conversion such as `%.2lf`.
const CONVERSIONS: &str = "cdfgisu%";

/// Bytes of an output, and what the right answer has in their place.
type Hunk = (Range<usize>, String);

impl Proposals<'_> {
    pub(super) fn texts(&mut self, wrong: &[[&str; 2]]) {
        let code = self.code;
        let short = wrong.iter().filter(|texts| texts.iter().all(|text| text.len() <= MOST_BYTES));
        let wrong = Vec::from_iter(short.take(MOST_ANSWERS).map(|texts| texts.map(str::trim_end)));
        let compared =
            Vec::from_iter(wrong.iter().map(|[answer, output]| (*output, hunks(output, answer))));
        let mut together = Vec::new();
        for at in code.in_statements().filter(|_| !wrong.is_empty()) {
            let quote =
                code.at(at).chars().next().filter(|&c| c == '"' || c == '\'' && code.is_a_script());
            let body = quote.and_then(|quote| code.at(at)[1..].strip_suffix(quote));
            let Some((quote, body)) = quote.zip(body).filter(|_| code.before(at) != "include")
            else {
                continue;
            };
            let mended = compared
                .iter()
                .fold(body.to_owned(), |body, (output, hunks)| mend(&body, output, hunks));
            let singly = compared.iter().map(|(output, hunks)| mend(body, output, hunks));
            let literal = |body: &str| format!("{quote}{body}{quote}");
            together.push(Change::Replace(at..at + 1, literal(&mended)));
            for new in BTreeSet::from_iter(singly.chain(guesses(body, &wrong))) {
                self.replace(Kind::Text, 1, at..at + 1, literal(&new));
            }
        }
        self.add(Kind::Text, 0, together);
    }
}

/// Another line of an answer, a separator, or as many decimals as the answer has.
fn guesses(body: &str, wrong: &[[&str; 2]]) -> Vec<String> {
    let words = body.trim_end_matches("\\n");
    let mut guesses = vec![format!("{body} "), format!("{body}\\n"), words.trim_end().to_owned()];
    let lines = wrong.iter().flat_map(|[answer, _]| answer.lines());
    if pieces(body).len() == 1 && words.contains(char::is_alphabetic) {
        guesses.extend(
            lines.clone().filter(|line| is_fixed(line)).map(|line| body.replacen(words, line, 1)),
        );
    }
    let decimals = lines.filter_map(|line| {
        Some(line.split_once('.')?.1.bytes().take_while(u8::is_ascii_digit).count())
    });
    for count in decimals.filter(|&count| count > 0) {
        let precise = |text: String, conversion| {
            text.replace(&format!("%{conversion}"), &format!("%.{count}{conversion}"))
        };
        guesses.push(["f", "lf"].into_iter().fold(body.to_owned(), precise));
    }
    guesses
}

/// Whether a text could stand in a string as it is, and holds no number that was to be computed.
fn is_fixed(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_digit() || r#""'\%{}"#.contains(c))
}

/// The bytes of a string's body that are printed as they stand: those between its conversions.
fn pieces(body: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(at) = body[start..].find('%').map(|at| start + at) {
        pieces.push(start..at);
        start =
            body[at + 1..].find(|c| CONVERSIONS.contains(c)).map_or(body.len(), |end| at + end + 2);
    }
    pieces.push(start..body.len());
    pieces
}

/// `body`, with each hunk applied that lies within what one of its pieces printed.
fn mend(body: &str, output: &str, hunks: &[Hunk]) -> String {
    let (mut mended, pieces) = (body.to_owned(), pieces(body));
    let printed =
        Vec::from_iter(pieces.iter().map(|piece| body[piece.clone()].replace("\\n", "\n")));
    // The pieces come in order, so a short one is not found before its place.
    let mut done = 0;
    let places = printed.iter().map(|text| {
        // The output's last line end has been trimmed.
        let last =
            output.strip_suffix(text.trim_end()).map(str::len).filter(|&start| start >= done);
        let start = output[done..].find(text).map(|at| done + at).or(last)?;
        done = output.len().min(start + text.len());
        Some(start..done)
    });
    let Some(places) = places.collect::<Option<Vec<_>>>() else { return mended };
    for ((piece, mut text), place) in pieces.into_iter().zip(printed).zip(places).rev() {
        let is_within = |(bytes, _): &&Hunk| {
            !place.is_empty() && place.start <= bytes.start && bytes.end <= place.end
        };
        for (bytes, new) in hunks.iter().filter(is_within).rev() {
            text.replace_range(bytes.start - place.start..bytes.end - place.start, new);
        }
        mended.replace_range(piece, &text.replace('\n', "\\n"));
    }
    mended
}

/// The differences in words and punctuation, in order.
fn hunks(output: &str, answer: &str) -> Vec<Hunk> {
    let [old, new] = [output, answer].map(words);
    let offset = |index: usize| old[..index].iter().map(|word| word.len()).sum::<usize>();
    let changes =
        capture_diff_slices(Algorithm::Myers, &old, &new).into_iter().map(|op| op.as_tag_tuple());
    let changes = changes.filter(|(tag, ..)| *tag != DiffTag::Equal);
    let hunks =
        changes.map(|(_, from, to)| (offset(from.start)..offset(from.end), new[to].concat()));
    hunks.filter(|(_, text)| is_fixed(text)).collect()
}

/// Each run of letters and digits, and each other character.
fn words(text: &str) -> Vec<&str> {
    let mut starts = Vec::new();
    let mut was_in_a_word = false;
    for (at, character) in text.char_indices() {
        starts.extend((!was_in_a_word || !character.is_alphanumeric()).then_some(at));
        was_in_a_word = character.is_alphanumeric();
    }
    starts.push(text.len());
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_string_takes_the_answers_words_and_never_its_numbers() {
        for (body, output, answer, mended) in [
            (
                "It is on the line\\n",
                "It is on the line",
                "It is on a line.",
                "It is on a line.\\n",
            ),
            ("(%d,%d),(%.1f)", "(1,2),(3.0)", "(1,2), (3.0)", "(%d,%d), (%.1f)"),
            ("합계:%d", "합계:3", "합: 3", "합: %d"),
            ("Sum %d", "Sum 3", "Sum 4", "Sum %d"),
            ("other", "Sum 3", "Total 3", "other"),
            ("a\\n", "a합", "b합", "a\\n"),
        ] {
            assert_eq!(mend(body, output, &hunks(output, answer)), mended);
        }
    }
}
