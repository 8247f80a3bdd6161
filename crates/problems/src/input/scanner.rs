//! What a problem's reader reads through, and how it reports what it finds.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;

use super::finding::{Excerpt, shortened};
use super::window::Window;
use super::{Diagnostic, Glyph, InputError, Place};

/// Enough for every place in the largest input that a judge allows.
const MOST_VIOLATIONS: usize = 100_000;

/// Reads the tokens of an input, either forgivingly or strictly.
///
/// | The reader calls | For | Forgiving | Strict |
/// |---|---|---|---|
/// | `object` | a departure from the judge's format or limits | nothing | listed |
/// | `warn` | a broken promise with a clear meaning | the first of its kind | listed |
/// | `fault` | an error that can be read past | the error | listed |
pub struct Scanner<'a> {
    pub(crate) window: Window<'a>,
    strict: bool,
    pub(super) remarks: Vec<Diagnostic>,
    warned: Vec<&'static str>,
    /// Where the latest token starts.
    token: (u64, Place),
}

impl<'a> Scanner<'a> {
    pub(super) fn forgiving(source: &'a mut dyn Read) -> Self {
        let (remarks, warned) = Default::default();
        Self {
            window: Window::new(source),
            strict: false,
            remarks,
            warned,
            token: (0, Place::START),
        }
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
        self.token = (self.window.offset(), self.window.place());
    }

    #[inline]
    pub(crate) fn token_place(&self) -> Place {
        self.token.1
    }

    pub(crate) fn object(&mut self, place: Place, message: impl Display) {
        if !self.strict || self.remarks.len() > MOST_VIOLATIONS {
            return;
        }
        let message: Cow<'_, str> = if self.remarks.len() < MOST_VIOLATIONS {
            message.to_string().into()
        } else {
            format!("there are more than {MOST_VIOLATIONS} violations; the rest are left out")
                .into()
        };
        self.remarks.push(Diagnostic { place, message });
    }

    /// `meaning` says what is made of it, and tells the kinds of warning apart.
    pub(crate) fn warn(&mut self, place: Place, breach: impl Display, meaning: &'static str) {
        if self.strict {
            self.object(place, breach);
        } else if !self.warned.contains(&meaning) {
            self.warned.push(meaning);
            self.remarks.push(Diagnostic { place, message: format!("{breach}; {meaning}").into() });
        }
    }

    pub(crate) fn fault(&mut self, error: InputError) -> Result<(), InputError> {
        if !self.strict {
            return Err(error);
        }
        let Diagnostic { place, message } = error.into_remark();
        self.object(place, message);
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
        self.error_over(message, |from| Glyph::first(from).1)
    }

    /// An error that says that the next character is not `what` it should be.
    pub(crate) fn expected_character(&mut self, what: &str) -> InputError {
        let ahead = self.window.ahead();
        let found = shortened(&ahead[..Glyph::first(ahead).1]);
        self.error_at_character(format_args!("expected {what}, but found `{found}`"))
    }

    /// An error about the token that starts here.
    pub(crate) fn error_here(&mut self, message: impl Display) -> InputError {
        self.start_token();
        self.error(message)
    }

    /// An error that says that the latest token is not `what` it should be.
    #[cold]
    pub(crate) fn expected(&mut self, what: impl Display) -> InputError {
        let at_end = self.window.peek() == Glyph::End;
        let found = match self.window.around(self.token.0) {
            Some((_, from)) if at_end && Glyph::blank_prefix(from) == from.len() => {
                "the input ends".to_owned()
            }
            None if at_end => "the input ends".to_owned(),
            Some((_, from)) => format!("found `{}`", shortened(&from[..token_len(from)])),
            None => "found something far too long".to_owned(),
        };
        self.error(format_args!("expected {what}, but {found}"))
    }

    fn error_over(&mut self, message: impl Display, len: fn(&[u8]) -> usize) -> InputError {
        let (offset, place) = self.token;
        let around = self.window.around(offset);
        let excerpt = around.map(|(before, from)| Excerpt::new(before, from, len(from)));
        InputError::new(place, message.to_string(), excerpt)
    }

    pub(crate) fn out_of_memory(&mut self) -> InputError {
        self.error_here("there is not enough memory for an input of this size")
    }

    /// Adds to a list that the input fills, and so never aborts for lack of memory.
    #[inline]
    pub(crate) fn push<T>(&mut self, list: &mut Vec<T>, item: T) -> Result<(), InputError> {
        list.try_reserve(1).map_err(|_| self.out_of_memory())?;
        list.push(item);
        Ok(())
    }

    /// Skips leading blanks, and refuses an input that is empty or is not text.
    pub(super) fn refuse_unreadable(&mut self) -> Result<(), InputError> {
        if matches!(self.window.ahead(), [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) {
            return Err(self.error_at_character("expected ASCII, but the file is in UTF-16"));
        }
        self.gap(super::Gap::None);
        if self.window.peek() == Glyph::End {
            return Err(self.expected("an input").with_help("the input is empty"));
        }
        let Some(nul) = self.window.sample().iter().position(|&byte| byte == 0) else {
            return Ok(());
        };
        self.window.skip(nul);
        let error = self.error_at_character("expected text, but the input is binary (a NUL byte)");
        Err(error.with_help("unpack it if it is an archive, or save it as plain text"))
    }
}

fn token_len(from: &[u8]) -> usize {
    Glyph::prefix_until(from, Glyph::ends_a_token).max(Glyph::first(from).1)
}
