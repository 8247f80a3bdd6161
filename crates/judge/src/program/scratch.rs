//! Folders that are removed afterwards, whatever a solution has done in them.

use std::io;
use std::path::{Path, PathBuf};

use gridtick_messages::error_args;

use crate::error::Doing;
use crate::{Error, os};

/// A new folder. Dropping it removes it.
pub(super) struct Scratch(PathBuf);

impl Scratch {
    /// The folder for one program, in the system's temporary folder.
    pub(super) fn new() -> Result<Self, Error> {
        // Resolved, because that is how tracebacks will spell it.
        let parent = os::temporary_folder();
        os::resolve(&parent)
            .and_then(|parent| Self::new_in(&parent, "gridtick-"))
            .doing(error_args!("doing-scratch", folder = parent.display()))
    }

    pub(super) fn subfolder(&self, prefix: &str) -> io::Result<Self> {
        Self::new_in(&self.0, prefix)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    fn new_in(parent: &Path, prefix: &str) -> io::Result<Self> {
        Ok(Self(tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?.keep()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::remove_folder(&self.0);
    }
}
