//! Runs many inputs at once, and hands the runs over in order.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use gridtick_explain::runner::{Batch, Build, Error, Mode, Run, Runner};
use gridtick_explain::runner::{Traces, Untraced};

use super::{Call, Program};

impl Program {
    /// [`Runner::run`] for `calls`, in place of the batch's inputs.
    pub fn run_calls(
        &self,
        calls: &[Call],
        Batch { time_limit, deadline, mode, .. }: Batch,
        on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), crate::Error> {
        let is_over = AtomicBool::new(false);
        let cancelled = &|| {
            is_over.load(Ordering::Relaxed)
                || self.is_interrupted()
                || deadline.is_some_and(|deadline| Instant::now() >= deadline)
        };
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            let start = |index: usize| {
                let sender = sender.clone();
                let run = move || {
                    let run = self.run_once(calls[index], time_limit, mode, cancelled);
                    sender.send((index, run)).expect("the receiver outlives the scope");
                };
                // With no thread to be had, this one does the run, and so fewer run at once.
                if thread::Builder::new().spawn_scoped(scope, run.clone()).is_err() {
                    run();
                }
            };
            let jobs = super::jobs(self.options.jobs);
            let result = deliver_in_order(calls.len(), jobs, start, &finished, on_run);
            is_over.store(true, Ordering::Relaxed);
            result
        })
    }
}

impl Runner for Program {
    /// Blocks until the batch is over.
    async fn run(
        &self,
        batch: Batch<'_>,
        on_run: impl FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let program = if batch.mode == Mode::Sanitized { self.sanitized() } else { Some(self) };
        let Some(program) = program else { return Ok(()) };
        let call =
            |(index, input)| Call { input, variant: batch.variants.get(index), ..Call::default() };
        let calls = Vec::from_iter(batch.inputs.iter().copied().enumerate().map(call));
        Ok(program.run_calls(&calls, batch, on_run)?)
    }

    /// A tracer that fails only costs an explanation.
    async fn trace(&self, inputs: &[&str]) -> Traces {
        self.record(inputs)
            .unwrap_or_else(|error| Traces::Missing(Untraced::from_messages(&error.to_string())))
    }

    async fn rebuild(&self, text: &str, build: Build) -> Result<Result<Self, String>, Error> {
        match self.with_text(text, build) {
            Ok(program) => Ok(Ok(program)),
            Err(crate::Error::Compile(error)) => Ok(Err(error.messages)),
            // An edit that cannot be built costs nothing but itself.
            Err(_) => Ok(Err(String::new())),
        }
    }

    fn is_interrupted(&self) -> bool {
        self.options.interrupt.is_raised()
    }
}

/// Keeps `jobs` runs going. A finished run is judged before the next one starts, since that one may
/// not be needed. A run of `None` was cancelled.
fn deliver_in_order(
    count: usize,
    jobs: usize,
    start: impl Fn(usize),
    finished: &mpsc::Receiver<(usize, Result<Option<Run>, crate::Error>)>,
    mut on_run: impl FnMut(Run) -> ControlFlow<()>,
) -> Result<(), crate::Error> {
    let (mut started, mut running) = (0, 0);
    let mut early = HashMap::new();
    for next in 0..count {
        while !early.contains_key(&next) {
            while running < jobs && started < count {
                start(started);
                (started, running) = (started + 1, running + 1);
            }
            let (index, run) = finished.recv().expect("the caller holds a sender");
            let Some(run) = run? else { return Ok(()) };
            early.insert(index, run);
            running -= 1;
        }
        if early.remove(&next).is_some_and(|run| on_run(run).is_break()) {
            break;
        }
    }
    Ok(())
}
