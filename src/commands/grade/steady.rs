//! Runs one program so that what the rest of the class does cannot change its marks.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use gridtick_explain::runner::Traces;
use gridtick_explain::runner::{Batch, Build, Error, Limit, Mode, Run, Runner};

/// After a time-out, `check` gives a case little more time than a runtime takes to start. Here a
/// case gets at least this share of the limit, so that a slow start cannot cost a mark.
const LEAST_SHARE: u32 = 4;

/// The first case that exceeded the whole time limit.
pub(super) struct TimeOut<'a> {
    pub(super) input: &'a str,
    pub(super) was_alone: bool,
}

/// What a [`Steady`] runner knows of the grading around it.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    /// The inputs that count for the marks.
    pub(super) inputs: &'a HashSet<&'a str>,
    /// Whether no other solution is being graded, or will be.
    pub(super) is_alone: &'a dyn Fn() -> bool,
}

pub(super) struct Steady<'a, 'p, R> {
    original: &'p R,
    /// An edited program, which is run in its place.
    rebuilt: Option<R>,
    full_limit: Duration,
    surroundings: Surroundings<'a>,
    /// Only the program's own time moves this clock, so shrinking gets as far on a busy machine.
    clock: Cell<Instant>,
    pub(super) time_out: OnceCell<TimeOut<'a>>,
}

impl<'a, 'p, R> Steady<'a, 'p, R> {
    pub(super) fn new(
        program: &'p R,
        full_limit: Duration,
        surroundings: Surroundings<'a>,
    ) -> Self {
        let (clock, time_out) = (Cell::new(Instant::now()), OnceCell::new());
        Self { original: program, rebuilt: None, full_limit, surroundings, clock, time_out }
    }

    fn program(&self) -> &R {
        self.rebuilt.as_ref().unwrap_or(self.original)
    }
}

impl<R: Runner> Runner for Steady<'_, '_, R> {
    async fn run(
        &self,
        batch: Batch<'_>,
        mut on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let is_late = || batch.deadline.is_some_and(|deadline| self.now() >= deadline);
        if is_late() {
            return Ok(());
        }
        let Surroundings { inputs, is_alone } = self.surroundings;
        let mut time_limit = batch.time_limit;
        if self.time_out.get().is_some() && batch.inputs.iter().all(|input| inputs.contains(input))
        {
            time_limit = time_limit.max(self.full_limit / LEAST_SHARE);
        }
        let counts =
            time_limit == self.full_limit && matches!(batch.mode, Mode::Quick | Mode::Fresh);
        let was_alone = batch.inputs.len() == 1 && is_alone();
        let mut next_inputs = batch.inputs.iter();
        let on_run = |run: Run| {
            self.clock.set(self.now() + run.usage.time);
            let input = next_inputs.next().and_then(|&input| inputs.get(input).copied());
            if let Some(input) = input.filter(|_| counts && run.exceeded == Some(Limit::Time)) {
                self.time_out.get_or_init(|| TimeOut { input, was_alone });
            }
            on_run(run)?;
            if is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.program().run(Batch { time_limit, deadline: None, ..batch }, on_run).await
    }

    async fn trace(&self, inputs: &[&str]) -> Traces {
        self.program().trace(inputs).await
    }

    async fn rebuild(&self, text: &str, build: Build) -> Result<Result<Self, String>, Error> {
        let steady = || Self::new(self.original, self.full_limit, self.surroundings);
        Ok(self
            .original
            .rebuild(text, build)
            .await?
            .map(|program| Self { rebuilt: Some(program), ..steady() }))
    }

    fn is_interrupted(&self) -> bool {
        self.program().is_interrupted()
    }

    fn now(&self) -> Instant {
        self.clock.get()
    }
}

#[cfg(test)]
mod tests {
    use gridtick_explain::runner::Usage;

    use super::*;

    /// Runs a program that takes as many milliseconds as its input says, with a limit of 4 seconds.
    fn with_steady(test: impl FnOnce(&Steady<fn(&str) -> Run>)) {
        let program: fn(&str) -> Run = |input| {
            let time = Duration::from_millis(input.parse().unwrap());
            Run { usage: Usage { time, memory_bytes: 0 }, ..Run::default() }
        };
        let inputs = &HashSet::from(["500", "9000"]);
        let surroundings = Surroundings { inputs, is_alone: &|| false };
        test(&Steady::new(&program, Duration::from_secs(4), surroundings));
    }

    fn time_outs(
        runner: &impl Runner,
        inputs: &[&str],
        ms: u64,
        deadline: Option<Instant>,
    ) -> Vec<bool> {
        let batch =
            Batch { deadline, ..Batch::new(inputs, Duration::from_millis(ms), Mode::Quick) };
        let mut time_outs = Vec::new();
        let on_run = |run: Run| {
            time_outs.push(run.exceeded.is_some());
            ControlFlow::Continue(())
        };
        pollster::block_on(runner.run(batch, on_run)).unwrap();
        time_outs
    }

    #[test]
    fn a_deadline_is_met_in_the_programs_own_time() {
        with_steady(|steady| {
            let deadline = Some(steady.now() + Duration::from_secs(1));
            assert_eq!(time_outs(steady, &["400"; 9], 4000, deadline).len(), 3);
            assert_eq!(time_outs(steady, &["400"], 4000, deadline).len(), 0);
        });
    }

    #[test]
    fn after_a_time_out_a_case_keeps_a_quarter_of_the_limit() {
        with_steady(|steady| {
            assert_eq!(time_outs(steady, &["500", "9000"], 250, None), [true, true]);
            assert_eq!(time_outs(steady, &["8000"], 4000, None), [true]);
            assert!(steady.time_out.get().is_none(), "no case has had the whole limit");
            time_outs(steady, &["9000"], 4000, None);
            assert_eq!(steady.time_out.get().unwrap().input, "9000");
            assert_eq!(time_outs(steady, &["500", "9000"], 250, None), [false, true]);
        });
    }
}
