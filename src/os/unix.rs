//! Linux and macOS.

use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
pub(crate) use std::os::fd::AsFd as Stream;
use std::path::Path;
use std::process::ExitCode;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Resource, Signal, getrlimit, kill_current_process_group};
use rustix::termios::{self, OptionalActions, SpecialCodeIndex};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// The signals that ask a program to stop.
pub(crate) const STOP_SIGNALS: &[c_int] = &[SIGTERM, SIGQUIT, SIGINT, SIGHUP];

/// The characters that a shell does not leave alone between double quotes.
pub(crate) const SPECIAL_IN_QUOTES: &[char] = &['"', '$', '`', '\\', '!', '%'];

/// Runs the command.
pub(crate) fn start(main: fn() -> ExitCode) -> ExitCode {
    main()
}

/// A second handle to `stream`.
pub(crate) fn duplicate(stream: impl Stream) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

/// Waits for input on a stream in non-blocking mode.
pub(crate) fn wait_to_read(stream: &impl Stream) -> io::Result<()> {
    wait_for(stream, PollFlags::IN)
}

/// Waits for room in a stream in non-blocking mode.
pub(crate) fn wait_to_write(stream: &impl Stream) -> io::Result<()> {
    wait_for(stream, PollFlags::OUT)
}

fn wait_for(stream: &impl Stream, ready: PollFlags) -> io::Result<()> {
    rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(stream, ready)], None))?;
    Ok(())
}

/// Makes room in `end`, if it is a pipe, for a whole read or write. In Linux's usual 64 KiB the two
/// sides take turns instead of working at once.
pub(crate) fn widen_pipe(end: impl Stream) {
    #[cfg(target_os = "linux")]
    {
        use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
        const ROOM: usize = 512 << 10;
        if fcntl_getpipe_size(&end).is_ok_and(|room| room < ROOM) {
            // A refusal only costs time.
            fcntl_setpipe_size(&end, ROOM).ok();
        }
    }
    #[cfg(not(target_os = "linux"))]
    let _ = end;
}

/// Asks for disk space from `start` on, without changing the length. False if it did not ask.
pub(crate) fn reserve(file: &File, start: u64, bytes: u64) -> bool {
    // Exceeding `ulimit -f` ends the process at once, so nothing could be given back.
    let fits = getrlimit(Resource::Fsize).current.is_none_or(|most| start + bytes <= most);
    #[cfg(target_os = "linux")]
    if fits {
        // Only a hint: if there is no room, the writes say so.
        rustix::fs::fallocate(file, rustix::fs::FallocateFlags::KEEP_SIZE, start, bytes).ok();
    }
    #[cfg(not(target_os = "linux"))]
    let _ = file;
    fits
}

/// Whether `path` is a name for something that is open, such as `/dev/fd/3`.
pub(crate) fn is_stream_name(path: &Path) -> bool {
    let folder = std::path::absolute(path).and_then(|it| fs::canonicalize(it.with_file_name("")));
    folder.is_ok_and(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc"))
}

/// Whether another program keeps a file from being replaced. Here none can.
pub(crate) fn is_in_use(_: &Path) -> bool {
    false
}

/// Does what Ctrl-Z does. It stops the whole job, since the shell waits for all of it.
pub(crate) fn suspend() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// After a key that it does not know, crossterm reads on until one that it does. That read must
/// not wait, or the game would stand still. Leaving raw mode undoes this.
pub(crate) fn never_block_on_keys() -> io::Result<()> {
    let keyboard =
        if io::stdin().is_terminal() { duplicate(io::stdin())? } else { File::open("/dev/tty")? };
    let mut modes = termios::tcgetattr(&keyboard)?;
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
    Ok(termios::tcsetattr(&keyboard, OptionalActions::Now, &modes)?)
}
