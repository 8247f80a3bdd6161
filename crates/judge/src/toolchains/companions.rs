//! The other files of a project, for the languages whose compilers are given every file.

use std::fs;
use std::path::PathBuf;

use gridtick_explain::source::{Extra, Source};
use gridtick_problems::Language;
use walkdir::WalkDir;

use super::csharp::IMPLICIT_USINGS;
use super::{BuildDir, home};
use crate::Error;

/// Far above a project for one problem. The nearest files come first.
const MOST_FILES: usize = 200;
const MOST_ENTRIES: usize = 5000;
const MOST_BYTES: u64 = 1 << 20;
const DEEPEST: usize = 4;

/// Adds them to `dir`'s next build, and says whether there are any.
pub(super) fn add(source: &Source, dir: &BuildDir) -> Result<bool, Error> {
    let family = |language| if language == Language::C { Language::Cpp } else { language };
    let is_compiled_together =
        [Language::Cpp, Language::Java, Language::Kotlin, Language::Go, Language::CSharp]
            .contains(&family(source.language));
    if !is_compiled_together || !dir.companions.borrow().is_empty() {
        return Ok(false);
    }
    let (root, own) =
        (root(source), home(source).join(source.path.file_name().unwrap_or_default()));
    let walk = WalkDir::new(&root)
        .max_depth(DEEPEST)
        .sort_by_key(|entry| (entry.file_type().is_dir(), entry.file_name().to_owned()));
    let files = walk.into_iter().flatten().take(MOST_ENTRIES).filter(|entry| {
        let is_allowed =
            || dir.options.confinement.iter().all(|confinement| confinement.is_own(entry.path()));
        let is_small =
            || entry.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES);
        Language::of_file(entry.path()).map(family) == Some(family(source.language))
            && entry.path() != own
            && is_small()
            && is_allowed()
    });
    let others = Vec::from_iter(files.take(MOST_FILES).filter_map(|entry| {
        let name = entry.path().strip_prefix(&root).ok()?.to_string_lossy();
        let other = Source::new(&name, &fs::read(entry.path()).ok()?, source.language);
        Some(other.at(entry.path().to_owned()))
    }));
    for other in source.companions(&others) {
        dir.supply(Extra::Sibling(other.name.clone()));
        // C finds its headers from where it lies. The others are decoded, as the source is.
        let file = if family(source.language) == Language::Cpp {
            other.path.clone()
        } else {
            let name = other.path.file_name().unwrap_or_default().to_string_lossy();
            let header = if source.language == Language::CSharp { IMPLICIT_USINGS } else { "" };
            dir.write(&name, &format!("{header}{}", other.text))?;
            dir.path(&name)
        };
        dir.companions.borrow_mut().push(file);
    }
    Ok(!dir.companions.borrow().is_empty())
}

/// The folder that its package's folders start in.
fn root(source: &Source) -> PathBuf {
    let package =
        source.find_top_level("package").next().filter(|_| source.language == Language::Java);
    let folders = PathBuf::from_iter(
        package.map(|at| source.statement_name(at)).iter().flat_map(|name| name.split('.')),
    );
    let home = home(source);
    let levels = if home.ends_with(&folders) { folders.iter().count() } else { 0 };
    home.ancestors().nth(levels).unwrap_or(&home).to_owned()
}
