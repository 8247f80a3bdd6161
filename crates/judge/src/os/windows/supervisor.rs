//! Runs one job at a time, and holds it to its limits.

use std::io;
use std::time::{Duration, Instant};

use gridtick_explain::runner::{Exit, Usage};
use windows_sys::Win32::Foundation::{
    STATUS_ACCESS_VIOLATION, STATUS_FATAL_APP_EXIT, STATUS_HEAP_CORRUPTION,
    STATUS_ILLEGAL_INSTRUCTION, STATUS_IN_PAGE_ERROR, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_INTEGER_OVERFLOW, STATUS_PRIVILEGED_INSTRUCTION, STATUS_STACK_BUFFER_OVERRUN,
    STATUS_STACK_OVERFLOW,
};

use super::child::{Process, Server};
use super::job_object::ends_within;
use crate::os::job::{Job, JobResult};

/// How often the limits are checked, and a server's reply is looked for.
const TICK: Duration = Duration::from_millis(5);

/// Runs jobs one at a time. It keeps a server between two runs.
#[derive(Default)]
pub(crate) struct Supervisor(Option<Process>);

impl Supervisor {
    /// Runs `job`, or gives `None` once `cancelled` says so. Either way its processes are gone,
    /// but for a server that has finished its run.
    pub(crate) fn run(
        &mut self,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<JobResult>> {
        let mut process = match self.0.take() {
            Some(mut server) => server.rewind().map(|()| server)?,
            None => Process::start(job)?,
        };
        // After the start, in which a virus scanner may take seconds over a new program.
        let started = Instant::now();
        let (reply, usage, exceeded) = loop {
            let reply = process.server.as_mut().and_then(Server::poll);
            let is_over = reply.is_some() || ends_within(&process.child, TICK);
            // Before `is_over`, since Ctrl-Break ends the program too.
            if cancelled() {
                return Ok(None);
            }
            process.read_stderr();
            let usage =
                Usage { time: started.elapsed(), memory_bytes: process.job_object.peak_bytes() };
            let exceeded = job.exceeded(usage);
            if is_over || exceeded.is_some() {
                break (reply, usage, exceeded);
            }
        };
        let code = if let Some(code) = reply {
            code.into()
        } else {
            process.job_object.kill();
            process.child.wait()?.code().unwrap_or(1)
        };
        let was_served = reply.is_some() && exceeded.is_none();
        let (stderr, read_stdin) = (process.take_stderr(), process.read_stdin());
        self.0 = was_served.then_some(process);
        Ok(Some(JobResult { exit: exit(code), exceeded, usage, stderr, read_stdin, was_served }))
    }
}

/// A crash is an exit code here. It is reported as the signal that a judge would see.
fn exit(code: i32) -> Exit {
    match code {
        0 => Exit::Success,
        STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW | STATUS_IN_PAGE_ERROR => Exit::BadAccess,
        // Despite its name, the first is also how `abort` ends a program.
        STATUS_STACK_BUFFER_OVERRUN | STATUS_FATAL_APP_EXIT | STATUS_HEAP_CORRUPTION => {
            Exit::Aborted
        }
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Exit::DivisionByZero,
        STATUS_ILLEGAL_INSTRUCTION | STATUS_PRIVILEGED_INSTRUCTION => Exit::IllegalInstruction,
        _ => Exit::Code(code),
    }
}
