//! Standard input and output.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, StdoutLock, Write};

use crate::os::{self, Stream};

/// Waits for a stream that the calling program left in non-blocking mode, as Node does.
pub(crate) struct Blocking<T>(pub(crate) T);

impl<T: Stream> Blocking<T> {
    fn retry<R>(
        &mut self,
        wait: impl Fn(&T) -> io::Result<()>,
        mut attempt: impl FnMut(&mut T) -> io::Result<R>,
    ) -> io::Result<R> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => wait(&self.0)?,
                result => return result,
            }
        }
    }
}

impl<T: Stream + Read> Read for Blocking<T> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.retry(os::wait_to_read, |stream| stream.read(bytes))
    }
}

impl<T: Stream + Write> Write for Blocking<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(os::wait_to_write, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(os::wait_to_write, Write::flush)
    }
}

pub(crate) fn stdout() -> Blocking<StdoutLock<'static>> {
    Blocking(io::stdout().lock())
}

/// Standard output for long text. Rust's own handle searches every write for line ends, and splits
/// it at the last.
pub(crate) fn bulk_stdout() -> io::Result<BufWriter<Blocking<File>>> {
    let handle = os::duplicate(io::stdout())?;
    os::widen_pipe(&handle);
    Ok(BufWriter::with_capacity(64 << 10, Blocking(handle)))
}

/// Disk space set aside at the end of a file, which is faster than allocating block by block.
/// What was not written is given back when this is dropped.
pub(crate) struct Reservation {
    file: File,
    end: u64,
}

impl Reservation {
    /// Reserves `bytes` if they are many, and `file` is a regular one that is written at its end.
    pub(crate) fn new(file: &File, bytes: u64) -> Option<Self> {
        let mut file = (bytes > 1 << 20).then(|| file.try_clone().ok())??;
        let start = file.metadata().ok().filter(|data| data.is_file())?.len();
        let is_reserved = file.stream_position().ok()? == start && os::reserve(&file, start, bytes);
        is_reserved.then(|| Self { file, end: start + bytes })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if let Some(metadata) = self.file.metadata().ok().filter(|data| data.len() < self.end) {
            // Setting the length that a file has already frees the blocks beyond it.
            self.file.set_len(metadata.len()).ok();
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::MetadataExt;

    use super::*;

    #[test]
    fn space_that_was_not_written_is_given_back() {
        let mut file = tempfile::tempfile().unwrap();
        let reservation = Reservation::new(&file, 8 << 20).unwrap();
        file.write_all(b"a short answer").unwrap();
        drop(reservation);
        let metadata = file.metadata().unwrap();
        assert!(metadata.len() == 14 && metadata.blocks() * 512 < 1 << 20, "{metadata:?}");
        file.rewind().unwrap();
        assert!(Reservation::new(&file, 8 << 20).is_none(), "it is not written at its end");
    }
}
