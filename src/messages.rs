//! What goes to standard error: errors, warnings, notes and progress.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use gridtick_problems::input::printable;
use indicatif::{ProgressBar, ProgressStyle};

pub(crate) fn error(error: &anyhow::Error) {
    say(AnsiColor::Red, "error", format_args!("{error:#}"));
}

pub(crate) fn warning(message: impl Display) {
    say(AnsiColor::Yellow, "warning", message);
}

pub(crate) fn note(message: impl Display) {
    say(AnsiColor::Cyan, "note", message);
}

/// A bar that shows only on a terminal, and disappears when it is dropped.
pub(crate) fn progress(doing: &'static str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {wide_msg}")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(total).with_style(style).with_prefix(doing)
}

fn say(colour: AnsiColor, level: &str, message: impl Display) {
    let style = Style::new().fg_color(Some(colour.into())).bold();
    let lines: Vec<_> = message.to_string().lines().map(printable).collect();
    // If standard error is closed, the failure cannot be reported anywhere.
    let _ = writeln!(anstream::stderr(), "{style}{level}{style:#}: {}", lines.join("\n"));
}
