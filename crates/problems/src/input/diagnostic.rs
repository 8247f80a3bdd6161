//! Errors, warnings and notes about an input, with their positions.

use std::{fmt, io};

use gridtick_messages::{ErrorText, error_text};
use unicode_width::UnicodeWidthStr;

use super::{CharKind, printable};

/// A line and a column, both counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The line.
    pub line: u64,
    /// The column.
    pub column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// A warning, a note or a violation. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Where it applies.
    pub position: Position,
    /// What it says, without control characters.
    pub message: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.position, self.message)
    }
}

/// Why an input cannot be read. It displays as `line:column: message`, then the position quoted above a
/// caret, then any help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    diagnostic: Diagnostic,
    excerpt: Option<Excerpt>,
    help: Option<String>,
    is_cause_known: bool,
    notes: Vec<String>,
}

impl InputError {
    pub(crate) fn new(position: Position, message: String, excerpt: Option<Excerpt>) -> Self {
        let diagnostic = Diagnostic { position, message };
        Self(Box::new(Details {
            diagnostic,
            excerpt,
            help: None,
            is_cause_known: false,
            notes: Vec::new(),
        }))
    }

    pub(super) fn unreadable(error: io::Error) -> Self {
        Self::new(Position::START, error_text!("input-unreadable", error = error), None)
    }

    /// Sets the likely fix.
    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        if !self.0.is_cause_known {
            self.0.help = Some(help.into());
        }
        self
    }

    /// Help that no reader's guess replaces.
    pub(super) fn with_cause(self, help: ErrorText) -> Self {
        let mut error = self.with_help(help);
        error.0.is_cause_known = true;
        error
    }

    pub(super) fn with_note(mut self, note: String) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Where the fault is.
    pub fn position(&self) -> Position {
        self.0.diagnostic.position
    }

    pub(super) fn into_diagnostic(self) -> Diagnostic {
        self.0.diagnostic
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { diagnostic, excerpt, help, notes, .. } = &*self.0;
        write!(f, "{diagnostic}")?;
        if let Some(Excerpt { before, token, after }) = excerpt {
            let line = diagnostic.position.line.to_string();
            let (margin, indent) = (" ".repeat(line.len()), " ".repeat(before.width()));
            let quoted = format!("{line} | {before}{token}{after}");
            let carets = "^".repeat(token.width().max(1));
            write!(f, "\n {}\n {margin} | {indent}{carets}", quoted.trim_end())?;
        }
        help.iter().try_for_each(|help| write!(f, "\n{}: {help}", ErrorText("level-help")))?;
        notes.iter().try_for_each(|note| write!(f, "\n{}: {note}", ErrorText("level-note")))
    }
}

impl std::error::Error for InputError {}

/// A position's line, cut to fit a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    before: String,
    token: String,
    after: String,
}

/// The characters quoted on each side of a position.
const CONTEXT: usize = 30;

impl Excerpt {
    /// Quotes the position between `before` and `from`, with a caret under `token_len` bytes.
    pub(super) fn new(before: &[u8], from: &[u8], token_len: usize) -> Self {
        let line_end = CharKind::all(before).filter(|&(_, kind)| kind == CharKind::LineEnd).last();
        let line_start = line_end.map_or(0, |(at, _)| at + CharKind::first(&before[at..]).1);
        let mut before: Vec<char> = visible(&before[line_start..]).collect();
        if before.len() > CONTEXT {
            before.splice(..before.len() - CONTEXT, ['…']);
        }
        let from = &from[..CharKind::prefix_until(from, |kind| kind == CharKind::LineEnd)];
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
