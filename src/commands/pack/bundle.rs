//! A package's files, written as a folder or a zip: complete or not at all, and never over existing files.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gridtick_problems::cases::Case;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

use crate::files;
use crate::messages::stderr_text;

#[derive(Default)]
pub(super) struct Bundle {
    files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// `name` has `/` between its folders.
    pub(super) fn add(&mut self, name: impl Into<String>, content: impl Into<Vec<u8>>) {
        let replaced = self.files.insert(name.into(), content.into());
        assert!(replaced.is_none(), "a package's files have different names");
    }

    pub(super) fn add_cases(&mut self, prefix: &str, cases: &[Case], answer_extension: &str) {
        for Case { name, input, answer } in cases {
            self.add(format!("{prefix}{name}.in"), input.as_str());
            self.add(format!("{prefix}{name}.{answer_extension}"), answer.as_str());
        }
    }

    pub(super) fn write_folder(&self, folder: &Path) -> Result<()> {
        require_vacant(folder)?;
        files::stop_cleanly_on_interrupt(folder)?;
        let missing: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
        let remove_created =
            |_: &io::Error| missing.iter().for_each(|path| drop(fs::remove_dir(path)));
        self.fill(folder)
            .inspect_err(remove_created)
            .with_context(|| stderr_text!("cannot-create", file = folder.display()))
    }

    /// The temporary folder is inside `folder`: replacing `folder` itself would break a shell
    /// whose current folder it is.
    fn fill(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let draft = tempfile::Builder::new().prefix(".gridtick-").tempdir_in(folder)?;
        for (name, content) in &self.files {
            files::fail_if_interrupted()?;
            let path = draft.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            fs::write(path, content)?;
        }
        for entry in fs::read_dir(draft.path())?.collect::<io::Result<Vec<_>>>()? {
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(())
    }

    pub(super) fn write_zip(&self, path: &Path) -> Result<()> {
        ensure!(
            path.symlink_metadata().is_err(),
            stderr_text!("pack-zip-exists", file = path.display())
        );
        // A fixed date and system, so that the bytes depend on the files alone.
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Stored)
            .system(System::Unix);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in &self.files {
            zip.start_file(name, options)?;
            zip.write_all(content)?;
        }
        let bytes = zip.finish()?.into_inner();
        if let Some(parent) = path.parent() {
            fs::create_dir_all(parent)
                .with_context(|| stderr_text!("cannot-create", file = parent.display()))?;
        }
        files::stop_cleanly_on_interrupt(path)?;
        files::create(path, |out| Ok(out.write_all(&bytes)?))
    }
}

/// Refuses a path that holds anything but an empty folder.
pub(super) fn require_vacant(folder: &Path) -> Result<()> {
    let is_empty = || fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty() {
        bail!(stderr_text!("pack-folder-exists", folder = folder.display()));
    }
    Ok(())
}
