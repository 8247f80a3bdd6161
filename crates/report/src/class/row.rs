//! What is kept of one solution's report.

use std::cmp::Reverse;

use gridtick_explain::Verdict;
use gridtick_explain::report::{Failure, Tally};
use gridtick_messages::{Locale, Phrase, message, phrase};
use gridtick_problems::Language;
use serde_json::{Map, Value};

use super::Skip;
use super::causes::{Cause, other};
use crate::View;

/// In place of a verdict, where the fault is the machine's or ours. Judges call it a judge error.
const NOT_JUDGED: &str = "JE";

/// The keys of `check --json` that may hold megabytes, and the one that a row has its own value for.
const DROPPED_KEYS: [&str; 5] = ["counterexample", "contrast", "flaky", "stderr", "file"];
/// A longer input or answer is no small example.
const MOST_EXAMPLE_BYTES: usize = 160;
const MOST_NAMED_FILES: usize = 3;

/// Whose solution a row is about.
#[derive(Clone, Debug)]
pub struct Author {
    /// The person's place in the table.
    pub person: usize,
    /// What they are called.
    pub name: String,
    /// Their name, and the file's path as they know it.
    pub label: String,
    /// The file's path from the current folder.
    pub file: String,
    /// The file's language, if there is a solution.
    pub language: Option<Language>,
}

/// One line in the table.
pub struct Row {
    pub(super) author: Author,
    pub(super) state: State,
    /// `None` without a verdict.
    pub(super) marks: Option<Marks>,
    /// In every language, since the terminal's may differ from the files'.
    words: Vec<(Locale, Words)>,
    /// The failing input, its answer and the program's, each on one short line.
    pub(super) example: Option<[String; 3]>,
    /// The short keys of `check --json`.
    pub(super) json: Map<String, Value>,
    /// The name of the file that holds its report, beside the index.
    pub page: Option<String>,
    /// Whether it is the person's best row, or their only one.
    pub(super) is_best: bool,
    has_siblings: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// It has a verdict, or `JE`.
    Tried,
    Unfinished,
    NoSolution,
}

/// What is wrong with a solution.
pub(super) struct Words {
    /// In one line.
    pub(super) finding: String,
    pub(super) causes: Vec<Cause>,
}

pub(super) struct Marks {
    pub(super) verdict: Verdict,
    pub(super) cases: Tally,
    /// Milliseconds and megabytes, if it was run.
    pub(super) usage: Option<(u128, u64)>,
}

impl Row {
    fn new(author: Author, state: State, words: impl Fn(Locale) -> Words) -> Self {
        let words = Locale::all().map(|locale| (locale, words(locale))).collect();
        let (marks, example, json, page) = Default::default();
        Self {
            author,
            state,
            marks,
            words,
            example,
            json,
            page,
            is_best: true,
            has_siblings: false,
        }
    }

    /// The row of a solution that has a verdict. Its JSON is in the language of `view`.
    pub fn judged(author: Author, view: View) -> Self {
        let report = view.report;
        let usage = (report.usage.time.as_millis(), report.usage.memory_bytes.div_ceil(1 << 20));
        let usage = (report.verdict() != Verdict::CompileError).then_some(usage);
        let mut json: Map<_, _> = serde_json::from_str(&view.json()).expect("it is an object");
        json.retain(|key, _| !DROPPED_KEYS.contains(&key.as_str()));
        let marks = Some(Marks { verdict: report.verdict(), cases: report.cases, usage });
        let words = |locale| View { locale, ..view }.row_words();
        Self {
            marks,
            json,
            example: report.failure().and_then(example),
            ..Self::new(author, State::Tried, words)
        }
    }

    /// The row of a solution that `error` kept from being judged.
    pub fn not_judged(author: Author, error: impl Fn(Locale) -> String) -> Self {
        Self::new(author, State::Tried, |locale| {
            let finding = Vec::from_iter(error(locale).split_whitespace().take(100)).join(" ");
            Words {
                causes: vec![Cause { explanation: finding.clone(), ..other(locale, "not-judged") }],
                finding,
            }
        })
    }

    /// The row of a solution that Ctrl-C came before.
    pub fn unfinished(author: Author) -> Self {
        Self::new(author, State::Unfinished, |locale| Words {
            finding: message!(locale, "grade-unfinished"),
            causes: Vec::new(),
        })
    }

    /// The row of somebody on the roster to whom nothing belongs for certain.
    pub fn absent(author: Author, why: &Phrase) -> Self {
        Self::new(author, State::NoSolution, |locale| Words {
            finding: locale.say(why),
            causes: vec![other(locale, "no-solution")],
        })
    }

    /// The row of somebody whose files are all skipped, each for its reason.
    pub fn without_solution(author: Author, files: &[(Skip, String)]) -> Self {
        let Some(reason) = files.iter().map(|(reason, _)| *reason).min_by_key(|&reason| {
            (reason == Skip::Generated, reason != Skip::OtherProblem, reason)
        }) else {
            return Self::absent(author, &phrase!("grade-nothing"));
        };
        let mut names = Vec::from_iter(
            files.iter().filter(|file| file.0 == reason).map(|(_, name)| name.as_str()),
        );
        if names.len() > MOST_NAMED_FILES {
            names.splice(MOST_NAMED_FILES.., ["..."]);
        }
        Self::new(author, State::NoSolution, |locale| {
            let why = message!(locale, &format!("grade-skip-{}", reason.id()));
            Words {
                finding: format!("{why}: {}", names.join(", ")),
                causes: vec![other(locale, "no-solution")],
            }
        })
    }

    /// Sorts rows by person, and marks each one's best. For a roster the others go last, so that its
    /// lines and the first rows stand side by side.
    pub fn arrange(rows: &mut [Self], has_roster: bool) {
        rows.sort_by_key(|row| row.author.person);
        for own in rows.chunk_by_mut(|a, b| a.author.person == b.author.person) {
            let merit = |row: &Self| {
                row.marks.as_ref().map(|marks| {
                    (marks.verdict == Verdict::Accepted, marks.cases.passed, marks.usage.is_some())
                })
            };
            let (count, best) =
                (own.len(), (0..own.len()).min_by_key(|&at| Reverse(merit(&own[at]))));
            (0..).zip(own).for_each(|(at, row)| {
                (row.is_best, row.has_siblings) = (Some(at) == best, count > 1)
            });
        }
        rows.sort_by_key(|row| has_roster && !row.is_best);
    }

    /// `None` if it has none.
    pub fn verdict(&self) -> Option<Verdict> {
        self.marks.as_ref().map(|marks| marks.verdict)
    }

    /// The verdict's short form. It is empty where nothing was tried.
    pub fn code(&self) -> &'static str {
        self.verdict()
            .map_or(if self.state == State::Tried { NOT_JUDGED } else { "" }, Verdict::code)
    }

    pub(super) fn words(&self, locale: Locale) -> &Words {
        let mut words = self.words.iter();
        &words.find(|(language, _)| *language == locale).expect("it has every language").1
    }

    pub(super) fn cells(&self, locale: Locale) -> [String; 6] {
        let (marks, Author { name, label, .. }) = (self.marks.as_ref(), &self.author);
        let passed = marks.map(|marks| format!("{}/{}", marks.cases.passed, marks.cases.total));
        let usage = marks.and_then(|marks| marks.usage);
        [
            match (self.has_siblings, self.is_best) {
                (false, _) => name.clone(),
                (true, false) => label.clone(),
                (true, true) => format!("{label} *"),
            },
            if self.code().is_empty() { "-" } else { self.code() }.to_owned(),
            passed.unwrap_or_default(),
            usage.map_or(String::new(), |(time, _)| format!("{time} ms")),
            usage.map_or(String::new(), |(_, memory)| format!("{memory} MB")),
            self.words(locale).finding.clone(),
        ]
    }
}

fn example(Failure { case, outcome, .. }: &Failure) -> Option<[String; 3]> {
    let output = if outcome.verdict == Verdict::WrongAnswer { &outcome.run.output } else { "" };
    let texts = [&case.input, &case.answer, output];
    let is_small = texts.iter().all(|text| text.len() <= MOST_EXAMPLE_BYTES);
    is_small.then(|| {
        texts.map(|text| Vec::from_iter(text.trim().lines().map(str::trim_end)).join(" / "))
    })
}
