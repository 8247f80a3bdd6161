//! Finds the solutions among what a class has handed in, and the files that are each one's own.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridtick_problems::{Language, Problem};
use gridtick_report::class::{Author, Skip};
use unicode_normalization::UnicodeNormalization;

use super::imports::{imported_files, is_program, is_someones_solution};
use crate::arguments::solution::language_by_name;

const TOOL_FOLDERS: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "obj", "site-packages"];
const ARCHIVES: [&str; 8] = ["7z", "alz", "egg", "gz", "rar", "tar", "tgz", "zip"];
const DOCUMENTS: [&str; 7] = ["doc", "docx", "hwp", "hwpx", "ipynb", "md", "pdf"];
const HEADERS: [&str; 2] = ["h", "hpp"];

/// One solution.
pub(super) struct Submission {
    pub(super) path: PathBuf,
    pub(super) author: Author,
    /// The files and folders that it may read.
    pub(super) own: Vec<PathBuf>,
}

pub(super) struct Submissions {
    /// In the order of their paths.
    pub(super) solutions: Vec<Submission>,
    pub(super) skipped: Vec<(PathBuf, Skip)>,
    /// The innermost folder that holds all that was named.
    pub(super) root: PathBuf,
}

/// What the paths hold. Each key is a real path, beside the path as it was given.
#[derive(Default)]
struct Listing {
    sources: BTreeMap<PathBuf, (PathBuf, Language)>,
    skipped: BTreeMap<PathBuf, (PathBuf, Skip)>,
    /// The folders that were named, so that all that is in them is known.
    folders: Vec<PathBuf>,
    root: PathBuf,
}

impl Submissions {
    /// `pages` is the folder that the reports go to, which may lie within the class.
    pub(super) fn find(problem: &Problem, paths: &[PathBuf], pages: Option<&Path>) -> Result<Self> {
        let ours =
            pages.into_iter().chain(crate::folder::Folder::of(problem).map(|folder| &*folder.path));
        let mut listing = Listing::read(
            paths,
            &Vec::from_iter(ours.filter_map(|path| fs::canonicalize(path).ok())),
        )?;
        let mut helpers = listing.helpers(problem);
        let imported: BTreeSet<_> = helpers.values().flatten().collect();
        let is_helper = |real: &PathBuf, _: &mut _| {
            imported.contains(real) || is_header(real) && !is_program(problem, real)
        };
        let not_solutions = listing.sources.extract_if(.., is_helper);
        listing.skipped.extend(not_solutions.map(|(real, (path, _))| (real, (path, Skip::Helper))));

        let submission = |(real, (path, language)): (&PathBuf, &(PathBuf, Language))| {
            let folder = listing.own_folder(real);
            let author = Author {
                name: listing.label(folder.unwrap_or(real)),
                label: listing.label(real),
                file: path.display().to_string(),
                language: *language,
            };
            let mut own = helpers.remove(real).unwrap_or_default();
            own.extend(folder.map(Path::to_owned));
            own.extend(
                Some(real.with_file_name("node_modules")).filter(|packages| !packages.is_symlink()),
            );
            Submission { path: path.clone(), author, own }
        };
        let mut solutions: Vec<_> = listing.sources.iter().map(submission).collect();
        solutions.sort_by(|a, b| a.author.label.cmp(&b.author.label));
        Ok(Self { solutions, skipped: listing.skipped.into_values().collect(), root: listing.root })
    }
}

impl Listing {
    fn read(paths: &[PathBuf], pages: &[PathBuf]) -> Result<Self> {
        let (mut listing, mut root) = (Self::default(), None::<PathBuf>);
        for path in paths {
            let real = located(path).with_context(|| format!("cannot read {}", path.display()))?;
            let folder = if real.is_dir() { &real } else { real.parent().unwrap_or(&real) };
            let holds_both =
                |outer: &&Path| root.as_ref().is_none_or(|root| root.starts_with(outer));
            root = Some(folder.ancestors().find(holds_both).unwrap_or(Path::new("")).to_owned());
            if real.is_dir() {
                listing.add_folder(path, &real, pages);
                listing.folders.push(real);
            } else {
                listing.add_file(path.clone(), real);
            }
        }
        Ok(Self { root: root.unwrap_or_default(), ..listing })
    }

    fn add_folder(&mut self, path: &Path, real: &Path, pages: &[PathBuf]) {
        let names = fs::read_dir(real)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let names: Vec<_> = match names {
            Ok(names) => names,
            Err(_) => return self.skip(path, real, Skip::Unreadable),
        };
        if names.is_empty() {
            self.skip(path, real, Skip::Empty);
        }
        for name in names {
            let (path, real) = (path.join(&name), real.join(&name));
            let is_generated = name.as_encoded_bytes().starts_with(b".")
                || TOOL_FOLDERS.iter().any(|folder| name == *folder)
                || real.join("pyvenv.cfg").exists()
                || pages.contains(&real);
            if is_generated {
                self.skip(&path, &real, Skip::Generated);
            } else if real.is_symlink() {
                self.skip(&path, &real, Skip::Link);
            } else if real.is_dir() {
                self.add_folder(&path, &real, pages);
            } else {
                self.add_file(path, real);
            }
        }
    }

    fn add_file(&mut self, path: PathBuf, real: PathBuf) {
        match language_by_name(&path).filter(|_| real.is_file()) {
            Some(language) => drop(self.sources.entry(real).or_insert((path, language))),
            None if has_extension(&path, &ARCHIVES) => self.skip(&path, &real, Skip::Archive),
            None if has_extension(&path, &DOCUMENTS) => self.skip(&path, &real, Skip::Document),
            None => self.skip(&path, &real, Skip::NotSource),
        }
    }

    fn skip(&mut self, path: &Path, real: &Path, reason: Skip) {
        self.skipped.insert(real.to_owned(), (path.to_owned(), reason));
    }

    /// For each source, the files that it imports and that are nobody else's.
    fn helpers(&self, problem: &Problem) -> BTreeMap<PathBuf, Vec<PathBuf>> {
        let imports = self.sources.keys().map(|file| (file.clone(), imported_files(file)));
        let mut imports: BTreeMap<_, _> = imports.collect();
        let imported: BTreeSet<_> = imports.values().flatten().cloned().collect();
        let tops = self.sources.keys().filter(|file| !imported.contains(*file) && !is_header(file));
        let tops: Vec<_> = tops.collect();
        for (file, files) in &mut imports {
            let folder = file.parent().unwrap_or(file);
            let is_alone = tops.iter().filter(|top| top.starts_with(folder)).eq([&file]);
            if !(is_alone && self.may_be_personal(folder)) {
                // Subfolders of the class's own folder are other people's.
                files.retain(|import| import.parent() == Some(folder) || folder != self.root);
                files.retain(|import| !is_someones_solution(problem, import, file));
            }
        }
        imports
    }

    /// The outermost folder that holds `solution` and no other.
    fn own_folder<'a>(&self, solution: &'a Path) -> Option<&'a Path> {
        let holds_one =
            |folder| self.sources.keys().filter(|file| file.starts_with(folder)).count() == 1;
        let folders = solution.ancestors().skip(1);
        folders.take_while(|&folder| self.may_be_personal(folder) && holds_one(folder)).last()
    }

    fn may_be_personal(&self, folder: &Path) -> bool {
        folder != self.root && self.folders.iter().any(|named| folder.starts_with(named))
    }

    /// macOS splits Hangul syllables into letters, which other systems show one by one.
    fn label(&self, real: &Path) -> String {
        let parts = real.strip_prefix(&self.root).unwrap_or(real).iter();
        Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/").nfc().collect()
    }
}

/// The real path of a folder. A link to a file keeps its own name, so that it gets its own row.
fn located(path: &Path) -> io::Result<PathBuf> {
    let path = path::absolute(path)?;
    match (path.metadata()?.is_dir(), path.parent(), path.file_name()) {
        (false, Some(folder), Some(name)) => Ok(fs::canonicalize(folder)?.join(name)),
        _ => fs::canonicalize(path),
    }
}

fn is_header(path: &Path) -> bool {
    has_extension(path, &HEADERS)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
