//! Pipes that are read without waiting, so that one thread can also check the limits.

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, OwnedHandle};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{process, ptr};

use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{
    CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS, PeekNamedPipe,
};

/// A program that writes more than this between two reads has to wait for the second.
const ROOM: u32 = 1 << 20;

/// Our end of a pipe. Whoever opens `path` first has the other.
pub(super) struct Pipe {
    pub(super) path: String,
    pub(super) end: File,
}

impl Pipe {
    pub(super) fn new() -> io::Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = format!(r"\\.\pipe\gridtick-{}-{number}", process::id());
        let name: Vec<u16> = path.encode_utf16().chain([0]).collect();
        let (access, mode) =
            (PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS);
        // SAFETY: `name` ends with a zero, the last argument is optional, and the new handle is ours.
        let handle = unsafe {
            let raw = CreateNamedPipeW(name.as_ptr(), access, mode, 1, 64, ROOM, 0, ptr::null());
            HandleOrInvalid::from_raw_handle(raw)
        };
        let handle = OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())?;
        Ok(Self { path, end: handle.into() })
    }

    /// Appends what has arrived to `bytes`.
    pub(super) fn read_waiting(&self, bytes: &mut Vec<u8>) {
        let (pipe, none, mut waiting) = (self.end.as_raw_handle(), ptr::null_mut(), 0);
        // SAFETY: the handle is open, and the null arguments are optional. Without another end it
        // fails, and leaves `waiting` zero.
        unsafe { PeekNamedPipe(pipe, ptr::null_mut(), 0, none, &mut waiting, none) };
        let _ = (&self.end).take(waiting.into()).read_to_end(bytes);
    }
}
