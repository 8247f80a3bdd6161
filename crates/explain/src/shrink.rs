//! Looks for smaller and smaller inputs that fail in the same way.

use std::rc::Rc;
use std::time::Duration;

use gridtick_problems::Candidate;
use gridtick_problems::mistakes::{Edits, FailedRun};

use crate::failure_kind::{fails_alike, is_over_a_limit};
use crate::report::CutShort;
use crate::runner::Error;
use crate::tester::{Budget, Tester, Trial};
use crate::{Outcome, Progress, Runner, Verdict};

/// While a time-out is shrunk, a run counts as one after this long, or after
/// [`STARTS_PER_SHORT_LIMIT`] times what the program takes to start.
const SHORT_LIMIT: Duration = Duration::from_millis(200);
const STARTS_PER_SHORT_LIMIT: u32 = 5;
/// The start-up time assumed of a program that has never finished.
const SLOW_START: Duration = Duration::from_millis(200);

/// How many inputs are made ready to run at a time.
const BATCH_SIZE: usize = 16;

pub(crate) async fn shrink(
    tester: &mut Tester<'_, impl Runner>,
    first: Rc<Trial>,
    time: Duration,
) -> Result<(Rc<Trial>, Option<CutShort>), Error> {
    let shorter_limit = short_limit(tester).filter(|_| first.outcome.verdict == Verdict::TimeLimit);
    let budget = Budget { deadline: Some(tester.runner.now() + time), shorter_limit, mode: None };
    let mut shrinker = Shrinker { tester, budget, found: vec![first] };
    shrinker.shrink().await?;
    let cut_short = shrinker.cut_short();
    let smallest = match shorter_limit {
        Some(_) => shrinker.smallest_real_time_out().await?,
        None => shrinker.best(),
    };
    Ok((smallest, cut_short))
}

/// A few runs at the full limit would use up the time for shrinking.
fn short_limit(tester: &Tester<impl Runner>) -> Option<Duration> {
    let finished = tester.trials.iter().filter(|trial| !trial.outcome.failed());
    let start = finished.map(|trial| trial.outcome.run.usage.time).min().unwrap_or(SLOW_START);
    let limit = SHORT_LIMIT.max(start * STARTS_PER_SHORT_LIMIT);
    (limit < tester.solution.limits.time).then_some(limit)
}

struct Shrinker<'t, 'a, R> {
    tester: &'t mut Tester<'a, R>,
    budget: Budget,
    /// The first failure, and each smaller one since.
    found: Vec<Rc<Trial>>,
}

impl<R: Runner> Shrinker<'_, '_, R> {
    /// Tries the tiny inputs, then each kind of edit in turn until a whole round finds nothing.
    async fn shrink(&mut self) -> Result<(), Error> {
        (self.tester.on_progress)(Progress::Shrunk(self.best().input.case.input.len()));
        let tiny = self.tester.solution.problem.rules().map(|rules| rules.tiny());
        self.adopt_first_failure(tiny.into_iter().flatten()).await?;
        loop {
            let found_before = self.found.len();
            for kind in 0..self.edits().len() {
                self.repeat_edit(kind).await?;
            }
            if self.found.len() == found_before {
                return Ok(());
            }
        }
    }

    /// Applies one kind of edit for as long as the result still fails.
    async fn repeat_edit(&mut self, kind: usize) -> Result<(), Error> {
        // The edits before one that works have just been tried, so they wait for the next round.
        let mut tried = 0;
        loop {
            let inputs = self.edits().into_iter().nth(kind).into_iter().flatten().skip(tried);
            let Some(index) = self.adopt_first_failure(inputs).await? else { return Ok(()) };
            tried += index;
        }
    }

    fn edits(&self) -> Vec<Edits<String>> {
        let Trial { input, outcome, .. } = &*self.best();
        let is_over_a_limit = is_over_a_limit(outcome);
        input.smaller(FailedRun { output: &outcome.run.output, is_over_a_limit })
    }

    /// Makes the first of `inputs` that is smaller and fails in the same way the best, and gives its index.
    async fn adopt_first_failure(
        &mut self,
        inputs: impl Iterator<Item = String>,
    ) -> Result<Option<usize>, Error> {
        let original = &Rc::clone(&self.found[0]).outcome;
        let wanted = |_: &Candidate, outcome: &Outcome| fails_alike(original, outcome);
        let (mut inputs, size) = (inputs.enumerate().peekable(), self.best().input.size());
        while self.cut_short().is_none() && inputs.peek().is_some() {
            let (indexes, texts): (Vec<usize>, _) = inputs.by_ref().take(BATCH_SIZE).unzip();
            let candidates =
                indexes.into_iter().zip(self.tester.solution.problem.candidates(texts)?);
            let (indexes, batch): (Vec<usize>, Vec<Candidate>) = candidates
                .filter_map(|(index, candidate)| {
                    Some((index, candidate.filter(|input| input.size() < size)?))
                })
                .unzip();
            if let Some((at, trial)) = self.tester.find_first(&batch, self.budget, wanted).await? {
                (self.tester.on_progress)(Progress::Shrunk(trial.input.case.input.len()));
                self.found.push(trial);
                return Ok(Some(indexes[at]));
            }
        }
        Ok(None)
    }

    /// Bisects the inputs found for the smallest that also exceeds the full limit. The very smallest
    /// is tried first, even after the deadline, since all the work would be lost without that run.
    async fn smallest_real_time_out(&mut self) -> Result<Rc<Trial>, Error> {
        (self.tester.on_progress)(Progress::Confirming);
        let times_out = |_: &Candidate, it: &Outcome| it.verdict == Verdict::TimeLimit;
        let (mut best, mut budget) = (Rc::clone(&self.found[0]), Budget::default());
        let mut undecided = 1..self.found.len();
        let mut next = undecided.end - 1;
        while !undecided.is_empty() {
            let candidate = self.found[next].input.clone();
            match self.tester.find_first(&[candidate], budget, times_out).await? {
                Some((_, trial)) => (best, undecided.start) = (trial, next + 1),
                None => undecided.end = next,
            }
            next = undecided.start.midpoint(undecided.end);
            budget.deadline = self.budget.deadline;
        }
        Ok(best)
    }

    fn best(&self) -> Rc<Trial> {
        Rc::clone(&self.found[self.found.len() - 1])
    }

    fn cut_short(&self) -> Option<CutShort> {
        if self.tester.is_interrupted() {
            return Some(CutShort::Interrupted);
        }
        self.budget
            .deadline
            .filter(|&end| self.tester.runner.now() >= end)
            .map(|_| CutShort::OutOfTime)
    }
}
