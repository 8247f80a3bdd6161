//! Temporary files and copies.

use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// Where scratch folders go.
pub(crate) fn temporary_folder() -> PathBuf {
    env::temp_dir()
}

/// `path` with its links followed, in a form that tools accept: without `\\?\`, and in ASCII if it
/// has such a name. Java and MinGW lose the characters that the system's code page lacks.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = dunce::canonicalize(path)?;
    let names = [Some(path.clone()), short_name(&path)];
    Ok(names.into_iter().flatten().find(|name| name.as_os_str().is_ascii()).unwrap_or(path))
}

/// Such as `C:\Users\ABCDEF~1`.
#[allow(unsafe_code)]
fn short_name(path: &Path) -> Option<PathBuf> {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends with a zero, and `short` has the stated length.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = short.get(..length as usize).filter(|name| !name.is_empty())?;
    Some(OsString::from_wide(short).into())
}

/// Removes `folder` with all that is in it. A virus scanner may hold a new file for a moment.
pub(crate) fn remove_folder(folder: &Path) {
    for _ in 0..20 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(25));
    }
}

/// Copies a file with its attributes and its time.
pub(crate) fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

/// Makes the file or folder `original` appear at `name`. Symbolic links need an administrator, so
/// each file gets a hard link, or a copy on a disk that has none.
pub(crate) fn link(original: &Path, name: &Path) -> io::Result<()> {
    if !original.is_dir() {
        return fs::hard_link(original, name).or_else(|_| copy_file(original, name));
    }
    fs::create_dir(name)?;
    fs::read_dir(original)?
        .flatten()
        .try_for_each(|entry| link(&entry.path(), &name.join(entry.file_name())))
}
