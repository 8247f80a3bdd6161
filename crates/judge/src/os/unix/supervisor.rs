//! Both ends of the socket to a supervisor: a job goes out as a line of JSON, and a line comes back.

use std::env;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;

use serde::Serialize;

use super::watch::Watcher;
use crate::os::{Job, JobResult};

/// The name that a supervisor is started under, and knows itself by.
const NAME: &str = "gridtick-supervisor";

/// How soon a cancelled run is noticed.
const PATIENCE: Duration = Duration::from_millis(10);

/// Runs jobs one at a time. Its process starts with the first job.
#[derive(Default)]
pub(crate) struct Supervisor(Option<Connection>);

impl Supervisor {
    /// Runs `job`, or gives `None` once `cancelled` says so. Either way its processes are gone,
    /// but for a server that has finished its run.
    pub(crate) fn run(
        &mut self,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<JobResult>> {
        match self.exchange(job, cancelled) {
            // Ctrl-C also ends a supervisor that has not yet left our process group.
            Err(_) if cancelled() => Ok(None),
            result => result,
        }
    }

    fn exchange(
        &mut self,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<JobResult>> {
        let mut connection = self.0.take().map_or_else(Connection::open, Ok)?;
        send(connection.socket.get_ref(), job)?;
        let Some(reply) = connection.receive(cancelled)? else { return Ok(None) };
        self.0 = Some(connection);
        serde_json::from_slice::<Result<JobResult, String>>(&reply)?
            .map(Some)
            .map_err(io::Error::other)
    }
}

struct Connection {
    process: Child,
    socket: BufReader<UnixStream>,
}

impl Connection {
    fn open() -> io::Result<Self> {
        // A `main` that forgets to supervise would start copies of itself without end.
        if is_asked() {
            return Err(io::Error::other("`main` must begin with `supervise_if_asked`"));
        }
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        let _no_copying = super::files::pause_copying();
        let process = Command::new(env::current_exe()?)
            .arg0(NAME)
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // Out of reach of the terminal's Ctrl-C: we decide when it stops.
            .process_group(0)
            .spawn()?;
        Ok(Self { process, socket: BufReader::new(ours) })
    }

    fn receive(&mut self, cancelled: &dyn Fn() -> bool) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while !cancelled() {
            match self.socket.read_until(b'\n', &mut line) {
                Ok(_) if line.ends_with(b"\n") => return Ok(Some(line)),
                Ok(_) => return Err(io::Error::other("its supervisor was killed")),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // It kills its program before it exits. If either call fails, it has gone already.
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    socket.write_all(&line)
}

/// Returns at once, unless this process was started as a supervisor: then it never does.
pub fn supervise_if_asked() {
    if is_asked() {
        process::exit(serve().is_err().into());
    }
}

fn is_asked() -> bool {
    env::args_os().next().is_some_and(|name| name == NAME)
}

fn serve() -> io::Result<()> {
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut watcher = Watcher::new(&socket)?;
    for line in BufReader::new(&socket).lines() {
        let job = serde_json::from_str(&line?)?;
        let Some(reply) = watcher.run(&job).transpose() else { break };
        send(&socket, &reply.map_err(|error| error.to_string()))?;
    }
    Ok(())
}
