//! Everything that depends on the operating system. Written for Linux and macOS; tested on Linux.
//!
//! Programs are not our own children. Each is started by a supervisor, a second copy of this
//! executable that does nothing else, for three reasons:
//!
//! - Linux counts a parent's peak memory as its child's, and a supervisor stays small.
//! - A supervisor adopts whatever its one program leaves behind, so it knows what to kill.
//! - It sees its socket close even when we are killed outright, and cleans up.

mod child;
mod files;
mod interrupt;
mod job;
mod processes;
mod server;
mod supervisor;
mod watch;

use std::ffi::OsStr;
use std::path::{self, PathBuf};

use rustix::process::{Resource, getrlimit};

pub(crate) use files::{copy_file, make_removable, temporary_folder};
pub use interrupt::Interrupt;
pub(crate) use job::{Invocation, Job, JobResult};
pub(crate) use supervisor::Supervisor;
pub use supervisor::supervise_if_asked;

pub(crate) use std::os::unix::fs::symlink;

/// A locale in which compilers speak English and file names may be Korean.
pub(crate) const UTF8_LOCALE: &str =
    if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// Older sanitizers crash at random where Linux loads a movable program into their address range.
pub(crate) const SANITIZER_FLAGS: &[&str] =
    if cfg!(target_os = "linux") { &["-fno-pie", "-no-pie"] } else { &[] };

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

/// The absolute path of what a shell would run for `name`.
pub(crate) fn find_program(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    path::absolute(which::which(name).ok()?).ok()
}
