//! Finds out all that it can about the first failure.

use std::time::Duration;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::Hypothesis;

use crate::judge::{Outcomes, count_passed, failures};
use crate::report::{CutShort, Diagnosis, Difference, Failure, Symptom};
use crate::runner::Error;
use crate::tester::{Tester, Trial};
use crate::{
    Progress, Runner, Settings, contrast, fix, flaky, naming, pattern, prints, shrink, starter,
    symptom, trace,
};

/// `None` if no case failed. `habit` is a failure that only the judge's habits show.
pub(crate) async fn diagnose(
    tester: &mut Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
    habit: Option<(usize, Symptom)>,
    settings: Settings<'_>,
    show: &dyn Fn(&Failure),
) -> Result<Option<Failure>, Error> {
    let is_reported = |(at, _): &(usize, _)| habit.as_ref().is_none_or(|(shown, _)| shown == at);
    let Some((index, outcome)) = failures(outcomes).find(is_reported) else { return Ok(None) };
    let mut failure =
        Failure::new(tester.solution.problem, index + 1, cases[index], outcome.clone());
    if let Some((_, symptom)) = habit {
        return Ok(Some(Failure { symptom: Some(symptom), ..failure }));
    }
    failure.cut_short = tester.is_interrupted().then_some(CutShort::Interrupted);
    failure.starter = starter::recognise(tester.solution);
    failure.symptom = symptom::of_reading(tester, cases, outcomes).await?;
    show(&failure);
    let is_about_the_game = failure.starter.is_none() && failure.symptom.is_none();
    let shrink_time =
        settings.shrink_time.filter(|_| is_about_the_game && !tester.is_interrupted());
    let behind_prints = match shrink_time {
        Some(_) => prints::judge_without(tester, cases, outcomes).await?,
        None => None,
    };
    let (as_judged, is_a_starter) = (outcomes, failure.starter.is_some());
    let has_only_prints = behind_prints.is_some() && tester.answer_position.is_none();
    let outcomes = behind_prints.as_ref().filter(|_| !has_only_prints).unwrap_or(outcomes);
    if let Some(time) = shrink_time {
        shrink_and_name(tester, cases, outcomes, time, !has_only_prints, &mut failure).await?;
    }
    if behind_prints.is_none() {
        show(&failure);
    }
    if failure.symptom.is_none() {
        failure.symptom = symptom::of_running(tester, cases, outcomes, &mut failure).await?;
    }
    // A program that is right nowhere, or only by luck, has no passing cases to compare with.
    let is_steady = !matches!(failure.diagnosis, Diagnosis::Flaky(_) | Diagnosis::NotSought);
    if is_steady && count_passed(outcomes) > 0 && failure.symptom != Some(Symptom::SameOutput) {
        failure.pattern = pattern::find(tester, cases, outcomes, settings.seed).await?;
        if failure.outcome.run.exceeded.is_none() {
            failure.contrast = contrast::find(tester, &failure.case).await?;
        }
    }
    if behind_prints.is_some() {
        prints::put_back(tester, &mut failure)?;
    }
    if shrink_time.is_some() && !has_only_prints {
        trace::look_inside(tester.solution, tester.runner, &mut failure).await;
    }
    // Undefined behaviour is the one cause of that which an edit can mend.
    let is_random = matches!(failure.diagnosis, Diagnosis::Flaky(_)) && failure.symptom.is_none();
    let is_too_heavy = matches!(failure.symptom, Some(Symptom::TooSlow | Symptom::TooMuchMemory));
    if settings.shrink_time.is_some()
        && !is_a_starter
        && !is_random
        && !is_too_heavy
        && !tester.is_interrupted()
    {
        (tester.on_progress)(Progress::Searching);
        let with_shrunk = [cases, &[&failure.case]].concat();
        let outcomes = [&as_judged[..], &[Some(failure.outcome.clone())]].concat();
        failure.fix = fix::search(
            tester,
            &with_shrunk,
            &outcomes,
            (settings.cases.len(), settings.seed),
            settings.search_time,
        )
        .await?;
        drop_outranked(&mut failure);
    }
    Ok(Some(failure))
}

/// A mistake only fits the outputs, and a trace's lines are a guess. A proof is stronger than both.
fn drop_outranked(failure: &mut Failure) {
    let Some(fix) = failure.fix.as_ref().filter(|fix| fix.complete) else { return };
    let (lines, kinds) = (fix.lines(), Vec::from_iter(fix.steps.iter().map(|step| step.kind)));
    if kinds.iter().all(|kind| kind.is_a_trap()) {
        failure.keep_mistakes(|mistake| kinds.iter().any(|kind| kind.can_be(mistake)));
    }
    // The edit mends every failure, so there are no other faults for this one to be among.
    if matches!(failure.diagnosis, Diagnosis::Partly { .. }) {
        failure.keep_mistakes(|_| false);
    }
    // An edit that never ran before the difference, or only to give the answer, did not cause it.
    failure.divergence.take_if(|divergence| match divergence.difference {
        Difference::OnlyTheAnswer => !divergence.lines.iter().any(|line| lines.contains(line)),
        _ => !lines.iter().any(|line| divergence.could_be_from.contains(line)),
    });
    failure
        .divergence
        .iter_mut()
        .for_each(|divergence| divergence.lines = lines[..lines.len().min(4)].to_vec());
}

async fn shrink_and_name(
    tester: &mut Tester<'_, impl Runner>,
    cases: &[&Case],
    outcomes: &Outcomes,
    shrink_time: Duration,
    has_a_mistake: bool,
    failure: &mut Failure,
) -> Result<(), Error> {
    let Some((index, _)) = failures(outcomes).next() else { return Ok(()) };
    tester.remember(cases, &outcomes[..=index]);
    let Some(mut trial) = tester.known(&cases[index].input) else { return Ok(()) };

    let mut other_outcome = flaky::other_outcome(tester, &trial).await?;
    if other_outcome.is_none() {
        (trial, failure.cut_short) = shrink::shrink(tester, trial, shrink_time).await?;
        other_outcome = flaky::other_outcome(tester, &trial).await?;
    }
    (tester.on_progress)(Progress::Diagnosing);
    let mut hypothesis = Hypothesis::default();
    if let Some(other) = other_outcome {
        failure.diagnosis = Diagnosis::Flaky(other);
    } else if !has_a_mistake {
        failure.diagnosis = Diagnosis::NothingFits;
    } else {
        match naming::find(tester, &trial, &cases[index + 1..]).await? {
            _ if tester.is_interrupted() => failure.cut_short = Some(CutShort::Interrupted),
            None => {
                let partly = naming::find_partly(tester, &trial, cases, outcomes);
                (hypothesis, failure.diagnosis) =
                    partly.unwrap_or((hypothesis, Diagnosis::NothingFits));
            }
            Some(found) => {
                // A mistake that the counterexample needs comes first.
                let mut mistakes = found.mistakes();
                mistakes.sort_by_key(|mistake| trial.fits(&found.without(mistake)));
                (failure.diagnosis, hypothesis) = (Diagnosis::Named(mistakes), found);
            }
        }
    }
    let Trial { input, outcome } = &*trial;
    failure.moment =
        input.model.as_ref().map(|model| model.moment(&hypothesis, &outcome.run.output));
    (failure.case, failure.scenario, failure.outcome) =
        (input.case.clone(), input.scenario.clone(), outcome.clone());
    Ok(())
}
