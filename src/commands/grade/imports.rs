//! Finds the files that a source imports.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridtick_explain::source::Source;
use gridtick_problems::Language;

use crate::arguments::solution::{language_by_name, read_source};

/// What comes before the name of an imported file, in any language that can import one.
const IMPORTERS: [&str; 5] = ["import", "from", "include", "mod", "require ("];

/// The source files in and below `folder` that `file` imports, directly or not. `file` is a real
/// path, and no link is followed.
pub(super) fn imported_files(file: &Path, folder: &Path) -> Vec<PathBuf> {
    let (mut seen, mut unread) = (BTreeSet::from([file.to_owned()]), vec![file.to_owned()]);
    while let Some(path) = unread.pop() {
        let real = |import: PathBuf| {
            let has_link = import
                .ancestors()
                .take_while(|path| path.starts_with(folder))
                .any(Path::is_symlink);
            fs::canonicalize(import)
                .ok()
                .filter(|real| !has_link && real.starts_with(folder) && real != folder)
        };
        let found = named_by(&path).into_iter().filter_map(real);
        unread.extend(found.filter(|import| seen.insert(import.clone())));
    }
    seen.into_iter()
        .filter(|import| import != file && import.is_file() && Language::of_file(import).is_some())
        .collect()
}

/// The paths that a source may mean by its imports. A folder is a package, which brings all its files.
fn named_by(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
    }
    let Some(source) = read(path) else { return Vec::new() };
    let extension = match source.language {
        Language::Python | Language::Rust => source.language.extensions()[0],
        Language::JavaScript | Language::TypeScript => "js",
        Language::C | Language::Cpp => "h",
        Language::Java | Language::Kotlin | Language::Go | Language::CSharp => return Vec::new(),
    };
    let mut names = Vec::new();
    for importer in IMPORTERS {
        for at in source.find(importer).map(|at| at + importer.split(' ').count()) {
            let listed =
                (at..).step_by(2).take_while(|&name| name == at || source.before(name) == ",");
            names.extend(listed.map(|at| source.token(at).trim_matches(['"', '\'', '`'])));
        }
    }
    let folder = path.parent().unwrap_or(path);
    let paths = names.into_iter().flat_map(|name| [name.to_owned(), format!("{name}.{extension}")]);
    // Collecting the components drops `./`.
    let paths = paths.map(|name| PathBuf::from_iter(folder.join(name).components()));
    paths.filter(|path| path != folder).collect()
}

pub(super) fn read(path: &Path) -> Option<Source> {
    read_source(path, language_by_name(path).filter(|_| path.is_file())?).ok()
}
