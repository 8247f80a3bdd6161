//! Tells a solution from the files that it imports.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use gridtick_explain::source::Source;
use gridtick_problems::{Language, Problem};

use crate::arguments::solution::{language_by_name, read_source};

/// What comes before the name of an imported file, in any language that can import one.
const IMPORTERS: [&str; 5] = ["import", "from", "include", "mod", "require ("];

/// The source files in and below `file`'s folder that it imports, directly or not. `file` is a real
/// path, and no link is followed.
pub(super) fn imported_files(file: &Path) -> Vec<PathBuf> {
    let folder = file.parent().unwrap_or(file);
    let (mut seen, mut unread) = (BTreeSet::from([file.to_owned()]), vec![file.to_owned()]);
    while let Some(path) = unread.pop() {
        let is_inside = |import: &PathBuf| {
            import.starts_with(folder) && fs::canonicalize(import).is_ok_and(|real| real == *import)
        };
        let found = named_by(&path).into_iter().filter(is_inside);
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

/// Whether `file` could be judged by itself.
pub(super) fn is_program(problem: &Problem, file: &Path) -> bool {
    read(file).is_some_and(|source| {
        let driver = problem.drivers.driver(source.language);
        source.is_whole_program() || driver.is_some_and(|driver| source.entry(driver).is_some())
    })
}

/// Whether `file` is a program or, as `ben.h` is beside `ben.cpp`, part of another than `importer`.
pub(super) fn is_someones_solution(problem: &Problem, file: &Path, importer: &Path) -> bool {
    let namesakes = ["c", "cc", "cpp"].map(|extension| file.with_extension(extension));
    let mut files = namesakes.iter().map(PathBuf::as_path).chain([file]);
    files.any(|file| file != importer && is_program(problem, file))
}

fn read(path: &Path) -> Option<Source> {
    read_source(path, language_by_name(path).filter(|_| path.is_file())?).ok()
}
