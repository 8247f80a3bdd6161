//! Looks for smaller and smaller inputs that fail in the same way.

use std::rc::Rc;
use std::time::{Duration, Instant};

use gridtick_problems::mistakes::{Clue, EditableInput, Pass};

use super::lab::{Bounds, Lab, Run, Trial};
use super::symptom::{fails_alike, is_over_a_limit};
use super::{Progress, Stop};
use crate::{Error, Outcome, Verdict};

/// While a time-out is shrunk, a run counts as one after this long, or after
/// [`STARTS_PER_SHORT_LIMIT`] times what the program takes to start.
const SHORT_LIMIT: Duration = Duration::from_millis(200);
const STARTS_PER_SHORT_LIMIT: u32 = 5;
/// The start-up time assumed of a program that has never finished.
const SLOW_START: Duration = Duration::from_millis(200);

/// How many inputs are made ready for each core at a time.
const TRIALS_PER_JOB: usize = 8;

pub(super) fn shrink(lab: &mut Lab, first: Rc<Run>) -> Result<(Rc<Run>, Stop), Error> {
    let deadline = Instant::now() + lab.effort.budget;
    let time_limit = short_limit(lab).filter(|_| first.outcome.verdict == Verdict::TimeLimit);
    let bounds = Bounds { deadline: Some(deadline), time_limit };
    let mut search = Search { lab, bounds, found: vec![first] };
    search.descend()?;
    let stop = search.stop().unwrap_or(Stop::Done);
    let smallest = if time_limit.is_some() { search.confirmed()? } else { search.best() };
    Ok((smallest, stop))
}

/// A few runs at the full limit would use up the budget.
fn short_limit(lab: &Lab) -> Option<Duration> {
    let finished = lab.runs().iter().filter(|run| !run.outcome.failed());
    let start = finished.map(|run| run.outcome.usage.time).min().unwrap_or(SLOW_START);
    let limit = SHORT_LIMIT.max(start * STARTS_PER_SHORT_LIMIT);
    (limit < lab.program.limits().time).then_some(limit)
}

struct Search<'l, 'a> {
    lab: &'l mut Lab<'a>,
    bounds: Bounds,
    /// The first failure, and each smaller one since.
    found: Vec<Rc<Run>>,
}

impl Search<'_, '_> {
    /// Tries the tiny inputs, then each kind of edit in turn until a whole round finds nothing.
    fn descend(&mut self) -> Result<(), Error> {
        (self.lab.effort.on_progress)(Progress::Shrunk(self.best().case.input.len()));
        let size = self.best().specimen.size();
        let tiny = self.lab.program.problem().tiny().into_iter();
        self.take_first(Box::new(tiny.filter(move |tiny| tiny.size() < size)))?;
        loop {
            let before = self.found.len();
            for kind in 0..self.passes().len() {
                // Edits before the one that worked have just failed, so they wait for the next round.
                let mut failed = 0;
                while let Some(index) =
                    self.take_first(Box::new(self.passes().swap_remove(kind).skip(failed)))?
                {
                    failed += index;
                }
            }
            if self.found.len() == before {
                return Ok(());
            }
        }
    }

    fn passes(&self) -> Vec<Pass> {
        let Run { specimen, outcome, .. } = &*self.best();
        specimen
            .smaller(Clue { output: &outcome.output, is_over_a_limit: is_over_a_limit(outcome) })
    }

    /// Makes the first of `pass` that fails in the same way the best, and gives its index.
    fn take_first(&mut self, pass: Pass) -> Result<Option<usize>, Error> {
        let original = &Rc::clone(&self.found[0]).outcome;
        let wanted = |_: &EditableInput, outcome: &Outcome| fails_alike(original, outcome);
        let mut pass = pass.enumerate().peekable();
        while self.stop().is_none() && pass.peek().is_some() {
            let some = pass.by_ref().take(TRIALS_PER_JOB * self.lab.program.jobs());
            let (indexes, trials): (Vec<usize>, Vec<Trial>) = some
                .filter_map(|(index, specimen)| Some((index, self.lab.trial(specimen)?)))
                .unzip();
            if let Some((at, run)) = self.lab.first(&trials, &wanted, self.bounds)? {
                (self.lab.effort.on_progress)(Progress::Shrunk(run.case.input.len()));
                self.found.push(run);
                return Ok(Some(indexes[at]));
            }
        }
        Ok(None)
    }

    /// The smallest input found that also misses the full limit. The very smallest is tried even
    /// after the deadline, since all the work would be lost without that one run.
    fn confirmed(&mut self) -> Result<Rc<Run>, Error> {
        (self.lab.effort.on_progress)(Progress::Confirming);
        let times_out =
            |_: &EditableInput, outcome: &Outcome| outcome.verdict == Verdict::TimeLimit;
        let (mut best, mut bounds) = (Rc::clone(&self.found[0]), Bounds::default());
        let mut open = 1..self.found.len();
        let mut next = open.end - 1;
        while !open.is_empty() {
            match self.lab.first(&[self.found[next].trial()], &times_out, bounds)? {
                Some((_, run)) => (best, open.start) = (run, next + 1),
                None => open.end = next,
            }
            (next, bounds.deadline) = (open.start.midpoint(open.end), self.bounds.deadline);
        }
        Ok(best)
    }

    fn best(&self) -> Rc<Run> {
        Rc::clone(&self.found[self.found.len() - 1])
    }

    fn stop(&self) -> Option<Stop> {
        let is_late = self.bounds.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        self.lab
            .is_interrupted()
            .then_some(Stop::Interrupted)
            .or(is_late.then_some(Stop::OutOfTime))
    }
}
