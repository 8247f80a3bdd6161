//! Windows 10 and later.

use std::ffi::c_int;
use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
pub(crate) use std::os::windows::io::AsHandle as Stream;
use std::path::{self, Component, Path, Prefix};
use std::process::ExitCode;
use std::{io, panic, thread};

use signal_hook::consts::{SIGBREAK, SIGINT};

/// The C runtime raises these for Ctrl-C and Ctrl-Break.
pub(crate) const STOP_SIGNALS: &[c_int] = &[SIGINT, SIGBREAK];

/// The characters that PowerShell does not leave alone between double quotes. `cmd` has no other
/// quotes.
pub(crate) const SPECIAL_IN_QUOTES: &[char] = &['"', '$', '`'];

/// Runs the command, with a console that reads colour codes and with as much stack as on Unix.
pub(crate) fn start(main: fn() -> ExitCode) -> ExitCode {
    // Asking turns them on.
    crossterm::ansi_support::supports_ansi();
    match thread::Builder::new().stack_size(8 << 20).spawn(main) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(_) => main(),
    }
}

/// A second handle to `stream`.
pub(crate) fn duplicate(stream: impl Stream) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// No standard stream is in non-blocking mode here.
pub(crate) fn wait_to_read(_: &impl Stream) -> io::Result<()> {
    Err(io::ErrorKind::WouldBlock.into())
}

pub(crate) use wait_to_read as wait_to_write;

/// A pipe's size is fixed.
pub(crate) fn widen_pipe(_: impl Stream) {}

/// Disk space is not reserved.
pub(crate) fn reserve(_: &File, _start: u64, _bytes: u64) -> bool {
    false
}

/// Whether `path` is a device or a pipe, such as `NUL`.
pub(crate) fn is_stream_name(path: &Path) -> bool {
    let path = path::absolute(path).unwrap_or_default();
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// Whether another program keeps a file from being replaced, as Excel does with an open table.
pub(crate) fn is_in_use(path: &Path) -> bool {
    const DELETE: u32 = 0x1_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let opened = File::options().access_mode(DELETE).open(path);
    opened.is_err_and(|error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION))
}

/// A console cannot suspend a program.
pub(crate) fn suspend() -> io::Result<()> {
    Ok(())
}

/// crossterm reads whole key events here, and never waits for more.
pub(crate) fn never_block_on_keys() -> io::Result<()> {
    Ok(())
}
