//! Linux and macOS.
//!
//! Programs are not our own children. Each is started by a supervisor, a second copy of this
//! executable that does nothing else, for three reasons:
//!
//! - Linux counts a parent's peak memory as its child's, and a supervisor stays small.
//! - A supervisor adopts whatever its one program leaves behind, so it knows what to kill.
//! - It sees its socket close even when we are killed outright, and cleans up.

mod child;
pub(super) mod files;
mod processes;
mod server;
mod supervisor;
pub(super) mod tools;
mod watch;

use std::ffi::c_int;
use std::{mem, ptr};

use rustix::process::{Resource, getrlimit};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

pub(crate) use supervisor::Supervisor;
pub use supervisor::supervise_if_asked;

/// The stack that programs get, in bytes. Judges give far more than a shell's 8 MB.
pub(crate) fn stack_size() -> u64 {
    getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX).min(256 << 20)
}

/// How many runs can be under way at once within `ulimit`'s bounds on memory and open files.
pub(crate) fn most_jobs() -> usize {
    // The C library reserves up to 128 MB of addresses for each thread.
    let shares = [(Resource::As, 160 << 20), (Resource::Nofile, 8)];
    let counts = shares.iter().filter_map(|&(what, each)| Some(getrlimit(what).current? / each));
    counts.min().map_or(usize::MAX, |count| count.max(1).try_into().unwrap_or(usize::MAX))
}

/// Under `nohup` a closed terminal is no reason to stop.
pub(super) fn stop_signals() -> impl Iterator<Item = c_int> {
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP))
}

#[allow(unsafe_code)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`. With no new action, the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
