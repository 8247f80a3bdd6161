//! The pipes to a server, which is a program that does many runs in one process.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::Command;

use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio};

use crate::os::job::SERVER_VARIABLES;

pub(super) struct Server {
    requests: PipeWriter,
    pub(super) replies: PipeReader,
    /// Kept open, so that a server that has died looks like any program that has ended.
    _their_ends: [OwnedFd; 2],
}

impl Server {
    /// Makes the pipes, and tells `command` of them. It must be the next to be spawned.
    pub(super) fn connect(command: &mut Command) -> io::Result<Self> {
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        ioctl_fionbio(&replies, true)?;
        let ends: [OwnedFd; 2] = [their_requests.into(), their_replies.into()];
        for (variable, end) in SERVER_VARIABLES.into_iter().zip(&ends) {
            fcntl_setfd(end, FdFlags::empty())?;
            command.env(variable, format!("/dev/fd/{}", end.as_raw_fd()));
        }
        Ok(Self { requests, replies, _their_ends: ends })
    }

    pub(super) fn request(&self) -> io::Result<()> {
        (&self.requests).write_all(&[0])
    }

    /// The run's exit code, if it is over.
    pub(super) fn reply(&self) -> Option<u8> {
        let mut code = [0];
        (&self.replies).read_exact(&mut code).ok().map(|()| code[0])
    }
}
