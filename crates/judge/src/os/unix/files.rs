//! Temporary files and copies.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, io};

/// Where scratch folders go. An empty `TMPDIR` counts as none.
pub(crate) fn temporary_folder() -> PathBuf {
    Some(env::temp_dir()).filter(|path| !path.as_os_str().is_empty()).unwrap_or("/tmp".into())
}

/// `path` with its links followed.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path)
}

/// Removes `folder` with all that is in it, whatever their permissions.
pub(crate) fn remove_folder(folder: &Path) {
    if fs::remove_dir_all(folder).is_err() {
        make_removable(folder);
        let _ = fs::remove_dir_all(folder);
    }
}

/// Lets us list and empty `folder` and every folder in it. Links are not followed.
fn make_removable(folder: &Path) {
    let mut unvisited = vec![folder.to_owned()];
    while let Some(path) = unvisited.pop() {
        if path.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
            let _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
            unvisited.extend(
                fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()),
            );
        }
    }
}

/// Copies a file with its permissions and its time, which `make` and Python's caches go by.
pub(crate) fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let _no_spawning = pause_copying();
    fs::copy(from, to)?;
    fs::File::open(to)?.set_modified(from.metadata()?.modified()?)
}

/// Makes the file or folder `original` appear at `name`.
pub(crate) fn link(original: &Path, name: &Path) -> io::Result<()> {
    symlink(original, name)
}

/// Held while a process is spawned. For a moment that process shares our open files, and Linux
/// refuses to run a program that anybody has open for writing.
pub(super) fn pause_copying() -> MutexGuard<'static, ()> {
    static COPYING: Mutex<()> = Mutex::new(());
    COPYING.lock().unwrap_or_else(PoisonError::into_inner)
}
