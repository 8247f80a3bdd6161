//! `--html DIR`: an index, and a page for each solution.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Error, Result, bail};
use gridtick_report::View;
use gridtick_report::class::Class;
use tempfile::TempDir;

use super::listing::has_extension;
use crate::arguments::solution::language_by_name;
use crate::files::{self, Kind};
use crate::messages::{self, stderr_text};

const INDEX: &str = "index.html";

/// File systems allow 255.
const MOST_NAME_BYTES: usize = 200;

pub(super) struct Pages {
    folder: PathBuf,
    /// A second grading's pages wait here until the end, so that the folder never mixes the two.
    drafts: Option<TempDir>,
    names: Vec<String>,
    /// Kept until the end, so that it does not cost the marks.
    first_error: OnceLock<Error>,
}

impl Pages {
    /// Makes the folder, for the solutions with these labels.
    pub(super) fn new<'a>(folder: &Path, labels: impl Iterator<Item = &'a str>) -> Result<Self> {
        let cannot = || stderr_text!("cannot-create", file = folder.display());
        fs::create_dir_all(folder).with_context(cannot)?;
        let names = names(labels);
        for name in names.iter().map(String::as_str).chain([INDEX]) {
            files::check_writable(&folder.join(name), Kind::PAGE)?;
        }
        let drafts =
            folder.join(INDEX).exists().then(|| TempDir::with_prefix_in(".gridtick-", folder));
        let drafts = drafts.transpose().with_context(cannot)?;
        Ok(Self { folder: folder.to_owned(), drafts, names, first_error: OnceLock::new() })
    }

    /// Refuses a folder that is somebody's work. Once it holds pages, notes may lie beside them.
    pub(super) fn check_folder(folder: &Path) -> Result<()> {
        let is = |kind: Kind, path: &Path| path.is_file() && kind.includes(path).unwrap_or(false);
        let has_marks = |path: &Path| {
            has_extension(path, &["csv"])
                && path.is_file()
                && fs::read(path).is_ok_and(|table| Class::is_start_of_csv(&table))
        };
        let has_pages = is(Kind::PAGE, &folder.join(INDEX));
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, is_hidden) = (entry.path(), entry.file_name().as_encoded_bytes()[0] == b'.');
            let may_stay = has_pages || is(Kind::PAGE, &path) || has_marks(&path);
            if !is_hidden && (!may_stay || language_by_name(&path).is_some()) {
                bail!(stderr_text!(
                    "pages-foreign",
                    folder = folder.display(),
                    file = entry.file_name().display()
                ));
            }
        }
        Ok(())
    }

    /// Writes the page of the solution at `index`, and gives its name.
    pub(super) fn write(&self, index: usize, view: View) -> Option<String> {
        let name = &self.names[index];
        let draft = self.drafts.as_ref().map_or(self.folder.as_path(), TempDir::path).join(name);
        let written = files::replace(&draft, Kind::PAGE, |out| Ok(view.page(out)?));
        written.map_err(|error| self.first_error.set(error)).ok().map(|()| name.clone())
    }

    /// Puts the pages in place of those of an earlier grading, unless this one is only a part.
    pub(super) fn finish(self, class: Class) -> Result<()> {
        let index = self.folder.join(INDEX);
        let earlier = fs::read_to_string(&index).unwrap_or_default();
        if self.drafts.is_some() && class.is_unfinished() {
            messages::note(stderr_text!("grade-earlier-pages", folder = self.folder.display()));
            return Ok(());
        }
        let written: HashSet<_> = class.rows.iter().filter_map(|row| row.page.as_ref()).collect();
        for name in &self.names {
            let page = self.folder.join(name);
            if written.contains(name) {
                let Some(drafts) = &self.drafts else { continue };
                let draft = fs::read(drafts.path().join(name))?;
                files::replace(&page, Kind::PAGE, |out| Ok(out.write_all(&draft)?))?;
            } else if Kind::PAGE.includes(&page).unwrap_or(false) {
                fs::remove_file(&page)
                    .with_context(|| stderr_text!("cannot-remove", file = page.display()))?;
            }
        }
        for name in
            Class::linked_pages(&earlier).filter(|old| self.names.iter().all(|name| name != old))
        {
            let page = self.folder.join(name);
            let old = page.with_added_extension("old");
            if Kind::PAGE.includes(&page).unwrap_or(false) {
                files::check_writable(&old, Kind::PAGE)?;
                fs::rename(&page, old)
                    .with_context(|| stderr_text!("cannot-rename", file = page.display()))?;
                messages::note(stderr_text!("grade-old-page", file = page.display()));
            }
        }
        files::replace(&index, Kind::PAGE, |out| Ok(class.page(out)?))?;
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
