//! Runs a right program and its mutants under their tracer.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use gridtick_explain::runner::{Batch, Mode, TracedRun, Traces};
use gridtick_explain::source::Source;
use gridtick_explain::{LimitOptions, Limits, Outcome, Runner, Settings, Solution, Verdict, trace};
use gridtick_judge::{Options, Program};
use gridtick_problems::cases::Case;
use gridtick_problems::{Language, Problem};
use pollster::block_on;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Of each program. A compiled one costs several times as much.
const MUTANTS: [usize; 2] = [4, 2];
const MOST_TRIES: usize = 4;
/// The small cases that a mutant must answer wrongly somewhere.
const PROBES: usize = 40;

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    /// The evidence, some other cases, and each mutant's counterexample.
    pub(crate) right: Vec<Run>,
    pub(crate) mutants: Vec<Mutant>,
    evidence: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) input: String,
    answer: String,
    output: String,
    trace: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Mutant {
    pub(crate) text: String,
    pub(crate) line: usize,
    /// The counterexample, and then the evidence.
    pub(crate) runs: Vec<Run>,
    /// What the baseline says, if it was asked and knows the problem.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub(crate) baseline: Option<Option<Claim>>,
}

/// A report's `divergence`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) second: Option<u64>,
    pub(crate) earliest: Option<u64>,
    pub(crate) variable: String,
    pub(crate) lines: Vec<usize>,
    pub(crate) yours: Option<Vec<[i64; 2]>>,
}

fn present<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Option<Option<Claim>>, D::Error> {
    Option::deserialize(from).map(Some)
}

impl Record {
    /// `first`, and those of `runs` that are the evidence, as the matcher gets them.
    pub(crate) fn with_evidence(&self, first: &Run, runs: &[Run]) -> (Vec<Case>, Vec<TracedRun>) {
        let inputs = self.right[..self.evidence]
            .iter()
            .map(|run| &run.input)
            .filter(|input| **input != first.input);
        let evidence = inputs.map(|input| runs.iter().find(|run| run.input == *input).unwrap());
        let pair = |run: &Run| {
            let case =
                Case { name: String::new(), input: run.input.clone(), answer: run.answer.clone() };
            (case, TracedRun { output: run.output.clone(), trace: run.trace.clone() })
        };
        [first].into_iter().chain(evidence).map(pair).unzip()
    }
}

pub(crate) fn solution(problem: &'static Problem, path: &str, bytes: &[u8]) -> Option<Solution> {
    let (name, language) =
        (Path::new(path).file_name()?.to_str()?, Language::of_file(path.as_ref())?);
    let limits = Limits::new(problem, Some(language), LimitOptions::default());
    Some(Solution {
        problem,
        source: Some(Source::new(name, bytes, language)),
        is_driven: false,
        limits,
    })
}

/// `None` for a file that is not an accepted program in a language with a tracer.
pub(crate) fn of(file: &Path) -> Option<(Solution, Record)> {
    let problem = gridtick_problems::find(file.parent()?.file_name()?.to_str()?).ok()?;
    let solution = solution(problem, file.to_str()?, &fs::read(file).unwrap())?;
    let kept = env::var_os("TRACES").map(|folder| {
        PathBuf::from(folder).join(format!(
            "{}-{}.json",
            problem.id,
            file.file_name().unwrap().display()
        ))
    });
    if let Some(text) = kept.as_ref().and_then(|path| fs::read_to_string(path).ok()) {
        return Some((solution, serde_json::from_str::<Option<_>>(&text).unwrap()?));
    }
    let record = record(&solution);
    kept.into_iter()
        .for_each(|path| fs::write(path, serde_json::to_string(&record).unwrap()).unwrap());
    Some((solution, record?))
}

fn record(solution: &Solution) -> Option<Record> {
    let (problem, source, program) =
        (solution.problem, solution.source.as_ref()?, build(solution)?);
    let cases = problem.cases(0, None).unwrap();
    let report =
        block_on(gridtick_explain::check(program.solution(), &program, Settings::new(&cases, 0)))
            .ok()??;
    (report.verdict() == Verdict::Accepted).then_some(())?;
    let evidence = trace::evidence(problem);
    let small = Vec::from_iter(
        problem
            .probes()
            .into_iter()
            .map(|probe| probe.case)
            .filter(|case| case.input.len() < 250 && !case.input.contains("0000")),
    );
    let probes = Vec::from_iter(small.iter().step_by(small.len().div_ceil(PROBES)).cloned());
    let mut right = traced(&program, &evidence)?;

    let steps = right
        .iter()
        .flat_map(|run| run.trace.lines())
        .filter_map(|step| serde_json::from_str::<Value>(step).ok());
    let lines = Vec::from_iter(steps.filter_map(|step| Some(step["line"].as_u64()? as usize)));
    let wanted = MUTANTS[usize::from(source.language != Language::Python)];
    let mut others = Vec::from_iter(probes.iter().step_by(PROBES / 3).cloned());
    let mutants = crate::mutants::of(source, &lines)
        .into_iter()
        .take(wanted * MOST_TRIES)
        .filter_map(|(line, text)| {
            let mutant = build(&self::solution(problem, &source.name, text.as_bytes())?)?;
            let found = counterexample(&mutant, &probes)?;
            let (case, baseline) = ask_baseline(mutant.solution(), &found)
                .map_or((found, None), |(case, claim)| (case, Some(claim)));
            let runs = traced(&mutant, &[std::slice::from_ref(&case), &evidence].concat())?;
            others.push(case);
            Some(Mutant { text, line, runs, baseline })
        });
    let mutants = mutants.take(wanted).collect();
    others.sort_by(|a, b| a.input.cmp(&b.input));
    others.dedup_by(|a, b| a.input == b.input);
    right.extend(traced(&program, &others)?);
    Some(Record { right, mutants, evidence: evidence.len() })
}

fn build(solution: &Solution) -> Option<Program> {
    Program::build(solution, Options { jobs: std::num::NonZeroUsize::new(1), ..Options::default() })
        .ok()
}

/// The first case that fails, if it fails by a wrong answer.
fn counterexample(program: &Program, cases: &[Case]) -> Option<Case> {
    let (inputs, mut verdicts) =
        (Vec::from_iter(cases.iter().map(|case| case.input.as_str())), Vec::new());
    let on_run = |run| {
        verdicts
            .push(Outcome::new(program.solution(), &cases[verdicts.len()], run).unwrap().verdict);
        if verdicts.ends_with(&[Verdict::Accepted]) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    block_on(program.run(Batch::new(&inputs, Duration::from_secs(1), Mode::Quick), on_run)).ok()?;
    verdicts.ends_with(&[Verdict::WrongAnswer]).then(|| cases[verdicts.len() - 1].clone())
}

fn traced(program: &Program, cases: &[Case]) -> Option<Vec<Run>> {
    let inputs = Vec::from_iter(cases.iter().map(|case| case.input.as_str()));
    let Traces::Recorded(runs) = block_on(program.trace(&inputs)) else { return None };
    let run = |(case, TracedRun { output, trace }): (&Case, _)| Run {
        input: case.input.clone(),
        answer: case.answer.clone(),
        output,
        trace,
    };
    Some(cases.iter().zip(runs).map(run).collect())
}

/// The baseline shrinks the case, and both builds are then scored on what it arrives at.
fn ask_baseline(mutant: &Solution, case: &Case) -> Option<(Case, Option<Claim>)> {
    let (baseline, folder, source) =
        (env::var_os("BASELINE")?, tempfile::tempdir().unwrap(), mutant.source.as_ref()?);
    fs::write(folder.path().join(&source.name), &source.text).unwrap();
    fs::write(folder.path().join("1.in"), &case.input).unwrap();
    let arguments =
        ["check", mutant.problem.id, &source.name, "--json", "--cases", "0", "--tests", "1.in"];
    let printed =
        Command::new(baseline).args(arguments).current_dir(&folder).output().unwrap().stdout;
    let report: Value = serde_json::from_slice(&printed).ok()?;
    let text = |key: &str| report["counterexample"][key].as_str().map(str::to_owned);
    let case = Case { name: String::new(), input: text("input")?, answer: text("expected")? };
    let claim = serde_json::from_value(report["divergence"].clone()).unwrap();
    Some((case, claim))
}
