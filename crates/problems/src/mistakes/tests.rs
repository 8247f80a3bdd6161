//! The models, probes and edits, with a hypothesis standing in for a program.

use std::collections::BTreeSet;

use super::{Behaviour, EditableInput, FailedRun, Hypothesis, RunFailure};
use crate::Problem;

/// One problem from each folder.
fn problems() -> impl Iterator<Item = &'static dyn Problem> {
    crate::catalog::FOLDERS.iter().map(|folder| folder[0])
}

fn valid(problem: &dyn Problem, mut inputs: Vec<EditableInput>) -> Vec<EditableInput> {
    inputs.retain(|input| input.case(problem).is_some());
    inputs
}

fn ids(hypothesis: &Hypothesis) -> String {
    Vec::from_iter(hypothesis.mistakes().iter().map(|mistake| mistake.id)).join("+")
}

#[test]
fn without_a_flaw_each_model_agrees_with_the_engine() {
    for problem in problems() {
        let probes = problem.probes().into_iter().filter_map(|probe| probe.case(problem));
        for case in probes.chain(problem.cases(0, None)) {
            let input = EditableInput::read(problem, &case.input).unwrap();
            let right = input.predict(&Hypothesis::default());
            assert_eq!(
                right.outputs(),
                [problem.normalized_output(&case.answer)],
                "{}",
                case.input
            );
            assert_eq!(input.case(problem).unwrap().input, case.input);
        }
    }
}

#[test]
fn tiny_inputs_keep_the_judges_promises() {
    for problem in crate::all() {
        assert_eq!(valid(problem, problem.tiny()).len(), problem.tiny().len());
    }
}

/// Extra output apart, which changes no answer.
#[test]
fn the_probes_tell_each_mistake_from_no_mistake_from_the_others_and_from_pairs() {
    let mut alike = BTreeSet::new();
    for problem in problems() {
        let probes = valid(problem, problem.probes());
        let mut hypotheses = problem.hypotheses();
        hypotheses.retain(|hypothesis| {
            !hypothesis.is_loose() && !ids(hypothesis).contains("extra-output")
        });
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
fn shrink(
    problem: &dyn Problem,
    mut best: EditableInput,
    hypothesis: &Hypothesis,
) -> EditableInput {
    loop {
        let prediction = best.predict(hypothesis);
        let output = prediction.outputs().first().map_or("", String::as_str);
        let edits =
            best.smaller(FailedRun { output, is_over_a_limit: false }).into_iter().flatten();
        match edits.filter(|edit| fails(edit, hypothesis)).find(|edit| edit.case(problem).is_some())
        {
            Some(smaller) => best = smaller,
            None => return best,
        }
    }
}

fn fails(input: &EditableInput, hypothesis: &Hypothesis) -> bool {
    input.predict(hypothesis).excludes(&input.predict(&Hypothesis::default()))
}

#[test]
fn large_failures_shrink_to_about_the_smallest() {
    let mut poor = Vec::new();
    for problem in problems() {
        let suite = problem.cases(0, None);
        let suite: Vec<_> = suite.iter().filter(|case| case.input.len() < 400).collect();
        let suite = Vec::from_iter(
            suite.iter().filter_map(|case| EditableInput::read(problem, &case.input)),
        );
        let probes = valid(problem, problem.probes());
        for mistake in problem.mistakes().into_iter().filter(|m| m.id != "extra-output") {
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
                    poor.push((mistake.id, shrunk.case(problem).unwrap().input));
                }
            }
        }
    }
    assert_eq!(poor, []);
}

#[test]
fn extra_output_is_the_answer_among_other_lines_and_not_within_a_number() {
    let problem = crate::find("boj-3190").unwrap();
    let input = EditableInput::read(problem, "2\n0\n1\n1 D\n").unwrap();
    let mut hypotheses = problem.hypotheses();
    hypotheses.retain(|hypothesis| ids(hypothesis) == "extra-output");
    let is_extra = |output| {
        hypotheses.iter().any(|hypothesis| input.allows(hypothesis, Behaviour::Printed(output)))
    };
    for output in
        ["1\n2\n3\n", "3\ndone\n", "a\n3\nb\n", "time: 3", "dead at 3", "3 [(1, 2)]", "1 2 3"]
    {
        assert!(is_extra(output), "{output:?}");
    }
    for output in ["13", "-3", "1 3 2", "3.0", "1\n2\n", ""] {
        assert!(!is_extra(output), "{output:?}");
    }
}

#[test]
fn what_follows_a_classs_first_death_does_not_count() {
    let normalized_output = |output| crate::find("leetcode-353").unwrap().normalized_output(output);
    for output in ["[null,1,-1]", "[null, 1.0, -1, 2]\n", "[null,1,-1,", "[null,1,-1"] {
        assert_eq!(normalized_output(output), "[null,1,-1]");
    }
    assert_ne!(normalized_output("[null,1,-1]\ndebug"), "[null,1,-1]");
}
