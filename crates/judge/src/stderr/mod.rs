//! Makes compilers and tracebacks speak of the person's file, and not of our copy or our drivers.

mod compiler;
mod sanitizer;

use std::path::{MAIN_SEPARATOR_STR, Path};

use gridtick_explain::{CompileError, CompileErrorKind};

use crate::os::file_url;

/// Marks of stack frames that are ours or the runtime's.
const FOREIGN_FRAMES: [&str; 10] = [
    "gridtick_driver",
    "gridtick_runner",
    "gridtick_prepare",
    "GridtickDriver",
    "GridtickRunner",
    "node:internal",
    "internal.reflect.",
    "java.lang.reflect.",
    "System.Reflection.",
    "__libc_start",
];

/// Only the end of standard error is shown, and a stack overflow's frames would push out its name.
const MOST_FRAMES: usize = 8;

/// How the names of our own files begin.
const OUR_FILES: [&str; 4] =
    ["gridtick_driver.", "gridtick_runner.", "GridtickDriver.", "GridtickRunner."];

/// The name of our copy, up to its extension.
const COPY: &str = "gridtick_solution.";

/// Where a file was built, and what the person calls it.
#[derive(Default)]
pub(crate) struct Renaming(Vec<(String, String)>);

impl Renaming {
    /// `home` is the real folder of the file that is called `original`.
    pub(crate) fn new(folder: &Path, copy: &str, original: &str, home: &Path) -> Self {
        let mut pairs = vec![(file_url(folder) + "/", String::new())];
        // On Windows some tools write a path with slashes, and some with backslashes.
        for separator in ["/", MAIN_SEPARATOR_STR] {
            let folder = folder.to_string_lossy().replace(MAIN_SEPARATOR_STR, separator);
            pairs.push((format!("{folder}{separator}"), String::new()));
            pairs.push((format!(".{separator}{COPY}"), COPY.to_owned()));
        }
        let shown = &original[..original.rfind(['/', '\\']).map_or(0, |at| at + 1)];
        if home.parent().is_some() {
            pairs.push((file_url(home) + "/", shown.to_owned()));
            pairs.push((format!("{}{MAIN_SEPARATOR_STR}", home.display()), shown.to_owned()));
        }
        // TypeScript runs as one of these.
        pairs.extend(["cjs", "mjs"].map(|script| (format!("{COPY}{script}"), copy.to_owned())));
        // Kotlin names a class after the file.
        pairs.push(("Gridtick_solutionKt".to_owned(), "MainKt".to_owned()));
        pairs.push((copy.to_owned(), original.to_owned()));
        Self(pairs)
    }

    /// For what a run wrote.
    pub(crate) fn tidy(&self, text: &str) -> String {
        // Mono prints so many frames of a stack overflow that its name is lost, and our runner
        // prints few of any other exception.
        let frames: Vec<_> =
            text.lines().filter(|line| is_frame(line) && line.contains("[0x")).collect();
        let has_name = text.lines().any(|line| !is_frame(line) && line.contains("Exception"));
        if frames.len() > 100 && !has_name {
            let text = format!("StackOverflowException\n{}", frames.join("\n"));
            return self.renamed(own_lines(&text));
        }
        self.renamed(own_lines(&sanitizer::shortened(text)))
    }

    /// For what a compiler wrote.
    pub(crate) fn tidy_errors(&self, error: &CompileError) -> CompileError {
        let own = compiler::own_errors(&error.messages);
        let kind = if error.kind == CompileErrorKind::Stopped { error.kind } else { own.kind };
        CompileError { kind, messages: self.renamed(own_lines(&own.messages)) }
    }

    fn renamed(&self, text: String) -> String {
        let text = self.0.iter().fold(text, |text, (from, to)| text.replace(from, to));
        text.trim_start_matches('\n').trim_end().to_owned()
    }
}

fn own_lines(text: &str) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for line in text.lines() {
        let is_foreign = FOREIGN_FRAMES.iter().any(|mark| line.contains(mark));

        if is_foreign && line.starts_with('\t') && line.contains(".go:") {
            // Go names the function on the line before.
            kept.pop();
        } else if !(is_foreign
            && (is_frame(line) || line.starts_with("In file included") || is_listed(line)))
        {
            kept.push(line);
        }
    }
    let runs = kept.chunk_by(|a, b| is_frame(a) && is_frame(b)).map(|run| {
        match run.split_at_checked(MOST_FRAMES) {
            Some((shown, rest @ [_, _, ..])) => {
                format!("{}\n    [{} more frames]", shown.join("\n"), rest.len())
            }
            _ => run.join("\n"),
        }
    });
    runs.collect::<Vec<_>>().join("\n")
}

/// Node lists the files that asked for a missing package, twice.
fn is_listed(line: &str) -> bool {
    line.starts_with("- ") || line.trim_start().starts_with('\'')
}

fn is_frame(line: &str) -> bool {
    let text = line.trim_start();
    text.len() < line.len() && (text.starts_with("at ") || text.starts_with('#'))
}
