//! Splits pasted text into words, and tells data from prose by shape alone, in any language.

use super::CharKind::{self, Ascii, End, Invisible, LineEnd, NonAsciiLetter, Quote, Space};

/// What a word looks like. Data counts even when it is damaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TokenKind {
    /// A number other than 0.
    Number,
    /// Zeros alone, which may be a number or a row of bombs.
    Zero,
    /// A row of a grid.
    Cells,
    /// The start of an array, or the end of a damaged one.
    Array,
    /// One letter, as in a turn.
    Letter,
    /// A word of prose, or a tag such as `Q2`.
    Text,
    /// Neither letters nor digits.
    #[default]
    Punctuation,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) kind: TokenKind,
    pub(super) starts_line: bool,
    pub(super) after_colon: bool,
    /// The `>`, `#`, `/` or `*` that its line starts with.
    pub(super) mark: Option<u8>,
}

impl Word {
    /// The first word of `text`. Blanks, quotes, colons and the marks that start a line are skipped.
    pub(super) fn first(text: &[u8], starts_line: bool) -> Option<Self> {
        Self { starts_line, ..Self::default() }.complete(text)
    }

    pub(super) fn next(self, text: &[u8]) -> Option<Self> {
        Self { start: self.end, mark: self.mark, ..Self::default() }.complete(text)
    }

    pub(super) fn following(self, text: &[u8]) -> impl Iterator<Item = Self> {
        std::iter::successors(self.next(text), |word| word.next(text))
    }

    pub(super) fn is_data(&self) -> bool {
        !matches!(self.kind, TokenKind::Text | TokenKind::Punctuation)
    }

    fn complete(mut self, text: &[u8]) -> Option<Self> {
        loop {
            let (kind, len) = CharKind::first(&text[self.start..]);
            match kind {
                End => return None,
                LineEnd => (self.starts_line, self.mark) = (true, None),
                Ascii(mark @ (b'>' | b'#' | b'/' | b'*')) if self.starts_line => {
                    self.mark = self.mark.or(Some(mark))
                }
                Ascii(b':' | b'=') => self.after_colon = true,
                _ if separates(kind) || kind == Invisible => {}
                _ => break,
            }
            self.start += len;
        }
        let (before, rest) = text.split_at(self.start);
        self.end = self.start + word_len(rest);
        let is_array = opens_an_array(rest) || rest[0] == b']' && !before.ends_with(b" ");
        self.kind = if is_array { TokenKind::Array } else { kind_of(&text[self.start..self.end]) };
        Some(self)
    }
}

/// Whether data starts at the first byte of `text`. The `r` of `r = 2` is a name, not data.
pub(crate) fn starts_with_data(text: &[u8]) -> bool {
    let Some(word) = Word::first(text, false).filter(|word| word.start == 0) else { return false };
    let is_name = || word.next(text).is_some_and(|next| next.after_colon);
    word.is_data() && !(word.kind == TokenKind::Letter && is_name())
}

fn separates(kind: CharKind) -> bool {
    matches!(kind, LineEnd | Space | Quote | Ascii(b':' | b'=' | b'>' | b'*' | b'`'))
}

/// In a script without spaces, a word also ends where a number or an array starts.
fn word_len(text: &[u8]) -> usize {
    let mut is_ascii = true;
    let end = CharKind::all(text).find(|&(offset, kind)| {
        is_ascii &= kind != NonAsciiLetter;
        separates(kind)
            || !is_ascii && matches!(text[offset..], [b'0'..=b'9', ..] | [b'[', b'[' | b'"', ..])
    });
    end.map_or(text.len(), |(offset, _)| offset)
}

/// `["a"`, `[[`, `[1,` and `[null,` open arrays; `[Input]` and `[1]` do not.
fn opens_an_array(text: &[u8]) -> bool {
    let ([b'[', inside @ ..] | [b'\\' | b',', b'[', inside @ ..]) = text else { return false };
    let inside = &inside[CharKind::blank_prefix(inside)..];
    let name = inside.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let after = CharKind::first(&inside[name..]).0;
    after == Ascii(b',') || name == 0 && matches!(after, End | Quote | Ascii(b'[' | b'\\'))
}

fn kind_of(word: &[u8]) -> TokenKind {
    let kinds = CharKind::all(word).map(|(_, kind)| kind).filter(|&kind| kind != Invisible);
    let ascii = |kind| if let Ascii(byte) = kind { byte } else { b'?' };
    let text: Vec<u8> = kinds.clone().take(64).map(ascii).collect();
    let count = |set: &[u8]| text.iter().filter(|byte| set.contains(byte)).count();
    let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let is_prose = letters > 1 || kinds.take(64).any(|kind| kind == NonAsciiLetter);
    let is_date_or_list_number = count(b"-/.") > 1 || matches!(text.last(), Some(b'.' | b')'));
    let mostly_cells = count(b".Oo") > 0 && 2 * count(b".Oo0") > text.len();
    let is_a_row = || {
        let mut alphabets =
            crate::all().flat_map(|problem| &problem.format).flat_map(|format| format.alphabets());
        text.len() > 3 && alphabets.any(|letters| count(letters.as_bytes()) == text.len())
    };
    match text[..] {
        _ if count(b"0") == text.len() => TokenKind::Zero,
        [b'.', ..] => TokenKind::Cells,
        [b'A'..=b'Z', ..] if is_a_row() => TokenKind::Cells,
        // `No.` and `Too` are words.
        [b'A'..=b'z', b'a'..=b'z', ..] if count(b".Oo0") < text.len() => TokenKind::Text,
        [first, ..] if mostly_cells && !matches!(first, b'1'..=b'9') => TokenKind::Cells,
        _ if is_prose || is_date_or_list_number && text[0].is_ascii_digit() => TokenKind::Text,
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => TokenKind::Number,
        [_] if letters == 1 => TokenKind::Letter,
        _ if text.iter().any(u8::is_ascii_alphanumeric) => TokenKind::Text,
        _ => TokenKind::Punctuation,
    }
}
