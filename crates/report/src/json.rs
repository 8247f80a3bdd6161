//! The report for scripts.

use gridtick_explain::Report;
use gridtick_explain::report::{Conclusion, Diagnosis};
use serde::Serialize;

use crate::View;

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: &'a str,
    /// Those that were judged, the failed one included.
    cases: usize,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    also: Option<Named>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaky: Option<OtherRun<'a>>,
}

#[derive(Serialize)]
struct Named {
    id: &'static str,
    explanation: String,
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
        let mut mistakes = mistakes
            .iter()
            .map(|mistake| Named { id: mistake.id, explanation: self.explanation(mistake) });
        let json = Json {
            problem: solution.problem.info().id,
            verdict: report.verdict().code(),
            cases: match &report.conclusion {
                Conclusion::NotCompiled(_) => 0,
                Conclusion::Accepted(_) => report.total,
                Conclusion::Failed(failure) => failure.number,
            },
            seed: *seed,
            counterexample: report.failure().map(|failure| Counterexample {
                input: &failure.case.input,
                expected: &failure.case.answer,
                actual: &failure.outcome.run.output,
            }),
            mistake: mistakes.next(),
            also: mistakes.next(),
            flaky: flaky.map(|it| OtherRun { verdict: it.verdict.code(), actual: &it.run.output }),
        };
        serde_json::to_string(&json).expect("strings and numbers always serialize")
    }

    /// What the JSON has no key for.
    pub fn json_notes(&self) -> Vec<String> {
        match &self.report.conclusion {
            Conclusion::NotCompiled(messages) => {
                vec![format!("{}\n{}", self.compiler_lines(messages).join("\n"), self.shapes())]
            }
            Conclusion::Accepted(_) => Vec::new(),
            Conclusion::Failed(failure) => match &failure.diagnosis {
                Diagnosis::UsesFile(misuse) => vec![self.file_misuse(misuse)],
                _ => Vec::from_iter(self.cut_short(failure)),
            },
        }
    }
}
