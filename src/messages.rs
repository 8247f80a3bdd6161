//! What goes to standard error: errors, warnings, notes and progress.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridtick_problems::input::printable;
use indicatif::{ProgressBar, ProgressStyle};

use crate::arguments::locale;

/// A message in the language of standard error: `stderr_text!("note-saved", file = name)`.
macro_rules! stderr_text {
    ($($message:tt)*) => {
        gridtick_messages::message!($crate::arguments::locale::of_stderr(), $($message)*)
    };
}
pub(crate) use stderr_text;

pub(crate) fn error(error: &anyhow::Error) {
    let words = |cause: &(dyn Error + 'static)| match cause.downcast_ref::<io::Error>() {
        Some(error) if error.raw_os_error().is_some() => {
            stderr_text!("system-error", kind = format!("{:?}", error.kind()), words = error)
        }
        _ => cause.to_string(),
    };
    say(AnsiColor::Red, "level-error", Vec::from_iter(error.chain().map(words)).join(": "));
}

pub(crate) fn warning(message: impl Display) {
    say(AnsiColor::Yellow, "level-warning", message);
}

pub(crate) fn note(message: impl Display) {
    say(AnsiColor::Cyan, "level-note", message);
}

/// Tells a reader whose terminal is not in English how to get a file in their language.
pub(crate) fn note_language_of_files() {
    let terminal = locale::of_stderr();
    if terminal != locale::of_files() {
        note(stderr_text!("note-file-in-english", tag = terminal.tag()));
    }
}

/// A bar that shows only on a terminal, and disappears when it is dropped.
pub(crate) fn progress(doing: String, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {wide_msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(total).with_style(style).with_prefix(doing)
}

fn say(colour: AnsiColor, level_id: &str, message: impl Display) {
    let level = stderr_text!(level_id);
    let style = Style::new().fg_color(Some(colour.into())).bold();
    let lines: Vec<_> = message.to_string().lines().map(printable).collect();
    // If standard error is closed, the failure cannot be reported anywhere.
    let _ = writeln!(anstream::stderr(), "{style}{level}{style:#}: {}", lines.join("\n"));
}
