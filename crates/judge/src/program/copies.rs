//! Copies of the person's files that a command names. A link to the files themselves would let
//! `> out.txt` change them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use crate::os;

pub(super) const MOST_MEGABYTES: u64 = 128;
pub(super) const MOST_FILES: usize = 10_000;

/// What to copy, by paths from the current folder.
#[derive(Default)]
pub(super) struct Copies {
    folders: BTreeSet<PathBuf>,
    files: BTreeSet<PathBuf>,
    bytes: u64,
}

impl Copies {
    /// Adds a file, or a folder with all that is in it. If that would be too much, it adds nothing
    /// and gives false.
    pub(super) fn add(&mut self, path: &Path) -> bool {
        let (mut folders, mut files, mut bytes) = (Vec::new(), Vec::new(), self.bytes);
        let room = MOST_FILES.saturating_sub(self.folders.len() + self.files.len());
        // Links are followed, since a copied link would lead back to the person's file.
        for entry in WalkDir::new(path).follow_links(true).into_iter().flatten() {
            let kind = entry.file_type();
            if kind.is_dir() && !self.folders.contains(entry.path()) {
                folders.push(entry.into_path());
            } else if kind.is_file() && !self.files.contains(entry.path()) {
                bytes += entry.metadata().map_or(0, |metadata| metadata.len());
                files.push(entry.into_path());
            }
            if bytes > MOST_MEGABYTES << 20 || folders.len() + files.len() > room {
                return false;
            }
        }
        self.folders.extend(folders.into_iter().chain(path.parent().map(Path::to_owned)));
        self.files.extend(files);
        self.bytes = bytes;
        true
    }

    pub(super) fn is_empty(&self) -> bool {
        self.folders.is_empty()
    }

    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    pub(super) fn make_in(&self, target: &Path) -> io::Result<()> {
        self.folders.iter().try_for_each(|folder| fs::create_dir_all(target.join(folder)))?;
        // A file that we may not read is of no use to the command either.
        let mut readable = self.files.iter().filter(|file| fs::File::open(file).is_ok());
        readable.try_for_each(|file| os::copy_file(file, &target.join(file)))
    }
}
