//! Shows a [`Report`] as text, a page or JSON, in the reader's language.
//!
//! This crate is a part of the `gridtick` command and promises no stable API. The library to
//! depend on is `gridtick-rules`.

mod advice;
mod board;
pub mod class;
mod divergence;
mod excerpt;
mod findings;
mod fix;
mod input;
mod json;
mod page;
mod place;
mod run;
pub mod submission;
mod text;
mod words;

use gridtick_draw::text::Charset;
use gridtick_explain::Report;
use gridtick_messages::Locale;

pub use input::one_line;
pub use words::difference;

/// A report, and how its reader wants it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The facts.
    pub report: &'a Report,
    /// The language of the sentences.
    pub locale: Locale,
    /// Whose solution it is, in a class.
    pub author: Option<&'a str>,
    /// The characters that boards are drawn in.
    pub charset: Charset,
    /// The command that runs the solution on the counterexample, if that fits a command line.
    pub run_command: Option<&'a str>,
    /// The command that prints the text to hand in.
    pub submission_command: Option<&'a str>,
    /// Whether an edit that mends the program is given away.
    pub show_fix: ShowFix,
}

/// Where the edit itself is shown. Its line always is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowFix {
    /// Nowhere.
    Never,
    /// Behind a button on a page. The terminal names the flag.
    OnRequest,
    /// In every form of the report.
    Always,
}

impl<'a> View<'a> {
    /// In ASCII, and with no command to suggest.
    pub fn new(report: &'a Report, locale: Locale) -> Self {
        Self {
            report,
            locale,
            author: None,
            charset: Charset::Ascii,
            run_command: None,
            submission_command: None,
            show_fix: ShowFix::Never,
        }
    }
}
