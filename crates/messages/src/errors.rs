//! Errors are worded where they arise, far from any reader, so their language is the process's.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::Locale;

static LANGUAGE: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static IS_WORDLESS: Cell<bool> = const { Cell::new(false) };
}

/// Runs a trial whose errors nobody reads. Loading their words takes as long as solving a sample.
pub fn without_words<T>(trial: impl FnOnce() -> T) -> T {
    let before = IS_WORDLESS.replace(true);
    let result = trial();
    IS_WORDLESS.set(before);
    result
}

/// The text of a message in the language of errors: `error_text!("input-found", word = word)`.
#[macro_export]
macro_rules! error_text {
    ($($message:tt)*) => {
        match $crate::Locale::of_errors() {
            Some(locale) => $crate::message!(locale, $($message)*),
            None => String::new(),
        }
    };
}

/// As [`error_text!`], but it costs nothing until it is displayed.
#[macro_export]
macro_rules! error_args {
    ($($message:tt)*) => {
        ::std::fmt::from_fn(|f| f.write_str(&$crate::error_text!($($message)*)))
    };
}

/// The id of a message without arguments. It is displayed in the language of errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorText(pub &'static str);

impl Display for ErrorText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&error_text!(self.0))
    }
}

impl From<ErrorText> for String {
    fn from(text: ErrorText) -> Self {
        text.to_string()
    }
}

impl Locale {
    /// English until another is chosen, and none within [`without_words`].
    pub fn of_errors() -> Option<Self> {
        (!IS_WORDLESS.get())
            .then(|| Self { language: LANGUAGE.load(Ordering::Relaxed), ..Self::ENGLISH })
    }

    /// Makes this the language of all errors from here on.
    pub fn use_for_errors(self) {
        LANGUAGE.store(self.language, Ordering::Relaxed);
    }
}
