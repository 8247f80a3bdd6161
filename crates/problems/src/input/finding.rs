//! What is said about an input, and where.

use std::borrow::Cow;
use std::{fmt, io};

use unicode_width::UnicodeWidthStr;

use super::{Glyph, printable};

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// A warning, a note or a violation. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Where it applies.
    pub place: Place,
    /// What it says, with nothing in it that could steer a terminal.
    pub message: Cow<'static, str>,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

/// Why an input cannot be read. It displays as `line:column: message`, then the place quoted above a
/// caret, then any help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    remark: Diagnostic,
    excerpt: Option<Excerpt>,
    help: Option<String>,
    notes: Vec<String>,
}

impl InputError {
    pub(super) fn new(place: Place, message: String, excerpt: Option<Excerpt>) -> Self {
        let remark = Diagnostic { place, message: message.into() };
        Self(Box::new(Details { remark, excerpt, help: None, notes: Vec::new() }))
    }

    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::new(Place::START, format!("cannot read the input: {error}"), None)
    }

    /// Sets the likely fix.
    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    pub(super) fn with_note(mut self, note: String) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Where the fault is.
    pub fn place(&self) -> Place {
        self.0.remark.place
    }

    pub(super) fn into_remark(self) -> Diagnostic {
        self.0.remark
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { remark, excerpt, help, notes } = &*self.0;
        write!(f, "{remark}")?;
        if let Some(Excerpt { before, token, after }) = excerpt {
            let line = remark.place.line.to_string();
            let (margin, indent) = (" ".repeat(line.len()), " ".repeat(before.width()));
            let quoted = format!("{line} | {before}{token}{after}");
            let carets = "^".repeat(token.width().max(1));
            write!(f, "\n {}\n {margin} | {indent}{carets}", quoted.trim_end())?;
        }
        help.iter().try_for_each(|help| write!(f, "\nhelp: {help}"))?;
        notes.iter().try_for_each(|note| write!(f, "\nnote: {note}"))
    }
}

impl std::error::Error for InputError {}

/// A place's line, cut to fit a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt {
    before: String,
    token: String,
    after: String,
}

/// The characters quoted on each side of a place.
const CONTEXT: usize = 30;

impl Excerpt {
    /// Quotes the place between `before` and `from`, with a caret under `token_len` bytes.
    pub(super) fn new(before: &[u8], from: &[u8], token_len: usize) -> Self {
        let line_end = Glyph::all(before).filter(|&(_, glyph)| glyph == Glyph::LineEnd).last();
        let line_start = line_end.map_or(0, |(at, _)| at + Glyph::first(&before[at..]).1);
        let mut before: Vec<char> = visible(&before[line_start..]).collect();
        if before.len() > CONTEXT {
            before.splice(..before.len() - CONTEXT, ['…']);
        }
        let from = &from[..Glyph::prefix_until(from, |glyph| glyph == Glyph::LineEnd)];
        let (token, after) = from.split_at(token_len.min(from.len()));
        let before = printable(&String::from_iter(before));
        Self { before, token: shortened(token), after: shortened(after) }
    }
}

/// The start of `bytes`, safe to show.
pub(super) fn shortened(bytes: &[u8]) -> String {
    let mut rest = visible(bytes);
    let mut text: String = rest.by_ref().take(CONTEXT).collect();
    text.extend(rest.next().map(|_| '…'));
    printable(&text)
}

fn visible(bytes: &[u8]) -> impl Iterator<Item = char> {
    let characters = bytes.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().chain(chunk.invalid().first().map(|_| char::REPLACEMENT_CHARACTER))
    });
    characters.filter(|&c| c != '\u{feff}').map(|c| if c == '\t' { ' ' } else { c })
}
