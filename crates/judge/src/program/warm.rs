//! Runs in a runtime that stays alive between them, which saves its start.
//!
//! Such a run counts only if it ends cleanly and far from the limits. Any other is done again in a
//! fresh process, so that the limits mean the same as without it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use gridtick_explain::runner::{Mode, Run};

use super::Program;
use super::pool::Pool;
use super::run::{Call, RunFolder};
use crate::os::{Job, Supervisor};

/// A run that takes longer gains little from a warm start.
const MOST_TIME: Duration = Duration::from_secs(1);

/// For the run that starts the runtime. The slower that start is, the more there is to save.
const MOST_FIRST_TIME: Duration = Duration::from_secs(4);

/// How long a run that is no longer wanted may go on. Stopping it would cost the warm runtime.
const GRACE: Duration = Duration::from_millis(300);

/// After this many wasted runs in a row, the program is taken to need a fresh process.
const MOST_WASTED: usize = 3;

/// A program's warm runtimes.
#[derive(Default)]
pub(super) struct WarmRuntimes {
    /// A runtime keeps its folder, whose files are its standard streams.
    idle: Pool<(Supervisor, RunFolder)>,
    wasted: AtomicUsize,
}

impl Program {
    /// `None` if the run needs a fresh process, which also reports any fault of the machine.
    pub(super) fn run_warm(
        &self,
        call @ Call { variant, .. }: Call,
        time_limit: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Run> {
        let (invocation, WarmRuntimes { idle, wasted }) = (self.built.warm.as_ref()?, &self.warm);
        if wasted.load(Ordering::Relaxed) >= MOST_WASTED || cancelled() {
            return None;
        }
        let new = || Some((Supervisor::default(), RunFolder::new(&self.scratch).ok()?));
        let started = idle.take();
        let time = if started.is_some() { time_limit.min(MOST_TIME) } else { MOST_FIRST_TIME };
        let mut runtime = started.or_else(new)?;
        let (supervisor, folder) = &mut runtime;
        folder.clear().and_then(|()| self.lay_out(folder, call)).ok()?;
        let job =
            self.job(invocation, folder, time.min(self.solution.limits.time / 2), Mode::Quick);
        let job = Job { is_served: true, memory_bytes: job.memory_bytes / 2, ..job };
        let started = Instant::now();
        let ended = supervisor.run(&job, &|| cancelled() && started.elapsed() > GRACE).ok()??;
        if !ended.was_served {
            // A variant that exceeds a limit is of no use, however it was run.
            if variant.is_some() && ended.exceeded.is_some() {
                return Some(self.collect(folder, &ended));
            }
            wasted.fetch_add(variant.is_none().into(), Ordering::Relaxed);
            return None;
        }
        wasted.store(0, Ordering::Relaxed);
        let run = Run { was_warm: true, ..self.collect(folder, &ended) };
        idle.put(runtime);
        Some(run)
    }
}
