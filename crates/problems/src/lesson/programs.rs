//! The C++ programs of a problem package. Each is one self-contained file.

use gridtick_messages::{Locale, message};

use super::reading;
use crate::Problem;
use crate::cases::Case;
use crate::mistakes::{Behaviour, Hypothesis, RunFailure};

const WRONG_LINE: &str = "//> ";

/// The right solution with one known mistake.
#[derive(Clone, Debug)]
pub struct WrongSolution {
    /// The mistake's id.
    pub id: &'static str,
    /// Whether it takes too long, and does not answer wrongly.
    pub is_too_slow: bool,
    /// Its C++.
    pub source: String,
    /// A case that it fails, so that no choice of seed lets it pass.
    pub exposed_by: Case,
}

/// A package's programs.
#[derive(Clone, Debug)]
pub struct Programs {
    /// Exits with 42 on exactly the inputs that `gridtick validate` accepts.
    pub input_validator: String,
    /// Exits with 42 on a right output. Without one, outputs are compared word by word.
    pub output_validator: Option<&'static str>,
    /// A right solution.
    pub accepted: String,
    /// One for each mistake that the solution has a line for, and that the limits let show.
    pub wrong: Vec<WrongSolution>,
}

impl Programs {
    /// The programs of a problem in the catalogue.
    pub fn of(problem: &'static Problem) -> Self {
        let lesson = problem.lesson;
        let ranges = lesson.handwritten.iter().flat_map(|handwritten| handwritten.ranges);
        let constants = ranges.map(|(name, range)| {
            format!("const Bounds {}{{{}, {}}};\n", name.to_uppercase(), range.start(), range.end())
        });
        let check = match &problem.format {
            Some(format) => reading::input_check(format, lesson.promises),
            None => lesson.handwritten.map_or("", |handwritten| handwritten.input_check).to_owned(),
        };
        let hypotheses = problem.hypotheses();
        let probes = problem.probes();
        let wrong = |id: &'static str| {
            let source = with_mistake(lesson.solution, id);
            let hypothesis = hypotheses.iter().find(|hypothesis| hypothesis.mistakes() == [id])?;
            (source != with_mistake(lesson.solution, "")).then_some(())?;
            let right = Hypothesis::default();
            let probe = probes
                .iter()
                .find(|probe| probe.predict(hypothesis).excludes(&probe.predict(&right)))?;
            let explanation =
                message!(Locale::ENGLISH.with(problem.texts), &format!("mistake-{id}"));
            let rule = explanation.split(" Your ").next().unwrap_or_default();
            Some(WrongSolution {
                id,
                is_too_slow: probe.allows(hypothesis, Behaviour::Failed(RunFailure::Time)),
                source: format!("// This solution overlooks a rule. {rule}\n{source}"),
                exposed_by: Case { name: id.to_owned(), ..probe.case.clone() },
            })
        };
        Self {
            input_validator: [include_str!("reader.cpp"), &constants.collect::<String>(), &check]
                .join("\n"),
            output_validator: lesson.handwritten.map(|handwritten| handwritten.output_validator),
            accepted: with_mistake(lesson.solution, ""),
            wrong: problem.mistakes().into_iter().filter_map(wrong).collect(),
        }
    }
}

/// `solution` with the lines of the mistake `id` in place of those that they stand under.
fn with_mistake(solution: &str, id: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in solution.lines() {
        let Some((margin, wrong)) = line.split_once(WRONG_LINE) else {
            lines.push(format!("{line}\n"));
            continue;
        };
        if let Some((_, code)) = wrong.split_once(':').filter(|(mistake, _)| *mistake == id) {
            lines.pop();
            lines.extend((!code.is_empty()).then(|| format!("{margin}{}\n", code.trim_start())));
        }
    }
    lines.concat()
}
