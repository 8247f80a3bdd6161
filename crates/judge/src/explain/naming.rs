//! Finds the one hypothesis that predicts every run. A wrong name is worse than none.
//!
//! The simplest hypothesis that is left leads. It is run against each rival on an input where they
//! disagree, then on inputs that should bring its mistakes out, then on all sorts. If it falls, the
//! next one leads.

use std::collections::HashSet;
use std::rc::Rc;

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{EditableInput, Hypothesis, Mistake, Prediction};

use super::lab::{Bounds, Lab, Run, Trial};
use super::symptom::behaviour;
use crate::{Error, Outcome};

/// Longer inputs are slow to predict, so they are left until few hypotheses remain.
const SHORT_INPUT: usize = 2000;
/// How many inputs must bring out each mistake, where that many do.
const SHOWINGS: usize = 12;
/// How many more inputs must go as predicted, from the probes and again from the suite.
const SAMPLES: usize = 16;

/// `unrun` are the cases of the suite that came after the failure.
pub(super) fn find(
    lab: &mut Lab,
    failure: &Run,
    unrun: &[Case],
) -> Result<Option<Hypothesis>, Error> {
    // The outputs differ in a way that no hypothesis sees.
    if failure.fits(&Hypothesis::default()) {
        return Ok(None);
    }
    let problem = lab.program.problem();
    let hypotheses = problem.hypotheses();
    let short = unrun.iter().filter(|case| case.input.len() <= SHORT_INPUT).collect();
    let suite =
        spread(short, 2 * SAMPLES).filter_map(|case| EditableInput::read(problem, &case.input));
    let mut inquiry =
        Inquiry { lab, hypotheses, probes: Vec::new(), suite: suite.collect(), weighed: 0 };
    inquiry.weigh_new_runs();
    inquiry
        .hypotheses
        .retain(|hypothesis| !inquiry.lab.is_interrupted() && failure.fits(hypothesis));
    if !inquiry.hypotheses.is_empty() {
        let probes = problem.probes().into_iter();
        inquiry.probes = probes.filter_map(|probe| inquiry.lab.trial(probe)).collect();
    }
    inquiry.hold()
}

struct Inquiry<'l, 'a> {
    lab: &'l mut Lab<'a>,
    /// Those that no run has refuted yet, the simplest first.
    hypotheses: Vec<Hypothesis>,
    probes: Vec<Trial>,
    suite: Vec<EditableInput>,
    /// How many of the lab's runs the hypotheses have been held against.
    weighed: usize,
}

impl Inquiry<'_, '_> {
    fn hold(&mut self) -> Result<Option<Hypothesis>, Error> {
        while let Some(leader) = self.hypotheses.first().cloned() {
            if self.lab.is_interrupted() {
                return Ok(None);
            }
            if self.stands(&leader)? {
                return Ok((!self.has_an_equal(&leader)).then_some(leader));
            }
            self.hypotheses.remove(0);
            self.weigh_new_runs();
        }
        Ok(None)
    }

    fn stands(&mut self, leader: &Hypothesis) -> Result<bool, Error> {
        let predictions: Vec<_> =
            self.probes.iter().map(|probe| probe.specimen.predict(leader)).collect();
        let mut chosen = self.deciders(leader, &predictions);
        for mistake in leader.mistakes() {
            chosen.extend(self.showings(&leader.without(mistake), &predictions));
        }
        let quick = (0..predictions.len()).filter(|&at| predictions[at].is_a_quick_test());
        chosen.extend(spread(quick.collect(), SAMPLES));
        // In the probes' own order, so that a cheap one refutes it before a costly one is run.
        chosen.sort_unstable();
        chosen.dedup();
        let mut trials: Vec<_> = chosen.into_iter().map(|at| self.probes[at].clone()).collect();
        let quick = self.suite.iter().filter(|case| case.predict(leader).is_a_quick_test());
        trials.extend(
            spread(quick.collect(), SAMPLES).filter_map(|case| self.lab.trial(case.clone())),
        );

        let refutes =
            |probe: &EditableInput, outcome: &Outcome| !probe.allows(leader, behaviour(outcome));
        if self.lab.first(&trials, &refutes, Bounds::default())?.is_some() {
            return Ok(false);
        }
        for mistake in leader.mistakes() {
            if !self.is_borne_out(leader, mistake)? {
                return Ok(false);
            }
        }
        Ok(self.fits_every_run(leader))
    }

    /// Probes among which each rival that can be told from `leader` disagrees with it on one.
    fn deciders(&self, leader: &Hypothesis, predictions: &[Prediction]) -> Vec<usize> {
        let mut chosen: Vec<usize> = Vec::new();
        for rival in self.hypotheses.iter().filter(|rival| rival.mistakes() != leader.mistakes()) {
            let decides =
                |&at: &usize| self.probes[at].specimen.predict(rival).excludes(&predictions[at]);
            if !chosen.iter().any(decides) {
                chosen.extend((0..predictions.len()).find(decides));
            }
        }
        chosen
    }

    /// Probes on which the leader, whose `predictions` these are, parts from `lesser`.
    fn showings(
        &self,
        lesser: &Hypothesis,
        predictions: &[Prediction],
    ) -> impl Iterator<Item = usize> {
        let shows = |&at: &usize| {
            predictions[at].is_a_quick_test()
                && self.probes[at].specimen.predict(lesser).excludes(&predictions[at])
        };
        spread((0..predictions.len()).filter(shows).collect(), SHOWINGS)
    }

    /// Whether some run needs `mistake` to explain it. If the mistake is a condition on the input,
    /// that run's near-identical control must also go as it would without the mistake.
    fn is_borne_out(&mut self, leader: &Hypothesis, mistake: &Mistake) -> Result<bool, Error> {
        let lesser = leader.without(mistake);
        let mut runs: Vec<Rc<Run>> = self.lab.runs().to_vec();
        runs.sort_by_key(|run| run.case.input.len());
        let Some(witness) = runs.iter().find(|run| !run.fits(&lesser)) else { return Ok(false) };
        let Some(control) = witness.specimen.control(leader, mistake) else { return Ok(true) };
        let Some(control) = self.lab.trial(control) else { return Ok(false) };
        let is_cured =
            |probe: &EditableInput, outcome: &Outcome| probe.allows(&lesser, behaviour(outcome));
        Ok(self.lab.first(&[control], &is_cured, Bounds::default())?.is_some())
    }

    /// Whether other mistakes, no more in number, explain everything as well.
    fn has_an_equal(&mut self, leader: &Hypothesis) -> bool {
        self.weigh_new_runs();
        let ids = |hypothesis: &Hypothesis| -> HashSet<_> {
            hypothesis.mistakes().iter().map(|m| m.id).collect()
        };
        let is_as_simple =
            |rival: &&Hypothesis| !rival.is_loose() && ids(rival).len() <= ids(leader).len();
        let mut rivals = self.hypotheses.iter().filter(is_as_simple);
        rivals.any(|rival| ids(rival) != ids(leader) && self.fits_every_run(rival))
    }

    fn fits_every_run(&self, hypothesis: &Hypothesis) -> bool {
        self.lab.runs().iter().all(|run| run.fits(hypothesis))
    }

    fn weigh_new_runs(&mut self) {
        let new = &self.lab.runs()[self.weighed..];
        let mut short: Vec<_> =
            new.iter().filter(|run| run.case.input.len() <= SHORT_INPUT).collect();
        // Failures refute the most hypotheses, and short inputs do so the soonest.
        short.sort_by_key(|run| (!run.outcome.failed(), run.case.input.len()));
        self.hypotheses.retain(|hypothesis| short.iter().all(|run| run.fits(hypothesis)));
        self.weighed += new.len();
    }
}

/// At most `count` of `items`, evenly spaced from the first.
fn spread<T>(items: Vec<T>, count: usize) -> impl Iterator<Item = T> {
    let step = items.len().div_ceil(count).max(1);
    items.into_iter().step_by(step)
}
