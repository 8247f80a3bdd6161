//! Starts one program, with its standard streams.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::mem;
use std::process::{Child, Stdio};

use super::job_object::JobObject;
use super::pipes::Pipe;
use crate::os::job::{Job, SERVER_VARIABLES, STDERR_BYTES};

/// A started program. Dropping it kills it and its descendants.
pub(super) struct Process {
    pub(super) job_object: JobObject,
    pub(super) child: Child,
    /// These two share their positions with the program's streams.
    stdin: Option<File>,
    stdout: File,
    stderr: Pipe,
    stderr_tail: Vec<u8>,
    pub(super) server: Option<Server>,
}

impl Process {
    pub(super) fn start(job: &Job) -> io::Result<Self> {
        let mut command = job.command();
        let stdin = job.stdin.as_ref().map(File::open).transpose()?;
        let shared = stdin.as_ref().map(File::try_clone).transpose()?;
        command.stdin(shared.map_or_else(Stdio::null, Stdio::from));
        // Not appending: such a file cannot be emptied, and MSYS programs cannot write to it.
        let stdout = File::create(&job.stdout)?;
        let stderr = Pipe::new()?;
        command.stdout(stdout.try_clone()?).stderr(if job.merges_stderr {
            stdout.try_clone()?
        } else {
            File::options().read(true).write(true).open(&stderr.path)?
        });
        let server = job.is_served.then(Server::new).transpose()?;
        if let Some(Server { requests, replies, .. }) = &server {
            command.envs(SERVER_VARIABLES.into_iter().zip([&requests.path, &replies.path]));
        }
        let (job_object, child) = JobObject::spawn(&mut command)?;
        Ok(Self { job_object, child, stdin, stdout, stderr, stderr_tail: Vec::new(), server })
    }

    /// Readies the streams of a server for its next run.
    pub(super) fn rewind(&mut self) -> io::Result<()> {
        self.stdin.as_mut().map(File::rewind).transpose()?;
        self.stdout.set_len(0)?;
        self.stdout.rewind()
    }

    pub(super) fn read_stdin(&mut self) -> bool {
        self.stdin.as_mut().is_some_and(|file| file.stream_position().is_ok_and(|at| at > 0))
    }

    pub(super) fn read_stderr(&mut self) {
        self.stderr.read_waiting(&mut self.stderr_tail);
        self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_BYTES));
    }

    /// What has come since the last call.
    pub(super) fn take_stderr(&mut self) -> String {
        self.read_stderr();
        super::tools::text(&mem::take(&mut self.stderr_tail))
    }
}

/// The pipes to a server.
pub(super) struct Server {
    requests: Pipe,
    replies: Pipe,
    is_running: bool,
}

impl Server {
    fn new() -> io::Result<Self> {
        Ok(Self { requests: Pipe::new()?, replies: Pipe::new()?, is_running: false })
    }

    /// Asks for a run if none is under way, and gives its exit code once it is over.
    pub(super) fn poll(&mut self) -> Option<u8> {
        // Writing fails until the server has opened its end.
        self.is_running = self.is_running || self.requests.end.write_all(&[0]).is_ok();
        let mut reply = Vec::new();
        self.replies.read_waiting(&mut reply);
        reply.pop().inspect(|_| self.is_running = false)
    }
}
