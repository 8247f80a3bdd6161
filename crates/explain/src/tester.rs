//! Runs the program, judges each run, and remembers it as evidence.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use gridtick_problems::Candidate;
use gridtick_problems::cases::Case;
use gridtick_problems::mistakes::Hypothesis;
use web_time::Instant;

use crate::answer_position::AnswerPosition;
use crate::failure_kind::behaviour;
use crate::runner::{Batch, Error, Mode, Run};
use crate::{Outcome, Runner, Solution, Verdict};

/// A step of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The program has run once more.
    Ran,
    /// The smallest failing input so far has this many bytes.
    Shrunk(usize),
    /// A time-out is being confirmed at the full limit.
    Confirming,
    /// Shrinking is over, and the cause is being looked for.
    Diagnosing,
    /// Edits are being tried.
    Searching,
}

/// What the program did on a candidate.
pub(crate) struct Trial {
    pub(crate) input: Candidate,
    pub(crate) outcome: Outcome,
}

impl Trial {
    pub(crate) fn fits(&self, hypothesis: &Hypothesis) -> bool {
        self.input.allows(hypothesis, behaviour(&self.outcome))
    }
}

/// How some runs are made. The default is the program's own limit, no deadline and the tester's mode.
#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    pub(crate) deadline: Option<Instant>,
    pub(crate) shorter_limit: Option<Duration>,
    pub(crate) mode: Option<Mode>,
}

pub(crate) struct Tester<'a, R> {
    pub(crate) solution: &'a Solution,
    pub(crate) on_progress: &'a dyn Fn(Progress),
    pub(crate) runner: &'a R,
    /// Quick, until a warm run disagrees with a fresh one.
    pub(crate) mode: Cell<Mode>,
    /// Where in an output the answer is taken from, if not the whole of it.
    pub(crate) answer_position: Option<AnswerPosition>,
    /// Every trial so far, in order.
    pub(crate) trials: Vec<Rc<Trial>>,
    by_input: HashMap<String, Rc<Trial>>,
}

impl<'a, R: Runner> Tester<'a, R> {
    pub(crate) fn new(
        solution: &'a Solution,
        runner: &'a R,
        on_progress: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            solution,
            on_progress,
            runner,
            mode: Cell::new(Mode::Quick),
            answer_position: None,
            trials: Vec::new(),
            by_input: HashMap::new(),
        }
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.runner.is_interrupted()
    }

    /// The outcomes up to the first for which `stop_at`, which gets its index, is true. Cases are
    /// run even if they are known, and are not remembered.
    pub(crate) async fn run_until(
        &self,
        cases: &[&Case],
        budget: Budget,
        mut stop_at: impl FnMut(usize, &mut Outcome) -> bool,
    ) -> Result<Vec<Outcome>, Error> {
        let inputs: Vec<_> = cases.iter().map(|case| case.input.as_str()).collect();
        let time_limit = budget.shorter_limit.unwrap_or(self.solution.limits.time);
        let mode = budget.mode.unwrap_or(self.mode.get());
        let batch = Batch { deadline: budget.deadline, ..Batch::new(&inputs, time_limit, mode) };
        let (mut outcomes, mut judged) = (Vec::new(), Ok(()));
        let on_run = |mut run: Run| {
            (self.on_progress)(Progress::Ran);
            let index = outcomes.len();
            if let Some(position) = self.answer_position {
                position.set_apart(&mut run, &cases[index].answer);
            }
            judged = Outcome::new(self.solution, cases[index], run)
                .map(|outcome| outcomes.push(outcome));
            let stops = judged.is_err() || stop_at(index, &mut outcomes[index]);
            if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.runner.run(batch, on_run).await?;
        judged.map(|()| outcomes)
    }

    /// One run at the full limit. `None` if it was interrupted, or the runner lacks `mode`.
    pub(crate) async fn run_alone(
        &self,
        case: &Case,
        mode: Mode,
    ) -> Result<Option<Outcome>, Error> {
        let budget = Budget { mode: Some(mode), ..Budget::default() };
        Ok(self.run_until(&[case], budget, |_, _| true).await?.pop())
    }

    /// For small inputs whose runs are of use only if they end soon.
    pub(crate) fn quick_budget(&self) -> Budget {
        Budget { shorter_limit: Some(self.solution.limits.time / 4), ..Budget::default() }
    }

    /// The first of `candidates` whose outcome is `wanted`, with its index. None is run twice.
    pub(crate) async fn find_first(
        &mut self,
        candidates: &[Candidate],
        budget: Budget,
        wanted: impl Fn(&Candidate, &Outcome) -> bool,
    ) -> Result<Option<(usize, Rc<Trial>)>, Error> {
        let (mut untried, mut first_known) = (Vec::new(), None);
        for (index, candidate) in candidates.iter().enumerate() {
            match self.known(&candidate.case.input) {
                None => untried.push(index),
                Some(trial) if wanted(&trial.input, &trial.outcome) => {
                    first_known = Some((index, trial));
                    break;
                }
                Some(_) => {}
            }
        }
        let cases: Vec<_> = untried.iter().map(|&index| &candidates[index].case).collect();
        let stop_at = |at: usize, outcome: &mut Outcome| wanted(&candidates[untried[at]], outcome);
        for (&index, outcome) in untried.iter().zip(self.run_until(&cases, budget, stop_at).await?)
        {
            let trial = Rc::new(Trial { input: candidates[index].clone(), outcome });
            // Exceeding a shortened limit is no evidence: the run might have ended in time.
            if budget.shorter_limit.is_none() || trial.outcome.verdict != Verdict::TimeLimit {
                self.keep(Rc::clone(&trial));
            }
            if wanted(&trial.input, &trial.outcome) {
                return Ok(Some((index, trial)));
            }
        }
        Ok(first_known)
    }

    pub(crate) fn known(&self, input: &str) -> Option<Rc<Trial>> {
        self.by_input.get(input).cloned()
    }

    pub(crate) fn remember(&mut self, cases: &[&Case], outcomes: &[Option<Outcome>]) {
        for (&case, outcome) in cases.iter().zip(outcomes) {
            if let Some(outcome) = outcome.clone() {
                self.keep(Rc::new(Trial {
                    input: Candidate::of(self.solution.problem, case),
                    outcome,
                }));
            }
        }
    }

    fn keep(&mut self, trial: Rc<Trial>) {
        self.by_input.insert(trial.input.case.input.clone(), Rc::clone(&trial));
        self.trials.push(trial);
    }
}
