//! Inside a supervisor: starts one program, and kills all that it started.

use std::fs::File;
use std::io::{self, PipeReader, Read, Seek};
use std::mem;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};

use rustix::io::ioctl_fionbio;
use rustix::process::{Pid, Signal, kill_process_group};
use wait4::{ResUse, Wait4};

use super::processes;
use super::server::Server;
use crate::os::job::{Job, STDERR_BYTES};

/// A started program. Dropping it kills it and its descendants.
pub(super) struct Process {
    pub(super) pid: Pid,
    /// `None` once it is stopped.
    child: Option<Child>,
    /// It shares its position with the program's standard input.
    stdin: Option<File>,
    stdout: File,
    pub(super) stderr: PipeTail,
    pub(super) server: Option<Server>,
}

impl Process {
    pub(super) fn start(job: &Job) -> io::Result<Self> {
        let mut command = job.command();
        command.process_group(0);
        #[cfg(target_os = "linux")]
        job.access
            .iter()
            .try_for_each(|access| crate::os::confine::confine(&mut command, access))?;
        let stdin = job.stdin.as_ref().map(File::open).transpose()?;
        let shared = stdin.as_ref().map(File::try_clone).transpose()?;
        command.stdin(shared.map_or_else(Stdio::null, Stdio::from));
        // Appending, so that a program that also opens /dev/stdout does not write over itself.
        let stdout = File::options().append(true).create(true).open(&job.stdout)?;
        let mut stderr = PipeTail::default();
        if job.merges_stderr {
            command.stderr(stdout.try_clone()?);
        } else {
            let (reader, writer) = io::pipe()?;
            ioctl_fionbio(&reader, true)?;
            command.stderr(writer);
            stderr.pipe = Some(reader);
        }
        let server = job.is_served.then(|| Server::connect(&mut command)).transpose()?;
        let child = command.stdout(stdout.try_clone()?).spawn()?;
        Ok(Self { pid: Pid::from_child(&child), child: Some(child), stdin, stdout, stderr, server })
    }

    /// Asks a server for its next run. Any other program has begun by itself.
    pub(super) fn begin_run(&mut self) -> io::Result<()> {
        let Some(server) = &self.server else { return Ok(()) };
        self.stdin.as_mut().map(File::rewind).transpose()?;
        self.stdout.set_len(0)?;
        server.request()
    }

    pub(super) fn read_stdin(&mut self) -> bool {
        self.stdin.as_mut().is_some_and(|file| file.stream_position().is_ok_and(|at| at > 0))
    }

    pub(super) fn stop(&mut self) -> io::Result<ResUse> {
        let mut child = self.child.take().ok_or(io::ErrorKind::NotFound)?;
        // Before the wait, while no other process can have been given this number.
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = child.kill();
        let waited = child.wait4();
        processes::kill_orphans();
        waited
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

/// The end of what came through a pipe.
#[derive(Default)]
pub(super) struct PipeTail {
    pub(super) pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl PipeTail {
    /// Takes a bounded amount, so that a flood cannot keep the limits from being checked.
    pub(super) fn read_some(&mut self) {
        let Some(pipe) = &self.pipe else { return };
        let most = 4 * STDERR_BYTES;
        if pipe.take(most as u64).read_to_end(&mut self.bytes).is_ok_and(|count| count < most) {
            self.pipe = None;
        }
        self.bytes.drain(..self.bytes.len().saturating_sub(STDERR_BYTES));
    }

    /// What has come since the last call.
    pub(super) fn take(&mut self) -> String {
        self.read_some();
        String::from_utf8_lossy(&mem::take(&mut self.bytes)).into_owned()
    }
}
