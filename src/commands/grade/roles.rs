//! Picks the solutions among a person's files, and the files that each of them may read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridtick_explain::source::Source;
use gridtick_problems::language::Start;
use gridtick_problems::{Language, Problem};
use gridtick_report::class::Skip;

use super::imports::{imported_files, read};
use super::listing::{Listing, has_extension};
use super::people::Handed;
use super::topic::{Topic, has_number};

const TEST_FRAMEWORKS: [&str; 6] = ["unittest", "pytest", "junit", "gtest", "Xunit", "NUnit"];
const TEST_WORDS: [&str; 4] = ["conftest", "spec", "test", "tests"];
const PROJECT_SCRIPTS: [&str; 2] = ["__init__.py", "setup.py"];
const HEADERS: [&str; 2] = ["h", "hpp"];
/// In a collection, files that name no problem count only if they are so few, and all that a person has.
const MOST_UNNAMED: usize = 3;

/// A solution's real path with what it may read, or why a file is none.
pub(super) type Role = Result<(PathBuf, Vec<PathBuf>), Skip>;

/// Whose some files are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    /// They lie loose in the class's folder.
    Class,
    Person,
    /// A person with solutions of many problems.
    Collector,
}

/// A source that may be, or be part of, a solution.
struct File<'a> {
    handed: &'a Handed<'a>,
    /// An empty text if it cannot be read, so that its row says why.
    source: Source,
    is_about_the_problem: bool,
    uses: BTreeSet<PathBuf>,
}

/// The role of each file, which comes with the path to read it at.
pub(super) fn roles(
    problem: &Problem,
    listing: &Listing,
    handed: &[(&Handed, PathBuf)],
    holder: Holder,
) -> Vec<Role> {
    let mut files = candidates(handed, holder);
    link(problem, &mut files, holder);
    let reasons = reasons(problem, &files, holder);
    let solutions = files.iter().zip(&reasons).filter(|(_, reason)| reason.is_none());
    let solutions = Vec::from_iter(solutions.map(|(file, _)| &file.source.path));
    let mut sorted = files.iter().zip(reasons).peekable();
    let role = |(handed, path): &(&Handed, PathBuf)| {
        let Some((file, reason)) = sorted.next_if(|(file, _)| std::ptr::eq(file.handed, *handed))
        else {
            return Err(handed.item.kind.err().unwrap_or(Skip::OtherProblem));
        };
        reason.map_or(Ok(()), Err)?;
        let is_its_own = |folder: &&Path| {
            let is_listed = *path != handed.item.real
                || listing.folders.iter().any(|named| folder.starts_with(named));
            is_listed && solutions.iter().all(|other| *other == path || !other.starts_with(folder))
        };
        let folder = path.ancestors().skip(1).take(handed.levels).take_while(is_its_own).last();
        let packages =
            Some(path.with_file_name("node_modules")).filter(|packages| !packages.is_symlink());
        let readable = file
            .uses
            .iter()
            .chain([path])
            .cloned()
            .chain(folder.map(Path::to_owned))
            .chain(packages);
        Ok((path.clone(), readable.collect()))
    };
    handed.iter().map(role).collect()
}

/// The sources that are about the problem, and the unnamed ones beside them.
fn candidates<'a>(handed: &'a [(&Handed, PathBuf)], holder: Holder) -> Vec<File<'a>> {
    let with = |topic| {
        handed.iter().filter(move |(file, _)| file.item.kind.is_ok() && file.topic == topic)
    };
    let homes: BTreeSet<_> = with(Topic::This).filter_map(|(_, path)| path.parent()).collect();
    let takes_unnamed = holder != Holder::Collector
        || homes.is_empty()
            && with(Topic::Other).count() == 0
            && with(Topic::Unknown).count() <= MOST_UNNAMED;
    let is_numbered = |file: &Handed| {
        holder == Holder::Collector && file.own_parts.last().is_some_and(|name| has_number(name))
    };
    let file = |(handed, path): &'a (&Handed, PathBuf)| {
        let is_about_the_problem = handed.topic == Topic::This
            || handed.topic == Topic::Unknown && takes_unnamed && !is_numbered(handed);
        let is_beside = handed.topic == Topic::Unknown
            && path.parent().is_some_and(|folder| homes.contains(folder));
        let language = handed.item.kind.ok().filter(|_| is_about_the_problem || is_beside)?;
        let source = read(path).unwrap_or_else(|| Source::new("", b"", language).at(path.clone()));
        Some(File { handed, source, is_about_the_problem, uses: BTreeSet::new() })
    };
    handed.iter().filter_map(file).collect()
}

/// Finds the files that each uses. A program that runs by itself may be a classmate's, so it is left
/// out unless a person has only one file that nothing uses.
fn link(problem: &Problem, files: &mut [File], holder: Holder) {
    let is_one_persons = holder != Holder::Class;
    let parts = files
        .iter()
        .map(|file| &file.source)
        .filter(|source| source.language.description().start != Start::Script);
    let parts =
        Vec::from_iter(parts.filter(|source| is_one_persons || !source.has_main()).cloned());
    for File { handed, source, uses, .. } in files.iter_mut() {
        let top = source
            .path
            .ancestors()
            .nth(if is_one_persons { handed.levels } else { 1 })
            .unwrap_or(&source.path);
        let companions =
            Vec::from_iter(source.companions(&parts).into_iter().map(|part| part.path.clone()));
        let imports =
            companions.iter().chain([&source.path]).flat_map(|path| imported_files(path, top));
        // Subfolders of the class's own folder are other people's.
        uses.extend(imports.filter(|import| is_one_persons || import.parent() == Some(top)));
        uses.extend(companions);
        uses.remove(&source.path);
    }
    let used: BTreeSet<_> = files.iter().flat_map(|file| file.uses.clone()).collect();
    let tops = files.iter().filter(|file| {
        !used.contains(&file.source.path) && !has_extension(&file.source.path, &HEADERS)
    });
    if is_one_persons && tops.count() == 1 {
        return;
    }
    let runs_alone = |path: &Path| {
        read(path).is_some_and(|source| {
            is_program(problem, &source) && !(is_one_persons && is_also_a_module(&source))
        })
    };
    for File { source, uses, .. } in files {
        // `ben.h` is part of `ben.cpp`.
        let namesakes = |path: &PathBuf| {
            ["c", "cc", "cpp"]
                .map(|ending| path.with_extension(ending))
                .into_iter()
                .chain([path.clone()])
        };
        uses.retain(|path| {
            !namesakes(path).any(|other| other != source.path && runs_alone(&other))
        });
    }
}

/// Why each file is no solution.
fn reasons(problem: &Problem, files: &[File], holder: Holder) -> Vec<Option<Skip>> {
    // `test.py` may be a person's only file, and their solution.
    let has_other_names = holder != Holder::Class && !files.iter().all(is_called_a_test);
    let is_a_test = |file: &File| {
        let (source, is_a_program) = (&file.source, is_program(problem, &file.source));
        let has_framework = TEST_FRAMEWORKS.iter().any(|name| source.has(name));
        let tries_another = !is_a_program
            || source.has("subprocess")
            || !file.uses.is_empty() && source.has("assert");
        if is_called_a_test(file) {
            has_framework || has_other_names && tries_another
        } else {
            has_framework && !is_a_program
        }
    };
    let users = Vec::from_iter(files.iter().filter(|file| !is_a_test(file)));
    let used: BTreeSet<_> = users.iter().flat_map(|file| &file.uses).collect();
    let has_main = holder != Holder::Class && users.iter().any(|file| file.source.has_main());
    let is_a_part = |source @ Source { path, language, .. }: &Source| {
        let cannot_start = has_extension(path, &HEADERS)
            || has_main && language.description().start != Start::Script && !source.has_main();
        match is_program(problem, source) {
            true => used.contains(path) && !is_also_a_module(source),
            false => {
                used.contains(path)
                    || cannot_start
                    || PROJECT_SCRIPTS.iter().any(|name| path.ends_with(name))
            }
        }
    };
    let reason = |file: &File| {
        let roles = [
            (is_a_test(file), Skip::Test),
            (is_a_part(&file.source), Skip::Helper),
            (!file.is_about_the_problem, Skip::OtherProblem),
        ];
        roles.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    };
    files.iter().map(reason).collect()
}

/// Whether it could be judged by itself.
fn is_program(problem: &Problem, source: &Source) -> bool {
    let driver = problem.drivers.driver(source.language);
    let acts = |line: &str| {
        let first = line
            .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.')
            .next()
            .unwrap_or_default();
        ["for", "if", "try", "while", "with"].contains(&first)
            || !first.is_empty() && line[first.len()..].starts_with('(')
    };
    let is_only_definitions = source.language == Language::Python && !source.text.lines().any(acts);
    source.is_whole_program() && !is_only_definitions
        || driver.is_some_and(|driver| source.entry(driver).is_some())
}

/// Whether it does nothing when it is imported.
fn is_also_a_module(source: &Source) -> bool {
    source.has("__name__") || source.has("require . main")
}

fn is_called_a_test(file: &File) -> bool {
    let mut words =
        file.handed.own_parts.iter().flat_map(|part| part.split(|c: char| !c.is_alphabetic()));
    words.any(|word| {
        TEST_WORDS.contains(&&*word.to_lowercase())
            || word.ends_with("Test")
            || word.ends_with("Tests")
    })
}
