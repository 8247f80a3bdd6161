//! Finds a left-over `open("input.txt")` or `freopen` behind a failure.

use crate::source::Source;
use crate::{Outcome, Solution, Verdict};

/// The beginnings, in lower case, of the names of functions that open a file.
const OPENERS: [&str; 8] =
    ["open", "fopen", "freopen", "file", "readfile", "ifstream", "ofstream", "streamreader"];

/// A file that a program uses in place of standard input or output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileMisuse {
    /// As the source spells it.
    pub name: String,
    /// The line that names it.
    pub line: usize,
    /// Whether it gets the answer. Otherwise the input is read from it.
    pub is_written: bool,
}

/// Many sources name a file behind a test for the judge, so one is blamed only if the run confirms it.
pub(crate) fn find(solution: &Solution, outcome: &Outcome) -> Option<FileMisuse> {
    let (source, run) = (solution.source.as_ref()?, &outcome.run);
    let files = named_files(source);
    let first = |is_written, test: &dyn Fn(&str) -> bool| {
        let &(at, name) = files.iter().find(|(_, name)| test(name))?;
        Some(FileMisuse { name: name.to_owned(), line: source.line(at), is_written })
    };
    let was_made = |name: &str| run.files.iter().any(|file| file == name.trim_start_matches("./"));
    let is_missing = |line: &&str| line.contains("o such file") || line.contains("not find");
    let complaints: Vec<_> = run.stderr.lines().filter(is_missing).collect();
    let was_missed = |name: &str| {
        let last_part = name.rsplit(['/', '\\']).next().unwrap_or(name);
        outcome.verdict == Verdict::RuntimeError
            && complaints.iter().any(|line| line.contains(last_part))
    };
    // A crash with a message may have come, for some other reason, before the program could read.
    let could_have_read = outcome.verdict == Verdict::WrongAnswer || run.stderr.is_empty();
    let read_elsewhere = run.ignored_stdin
        && !solution.is_driven
        && (could_have_read && !may_reopen_stdin(source)
            || run.stderr.to_lowercase().contains("no such file"));
    let printed_nothing = outcome.verdict == Verdict::WrongAnswer && run.output.is_empty();
    first(false, &was_missed)
        .or_else(|| first(false, &|name| read_elsewhere && !was_made(name)))
        .or_else(|| first(true, &|name| printed_nothing && was_made(name)))
}

/// The string literals that look like the names of files, each with its token's index.
fn named_files(source: &Source) -> Vec<(usize, &str)> {
    let is_opened = |at: usize| {
        let callee = source.token(at.wrapping_sub(2)).to_lowercase();
        source.before(at) == "(" && OPENERS.iter().any(|opener| callee.starts_with(opener))
    };
    let has_ending = |text: &str| [".txt", ".in", ".out"].iter().any(|end| text.ends_with(end));
    let literals =
        source.literals().filter(|(_, text)| !text.is_empty() && !text.starts_with("/dev/"));
    literals.filter(|&(at, text)| is_opened(at) || has_ending(text)).collect()
}

/// An unread standard input proves nothing if the source opens it again, reads it without moving on in
/// it, or has code that a judge leaves out.
pub(crate) fn may_reopen_stdin(source: &Source) -> bool {
    ["mmap", "pread", "seek", "lseek", "fseek", "rewind"].iter().any(|word| source.has(word))
        || source.literals().any(|(_, text)| text.ends_with("/fd/0"))
        || source.opens_dev_stdin()
        || source.has("# ifndef ONLINE_JUDGE")
        || source.has("# ifdef")
}
