//! Plain symptoms, which need no knowledge of the game.

use std::collections::{HashMap, HashSet};

use gridtick_problems::Scenario;
use gridtick_problems::cases::Case;

use crate::findings::Symptom;
use crate::judge::{KEPT_BYTES, Outcomes, count_passed, failures};
use crate::report::{Diagnosis, Failure};
use crate::runner::Error;
use crate::tester::Tester;
use crate::{Outcome, Runner, Solution, Verdict, crash, file_use};

/// How many runs must show a symptom before it is more than a coincidence.
const LEAST_RUNS: usize = 3;
/// Any program plays a game this small at once.
const FEW_SECONDS: u64 = 100;
const FEW_CELLS: u64 = 10_000;
/// Where the game is not known, a shorter input may just as well have met an endless loop.
const MANY_BYTES: usize = 1000;

/// A symptom which shows that the program never gets the input. Its game is then not worth a look.
pub(crate) async fn of_reading(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
) -> Result<Option<Symptom>, Error> {
    let solution = tester.solution;
    let Some((_, first)) = failures(outcomes).next() else { return Ok(None) };
    if let Some(misuse) = file_use::find(solution, first) {
        return Ok(Some(Symptom::UsesFile(misuse)));
    }
    if solution.is_driven {
        return Ok(None);
    }
    let reopens_stdin = solution.source.as_ref().is_none_or(file_use::may_reopen_stdin);
    if first.run.ignored_stdin
        && first.run.exceeded.is_none()
        && !reopens_stdin
        && has_one_answer(cases, outcomes)
    {
        return Ok(Some(Symptom::InputNotRead));
    }
    // After an endless loop, the other cases are given up.
    let is_not_passed =
        |at: &usize| outcomes[*at].as_ref().map_or(first.run.exceeded.is_some(), Outcome::failed);
    let not_passed = Vec::from_iter((0..cases.len()).filter(is_not_passed));
    if not_passed.len() < count_passed(outcomes).max(LEAST_RUNS) {
        return Ok(None);
    }
    let crlf: fn(&str) -> String = |input| input.replace('\n', "\r\n");
    let trimmed: fn(&str) -> String = |input| input.trim_end().to_owned();
    for (symptom, rewrite) in [(Symptom::NeedsNoLastLineEnd, trimmed), (Symptom::NeedsCrlf, crlf)] {
        // Each try of an endless loop takes the whole limit, so the source must give cause.
        let names_cr = solution.source.as_ref().is_some_and(|source| source.text.contains("\\r"));
        if first.run.exceeded.is_some() && !(names_cr && matches!(symptom, Symptom::NeedsCrlf)) {
            continue;
        }
        let rewritten = |at: usize| Case { input: rewrite(&cases[at].input), ..cases[at].clone() };
        let again: Vec<_> = not_passed.iter().take(LEAST_RUNS).map(|&at| rewritten(at)).collect();
        let again: Vec<_> = again.iter().collect();
        let runs = tester.run_until(&again, tester.quick_budget(), |_, it| it.failed()).await?;
        if runs.iter().filter(|outcome| !outcome.failed()).count() == LEAST_RUNS {
            return Ok(Some(symptom));
        }
    }
    Ok(None)
}

/// The symptom of the failure as it is reported, where the other cases agree.
pub(crate) async fn of_running(
    tester: &Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
    Failure { case, outcome, scenario, diagnosis, .. }: &mut Failure,
) -> Result<Option<Symptom>, Error> {
    let is_unexplained = matches!(
        diagnosis,
        Diagnosis::NothingFits | Diagnosis::Partly { .. } | Diagnosis::Flaky(_)
    );
    let is_otherwise_right = count_passed(outcomes) > 0
        && (scenario.is_some() || case.input.len() >= MANY_BYTES)
        && failures(outcomes).all(|(_, it)| it.verdict == outcome.verdict);
    Ok(match outcome.verdict {
        Verdict::RuntimeError if let Some(symptom) = wrong_return(tester.solution, outcome) => {
            Some(symptom)
        }
        Verdict::RuntimeError => {
            Some(Symptom::Crash(crash::investigate(tester, case, &mut outcome.run).await?))
        }
        Verdict::TimeLimit | Verdict::OutputLimit if scenario.as_deref().is_some_and(is_small) => {
            Some(Symptom::NeverEnds)
        }
        Verdict::TimeLimit if is_otherwise_right => Some(Symptom::TooSlow),
        Verdict::MemoryLimit if is_otherwise_right => Some(Symptom::TooMuchMemory),
        Verdict::WrongAnswer if is_nothing(outcome) => Some(Symptom::NoOutput),
        Verdict::WrongAnswer if has_one_answer(cases, outcomes) => Some(Symptom::SameOutput),
        Verdict::WrongAnswer
            if !tester.solution.problem.has_checker() && is_misformatted(cases, outcomes) =>
        {
            Some(Symptom::OutputFormat)
        }
        Verdict::WrongAnswer if is_unexplained => {
            let found = crash::with_sanitizers(tester, case).await?;
            found.map(|(crash, _)| Symptom::UndefinedBehaviour(crash))
        }
        _ => None,
    })
}

/// A driver that is handed something else than the answer says `NAME returned VALUE`, and no more.
fn wrong_return(solution: &Solution, outcome: &Outcome) -> Option<Symptom> {
    let source = solution.source.as_ref()?;
    let entry = source.entry(solution.problem.drivers.driver(source.language)?)?;
    let value = outcome
        .run
        .stderr
        .lines()
        .last()?
        .strip_prefix(&format!("{} returned ", entry.driver.entries[0]))?;
    Some(Symptom::WrongReturn(source.line(entry.at), value.to_owned()))
}

/// Whether the game is too small for any limit to matter.
pub(crate) fn is_small(scenario: &dyn Scenario) -> bool {
    let playback = scenario.playback();
    let board = playback.board_info();
    playback.last() <= FEW_SECONDS && board.rows.saturating_mul(board.cols) <= FEW_CELLS
}

fn is_nothing(Outcome { run, difference, .. }: &Outcome) -> bool {
    let means_nothing = |text: &str| matches!(text.trim(), "" | "None" | "null" | "undefined");
    let wrong_part = difference.as_ref().and_then(|difference| difference.actual.as_deref());
    means_nothing(&run.output)
        || wrong_part.is_some_and(|it| !it.trim().is_empty() && means_nothing(it))
}

/// The outputs that were kept whole, each with the right answer.
fn outputs<'a>(cases: &[&'a Case], outcomes: &'a Outcomes) -> Vec<(&'a str, &'a Outcome)> {
    let judged =
        cases.iter().zip(outcomes).filter_map(|(case, it)| Some((&*case.answer, it.as_ref()?)));
    judged.filter(|(_, it)| it.run.output.len() + 4 < KEPT_BYTES).collect()
}

/// An output's values, without the spaces, brackets and quotes around them.
fn values(output: &str) -> impl Iterator<Item = &str> {
    let values = output.split(|c: char| c.is_whitespace() || "[](),'\"".contains(c));
    let values = values.filter(|value| !value.is_empty());
    values.map(|value| if value == "None" { "null" } else { value })
}

/// A list of answers, one for each move, counts as one answer if they are all the same.
fn has_one_answer(cases: &[&Case], outcomes: &Outcomes) -> bool {
    let distinct = |output| {
        let mut values: Vec<_> = values(output).collect();
        values.dedup();
        values
    };
    let outputs = outputs(cases, outcomes);
    let given: HashSet<_> = outputs.iter().map(|(_, it)| distinct(&it.run.output)).collect();
    let expected: HashSet<_> = outputs.iter().map(|(answer, _)| distinct(answer)).collect();
    given.len() == 1 && given.iter().all(|it| !it.is_empty()) && expected.len() >= LEAST_RUNS
}

/// Whether every wrong output is the answer with other punctuation, or with each character replaced
/// by one that no answer has.
fn is_misformatted(cases: &[&Case], outcomes: &Outcomes) -> bool {
    let outputs = outputs(cases, outcomes);
    let alphabet: HashSet<char> = outputs.iter().flat_map(|(answer, _)| answer.chars()).collect();
    let characters = |text| -> Vec<char> {
        let whole = |value: &'_ str| {
            value.strip_suffix(".0").filter(|it| it.parse::<i64>().is_ok()).map(str::len)
        };
        values(text)
            .flat_map(|value| value[..whole(value).unwrap_or(value.len())].chars())
            .collect()
    };
    let mut replacements = HashMap::new();
    let mut is_replaced = |(right, given): (char, char)| {
        right == given
            || !alphabet.contains(&given) && *replacements.entry(given).or_insert(right) == right
    };
    let wrong: Vec<_> = outputs.iter().filter(|(_, outcome)| outcome.failed()).collect();
    wrong.len() >= LEAST_RUNS
        && wrong.iter().all(|(answer, outcome)| {
            let (right, given) = (characters(answer), characters(&outcome.run.output));
            right.len() == given.len() && right.into_iter().zip(given).all(&mut is_replaced)
        })
}
