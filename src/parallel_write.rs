//! Writes a long text to a file from two threads.
//!
//! Linux copies into one file on one core at a time, so the gain is that one thread computes its
//! next piece while the other writes. Each writes its own pieces, which are in its own core's cache.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::os::unix::fs::FileExt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use gridtick_problems::Scenario;
use rustix::fs::{OFlags, fcntl_getfl};

/// With larger writes Linux needs larger blocks of free memory, which a virtual machine may first
/// have to get back from its host.
const PIECE: usize = 256 << 10;

/// Whether [`write()`] can write to `file`, and is likely to be faster than one thread.
pub(crate) fn suits(file: &File, scenario: &dyn Scenario) -> bool {
    scenario.answer_len() > Some(16 * PIECE as u64)
        && scenario.answer_part(0, &mut [0]).is_some()
        && file.metadata().is_ok_and(|metadata| metadata.is_file())
        // In append mode Linux ignores a write's offset.
        && fcntl_getfl(file).is_ok_and(|flags| !flags.contains(OFlags::APPEND))
        && thread::available_parallelism().is_ok_and(|cores| cores.get() > 1)
}

/// Writes the answer at the file's position, and moves the position past it.
pub(crate) fn write(mut file: &File, scenario: &dyn Scenario) -> io::Result<()> {
    let (start, next) = (file.stream_position()?, AtomicU64::new(0));
    let write_pieces = || -> io::Result<()> {
        let mut buffer = vec![0; PIECE];
        loop {
            let offset = next.fetch_add(PIECE as u64, Ordering::Relaxed);
            match scenario.answer_part(offset, &mut buffer).unwrap_or_default() {
                [] => return Ok(()),
                piece => file.write_all_at(piece, start + offset)?,
            }
        }
    };
    thread::scope(|scope| {
        // If no thread can be started, this one writes every piece.
        let second = thread::Builder::new().spawn_scoped(scope, write_pieces);
        write_pieces()?;
        second.map_or(Ok(()), |second| second.join().expect("writing does not panic"))
    })?;
    file.seek(SeekFrom::Start(start + scenario.answer_len().unwrap_or(0))).map(drop)
}
