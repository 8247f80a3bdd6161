//! `--save DIR`: keeps a failing case.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridtick_problems::cases::Case;

use crate::files;
use crate::messages::stderr_text;

/// Writes `failure-N.in` and `.out` under the first free number, unless the case is there already.
pub(super) fn save(folder: &Path, case: &Case) -> Result<PathBuf> {
    fs::create_dir_all(folder)
        .with_context(|| stderr_text!("cannot-create", file = folder.display()))?;
    let mut number = 1;
    loop {
        let input = folder.join(format!("failure-{number}.in"));
        let answer = input.with_extension("out");
        let has_same_length =
            |data: fs::Metadata| data.is_file() && data.len() == case.input.len() as u64;
        if input.metadata().is_ok_and(has_same_length)
            && fs::read(&input).is_ok_and(|saved| saved == case.input.as_bytes())
        {
            return Ok(input);
        }
        if input.symlink_metadata().is_ok() || answer.symlink_metadata().is_ok() {
            number += 1;
            continue;
        }
        match files::create(&input, |out| Ok(out.write_all(case.input.as_bytes())?)) {
            // Another check took this number just now, perhaps for the same case.
            Err(error) if files::is_already_there(&error) => continue,
            created => created?,
        }
        files::create(&answer, |out| Ok(out.write_all(case.answer.as_bytes())?))?;
        return Ok(input);
    }
}
