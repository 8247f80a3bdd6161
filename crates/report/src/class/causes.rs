//! What a row says, in words that fit everybody of whom it is true.

use gridtick_explain::CompileError;
use gridtick_explain::report::{Conclusion, Diagnosis, Difference, Divergence, Failure};
use gridtick_explain::source::Advice;
use gridtick_messages::{Locale, message, phrase};

use super::row::Words;
use crate::View;

/// Something that is wrong.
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
    Fix,
    Divergence,
    Pattern,
    Symptom,
    Other,
    Warning,
}

pub(super) fn other(locale: Locale, id: &str) -> Cause {
    let title = message!(locale, &format!("grade-{id}"));
    Cause { kind: CauseKind::Other, id: id.to_owned(), title, explanation: String::new() }
}

impl View<'_> {
    /// The causes, and their titles with the line to look at where one is known.
    pub(super) fn row_words(&self) -> Words {
        let locale = self.locale;
        let causes = match &self.report.conclusion {
            Conclusion::NotCompiled(error) => {
                return Words {
                    finding: self.why_not_compiled(error),
                    causes: vec![other(locale, "not-compiled")],
                };
            }
            Conclusion::Failed(failure) => self.causes(failure),
            Conclusion::Accepted => self.cautions(),
        };
        let finding = locale.join(causes.iter().map(|cause| cause.title.clone()));
        let lines = Vec::from_iter(self.suspects().iter().map(usize::to_string));
        let finding = match lines.first() {
            _ if self.report.failure().is_some_and(Failure::is_proved) => {
                message!(locale, "grade-at-proven-line", finding = finding, line = lines.join(", "))
            }
            Some(line) => message!(locale, "grade-at-line", finding = finding, line = line),
            None => finding,
        };
        Words { finding, causes }
    }

    fn cautions(&self) -> Vec<Cause> {
        let warnings = [self.warnings(), self.submission_warnings()].concat();
        let mut ids: Vec<_> = warnings.into_iter().map(|(id, _)| id).collect();
        let is_mended =
            self.report.submission().is_some_and(|submission| submission.obstacle.is_none());
        ids.extend((is_mended && !ids.contains(&"missing-import")).then_some("mended"));
        ids.dedup();
        ids.into_iter().map(|id| self.named(CauseKind::Warning, id)).collect()
    }

    /// Only the most telling kind.
    fn causes(&self, failure: &Failure) -> Vec<Cause> {
        let locale = self.locale;
        let mistake = |id: &&str| Cause {
            kind: CauseKind::Mistake,
            id: id.to_string(),
            title: self.heading(id),
            explanation: self.explanation(id),
        };
        let cause = match failure {
            Failure { starter: Some(_), .. } => other(locale, "starter"),
            Failure { diagnosis: Diagnosis::Named(mistakes), .. } => {
                return mistakes.iter().map(mistake).collect();
            }
            Failure { fix: Some(fix), .. } if fix.complete => {
                let title = self.step_title(&fix.steps[0]);
                Cause {
                    kind: CauseKind::Fix,
                    id: fix.steps[0].kind.id().to_owned(),
                    title,
                    explanation: message!(locale, "grade-about-fix"),
                }
            }
            Failure { diagnosis: Diagnosis::Flaky(_), .. } => {
                Cause { explanation: message!(locale, "flaky-advice"), ..other(locale, "flaky") }
            }
            Failure { symptom: Some(symptom), .. } => self.named(CauseKind::Symptom, symptom.id()),
            Failure { divergence: Some(divergence), .. } => self.traced(divergence),
            Failure { pattern: Some(pattern), .. } => Cause {
                kind: CauseKind::Pattern,
                id: pattern.situations.join("+"),
                title: message!(locale, "grade-pattern", situations = self.situations(pattern)),
                explanation: message!(locale, "grade-about-pattern"),
            },
            Failure { diagnosis: Diagnosis::NotSought, .. } => other(locale, "not-sought"),
            _ => other(locale, "unexplained"),
        };
        vec![cause]
    }

    /// Without the variable's name and the cell, which differ from person to person.
    fn traced(&self, divergence: &Divergence) -> Cause {
        let how = match divergence.difference {
            Difference::Cells { .. } | Difference::Number { .. } => "differs",
            Difference::Stopped => "stopped",
            Difference::WentOn => "went-on",
            Difference::OnlyTheAnswer => "answer",
        };
        let layer = divergence.last().layer.name;
        let title = message!(
            self.locale,
            &format!("grade-traced-{how}"),
            what = self.say(&phrase!(format!("layer-{layer}")))
        );
        let id = if how == "differs" { format!("{layer}-{how}") } else { how.to_owned() };
        Cause {
            kind: CauseKind::Divergence,
            id,
            title,
            explanation: message!(self.locale, "grade-about-traced"),
        }
    }

    fn named(&self, kind: CauseKind, id: &str) -> Cause {
        let explanation = message!(self.locale, &format!("grade-about-{id}"));
        Cause { kind, id: id.to_owned(), title: self.heading(id), explanation }
    }

    fn why_not_compiled(&self, error: &CompileError) -> String {
        let words = match self.report.advice() {
            // This advice only says what any file must be.
            Some(Advice::Fragment) => self.first_error(error),
            Some(_) => self.advice(),
            None => self
                .first_error(error)
                .map(|error| self.locale.join([error].into_iter().chain(self.advice()))),
        };
        words.unwrap_or_else(|| message!(self.locale, "does-nothing"))
    }

    /// Without the file's name, which the row has already.
    fn first_error(&self, error: &CompileError) -> Option<String> {
        let messages = error.to_string().replace(self.file_name(), "");
        let line = messages.lines().find(|line| line.to_lowercase().contains("error"));
        let line = line.or(messages.lines().next())?.trim_start_matches([':', ' ']);
        self.first_lines(line, 1).pop()
    }
}
