//! Windows 10 and later.
//!
//! Programs are our own children. Each is in a job object, which holds all that it starts, and
//! which Windows empties even when we are killed outright.

mod child;
pub(super) mod files;
#[allow(unsafe_code)]
mod job_object;
#[allow(unsafe_code)]
mod pipes;
mod supervisor;
pub(super) mod tools;

use std::ffi::c_int;

use signal_hook::consts::{SIGBREAK, SIGINT};

pub(crate) use supervisor::Supervisor;

/// Returns at once: no process is needed to supervise another.
pub fn supervise_if_asked() {}

/// The stack of `node.exe`, in bytes. A program's stack is fixed when it is linked.
pub(crate) fn stack_size() -> u64 {
    8 << 20
}

pub(crate) fn most_jobs() -> usize {
    usize::MAX
}

/// The C runtime raises these for Ctrl-C and Ctrl-Break.
pub(super) fn stop_signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGBREAK].into_iter()
}
