//! Finds the one hypothesis that predicts every run. A wrong name is worse than none.
//!
//! The simplest hypothesis that is left is the leader. It is tested on inputs where it disagrees with
//! the others, on inputs that should expose its mistakes, and on a sample of the rest. If a run
//! refutes it, the next one becomes the leader.

use std::cmp::Reverse;
use std::collections::HashSet;

use gridtick_problems::Candidate;
use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{Hypothesis, Prediction};

use crate::failure_kind::behaviour;
use crate::judge::Outcomes;
use crate::report::Diagnosis;
use crate::runner::Error;
use crate::tester::{Budget, Tester, Trial};
use crate::{Outcome, Runner, Verdict};

/// Longer inputs are slow to predict, so they are left until few hypotheses remain.
const SHORT_INPUT: usize = 2000;
/// How many inputs must expose each mistake, where that many do.
const EXPOSURES: usize = 12;
/// How many more inputs must go as predicted, from the probes and again from the suite.
const SAMPLES: usize = 16;
/// Small answers agree by chance, so a mistake among others must predict this many failures, and a third.
const LEAST_EXPLAINED: usize = 8;

/// `later_cases` are those of the suite that come after the failure.
pub(crate) async fn find(
    tester: &mut Tester<'_, impl Runner>,
    failure: &Trial,
    later_cases: &[&Case],
) -> Result<Option<Hypothesis>, Error> {
    // The outputs differ in a way that no hypothesis sees.
    if failure.fits(&Hypothesis::default()) {
        return Ok(None);
    }
    let problem = tester.solution.problem;
    let short =
        later_cases.iter().copied().filter(|case| case.input.len() <= SHORT_INPUT).collect();
    let read = |case: &Case| Candidate::of(problem, case);
    let suite = evenly_spaced(short, 2 * SAMPLES).map(read).collect();
    let hypotheses = problem.hypotheses();
    let mut search = MistakeSearch { tester, hypotheses, probes: Vec::new(), suite, seen: 0 };
    search.drop_refuted();
    search.hypotheses.retain(|it| !search.tester.is_interrupted() && failure.fits(it));
    if !search.hypotheses.is_empty() {
        search.probes = problem.probes();
    }
    search.run().await
}

/// The one mistake that predicts the counterexample's output and the most of the other failures, where
/// no hypothesis predicts them all. It must almost never predict a failure that did not happen.
pub(crate) fn find_partly(
    tester: &Tester<'_, impl Runner>,
    failure: &Trial,
    cases: &[&Case],
    outcomes: &Outcomes,
) -> Option<(Hypothesis, Diagnosis)> {
    let problem = tester.solution.problem;
    let is_short = |case: &Case| case.input.len() + case.answer.len() <= SHORT_INPUT;
    let judged = cases
        .iter()
        .zip(outcomes)
        .filter_map(|(case, outcome)| Some((case, outcome.clone().filter(|_| is_short(case))?)));
    let trials =
        judged.map(|(case, outcome)| Trial { input: Candidate::of(problem, case), outcome });
    let (failed, passed): (Vec<_>, Vec<_>) = trials.partition(|trial| trial.outcome.failed());
    let predicts = |hypothesis: &Hypothesis, trial: &Trial| {
        trial.outcome.verdict == Verdict::WrongAnswer
            && trial.input.predict(hypothesis).is_a_quick_test()
            && trial.fits(hypothesis)
    };
    let singles = problem
        .hypotheses()
        .into_iter()
        .filter(|hypothesis| hypothesis.mistakes().len() == 1 && predicts(hypothesis, failure));
    let mut rated = Vec::from_iter(singles.filter_map(|hypothesis| {
        let explained = failed.iter().filter(|trial| predicts(&hypothesis, trial)).count();
        let refuting = passed.iter().filter(|trial| !trial.fits(&hypothesis)).count();
        (refuting * 10 <= explained).then_some((explained, hypothesis))
    }));
    rated.sort_by_key(|(explained, _)| Reverse(*explained));
    let (explained, best) = rated.first()?.clone();
    let is_clear = rated
        .iter()
        .all(|(count, other)| other.mistakes() == best.mistakes() || 2 * count <= explained);
    let diagnosis = Diagnosis::Partly { mistake: best.mistakes()[0], explained, of: failed.len() };
    (is_clear && explained >= LEAST_EXPLAINED.max(failed.len() / 3)).then_some((best, diagnosis))
}

struct MistakeSearch<'t, 'a, R> {
    tester: &'t mut Tester<'a, R>,
    /// Those that no run has refuted yet, the simplest first.
    hypotheses: Vec<Hypothesis>,
    probes: Vec<Candidate>,
    suite: Vec<Candidate>,
    /// How many of the tester's trials the hypotheses have been compared with.
    seen: usize,
}

impl<R: Runner> MistakeSearch<'_, '_, R> {
    async fn run(&mut self) -> Result<Option<Hypothesis>, Error> {
        while !self.hypotheses.is_empty() && !self.tester.is_interrupted() {
            let leader = self.hypotheses[0].clone();
            if self.survives_tests(&leader).await? {
                return Ok((!self.has_an_equal(&leader)).then_some(leader));
            }
            self.hypotheses.remove(0);
            self.drop_refuted();
        }
        Ok(None)
    }

    async fn survives_tests(&mut self, leader: &Hypothesis) -> Result<bool, Error> {
        let refutes = |input: &Candidate, it: &Outcome| !input.allows(leader, behaviour(it));
        let tests = self.tests_of(leader);
        if self.tester.find_first(&tests, Budget::default(), refutes).await?.is_some() {
            return Ok(false);
        }
        for mistake in leader.mistakes() {
            if !self.is_confirmed(leader, mistake).await? {
                return Ok(false);
            }
        }
        Ok(self.fits_every_trial(leader))
    }

    fn tests_of(&self, leader: &Hypothesis) -> Vec<Candidate> {
        let predictions: Vec<_> = self.probes.iter().map(|probe| probe.predict(leader)).collect();
        let quick = || (0..predictions.len()).filter(|&at| predictions[at].is_a_quick_test());
        let mut chosen = self.deciding_probes(leader, &predictions);
        for mistake in leader.mistakes() {
            let without = leader.without(mistake);
            let exposing = quick().filter(|&at| self.disagrees(&without, at, &predictions));
            chosen.extend(evenly_spaced(exposing.collect(), EXPOSURES));
        }
        chosen.extend(evenly_spaced(quick().collect(), SAMPLES));
        // In the probes' own order, so that a cheap one refutes it before a costly one is run.
        chosen.sort_unstable();
        chosen.dedup();
        let suite = self.suite.iter().filter(|input| input.predict(leader).is_a_quick_test());
        let suite = evenly_spaced(suite.cloned().collect(), SAMPLES);
        let probes = chosen.into_iter().map(|at| self.probes[at].clone());
        probes.chain(suite).collect()
    }

    /// For each other hypothesis, a probe on which it disagrees with `leader`, where there is one.
    fn deciding_probes(&self, leader: &Hypothesis, predictions: &[Prediction]) -> Vec<usize> {
        let mut chosen: Vec<usize> = Vec::new();
        for other in self.hypotheses.iter().filter(|other| other.mistakes() != leader.mistakes()) {
            let decides = |&at: &usize| self.disagrees(other, at, predictions);
            if !chosen.iter().any(decides) {
                chosen.extend((0..predictions.len()).find(decides));
            }
        }
        chosen
    }

    fn disagrees(&self, other: &Hypothesis, probe: usize, predictions: &[Prediction]) -> bool {
        self.probes[probe].predict(other).excludes(&predictions[probe])
    }

    /// Whether some run needs `mistake` to explain it. If the mistake is a condition on the input,
    /// a near-identical input that does not meet it must also go as it would without the mistake.
    async fn is_confirmed(&mut self, leader: &Hypothesis, mistake: &str) -> Result<bool, Error> {
        let without = leader.without(mistake);
        let mut trials = self.tester.trials.clone();
        trials.sort_by_key(|trial| trial.input.case.input.len());
        let Some(witness) = trials.iter().find(|it| !it.fits(&without)) else { return Ok(false) };
        let model = witness.input.model.as_ref();
        let Some(control) = model.and_then(|model| model.control(leader, mistake)) else {
            return Ok(true);
        };
        let control = self.tester.solution.problem.candidates(vec![control])?.pop().flatten();
        let Some(control) = control else { return Ok(false) };
        let is_cured = |input: &Candidate, it: &Outcome| input.allows(&without, behaviour(it));
        Ok(self.tester.find_first(&[control], Budget::default(), is_cured).await?.is_some())
    }

    /// Whether other mistakes, no more in number, explain everything as well.
    fn has_an_equal(&mut self, leader: &Hypothesis) -> bool {
        self.drop_refuted();
        let ids = |it: &Hypothesis| -> HashSet<_> { it.mistakes().into_iter().collect() };
        self.hypotheses.iter().any(|other| {
            let is_as_simple = !other.is_loose() && ids(other).len() <= ids(leader).len();
            is_as_simple && ids(other) != ids(leader) && self.fits_every_trial(other)
        })
    }

    fn fits_every_trial(&self, hypothesis: &Hypothesis) -> bool {
        self.tester.trials.iter().all(|trial| trial.fits(hypothesis))
    }

    fn drop_refuted(&mut self) {
        let new = &self.tester.trials[self.seen..];
        let mut short: Vec<_> =
            new.iter().filter(|trial| trial.input.case.input.len() <= SHORT_INPUT).collect();
        // Failures refute the most hypotheses, and short inputs do so the soonest.
        short.sort_by_key(|trial| (!trial.outcome.failed(), trial.input.case.input.len()));
        self.hypotheses.retain(|hypothesis| short.iter().all(|trial| trial.fits(hypothesis)));
        self.seen += new.len();
    }
}

/// At most `count` of `items`, starting with the first.
pub(crate) fn evenly_spaced<T>(items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let step = items.len().div_ceil(count).max(1);
    items.into_iter().step_by(step)
}
