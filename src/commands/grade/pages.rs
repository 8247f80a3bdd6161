//! `--html DIR`: an index, and a page for each solution.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Error, Result};
use gridtick_report::View;
use gridtick_report::class::Class;

use crate::files;
use crate::messages::{self, stderr_text};

const INDEX: &str = "index.html";

/// File systems allow 255.
const MOST_NAME_BYTES: usize = 200;

pub(super) struct Pages {
    folder: PathBuf,
    names: Vec<String>,
    /// Kept until the end, so that it does not cost the marks.
    first_error: OnceLock<Error>,
}

impl Pages {
    /// Makes the folder, for the solutions with these labels.
    pub(super) fn new<'a>(folder: &Path, labels: impl Iterator<Item = &'a str>) -> Result<Self> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        files::check_writable(&folder.join(INDEX))?;
        Ok(Self { folder: folder.to_owned(), names: names(labels), first_error: OnceLock::new() })
    }

    /// Writes the page of the solution at `index`, and gives its name.
    pub(super) fn write(&self, index: usize, view: View) -> Option<String> {
        let name = &self.names[index];
        let written = files::replace(&self.folder.join(name), |out| Ok(view.page(out)?));
        written.map_err(|error| self.first_error.set(error)).ok().map(|()| name.clone())
    }

    /// Writes the index.
    pub(super) fn finish(self, class: Class) -> Result<()> {
        let index = self.folder.join(INDEX);
        files::replace(&index, |out| Ok(class.page(out)?))?;
        messages::note(stderr_text!("note-wrote", file = index.display()));
        self.first_error.into_inner().map_or(Ok(()), Err)
    }
}

/// Names that every system and a URL can hold, and that differ even where case does not count.
fn names<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |label: &str| {
        // Without dots, since Windows takes `con.py.html` for a device.
        let words = label.split(|c: char| !c.is_alphanumeric() && c != '_');
        let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
        let stem = &stem[..stem.floor_char_boundary(MOST_NAME_BYTES)];
        let numbered = (2..).map(|number| format!("{stem}-{number}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    labels.map(name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_get_plain_names_that_differ() {
        let long = format!("{}.py", "가".repeat(90));
        let names = names(["김/Main.java", "a b.py", "A#b.py", "../<i>.c", &long].into_iter());
        assert_eq!(names[..4], ["김-Main-java.html", "a-b-py.html", "A-b-py-2.html", "i-c.html"]);
        assert_eq!(names[4], format!("{}.html", "가".repeat(66)));
    }
}
