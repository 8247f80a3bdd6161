//! What a problem's reader reads through, and how it reports what it finds.

use std::fmt::Display;
use std::io::Read;

use gridtick_messages::{ErrorText, error_args, error_text};

use super::buffer::InputBuffer;
use super::diagnostic::{Excerpt, shortened};
use super::{CharKind, Diagnostic, InputError, Position};

/// Enough for every position in the largest input that a judge allows.
const MOST_VIOLATIONS: usize = 100_000;

/// Reads the tokens of an input, either forgivingly or strictly.
///
/// | The reader calls | For | Forgiving | Strict |
/// |---|---|---|---|
/// | `violation` | a departure from the judge's format or limits | nothing | listed |
/// | `warn` | a broken promise with a clear meaning | the first of its kind | listed |
/// | `fault` | an error that can be read past | the error | listed |
pub struct Scanner<'a> {
    pub(crate) buffer: InputBuffer<'a>,
    strict: bool,
    pub(super) diagnostics: Vec<Diagnostic>,
    notes: Vec<Diagnostic>,
    warned: Vec<&'static str>,
    /// The character that starts each line of a quoted or commented input.
    pub(super) mark: Option<u8>,
    /// The name and the stated length of the list that ends the input.
    pub(crate) last_list: Option<(&'static str, u64)>,
    pub(crate) fit: Fit,
    /// Where the latest token starts.
    token: (u64, Position),
}

/// How well the input has fitted a format so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// Whether some line does not end where the format's does.
    pub(crate) is_misplaced: bool,
    /// The lines from the start that end where the format's do.
    pub(crate) lines: u64,
    pub(crate) is_past_limits: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn forgiving(source: &'a mut dyn Read) -> Self {
        let (buffer, token) = (InputBuffer::new(source), (0, Position::START));
        let (diagnostics, notes, warned, mark, last_list, fit) = Default::default();
        Self { buffer, strict: false, diagnostics, notes, warned, mark, last_list, fit, token }
    }

    pub(super) fn strict(source: &'a mut dyn Read) -> Self {
        Self { strict: true, ..Self::forgiving(source) }
    }

    #[inline]
    pub(crate) fn is_strict(&self) -> bool {
        self.strict
    }

    /// Notes that a token starts here.
    #[inline]
    pub(crate) fn start_token(&mut self) {
        self.token = (self.buffer.offset(), self.buffer.position());
    }

    #[inline]
    pub(crate) fn token_position(&self) -> Position {
        self.token.1
    }

    pub(crate) fn violation(&mut self, position: Position, message: impl Display) {
        if !self.strict || self.diagnostics.len() > MOST_VIOLATIONS {
            return;
        }
        let message = if self.diagnostics.len() < MOST_VIOLATIONS {
            message.to_string()
        } else {
            error_text!("input-many-violations", most = MOST_VIOLATIONS)
        };
        self.diagnostics.push(Diagnostic { position, message });
    }

    /// `meaning` says how the input is understood. One warning is kept for each meaning.
    pub(crate) fn warn(&mut self, position: Position, breach: impl Display, meaning: ErrorText) {
        if self.strict {
            self.violation(position, breach);
        } else if self.is_first(meaning.0) {
            self.diagnostics.push(Diagnostic {
                position,
                message: error_text!("input-warning", breach = breach, meaning = meaning),
            });
        }
    }

    /// Tells how the text here is understood.
    pub(super) fn note(&mut self, message: impl Into<String>) {
        self.notes.push(Diagnostic { position: self.buffer.position(), message: message.into() });
    }

    /// Whether this is the first time in this input that `kind` of thing is reported.
    pub(super) fn is_first(&mut self, kind: &'static str) -> bool {
        let is_first = !self.has_reported(kind);
        self.warned.extend(is_first.then_some(kind));
        is_first
    }

    pub(super) fn has_reported(&self, kind: &str) -> bool {
        self.warned.contains(&kind)
    }

    /// The warnings and the notes of one input.
    pub(super) fn take_diagnostics(&mut self) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
        self.warned.clear();
        (std::mem::take(&mut self.diagnostics), std::mem::take(&mut self.notes))
    }

    pub(crate) fn fault(&mut self, error: InputError) -> Result<(), InputError> {
        if !self.strict {
            return Err(error);
        }
        let Diagnostic { position, message } = error.into_diagnostic();
        self.violation(position, message);
        Ok(())
    }

    /// An error about the latest token.
    #[cold]
    pub(crate) fn error(&mut self, message: impl Display) -> InputError {
        self.error_over(message, token_len)
    }

    /// An error about the next character alone.
    #[cold]
    pub(crate) fn error_at_character(&mut self, message: impl Display) -> InputError {
        self.start_token();
        self.error_over(message, |from| CharKind::first(from).1)
    }

    /// An error that says that the next character is not `what` it should be.
    pub(crate) fn expected_character(&mut self, what: impl Display) -> InputError {
        let ahead = self.buffer.ahead();
        let found = shortened(&ahead[..CharKind::first(ahead).1]);
        self.error_at_character(error_args!("input-expected-other", what = what, found = found))
    }

    /// An error about the token that starts here.
    pub(crate) fn error_here(&mut self, message: impl Display) -> InputError {
        self.start_token();
        self.error(message)
    }

    /// An error that says that the latest token is not `what` it should be.
    #[cold]
    pub(crate) fn expected(&mut self, what: impl Display) -> InputError {
        let at_end = self.buffer.peek() == CharKind::End;
        let found = match self.buffer.around(self.token.0) {
            Some((_, from)) if at_end && CharKind::blank_prefix(from) == from.len() => {
                error_text!("input-ends")
            }
            None if at_end => error_text!("input-ends"),
            Some((_, from)) => {
                error_text!("input-found", word = shortened(&from[..token_len(from)]))
            }
            None => error_text!("input-found-long"),
        };
        let error = self.error(error_args!("input-expected", what = what, found = found));
        if super::spacing::starts_with_operator(self.buffer.ahead()) {
            error.with_cause(ErrorText("input-operator"))
        } else {
            error
        }
    }

    fn error_over(&mut self, message: impl Display, len: fn(&[u8]) -> usize) -> InputError {
        let (offset, position) = self.token;
        let around = self.buffer.around(offset);
        let excerpt = around.map(|(before, from)| Excerpt::new(before, from, len(from)));
        InputError::new(position, message.to_string(), excerpt)
    }

    /// An error about data that stands here, after the end of the input.
    pub(super) fn leftover(&mut self) -> InputError {
        self.start_token();
        let cause = match self.last_list {
            Some((noun, count)) => {
                error_text!("input-many-items", noun = noun, count = count)
            }
            None => error_text!("input-leftover"),
        };
        let help = error_text!("input-leftover-help", cause = cause);
        self.expected(ErrorText("input-end")).with_help(help)
    }

    pub(crate) fn out_of_memory(&mut self) -> InputError {
        self.error_here(ErrorText("input-out-of-memory"))
    }

    /// Adds to `list`. A lack of memory is an error, not an abort.
    #[inline]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), InputError> {
        list.try_reserve(1).map_err(|_| self.out_of_memory())?;
        list.push(item);
        Ok(())
    }

    /// Skips leading blanks, and refuses an input that is empty or is not text.
    pub(super) fn refuse_unreadable(&mut self) -> Result<(), InputError> {
        if matches!(self.buffer.ahead(), [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            return Err(self.error_at_character(ErrorText("input-utf-16")));
        }
        self.gap(super::Gap::None);
        if self.buffer.peek() == CharKind::End {
            return Err(self.expected(ErrorText("input-any")).with_help(ErrorText("input-empty")));
        }
        let Some(nul) = self.buffer.sample().iter().position(|&byte| byte == 0) else {
            return Ok(());
        };
        self.buffer.skip(nul);
        let error = self.error_at_character(ErrorText("input-nul"));
        Err(error.with_help(ErrorText("input-nul-help")))
    }
}

fn token_len(from: &[u8]) -> usize {
    CharKind::prefix_until(from, CharKind::ends_a_token).max(CharKind::first(from).1)
}
