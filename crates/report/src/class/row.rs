//! What is kept of one solution's report.

use gridtick_explain::report::{Conclusion, Diagnosis, Failure, Tally};
use gridtick_explain::source::Advice;
use gridtick_explain::{CompileError, Verdict};
use gridtick_messages::{Locale, message};
use gridtick_problems::Language;
use serde_json::{Map, Value};

use crate::View;

/// In place of a verdict, where the fault is the machine's or ours. Judges call it a judge error.
const NOT_JUDGED: &str = "JE";

/// The keys of `check --json` that may hold megabytes.
const LONG_KEYS: [&str; 4] = ["counterexample", "contrast", "flaky", "stderr"];

/// Whose solution a row is about.
#[derive(Clone, Debug)]
pub struct Author {
    /// The person's folder or, without one, `label`.
    pub name: String,
    /// The file's path within the class.
    pub label: String,
    /// The file's path from the current folder.
    pub file: String,
    /// The file's language.
    pub language: Language,
}

/// One solution's line in the table.
pub struct Row {
    pub(super) author: Author,
    /// `None` if it could not be judged.
    pub(super) marks: Option<Marks>,
    /// In every language, since the terminal's may differ from the files'.
    words: Vec<(Locale, Words)>,
    /// The short keys of `check --json`.
    pub(super) json: Map<String, Value>,
    /// The name of the file that holds its report, beside the index.
    pub page: Option<String>,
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

/// Something that is wrong, in words that fit everybody who has it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cause {
    pub(super) kind: CauseKind,
    pub(super) id: String,
    pub(super) title: String,
    pub(super) explanation: String,
}

/// Groups of one size are shown in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum CauseKind {
    Mistake,
    Pattern,
    Symptom,
    Other,
    Warning,
}

impl Row {
    /// The row of a solution that has a verdict. Its JSON is in the language of `view`.
    pub fn judged(author: Author, view: View) -> Self {
        let report = view.report;
        let usage = (report.usage.time.as_millis(), report.usage.memory_bytes.div_ceil(1 << 20));
        let usage = (report.verdict() != Verdict::CompileError).then_some(usage);
        let mut json: Map<_, _> = serde_json::from_str(&view.json()).expect("it is an object");
        json.retain(|key, _| !LONG_KEYS.contains(&key.as_str()));
        let words = |locale| {
            let view = View { locale, ..view };
            let causes = view.causes();
            (locale, Words { finding: view.finding(&causes), causes })
        };
        Self {
            author,
            marks: Some(Marks { verdict: report.verdict(), cases: report.cases, usage }),
            words: Locale::all().map(words).collect(),
            json,
            page: None,
        }
    }

    /// The row of a solution that `error` kept from being judged.
    pub fn not_judged(author: Author, error: &str) -> Self {
        let finding = error.split_whitespace().take(100).collect::<Vec<_>>().join(" ");
        let words = |locale| {
            let cause = Cause { explanation: finding.clone(), ..other(locale, "not-judged") };
            (locale, Words { finding: finding.clone(), causes: vec![cause] })
        };
        let words = Locale::all().map(words).collect();
        Self { author, marks: None, words, json: Map::new(), page: None }
    }

    /// `None` if it could not be judged.
    pub fn verdict(&self) -> Option<Verdict> {
        self.marks.as_ref().map(|marks| marks.verdict)
    }

    /// The verdict's short form.
    pub fn code(&self) -> &'static str {
        self.verdict().map_or(NOT_JUDGED, Verdict::code)
    }

    pub(super) fn words(&self, locale: Locale) -> &Words {
        &self
            .words
            .iter()
            .find(|(language, _)| *language == locale)
            .expect("it has every language")
            .1
    }

    pub(super) fn cells(&self, locale: Locale) -> [String; 6] {
        let marks = self.marks.as_ref();
        let passed = marks.map(|marks| format!("{}/{}", marks.cases.passed, marks.cases.total));
        let usage = marks.and_then(|marks| marks.usage);
        [
            self.author.label.clone(),
            self.code().to_owned(),
            passed.unwrap_or_default(),
            usage.map_or(String::new(), |(time, _)| format!("{time} ms")),
            usage.map_or(String::new(), |(_, memory)| format!("{memory} MB")),
            self.words(locale).finding.clone(),
        ]
    }
}

fn other(locale: Locale, id: &str) -> Cause {
    let title = message!(locale, &format!("grade-{id}"));
    Cause { kind: CauseKind::Other, id: id.to_owned(), title, explanation: String::new() }
}

impl View<'_> {
    fn causes(&self) -> Vec<Cause> {
        match &self.report.conclusion {
            Conclusion::NotCompiled(_) => vec![other(self.locale, "not-compiled")],
            Conclusion::Failed(failure) => self.causes_of(failure),
            Conclusion::Accepted => {
                let warnings = [self.warnings(), self.submission_warnings()].concat();
                let mut ids: Vec<_> = warnings.into_iter().map(|(id, _)| id).collect();
                let is_mended = self
                    .report
                    .submission()
                    .is_some_and(|submission| submission.obstacle.is_none());
                ids.extend((is_mended && !ids.contains(&"missing-import")).then_some("mended"));
                ids.dedup();
                ids.into_iter().map(|id| self.named(CauseKind::Warning, "warning", id)).collect()
            }
        }
    }

    /// Only the most telling kind.
    fn causes_of(&self, failure: &Failure) -> Vec<Cause> {
        let locale = self.locale;
        let cause = match (&failure.diagnosis, &failure.symptom, &failure.pattern) {
            _ if failure.starter.is_some() => other(locale, "starter"),
            (Diagnosis::Named(mistakes), ..) => {
                let causes = mistakes.iter().map(|mistake| Cause {
                    kind: CauseKind::Mistake,
                    id: (*mistake).to_owned(),
                    title: message!(locale, "mistake", id = mistake),
                    explanation: self.explanation(mistake),
                });
                return causes.collect();
            }
            (Diagnosis::Flaky(_), ..) => {
                Cause { explanation: message!(locale, "flaky-advice"), ..other(locale, "flaky") }
            }
            (_, Some(symptom), _) => self.named(CauseKind::Symptom, "symptom", symptom.id()),
            (_, _, Some(pattern)) => {
                let situations = self.situations(pattern);
                Cause {
                    kind: CauseKind::Pattern,
                    id: pattern.situations.join("+"),
                    title: message!(locale, "grade-pattern", situations = situations),
                    explanation: message!(locale, "grade-about-pattern"),
                }
            }
            _ => other(locale, "unexplained"),
        };
        vec![cause]
    }

    fn named(&self, kind: CauseKind, heading: &str, id: &str) -> Cause {
        let title = message!(self.locale, heading, id = id);
        let explanation = message!(self.locale, &format!("grade-about-{id}"));
        Cause { kind, id: id.to_owned(), title, explanation }
    }

    /// The causes' titles, with the line to look at where one is known.
    fn finding(&self, causes: &[Cause]) -> String {
        let mut finding = self.locale.join(causes.iter().map(|cause| cause.title.clone()));
        let failure = match &self.report.conclusion {
            Conclusion::Accepted => return finding,
            Conclusion::NotCompiled(error) => {
                let error = match self.report.advice() {
                    // This advice only says what any file must be.
                    Some(Advice::Fragment) => self.first_error(error),
                    Some(_) => self.advice(),
                    None => self
                        .first_error(error)
                        .map(|error| self.locale.join([error].into_iter().chain(self.advice()))),
                };
                return error.unwrap_or_else(|| message!(self.locale, "does-nothing"));
            }
            Conclusion::Failed(failure) => failure,
        };
        let is_unexplained = causes.iter().all(|cause| cause.id == "unexplained");
        if let Some(divergence) = failure.divergence.as_ref().filter(|_| is_unexplained) {
            finding = self.divergence_sentence(failure, divergence);
        }
        if let Some(fix) = failure.fix.as_ref().filter(|fix| fix.complete) {
            let lines = Vec::from_iter(fix.lines().iter().map(usize::to_string)).join(", ");
            if causes.iter().all(|cause| cause.kind != CauseKind::Mistake) {
                finding =
                    Vec::from_iter(fix.steps.iter().map(|step| self.step_sentence(step))).join(" ");
            }
            return message!(self.locale, "grade-at-proven-line", finding = finding, line = lines);
        }
        match failure.suspects().first() {
            Some(line) => message!(self.locale, "grade-at-line", finding = finding, line = line),
            None => finding,
        }
    }

    /// Without the file's name, which the row has already.
    fn first_error(&self, error: &CompileError) -> Option<String> {
        let messages = error.to_string().replace(self.file_name(), "");
        let line = messages.lines().find(|line| line.to_lowercase().contains("error"));
        let line = line.or(messages.lines().next())?.trim_start_matches([':', ' ']);
        self.first_lines(line, 1).pop()
    }
}
