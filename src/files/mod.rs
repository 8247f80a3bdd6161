//! Every output goes through here. It replaces only a file of its own kind, and whole or not at all.

mod kind;

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail, ensure};
use gridtick_judge::Interrupt;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::messages::stderr_text;
use crate::os;
use crate::streams::Blocking;
pub(crate) use kind::Kind;

/// Otherwise what was found before Ctrl-C is still written.
static STOPS_WRITING: AtomicBool = AtomicBool::new(false);

/// Finds out before the work whether [`replace`] could write `path`.
pub(crate) fn check_writable(path: &Path, kind: Kind) -> Result<()> {
    let check = || {
        if let Target::File(file) = Target::of(path, kind)? {
            tempfile::tempfile_in(folder_of(&file))?;
        }
        anyhow::Ok(())
    };
    check().with_context(|| stderr_text!("cannot-write", file = path.display()))
}

/// Finds out before the work whether `folder` could be created and filled. It creates nothing.
pub(crate) fn check_writable_folder(folder: &Path) -> Result<()> {
    let existing = folder.ancestors().find(|path| path.symlink_metadata().is_ok());
    let probe = tempfile::tempfile_in(existing.unwrap_or(Path::new(".")));
    probe.map(drop).with_context(|| stderr_text!("cannot-write-in", folder = folder.display()))
}

/// From here on Ctrl-C makes the writing of `path` fail, so that its draft is removed, and does not
/// end the process. Writing to a pipe may wait for ever and leaves nothing, so that stays as it is.
pub(crate) fn stop_cleanly_on_interrupt(path: &Path) -> Result<()> {
    if !path.exists() || path.is_file() || path.is_dir() {
        Interrupt::on_signals()?;
        STOPS_WRITING.store(true, Ordering::Relaxed);
    }
    Ok(())
}

pub(crate) fn is_interrupted() -> bool {
    Interrupt::was_signalled()
}

pub(crate) fn fail_if_interrupted() -> io::Result<()> {
    if STOPS_WRITING.load(Ordering::Relaxed) && is_interrupted() {
        Err(io::Error::other("interrupted"))
    } else {
        Ok(())
    }
}

/// Writes `path`, replacing what was there only once `fill` has succeeded.
pub(crate) fn replace(
    path: &Path,
    kind: Kind,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let write = || match Target::of(path, kind)? {
        Target::Ours(stream) => fill_buffered(&stream, fill),
        Target::Stream => fill_buffered(&File::options().append(true).open(path)?, fill),
        Target::File(target) => {
            let draft = draft_beside(&target, fill)?;
            if let Ok(old) = fs::metadata(&target) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.persist(&target).map_err(|failure| failure.error)?;
            Ok(())
        }
    };
    write().with_context(|| stderr_text!("cannot-write", file = path.display()))
}

/// Writes `path`, unless something is there already.
pub(crate) fn create(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    draft_beside(path, fill)
        .and_then(|draft| Ok(draft.persist_noclobber(path).map_err(|failure| failure.error)?))
        .map(drop)
        .with_context(|| stderr_text!("cannot-create", file = path.display()))
}

pub(crate) fn is_already_there(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::AlreadyExists)
}

/// What writing to a path means.
enum Target {
    /// The file behind our standard output or error, which is written through that stream.
    Ours(File),
    /// A device, a pipe or an open descriptor such as `/dev/fd/3`, which is appended to.
    Stream,
    /// A regular file or a free name, with all links followed.
    File(PathBuf),
}

impl Target {
    fn of(path: &Path, kind: Kind) -> Result<Self> {
        const MOST_LINKS: usize = 40;
        ensure!(!path.is_dir(), stderr_text!("file-is-folder"));
        if let Some(file) = identify(path) {
            for stream in [Handle::stdout(), Handle::stderr()].into_iter().flatten() {
                if stream == file {
                    return Ok(Self::Ours(os::duplicate(stream.as_file())?));
                }
            }
        }
        let mut target = path.to_owned();
        for _ in 0..MOST_LINKS {
            if os::is_stream_name(&target) || target.exists() && !target.is_file() {
                return Ok(Self::Stream);
            }
            let folder = fs::canonicalize(folder_of(&target))?;
            let Ok(next) = fs::read_link(&target) else {
                ensure_replaceable(&target, kind)?;
                return Ok(Self::File(target));
            };
            target = folder.join(next);
        }
        bail!(stderr_text!("file-link-loop"))
    }
}

/// Renaming onto a file needs no permission on the file itself, so that is checked here.
fn ensure_replaceable(path: &Path, kind: Kind) -> Result<()> {
    ensure!(!os::is_in_use(path), stderr_text!("file-in-use"));
    let opened = File::options().write(true).open(path);
    let is_denied = opened.is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
    let is_marked = path.metadata().is_ok_and(|metadata| metadata.permissions().readonly());
    ensure!(!is_denied && !is_marked, stderr_text!("file-read-only"));
    ensure!(
        !path.exists() || kind.includes(path)?,
        stderr_text!("file-other-kind", kind = kind.id())
    );
    Ok(())
}

/// A file's bytes, up to one more than `most`, so that a file that is too large shows.
pub(crate) fn read_past(path: &Path, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .with_context(|| stderr_text!("cannot-read", file = path.display()))?;
    Ok(bytes)
}

/// Only a regular file can be lost, and opening a pipe would wait.
fn identify(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_beside(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<NamedTempFile> {
    // Opened by hand, so that the file gets the usual permissions and not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".gridtick-")
        .make_in(folder_of(path), |name| File::create_new(name))?;
    fill_buffered(draft.as_file(), fill)?;
    Ok(draft)
}

fn fill_buffered(file: &File, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = Interruptible(BufWriter::new(Blocking(file)));
    fill(&mut out)?;
    Ok(out.flush()?)
}

struct Interruptible<W>(W);

impl<W: Write> Write for Interruptible<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        fail_if_interrupted().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        fail_if_interrupted().and_then(|()| self.0.flush())
    }
}
