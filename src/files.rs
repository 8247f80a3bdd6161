//! Where results go: files, written whole or not at all, and standard output.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::fd::AsFd;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use tempfile::NamedTempFile;

/// Refuses an `output` that is one of `inputs`, by any path or link. `-` is standard input.
pub(crate) fn ensure_not_an_input(
    output: &Path,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    // Only a regular file can be lost, and opening a pipe would wait.
    let identify = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(written) = identify(output) else { return Ok(()) };
    for input in inputs {
        let input = input.as_ref();
        let read = if input == "-" { Handle::stdin().ok() } else { identify(input) };
        ensure!(
            read.as_ref() != Some(&written),
            "{} is a file that this command reads, so it is not overwritten: name another file",
            output.display()
        );
    }
    Ok(())
}

/// Writes `path`, replacing what was there only once `fill` has succeeded.
pub(crate) fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = || {
        // Renaming onto a link or a device would replace it, not write to it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&target) {
            Ok(old) if !old.is_file() => fill_buffered(&File::create(&target)?, fill),
            old => {
                let draft = draft_beside(&target, fill)?;
                if let Ok(old) = old {
                    draft.as_file().set_permissions(old.permissions())?;
                }
                draft.persist(&target).map_err(|failure| failure.error)?;
                Ok(())
            }
        }
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes `path`, unless something is there already.
pub(crate) fn create(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    draft_beside(path, fill)
        .and_then(|draft| Ok(draft.persist_noclobber(path).map_err(|failure| failure.error)?))
        .map(drop)
        .with_context(|| format!("cannot create {}", path.display()))
}

/// Standard output for long text. Rust's own handle searches every write for line ends, and splits
/// it at the last.
pub(crate) fn bulk_stdout() -> io::Result<BufWriter<File>> {
    let handle = io::stdout().as_fd().try_clone_to_owned()?;
    widen_pipe(&handle);
    Ok(BufWriter::with_capacity(64 << 10, handle.into()))
}

/// Makes room in `end`, if it is a pipe, for a whole read or write. In Linux's usual 64 KiB the two
/// sides take turns instead of working at once.
pub(crate) fn widen_pipe(end: impl AsFd) {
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

/// Sets disk space aside for `bytes` more, which is faster than allocating block by block.
pub(crate) fn reserve(file: &File, bytes: u64) {
    #[cfg(target_os = "linux")]
    if bytes > 1 << 20
        && let Ok(metadata) = file.metadata()
        && metadata.is_file()
    {
        use rustix::fs::{FallocateFlags, fallocate};
        // Only a hint: if it matters that there is no room, the writes say so.
        fallocate(file, FallocateFlags::KEEP_SIZE, metadata.len(), bytes).ok();
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (file, bytes);
}

fn draft_beside(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Opened by hand, so that the file gets the usual permissions and not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".gridtick-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))?;
    fill_buffered(draft.as_file(), fill)?;
    Ok(draft)
}

fn fill_buffered(file: &File, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(file);
    fill(&mut out)?;
    Ok(out.flush()?)
}
