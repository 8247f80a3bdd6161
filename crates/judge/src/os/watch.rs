//! Inside a supervisor: starts one program, holds it to its limits, and kills all that it started.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, PipeReader, Read, Seek};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use gridtick_explain::runner::{Exit, Limit, Usage};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit,
    waitid,
};
use signal_hook::consts::{SIGABRT, SIGBUS, SIGCHLD, SIGFPE, SIGILL, SIGSEGV};
use wait4::Wait4;

use super::Interrupt;
use super::job::{Job, JobResult};
use super::processes::{self, Meter};

/// How often the limits are checked.
const TICK: Duration = Duration::from_millis(10);

/// How much of the end of standard error is kept.
const STDERR_BYTES: usize = 64 << 10;

pub(super) struct Watcher<'a> {
    /// Readable during a job only if the other end has closed.
    socket: &'a UnixStream,
    /// Readable when a child has ended.
    child_signals: UnixStream,
    interrupt: Interrupt,
}

/// Why the watch ended.
enum WatchEnd {
    Exited,
    Exceeded(Limit),
    Cancelled,
}

impl<'a> Watcher<'a> {
    pub(super) fn new(socket: &'a UnixStream) -> io::Result<Self> {
        let (child_signals, writer) = UnixStream::pair()?;
        child_signals.set_nonblocking(true)?;
        signal_hook::low_level::pipe::register(SIGCHLD, writer)?;
        processes::adopt_orphans();
        // Programs inherit these. One that the system refuses is no reason not to run.
        for (resource, size) in [(Resource::Stack, super::stack_size()), (Resource::Core, 0)] {
            let _ = setrlimit(resource, Rlimit { current: Some(size), ..getrlimit(resource) });
        }
        Ok(Self { socket, child_signals, interrupt: Interrupt::on_signals()? })
    }

    /// `None` if the run was cancelled.
    pub(super) fn run(&self, job: &Job) -> io::Result<Option<JobResult>> {
        let stdin = job.stdin.as_ref().map(File::open).transpose()?;
        let (mut child, mut stderr) = start(job, stdin.as_ref())?;
        let pid = Pid::from_child(&child);
        let mut meter = Meter::new(pid);
        let stop = self.watch(job, pid, &mut meter, &mut stderr);
        let elapsed = meter.elapsed();
        // A run this short lost little to the queue, and asking would add a good part to its cost.
        if elapsed >= TICK {
            meter.sample();
        }

        // Before the wait, while no other process can have been given this number.
        let _ = kill_process_group(pid, Signal::KILL);
        let _ = child.kill();
        let waited = child.wait4();
        processes::kill_orphans();
        let waited = waited?;

        let busy = (waited.rusage.utime + waited.rusage.stime).min(elapsed);
        let usage = Usage {
            time: elapsed.saturating_sub(meter.queued()).max(busy),
            memory_bytes: meter.peak_bytes().max(waited.rusage.maxrss),
        };
        let exceeded = match stop? {
            WatchEnd::Cancelled => return Ok(None),
            WatchEnd::Exceeded(limit) => Some(limit),
            WatchEnd::Exited => exceeded(job, usage),
        };
        Ok(Some(JobResult {
            exit: exit(waited.status),
            exceeded,
            usage,
            stderr: stderr.finish(),
            read_stdin: stdin.is_some_and(|mut file| file.stream_position().is_ok_and(|at| at > 0)),
        }))
    }

    fn watch(
        &self,
        job: &Job,
        pid: Pid,
        meter: &mut Meter,
        stderr: &mut PipeTail,
    ) -> io::Result<WatchEnd> {
        let mut checked = Instant::now();
        loop {
            if self.wait_for_news(stderr)? {
                return Ok(WatchEnd::Cancelled);
            }
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if waitid(WaitId::Pid(pid), peek)?.is_some() {
                return Ok(WatchEnd::Exited);
            }
            if checked.elapsed() >= TICK {
                checked = Instant::now();
                meter.sample();
                if let Some(limit) = exceeded(job, meter.usage()) {
                    return Ok(WatchEnd::Exceeded(limit));
                }
            }
        }
    }

    /// Waits a tick at most, and says whether the run is cancelled.
    fn wait_for_news(&self, stderr: &mut PipeTail) -> io::Result<bool> {
        let mut sources = vec![
            PollFd::new(self.socket, PollFlags::IN),
            PollFd::new(&self.child_signals, PollFlags::IN),
        ];
        sources.extend(stderr.pipe.as_ref().map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        match poll(&mut sources, Timespec::try_from(TICK).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let hung_up = !sources[0].revents().is_empty();
        // Emptied only so that the next poll waits.
        let _ = (&self.child_signals).read(&mut [0; 64]);
        stderr.read_some();
        Ok(hung_up || self.interrupt.is_raised())
    }
}

fn start(job: &Job, stdin: Option<&File>) -> io::Result<(Child, PipeTail)> {
    let mut command = Command::new(&job.invocation.program);
    command.args(&job.invocation.arguments).current_dir(&job.folder).process_group(0);
    for (name, value) in &job.invocation.environment {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command.stdin(stdin.map(File::try_clone).transpose()?.map_or_else(Stdio::null, Stdio::from));
    // Appending, so that a program that also opens /dev/stdout does not write over itself.
    let stdout = File::options().append(true).create(true).open(&job.stdout)?;
    let mut tail = PipeTail::default();
    if job.merges_stderr {
        command.stderr(stdout.try_clone()?);
    } else {
        let (reader, writer) = io::pipe()?;
        ioctl_fionbio(&reader, true)?;
        command.stderr(writer);
        tail.pipe = Some(reader);
    }
    Ok((command.stdout(stdout).spawn()?, tail))
}

fn exit(status: ExitStatus) -> Exit {
    match (status.code(), status.signal().unwrap_or_default()) {
        (Some(0), _) => Exit::Success,
        (Some(code), _) => Exit::Code(code),
        (None, SIGSEGV | SIGBUS) => Exit::BadAccess,
        (None, SIGABRT) => Exit::Aborted,
        (None, SIGFPE) => Exit::DivisionByZero,
        (None, SIGILL) => Exit::IllegalInstruction,
        (None, signal) => Exit::Signal(signal),
    }
}

fn exceeded(job: &Job, usage: Usage) -> Option<Limit> {
    if usage.memory_bytes > job.memory_bytes {
        Some(Limit::Memory)
    } else if wrote_too_much(job) {
        Some(Limit::Output)
    } else {
        (usage.time > job.time).then_some(Limit::Time)
    }
}

fn wrote_too_much(job: &Job) -> bool {
    let Some(written_bytes) = job.written_bytes else { return false };
    let size = |file: &OsStr| fs::metadata(file).ok().map(|metadata| metadata.len());
    let printed = size(&job.stdout).unwrap_or(0);
    let answer = job.answer_file.as_deref().and_then(size).unwrap_or(printed);
    let files = fs::read_dir(&job.folder).into_iter().flatten().flatten();
    let in_files: u64 = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
    answer > job.answer_bytes || in_files > written_bytes
}

/// The end of what came through a pipe.
#[derive(Default)]
struct PipeTail {
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl PipeTail {
    /// Takes a bounded amount, so that a flood cannot keep the limits from being checked.
    fn read_some(&mut self) {
        let Some(pipe) = &self.pipe else { return };
        let most = 4 * STDERR_BYTES;
        if pipe.take(most as u64).read_to_end(&mut self.bytes).is_ok_and(|count| count < most) {
            self.pipe = None;
        }
        self.bytes.drain(..self.bytes.len().saturating_sub(STDERR_BYTES));
    }

    fn finish(mut self) -> String {
        self.read_some();
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
