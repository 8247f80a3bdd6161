//! The models, probes and edits, with a hypothesis standing in for a program.

use std::collections::BTreeSet;

use super::{EXTRA_OUTPUT, FailedRun, Hypothesis, RunFailure};
use crate::{Candidate, Problem};

/// One problem from each folder.
fn problems() -> impl Iterator<Item = &'static Problem> {
    let is_first = |problem: &&Problem| {
        crate::all().find(|other| other.is_same_game(problem)).unwrap().id == problem.id
    };
    crate::all().filter(is_first)
}

fn ids(hypothesis: &Hypothesis) -> String {
    hypothesis.mistakes().join("+")
}

#[test]
fn without_a_flaw_each_model_agrees_with_the_engine() {
    for problem in problems() {
        let probes = problem.probes().into_iter().map(|probe| probe.case);
        for case in probes.chain(problem.cases(0, None).unwrap()) {
            let input = Candidate::of(problem, &case);
            let right = input.predict(&Hypothesis::default());
            assert_eq!(
                right.outputs(),
                [problem.drivers.normalized_output(&case.answer)],
                "{}",
                case.input
            );
            assert_eq!(input.scenario.unwrap().input(), case.input);
        }
    }
}

#[test]
fn tiny_inputs_keep_the_judges_promises() {
    for problem in crate::all() {
        let tiny = problem.candidates(problem.rules().unwrap().tiny()).unwrap();
        assert!(!tiny.is_empty() && tiny.iter().all(Option::is_some), "{}", problem.id);
    }
}

#[test]
fn the_probes_tell_each_mistake_from_no_mistake_from_the_others_and_from_pairs() {
    let mut alike = BTreeSet::new();
    for problem in problems() {
        let probes = problem.probes();
        let mut hypotheses = problem.hypotheses();
        hypotheses.retain(|hypothesis| !hypothesis.is_loose());
        hypotheses.push(Hypothesis::default());
        for single in hypotheses.iter().filter(|hypothesis| hypothesis.mistakes().len() == 1) {
            let predictions: Vec<_> = probes.iter().map(|probe| probe.predict(single)).collect();
            // A pair that holds the mistake is no rival: the mistake is there either way.
            for rival in
                hypotheses.iter().filter(|rival| !rival.mistakes().contains(&single.mistakes()[0]))
            {
                let mut both = probes.iter().zip(&predictions);
                if !both.any(|(probe, prediction)| probe.predict(rival).excludes(prediction)) {
                    alike.insert(format!("{} = {}", ids(single), ids(rival)));
                }
            }
        }
    }
    // These three together mirror the game in the board's diagonal, which changes no answer.
    let mirrored = [
        "row-column-swapped = turns-swapped+starts-downwards",
        "starts-downwards = turns-swapped+row-column-swapped",
        "turns-swapped = row-column-swapped+starts-downwards",
    ];
    assert_eq!(Vec::from_iter(alike), mirrored);
}

/// Shrinks by edits alone, which is all that a bug has that no tiny input shows.
fn shrink(problem: &'static Problem, mut best: Candidate, hypothesis: &Hypothesis) -> Candidate {
    loop {
        let prediction = best.predict(hypothesis);
        let output = prediction.outputs().first().map_or("", String::as_str);
        let edits =
            best.smaller(FailedRun { output, is_over_a_limit: false }).into_iter().flatten();
        let mut valid = edits.filter_map(|edit| problem.candidates(vec![edit]).unwrap().remove(0));
        match valid.find(|edit| fails(edit, hypothesis) && edit.size() < best.size()) {
            Some(smaller) => best = smaller,
            None => return best,
        }
    }
}

fn fails(input: &Candidate, hypothesis: &Hypothesis) -> bool {
    input.predict(hypothesis).excludes(&input.predict(&Hypothesis::default()))
}

#[test]
fn large_failures_shrink_to_about_the_smallest() {
    let mut poor = Vec::new();
    for problem in problems() {
        let suite = problem.cases(0, None).unwrap();
        let suite: Vec<_> = suite.iter().filter(|case| case.input.len() < 400).collect();
        let suite = Vec::from_iter(suite.iter().map(|case| Candidate::of(problem, case)));
        let probes = problem.probes();
        for mistake in problem.mistakes().into_iter().filter(|id| *id != EXTRA_OUTPUT) {
            let hypothesis =
                problem.hypotheses().into_iter().find(|t| t.mistakes() == [mistake]).unwrap();
            let smallest = probes.iter().find(|probe| fails(probe, &hypothesis)).unwrap();
            // A model can only guess at where a limit is passed.
            if smallest.predict(&hypothesis).failures().contains(&RunFailure::Time) {
                continue;
            }
            for large in suite.iter().rev().filter(|case| fails(case, &hypothesis)).take(2) {
                let shrunk = shrink(problem, large.clone(), &hypothesis);
                if shrunk.size()[0] > smallest.size()[0] + 4 {
                    poor.push((mistake, shrunk.size()[0]));
                }
            }
        }
    }
    // No one edit of a format moves a fish, a cheese or a fireball, so these stay a little larger.
    let stuck = [
        ("equal-fish-block", 17),
        ("start-not-cleared", 17),
        ("start-not-cleared", 10),
        ("holes-never-open", 37),
        ("heading-sets-swapped", 18),
    ];
    assert_eq!(poor, stuck);
}

#[test]
fn what_follows_a_classs_first_death_does_not_count() {
    let normalized_output =
        |output| crate::find("leetcode-353").unwrap().drivers.normalized_output(output);
    for output in ["[null,1,-1]", "[null, 1.0, -1, 2]\n", "[null,1,-1,", "[null,1,-1"] {
        assert_eq!(normalized_output(output), "[null,1,-1]");
    }
    assert_ne!(normalized_output("[null,1,-1]\ndebug"), "[null,1,-1]");
}
