//! The report for scripts.

use gridtick_explain::Report;
use gridtick_explain::report::{Conclusion, Diagnosis, Failure, Symptom};
use gridtick_explain::runner::Untraced;
use serde::Serialize;

use crate::View;
use crate::divergence::DivergenceJson;
use crate::fix::FixJson;

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: &'a str,
    /// Those up to the first failure, and that one.
    cases: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also: Option<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    partial_mistake: Option<PartialMistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaky: Option<OtherRun<'a>>,
    file: Option<&'a str>,
    passed: usize,
    total: usize,
    time_ms: u128,
    memory_mb: u64,
    stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    divergence: Option<DivergenceJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symptom: Option<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<Pattern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    contrast: Option<Contrast<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    submission: Option<Submission>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixJson<'a>>,
}

#[derive(Serialize)]
struct Submission {
    changes: Vec<String>,
}

#[derive(Serialize)]
struct PartialMistake {
    id: &'static str,
    explanation: String,
    explained: usize,
    of: usize,
}

#[derive(Serialize)]
struct Named {
    id: &'static str,
    explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

#[derive(Serialize)]
struct Pattern {
    explanation: String,
    failed: usize,
    of: usize,
}

#[derive(Serialize)]
struct Contrast<'a> {
    input: &'a str,
    change: String,
}

/// What else the program did on the counterexample.
#[derive(Serialize)]
struct OtherRun<'a> {
    verdict: &'a str,
    actual: &'a str,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
}

impl View<'_> {
    /// The report as one object on one line.
    pub fn json(&self) -> String {
        let report @ Report { solution, seed, .. } = self.report;
        let (mistakes, flaky) = match report.failure().map(|failure| &failure.diagnosis) {
            Some(Diagnosis::Named(mistakes)) => (mistakes.as_slice(), None),
            Some(Diagnosis::Flaky(other)) => (&[][..], Some(other)),
            _ => (&[][..], None),
        };
        let mut mistakes = mistakes.iter().map(|mistake| Named {
            id: mistake,
            explanation: self.explanation(mistake),
            line: None,
        });
        let json = Json {
            problem: solution.problem.id,
            verdict: report.verdict().code(),
            cases: match &report.conclusion {
                Conclusion::NotCompiled(_) => 0,
                Conclusion::Accepted => report.cases.total,
                Conclusion::Failed(failure) => failure.number.min(report.cases.total),
            },
            seed: *seed,
            counterexample: report.failure().map(|failure| Counterexample {
                input: &failure.case.input,
                expected: &failure.case.answer,
                actual: &failure.outcome.run.output,
            }),
            mistake: mistakes.next(),
            also: mistakes.next(),
            partial_mistake: report.failure().and_then(|failure| {
                let Diagnosis::Partly { mistake: id, explained, of } = failure.diagnosis else {
                    return None;
                };
                Some(PartialMistake { id, explanation: self.explanation(id), explained, of })
            }),
            flaky: flaky.map(|it| OtherRun { verdict: it.verdict.code(), actual: &it.run.output }),
            file: solution.source.as_ref().map(|source| &*source.name),
            passed: report.cases.passed,
            total: report.cases.total,
            time_ms: report.usage.time.as_millis(),
            memory_mb: report.usage.memory_bytes.div_ceil(1 << 20),
            stderr: match &report.conclusion {
                Conclusion::NotCompiled(error) => error.to_string(),
                Conclusion::Accepted => String::new(),
                Conclusion::Failed(failure) => failure.outcome.run.stderr.clone(),
            },
            divergence: report.failure().and_then(|failure| self.divergence_json(failure)),
            symptom: report.failure().and_then(|failure| self.named_symptom(failure)),
            pattern: (report.failure().and_then(|failure| failure.pattern.as_ref()))
                .map(|it| Pattern { explanation: self.pattern(it), failed: it.failed, of: it.of }),
            contrast: (report.failure().and_then(|failure| failure.contrast.as_ref()))
                .map(|it| Contrast { input: &it.case.input, change: self.say(&it.change) }),
            warnings: self.named_warnings(),
            fix: report.failure().and_then(|it| it.fix.as_ref()).map(|fix| self.fix_json(fix)),
            submission: (report.submission().filter(|it| !it.mends.is_empty()))
                .map(|it| Submission { changes: self.mends(&it) }),
        };
        serde_json::to_string(&json).expect("strings and numbers always serialize")
    }

    /// What the JSON has no key for.
    pub fn json_notes(&self) -> Vec<String> {
        match &self.report.conclusion {
            Conclusion::NotCompiled(error) => {
                let lines = self.advice().into_iter().chain(self.compiler_lines(error));
                vec![lines.collect::<Vec<_>>().join("\n")]
            }
            Conclusion::Accepted => Vec::new(),
            Conclusion::Failed(failure) => {
                let starter = failure.starter.map(|starter| self.starter(starter));
                let misuse =
                    failure.symptom.as_ref().filter(|it| matches!(it, Symptom::UsesFile(_)));
                let notes = [
                    starter,
                    self.advice(),
                    misuse.map(|it| self.symptom(it)),
                    self.cut_short(failure),
                ];
                notes.into_iter().flatten().collect()
            }
        }
    }

    fn named_warnings(&self) -> Vec<Named> {
        let mut warnings = [self.warnings(), self.submission_warnings()].concat();
        let failure = self.report.failure();
        let failed_tracer = failure.filter(|it| matches!(it.untraced, Some(Untraced::Failed(_))));
        warnings.extend(failed_tracer.and_then(|it| Some(("tracer-failed", self.untraced(it)?))));
        let named =
            warnings.into_iter().map(|(id, explanation)| Named { id, explanation, line: None });
        // Only the judge's way of running it shows these, so the cases alone do not explain them.
        let of_habits = failure.filter(|it| {
            matches!(it.symptom, Some(Symptom::SharedState | Symptom::OutOfBounds(_)))
        });
        of_habits.and_then(|it| self.named_symptom(it)).into_iter().chain(named).collect()
    }

    fn named_symptom(&self, failure: &Failure) -> Option<Named> {
        let symptom = failure.symptom.as_ref()?;
        let mut sentences = Vec::from_iter(failure.starter.map(|starter| self.starter(starter)));
        sentences.push(self.symptom(symptom));
        Some(Named { id: symptom.id(), explanation: sentences.join(" "), line: symptom.line() })
    }
}
