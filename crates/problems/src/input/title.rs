//! Tells titles, labels and code fences from data, by shape alone and so in any language.

use super::CharKind;

/// A position where the data may start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub(super) offset: usize,
    /// What to tell the person if the data does start here, where that is not the plain reading.
    pub(super) doubt: Option<&'static str>,
}

const NUMBER_IS_DATA: &str = "this number is read as data, not as part of the title before it";
const NUMBER_IS_TITLE: &str =
    "the data is read from here; the number before it counts as a title's";

/// The positions where the data in `text` may start, the likeliest first.
pub(super) fn starts(text: &[u8]) -> Vec<Start> {
    let (mut likely, mut unlikely) = (Vec::new(), None);
    let mut line_start = 0;
    loop {
        line_start += CharKind::blank_prefix(&text[line_start..]);
        let line = first_line(&text[line_start..]);
        let doubt = (!likely.is_empty()).then_some(NUMBER_IS_TITLE);
        let at = |offset, doubt| Start { offset: line_start + offset, doubt };
        match classify(line) {
            _ if line.is_empty() => break,
            Line::Title => {}
            Line::Data(offset) => {
                likely.push(at(offset, doubt));
                break;
            }
            Line::Labelled { first, second: None, colon: false } => {
                unlikely = Some(at(first, Some(NUMBER_IS_DATA)));
            }
            Line::Labelled { first, second, colon } => {
                // Only the latest label can be the one before the data.
                likely = vec![at(first, doubt)];
                if let Some(second) = second {
                    unlikely = (!colon).then(|| at(second, Some(NUMBER_IS_TITLE)));
                    if colon || pieces(&line[second..]).nth(1).is_some() {
                        break;
                    }
                }
            }
        }
        line_start += line.len();
    }
    likely.extend(unlikely);
    likely
}

/// Whether `text` starts with a title or label, and not with data that may be damaged.
pub(crate) fn starts_a_label(text: &[u8]) -> bool {
    let line = first_line(text);
    let first = pieces(line).find(|piece| piece.kind != WordKind::Ornament);
    let starts_with_word = first.is_none_or(|piece| {
        let text = &line[piece.offset..];
        piece.kind == WordKind::Word && !text[0].is_ascii_digit() && !text.starts_with(b",")
    });
    starts_with_word && !matches!(classify(line), Line::Data(0))
}

fn first_line(text: &[u8]) -> &[u8] {
    &text[..CharKind::prefix_until(text, |kind| kind == CharKind::LineEnd)]
}

enum Line {
    Title,
    /// Data from this offset on.
    Data(usize),
    /// A label, then tokens that may be data.
    Labelled {
        first: usize,
        second: Option<usize>,
        colon: bool,
    },
}

fn classify(line: &[u8]) -> Line {
    // In Shift JIS, GBK and Big5 a `[` that ends a line may be the second byte of a letter.
    let ends_a_letter = |at: usize| at + 1 == line.len() && str::from_utf8(line).is_err();
    let array = (0..line.len()).find(|&at| opens_an_array(&line[at..]) && !ends_a_letter(at));
    let label = &line[..array.unwrap_or(line.len())];
    if is_broken_array(label) {
        return Line::Data(0);
    }
    let pieces: Vec<_> = pieces(label).take(64).collect();
    let run_len = |from: usize| {
        // The `x` of "Board 6 x 6" is a word.
        let is_data = |piece: &&Piece| match piece.kind {
            WordKind::Letter => from == 0 || label[piece.offset] != b'x',
            kind => matches!(kind, WordKind::Number | WordKind::Cells),
        };
        pieces[from..].iter().take_while(is_data).count()
    };
    // Titles hold a number or two, but three in a row are data.
    let data = (0..pieces.len()).find(|&index| {
        let (len, closers) = (run_len(index), |piece: &Piece| piece.kind == WordKind::Ornament);
        let ends_line =
            pieces[index + len..].iter().all(closers) && (array.is_none() || index == 0);
        matches!(pieces[index].kind, WordKind::Number | WordKind::Cells) && (len >= 3 || ends_line)
    });
    match (data, array) {
        (Some(0), _) => Line::Data(pieces[0].offset),
        (Some(index), _) => Line::Labelled {
            first: pieces[index].offset,
            second: (run_len(index) > 1).then(|| pieces[index + 1].offset),
            colon: pieces[index].after_colon,
        },
        (None, Some(offset)) => Line::Data(offset),
        (None, None) => Line::Title,
    }
}

/// `["a"`, `[[`, `[1,` and `[null,` open arrays; `[Input]` and `[1]` do not.
fn opens_an_array(text: &[u8]) -> bool {
    let Some(inside) = text.strip_prefix(b"[").or_else(|| text.strip_prefix(b"\\[")) else {
        return false;
    };
    let inside = &inside[CharKind::blank_prefix(inside)..];
    let word = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    match CharKind::first(&inside[word..]).0 {
        CharKind::End | CharKind::Quote | CharKind::Ascii(b'[' | b'\\') => word == 0,
        next => next == CharKind::Ascii(b','),
    }
}

/// Whether `label` is what is left of an array that lost its opening bracket.
fn is_broken_array(label: &[u8]) -> bool {
    let visible = CharKind::all(label).map(|(_, kind)| kind).filter(|kind| !kind.is_blank());
    let kinds: Vec<_> = visible.filter(|&kind| kind != CharKind::Ascii(b'\\')).take(256).collect();
    let count = |byte| kinds.iter().filter(|&&kind| kind == CharKind::Ascii(byte)).count();
    let quoted_list =
        kinds.windows(3).any(|w| w == [CharKind::Quote, CharKind::Ascii(b','), CharKind::Quote]);
    quoted_list || count(b']') > count(b'[') && !kinds.contains(&CharKind::Foreign)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WordKind {
    /// A number, whole or damaged.
    Number,
    /// A row of cells, whole or damaged.
    Cells,
    /// One letter, as in a turn.
    Letter,
    /// A word, or a tag such as `#1` or `Q2`.
    Word,
    /// Neither letters nor digits.
    Ornament,
}

struct Piece {
    offset: usize,
    kind: WordKind,
    after_colon: bool,
}

/// Cuts `line` at spaces, colons, quotes and backticks, and where a foreign word runs into digits.
fn pieces(line: &[u8]) -> impl Iterator<Item = Piece> {
    let is_colon = |kind| matches!(kind, CharKind::Ascii(b':' | b'='));
    let parts = move |kind| {
        is_colon(kind) || matches!(kind, CharKind::Space | CharKind::Quote | CharKind::Ascii(b'`'))
    };
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = &line[offset..];
        let gap = CharKind::prefix_until(rest, |kind| !parts(kind) && kind != CharKind::Invisible);
        let text = &rest[gap..][..CharKind::prefix_until(&rest[gap..], parts)];
        let word = text.len() - text.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let foreign = CharKind::all(text).any(|(_, kind)| kind == CharKind::Foreign);
        let text = if foreign { &text[..word] } else { text };
        let after_colon = CharKind::all(&rest[..gap]).any(|(_, kind)| is_colon(kind));
        let piece = Piece { offset: offset + gap, kind: kind_of(text), after_colon };
        offset += gap + text.len();
        (!text.is_empty()).then_some(piece)
    })
}

pub(super) fn kind_of(text: &[u8]) -> WordKind {
    let kinds = CharKind::all(text).map(|(_, kind)| kind).filter(|&g| g != CharKind::Invisible);
    let ascii: Vec<u8> = kinds
        .take(64)
        .map(|kind| match kind {
            CharKind::Ascii(byte) => byte,
            CharKind::Foreign => 0xFF,
            _ => b'?',
        })
        .collect();
    let wordy = ascii.contains(&0xFF)
        || ascii.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let numbering = |rest: &[u8]| rest.iter().all(u8::is_ascii_digit);
    match &ascii[..] {
        _ if looks_like_cells(&ascii) => WordKind::Cells,
        _ if wordy => WordKind::Word,
        [b'1'..=b'9', rest @ .., b'.' | b')'] if numbering(rest) => WordKind::Word,
        _ if is_date(&ascii) => WordKind::Word,
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => WordKind::Number,
        [letter] if letter.is_ascii_alphabetic() => WordKind::Letter,
        _ if ascii.iter().any(u8::is_ascii_alphanumeric) => WordKind::Word,
        _ => WordKind::Ornament,
    }
}

fn is_date(text: &[u8]) -> bool {
    let parts: Vec<_> = text.split(|byte| b"-/.".contains(byte)).collect();
    parts.len() == 3
        && parts.iter().all(|part| !part.is_empty() && part.iter().all(u8::is_ascii_digit))
}

/// Whether `text` is a row of a grid, perhaps with a few wrong characters.
fn looks_like_cells(text: &[u8]) -> bool {
    let count = |set: &[u8]| text.iter().filter(|byte| set.contains(byte)).count();
    let (cells, zeros) = (count(b".Oo"), count(b"0"));
    let lower_case_word = text.iter().any(|&byte| byte.is_ascii_lowercase() && byte != b'o');
    let starts_as_number = text.first().is_some_and(|byte| (b'1'..=b'9').contains(byte));
    let mostly_cells = 2 * (cells + zeros) > text.len() || text.starts_with(b".");
    let capitalised = matches!(text, [b'A'..=b'N' | b'P'..=b'Z', b'a'..=b'z', ..]);
    let word = capitalised || lower_case_word && text[0].is_ascii_alphabetic() && count(b".") < 2;
    cells > 0 && mostly_cells && !starts_as_number && !word
}
