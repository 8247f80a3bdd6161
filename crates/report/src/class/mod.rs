//! The marks of a whole class, as text, a page, CSV or JSON.

mod csv;
mod json;
mod page;
mod row;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridtick_explain::Verdict;
use gridtick_messages::{Locale, message};
use gridtick_problems::Problem;

use row::Cause;
pub use row::{Author, Row};

/// What `grade` found. It holds a few lines for each solution, and no report.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    /// The problem that was set.
    pub problem: &'static Problem,
    /// The seed that the cases were made from.
    pub seed: u64,
    /// The language of the sentences.
    pub locale: Locale,
    /// One for each solution, in the order in which they are shown.
    pub rows: &'a [Row],
    /// Those that an interrupt left without a row. They are among `skipped` too.
    pub unfinished: &'a [Author],
    /// The files and folders that have no row.
    pub skipped: &'a [(String, Skip)],
}

/// Why a file or folder has no row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    /// It is a solution, and Ctrl-C came first.
    Interrupted,
    /// The system refused to open it.
    Unreadable,
    /// A `.zip` or the like.
    Archive,
    /// A notebook, Markdown or a word processor's file, which may hold code.
    Document,
    /// A link, which could lead to anybody's file.
    Link,
    /// A folder with nothing in it.
    Empty,
    /// Its name ends in no known language's extension.
    NotSource,
    /// A header, or a file that a solution imports.
    Helper,
    /// It is hidden, or was made by a tool.
    Generated,
}

impl Skip {
    /// Its name, which scripts read.
    fn id(self) -> &'static str {
        match self {
            Self::Interrupted => "interrupted",
            Self::Unreadable => "unreadable",
            Self::Archive => "archive",
            Self::Document => "document",
            Self::Link => "link",
            Self::Empty => "empty",
            Self::NotSource => "not-source",
            Self::Helper => "helper",
            Self::Generated => "generated",
        }
    }
}

/// The solutions that have one cause in common.
struct Group<'a> {
    cause: &'a Cause,
    rows: Vec<&'a Row>,
}

impl Class<'_> {
    /// The most common first. A solution with two mistakes is in two groups.
    fn groups(&self) -> Vec<Group<'_>> {
        let mut by_cause: BTreeMap<&Cause, Vec<&Row>> = BTreeMap::new();
        for row in self.rows {
            for cause in &row.words(self.locale).causes {
                by_cause.entry(cause).or_default().push(row);
            }
        }
        let mut groups: Vec<_> =
            by_cause.into_iter().map(|(cause, rows)| Group { cause, rows }).collect();
        groups.sort_by_key(|group| Reverse(group.rows.len()));
        groups
    }

    fn group_heading(&self, Group { cause, rows }: &Group) -> String {
        message!(self.locale, "grade-group", title = cause.title, count = rows.len())
    }

    /// For each reason, its sentence and the paths.
    fn skipped_by_reason(&self) -> Vec<(String, Vec<&str>)> {
        let mut by_reason: BTreeMap<Skip, Vec<&str>> = BTreeMap::new();
        for (path, reason) in self.skipped {
            by_reason.entry(*reason).or_default().push(path);
        }
        let sentence = |reason: Skip| message!(self.locale, &format!("grade-skip-{}", reason.id()));
        by_reason.into_iter().map(|(reason, paths)| (sentence(reason), paths)).collect()
    }

    fn summary(&self) -> String {
        let accepted = self.rows.iter().filter(|row| row.verdict() == Some(Verdict::Accepted));
        let (accepted, count) = (accepted.count(), self.rows.len());
        message!(self.locale, "grade-summary", accepted = accepted, count = count, seed = self.seed)
    }

    /// The headings of the table, which [`Row::cells`] follows.
    fn headings(&self) -> [String; 6] {
        ["solution", "verdict", "passed", "time", "memory", "finding"]
            .map(|column| message!(self.locale, &format!("grade-column-{column}")))
    }
}
