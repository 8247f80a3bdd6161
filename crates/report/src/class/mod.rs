//! The marks of a whole class, as text, a page, CSV or JSON.

mod causes;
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

use causes::Cause;
pub use csv::RosterColumns;
use row::State;
pub use row::{Author, Row};

/// Of the files that are skipped for one reason, so many are named. JSON has them all.
const MOST_SKIPPED: usize = 5;

/// What `grade` found. It holds a few lines for each solution, and no report.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    /// The problem that was set.
    pub problem: &'static Problem,
    /// The seed that the cases were made from.
    pub seed: u64,
    /// The language of the sentences.
    pub locale: Locale,
    /// One for each solution, and one for each person without any, in the order in which they are shown.
    pub rows: &'a [Row],
    /// The teacher's own columns.
    pub roster: &'a RosterColumns,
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
    /// An archive that is not a zip, is damaged or has a password.
    Archive,
    /// A zip, or a file in one, that is past a limit.
    TooLarge,
    /// A notebook, Markdown or a word processor's file, which may hold code.
    Document,
    /// A link, which could lead to anybody's file.
    Link,
    /// A folder with nothing in it.
    Empty,
    /// Its name ends in no known language's extension.
    NotSource,
    /// A solution of another problem.
    OtherProblem,
    /// A test of a solution.
    Test,
    /// A header, or another part of a solution.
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
            Self::TooLarge => "too-large",
            Self::OtherProblem => "other-problem",
            Self::Test => "test",
            Self::Document => "document",
            Self::Link => "link",
            Self::Empty => "empty",
            Self::NotSource => "not-source",
            Self::Helper => "helper",
            Self::Generated => "generated",
        }
    }
}

/// The people whose best solutions have one cause in common.
struct Group<'a> {
    cause: &'a Cause,
    rows: Vec<&'a Row>,
}

impl Class<'_> {
    /// Whether an interrupt has left a solution without a verdict.
    pub fn is_unfinished(&self) -> bool {
        self.rows.iter().any(|row| row.state == State::Unfinished)
    }

    /// Each person's best row.
    fn people(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_best)
    }

    /// The most common first. Somebody with two mistakes is in two groups.
    fn groups(&self) -> Vec<Group<'_>> {
        let mut by_cause: BTreeMap<&Cause, Vec<&Row>> = BTreeMap::new();
        for row in self.people() {
            for cause in &row.words(self.locale).causes {
                by_cause.entry(cause).or_default().push(row);
            }
        }
        let mut groups: Vec<_> =
            by_cause.into_iter().map(|(cause, rows)| Group { cause, rows }).collect();
        // There is nothing to go over with those who have no solution.
        groups.sort_by_key(|group| {
            (group.rows[0].state == State::NoSolution, Reverse(group.rows.len()))
        });
        groups
    }

    fn group_heading(&self, Group { cause, rows }: &Group) -> String {
        message!(self.locale, "grade-group", title = cause.title, count = rows.len())
    }

    /// The shortest failing input of the group or, without a short one, a row's own words.
    fn example(&self, Group { cause, rows }: &Group) -> Option<String> {
        let with_input = rows.iter().filter_map(|row| Some((row, row.example.as_ref()?)));
        if let Some((row, [input, expected, actual])) =
            with_input.min_by_key(|(_, texts)| texts[0].len())
        {
            let nothing = message!(self.locale, "no-output");
            let actual = match row.verdict() {
                Some(Verdict::WrongAnswer) if actual.is_empty() => nothing,
                Some(Verdict::WrongAnswer) => format!("`{actual}`"),
                _ => row.code().to_owned(),
            };
            return Some(message!(
                self.locale,
                "grade-example",
                name = row.author.name,
                input = input,
                expected = expected,
                actual = actual
            ));
        }
        let (name, finding) = (&rows[0].author.name, &rows[0].words(self.locale).finding);
        (![&cause.title, &cause.explanation].contains(&finding))
            .then(|| message!(self.locale, "grade-example-row", name = name, finding = finding))
    }

    /// For each reason, its sentence and the paths.
    fn skipped_by_reason(&self) -> Vec<(String, Vec<String>)> {
        let mut by_reason: BTreeMap<Skip, Vec<&str>> = BTreeMap::new();
        for (path, reason) in self.skipped {
            by_reason.entry(*reason).or_default().push(path);
        }
        let listed = |(reason, paths): (Skip, Vec<&str>)| {
            let mut shown =
                Vec::from_iter(paths.iter().take(MOST_SKIPPED).map(|path| path.to_string()));
            let more = paths.len() - shown.len();
            shown.extend(
                (more > 0).then(|| message!(self.locale, "grade-skipped-more", count = more)),
            );
            (message!(self.locale, &format!("grade-skip-{}", reason.id())) + ":", shown)
        };
        by_reason.into_iter().map(listed).collect()
    }

    fn summary(&self) -> String {
        let accepted = self.people().filter(|row| row.verdict() == Some(Verdict::Accepted));
        let (accepted, count) = (accepted.count(), self.people().count());
        let summary = message!(
            self.locale,
            "grade-summary",
            accepted = accepted,
            count = count,
            seed = self.seed
        );
        let legend = (count < self.rows.len()).then(|| message!(self.locale, "grade-best"));
        Vec::from_iter([summary].into_iter().chain(legend)).join(" ")
    }

    /// The headings of the table, which [`Row::cells`] follows.
    fn headings(&self) -> [String; 6] {
        ["name", "verdict", "passed", "time", "memory", "finding"]
            .map(|column| message!(self.locale, &format!("grade-column-{column}")))
    }
}
