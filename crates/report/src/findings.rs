//! What is wrong with a program, in the order of its use to the reader.

use gridtick_explain::report::{Crash, Diagnosis, Failure, Pattern, Starter, Symptom, Warning};
use gridtick_explain::{FileMisuse, Outcome};
use gridtick_messages::{Phrase, message, phrase};

use crate::{View, difference, one_line};

/// One finding.
pub(crate) struct Paragraph {
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    /// A symptom that shows in one line.
    AtLine,
    /// Where the program's own game first differs.
    Game,
    /// A pattern or a contrast, which adds little to any other finding.
    Hint,
}

impl View<'_> {
    /// The most useful first. There is none if none was asked for.
    pub(crate) fn findings(&self, failure: &Failure) -> Vec<Paragraph> {
        let locale = self.locale;
        let plain = |heading, text| Paragraph { heading, text, kind: Kind::Plain };
        let titled = |heading, text| plain(message!(locale, heading), text);
        let mut findings =
            Vec::from_iter(failure.starter.map(|it| titled("heading-starter", self.starter(it))));
        findings.extend(self.advice().map(|advice| titled("heading-advice", advice)));
        match &failure.diagnosis {
            Diagnosis::Named(mistakes) => findings
                .extend(mistakes.iter().map(|it| plain(self.heading(it), self.explanation(it)))),
            Diagnosis::Partly { mistake, explained, of } => {
                let share =
                    message!(locale, "mistake-among-others", explained = explained, of = of);
                findings.push(plain(
                    self.heading(mistake),
                    format!("{} {share}", self.explanation(mistake)),
                ));
            }
            Diagnosis::Flaky(other) => findings.push(titled("flaky", self.other_run(other))),
            Diagnosis::NothingFits | Diagnosis::NotSought => {}
        }
        findings.extend(failure.symptom.as_ref().map(|symptom| Paragraph {
            heading: self.heading(symptom.id()),
            text: self.symptom(symptom),
            kind: if symptom.line().is_some() { Kind::AtLine } else { Kind::Plain },
        }));
        findings.extend(failure.divergence.as_ref().map(|divergence| Paragraph {
            heading: self.divergence_heading(failure, divergence),
            text: self.divergence_sentence(failure, divergence),
            kind: Kind::Game,
        }));
        if failure.is_proved() {
            return findings;
        }
        let hint = |heading, text| Paragraph { kind: Kind::Hint, ..titled(heading, text) };
        findings.extend(failure.pattern.as_ref().map(|it| hint("pattern", self.pattern(it))));
        findings.extend(failure.contrast.as_ref().map(|it| hint("contrast", self.say(&it.change))));
        if findings.is_empty()
            && failure.fix.is_none()
            && matches!(failure.diagnosis, Diagnosis::NothingFits)
        {
            findings.push(titled("nothing-fits", message!(locale, "nothing-fits-advice")));
        }
        findings
    }

    /// What to know beside the verdict.
    pub(crate) fn warning_paragraphs(&self) -> Vec<Paragraph> {
        let paragraph = |(id, text)| Paragraph {
            heading: message!(self.locale, "warning", title = self.heading(id)),
            text,
            kind: Kind::Plain,
        };
        self.warnings().into_iter().map(paragraph).chain(self.submission_paragraph()).collect()
    }

    /// Every warning's id and its whole text.
    pub(crate) fn warnings(&self) -> Vec<(&'static str, String)> {
        let text = |warning: &Warning| {
            let mut parts = vec![message!(self.locale, warning.id())];
            if let Warning::OddFood(failure) = warning {
                let (case, output) = (&failure.case, &failure.outcome.run.output);
                let texts =
                    [("input", &case.input), ("expected", &case.answer), ("output", output)];
                parts.extend(texts.map(|(label, text)| {
                    let label = message!(self.locale, &format!("label-{label}"));
                    format!("{label}: `{}`", self.first_lines(&one_line(text), 1).concat())
                }));
                let line = failure.suspects().first().copied();
                parts.extend(line.map(|line| message!(self.locale, "odd-food-line", line = line)));
            }
            (warning.id(), parts.join("\n"))
        };
        self.report.warnings.iter().map(text).collect()
    }

    pub(crate) fn symptom(&self, symptom: &Symptom) -> String {
        let (locale, passed) = (self.locale, self.report.cases.passed);
        match symptom {
            Symptom::Crash(crash) => self.crash("crash", crash),
            Symptom::UndefinedBehaviour(crash) => self.crash("undefined-behaviour", crash),
            Symptom::OutOfBounds(crash) => self.crash("out-of-bounds", crash),
            Symptom::WrongReturn(line, value) => {
                let rows =
                    self.report.failure().map(|it| Vec::from_iter(it.case.answer.lines().take(3)));
                let (value, wanted) = (
                    self.first_lines(value, 1).concat(),
                    format!("{:?}", rows.unwrap_or_default()),
                );
                message!(locale, "wrong-return", line = line, value = value, wanted = wanted)
            }
            Symptom::SharedState => message!(locale, "shared-state"),
            Symptom::UsesFile(FileMisuse { name, line, is_written }) => {
                let id = if *is_written { "writes-a-file" } else { "opens-a-file" };
                message!(locale, id, file = self.file_name(), line = line, name = name)
            }
            Symptom::NoOutput if self.report.solution.is_driven => {
                message!(locale, "returns-nothing")
            }
            Symptom::NoOutput => message!(locale, "prints-nothing"),
            Symptom::SameOutput => message!(locale, "same-output"),
            Symptom::InputNotRead => message!(locale, "input-not-read"),
            Symptom::NeedsCrlf => message!(locale, "needs-crlf"),
            Symptom::NeedsNoLastLineEnd => message!(locale, "needs-no-last-line-end"),
            Symptom::OutputFormat => message!(locale, "output-format"),
            Symptom::NeverEnds => message!(locale, "never-ends"),
            Symptom::TooSlow => message!(locale, "too-slow", passed = passed),
            Symptom::TooMuchMemory => message!(locale, "too-much-memory", passed = passed),
        }
    }

    /// As [`Self::symptom`], to stand after the line's number.
    pub(crate) fn symptom_here(&self, symptom: &Symptom) -> String {
        let locale = self.locale;
        match symptom {
            Symptom::Crash(crash) => {
                let error = crash.error.iter().flat_map(|error| self.first_lines(error, 1)).next();
                let ended =
                    crash.ended.map(|line| message!(locale, "crash-object-ended", line = line));
                let error = match error {
                    Some(error) if crash.was_sanitized => {
                        message!(locale, "crash-sanitized", error = error)
                    }
                    Some(error) => error,
                    None => message!(locale, "crash", line = 0),
                };
                Vec::from_iter([error].into_iter().chain(ended)).join(" ")
            }
            Symptom::UndefinedBehaviour(crash) => {
                self.crash("undefined-behaviour", &Crash { line: None, ..crash.clone() })
            }
            Symptom::OutOfBounds(crash) => {
                self.crash("out-of-bounds", &Crash { line: None, ..crash.clone() })
            }
            Symptom::UsesFile(FileMisuse { name, is_written, .. }) => {
                message!(
                    locale,
                    if *is_written { "writes-here" } else { "opens-here" },
                    name = name
                )
            }
            _ => self.symptom(symptom),
        }
    }

    pub(crate) fn pattern(&self, pattern @ Pattern { failed, of, .. }: &Pattern) -> String {
        let id = if failed == of { "pattern-all" } else { "pattern-most" };
        message!(self.locale, id, situations = self.situations(pattern), failed = failed, of = of)
    }

    pub(crate) fn situations(&self, pattern: &Pattern) -> String {
        let sentences =
            pattern.situations.iter().map(|name| self.say(&phrase!(format!("situation-{name}"))));
        Vec::from_iter(sentences).join(" ")
    }

    /// A message that may be the problem's own.
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        self.locale.with(self.report.solution.problem.texts).say(phrase)
    }

    pub(crate) fn starter(&self, starter: Starter) -> String {
        match starter {
            Starter::NotFilledIn => message!(self.locale, "starter-not-filled-in"),
            Starter::ForAnotherProblem(other) => {
                let problem = self.report.solution.problem.id;
                message!(self.locale, "starter-for-another", other = other, problem = problem)
            }
        }
    }

    fn crash(&self, id: &str, Crash { line, ended, error, was_sanitized }: &Crash) -> String {
        let mut sentences = vec![message!(self.locale, id, line = line.unwrap_or(0))];
        sentences
            .extend(ended.map(|line| message!(self.locale, "crash-object-ended", line = line)));
        let id = if *was_sanitized { "crash-sanitized" } else { "crash-error" };
        let errors = error.iter().flat_map(|error| self.first_lines(error, 1));
        sentences.extend(errors.map(|error| message!(self.locale, id, error = error)));
        sentences.join(" ")
    }

    fn other_run(&self, other: &Outcome) -> String {
        let mut sentences =
            vec![message!(self.locale, "flaky-run", verdict = other.verdict.code())];
        sentences.extend(other.difference.as_ref().map(|wrong| difference(self.locale, wrong)));
        sentences.push(message!(self.locale, "flaky-advice"));
        sentences.join(" ")
    }
}
