//! Runs the program, and remembers every run as evidence.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::{EditableInput, Hypothesis};

use super::symptom::behaviour;
use super::{Effort, Progress};
use crate::{Batch, Error, Judgement, Outcome, Program, Verdict};

/// An input that keeps the judge's promises.
#[derive(Clone)]
pub(super) struct Trial {
    pub(super) specimen: EditableInput,
    pub(super) case: Case,
}

/// What the program did on one input.
pub(super) struct Run {
    pub(super) specimen: EditableInput,
    pub(super) case: Case,
    pub(super) outcome: Outcome,
}

impl Run {
    pub(super) fn fits(&self, hypothesis: &Hypothesis) -> bool {
        self.specimen.allows(hypothesis, behaviour(&self.outcome))
    }

    pub(super) fn trial(&self) -> Trial {
        Trial { specimen: self.specimen.clone(), case: self.case.clone() }
    }
}

/// Whether a run is the one that is looked for.
pub(super) type Wanted<'a> = &'a (dyn Fn(&EditableInput, &Outcome) -> bool + Sync);

/// What bounds a search. The default is the program's own time limit and no deadline.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) deadline: Option<Instant>,
    pub(super) time_limit: Option<Duration>,
}

pub(super) struct Lab<'a> {
    pub(super) program: &'a Program,
    pub(super) effort: Effort<'a>,
    runs: Vec<Rc<Run>>,
    by_input: HashMap<String, Rc<Run>>,
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        program: &'a Program,
        cases: &[Case],
        judgement: &Judgement,
        effort: Effort<'a>,
    ) -> Self {
        let mut lab = Self { program, effort, runs: Vec::new(), by_input: HashMap::new() };
        for (case, outcome) in cases.iter().zip(&judgement.outcomes) {
            if let Some(specimen) = EditableInput::read(program.problem(), &case.input) {
                lab.keep(&Rc::new(Run { specimen, case: case.clone(), outcome: outcome.clone() }));
            }
        }
        lab
    }

    /// Every run so far, in order.
    pub(super) fn runs(&self) -> &[Rc<Run>] {
        &self.runs
    }

    pub(super) fn known(&self, input: &str) -> Option<Rc<Run>> {
        self.by_input.get(input).cloned()
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.program.interrupt().is_raised()
    }

    pub(super) fn trial(&self, specimen: EditableInput) -> Option<Trial> {
        Some(Trial { case: specimen.case(self.program.problem())?, specimen })
    }

    /// The first of `trials` whose run is `wanted`, with its index. None is run a second time, and
    /// the result does not depend on how many run at once.
    pub(super) fn first(
        &mut self,
        trials: &[Trial],
        wanted: Wanted,
        bounds: Bounds,
    ) -> Result<Option<(usize, Rc<Run>)>, Error> {
        let known = trials.iter().enumerate().find_map(|(index, trial)| {
            let run = self.known(&trial.case.input)?;
            wanted(&run.specimen, &run.outcome).then_some((index, run))
        });
        let before_known = &trials[..known.as_ref().map_or(trials.len(), |(index, _)| *index)];
        let is_new = |(_, trial): &(usize, &Trial)| !self.by_input.contains_key(&trial.case.input);
        let new: Vec<_> = before_known.iter().enumerate().filter(is_new).collect();
        let cases: Vec<_> = new.iter().map(|(_, trial)| trial.case.clone()).collect();
        let stop_at = |at: usize, outcome: &Outcome| wanted(&new[at].1.specimen, outcome);
        let Bounds { deadline, time_limit } = bounds;
        let batch = Batch { stop_at: Some(&stop_at), deadline, time_limit, on_run: None };
        for (&(index, trial), outcome) in new.iter().zip(self.run_afresh(&cases, batch)?) {
            let Trial { specimen, case } = trial.clone();
            let run = Rc::new(Run { specimen, case, outcome });
            // Missing a shortened limit is no evidence: the run might have ended in time.
            if time_limit.is_none() || run.outcome.verdict != Verdict::TimeLimit {
                self.keep(&run);
            }
            if wanted(&run.specimen, &run.outcome) {
                return Ok(Some((index, run)));
            }
        }
        Ok(known)
    }

    /// Runs `cases` whether or not they are known, and remembers nothing.
    pub(super) fn run_afresh(&self, cases: &[Case], batch: Batch) -> Result<Vec<Outcome>, Error> {
        let on_progress = self.effort.on_progress;
        let on_run = || on_progress(Progress::Ran);
        self.program.run_batch(cases, Batch { on_run: Some(&on_run), ..batch })
    }

    fn keep(&mut self, run: &Rc<Run>) {
        self.by_input.insert(run.case.input.clone(), Rc::clone(run));
        self.runs.push(Rc::clone(run));
    }
}
