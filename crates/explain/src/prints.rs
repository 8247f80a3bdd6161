//! Looks behind debug prints, which fail every case and would hide any other mistake.

use gridtick_problems::cases::Case;
use gridtick_problems::drivers::filled_lines;
use gridtick_problems::mistakes::EXTRA_OUTPUT;

use crate::answer_position::{AnswerPosition, looks_like};
use crate::judge::{KEPT_BYTES, Outcomes, count_passed, failures, judge};
use crate::report::{Diagnosis, Failure};
use crate::runner::Error;
use crate::symptom::is_small;
use crate::tester::Tester;
use crate::{Outcome, Runner, Solution, Verdict};

/// The outcomes when the answer is taken from among a program's prints, if it has such. Where some
/// cases still fail, the tester goes on reading outputs so.
pub(crate) async fn judge_without(
    tester: &mut Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
) -> Result<Option<Outcomes>, Error> {
    tester.answer_position = position(tester.solution, cases, outcomes);
    if tester.answer_position.is_none() {
        return Ok(None);
    }
    let mut behind = judge(tester, cases).await?;
    // In a long game the prints alone may exceed a limit.
    for (case, outcome) in cases.iter().zip(&mut behind) {
        let is_long =
            || tester.solution.problem.scenario(&case.input).is_none_or(|game| !is_small(&*game));
        outcome.take_if(|outcome| outcome.run.exceeded.is_some() && is_long());
    }
    tester.answer_position.take_if(|_| failures(&behind).next().is_none());
    Ok(Some(behind))
}

/// The position that gives the most right answers, if the first failure has more than its answer.
fn position(solution: &Solution, cases: &[&Case], outcomes: &Outcomes) -> Option<AnswerPosition> {
    let (index, first) = failures(outcomes)
        .next()
        .filter(|(_, first)| first.verdict == Verdict::WrongAnswer && !solution.is_driven)?;
    // Where the answer is a list of numbers, one more number is a wrong answer.
    let are_numbers = |text: &str| filled_lines(text).all(|line| line.parse::<i64>().is_ok());
    let is_a_list =
        |case: &&Case| filled_lines(&case.answer).count() != 1 && are_numbers(&case.answer);
    (!(cases.iter().any(is_a_list) && are_numbers(&first.run.output))).then_some(())?;
    let runs = Vec::from_iter(cases.iter().zip(outcomes).enumerate().filter_map(
        |(at, (case, outcome))| {
            let output = &outcome.as_ref()?.run.output;
            (at == index || output.len() + 4 < KEPT_BYTES).then_some((output, &case.answer))
        },
    ));
    let passes = |position: &AnswerPosition| {
        let is_right = |(output, answer): &&(&String, &String)| {
            solution.problem.drivers.compare(answer, &position.answer(output, answer)).is_none()
        };
        runs.iter().filter(is_right).count()
    };
    // A first line is often a number of the input, which is the answer of many small games.
    let is_plausible = |position: &AnswerPosition| {
        *position != AnswerPosition::FirstLines || 2 * passes(position) > runs.len()
    };
    let exact = AnswerPosition::EXACT.into_iter().filter(is_plausible).rev().max_by_key(passes)?;
    let is_loose =
        2 * passes(&exact) < runs.len() && passes(&AnswerPosition::Anywhere) == runs.len();
    let best = if is_loose { AnswerPosition::Anywhere } else { exact };
    // A program that is right nowhere may still end its prints with one number.
    let ends_with_a_number = |(output, answer): &(&String, &String)| {
        answer.trim().parse::<i64>().is_ok()
            && looks_like(answer.trim(), &best.answer(output, answer))
    };
    let helps = passes(&best) > count_passed(outcomes)
        || passes(&best) == 0 && runs.iter().all(ends_with_a_number);
    let has_more = filled_lines(&first.run.output)
        .ne(filled_lines(&best.answer(&first.run.output, &cases[index].answer)));
    (helps && has_more).then_some(best)
}

/// Makes the failure's output what the program really printed, and names the prints as a mistake.
pub(crate) fn put_back(
    tester: &Tester<'_, impl Runner>,
    failure: &mut Failure,
) -> Result<(), Error> {
    if tester.answer_position.is_some() && !failure.outcome.run.prints.is_empty() {
        let mut run = failure.outcome.run.clone();
        run.output = std::mem::take(&mut run.prints);
        failure.outcome = Outcome::new(tester.solution, &failure.case, run)?;
    }
    match &mut failure.diagnosis {
        Diagnosis::Named(mistakes) => mistakes.push(EXTRA_OUTPUT),
        Diagnosis::NothingFits | Diagnosis::Partly { .. } => {
            failure.diagnosis = Diagnosis::Named(vec![EXTRA_OUTPUT])
        }
        Diagnosis::Flaky(_) | Diagnosis::NotSought => {}
    }
    Ok(())
}
