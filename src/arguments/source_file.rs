//! Finds the source file that a path means, and the problem that it solves.

use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use gridtick_explain::source::Source;
use gridtick_problems::Problem;
use gridtick_problems::input::printable;
use gridtick_problems::naming::numbers;
use unicode_normalization::UnicodeNormalization;

use super::solution::{language_by_name, read_source};
use super::{locale, problem_or_folder};
use crate::messages::{self, stderr_text};

/// A problem's name is looked for so far up, as in `3190/src/Main.java`.
const NAMING_PARTS: usize = 3;
/// A smaller number in a name is a week's or an attempt's.
const LEAST_PROBLEM_NUMBER: u32 = 1000;

/// `path` as it is really spelt or, for a folder, the one program in it.
pub(crate) fn locate(path: &Path) -> Result<PathBuf> {
    let path = respelt(path);
    if !path.is_dir() {
        let stem = |file: &Path| file.file_stem().map(|stem| stem.to_ascii_lowercase());
        let near = || sources(path.parent()?).into_iter().find(|file| stem(file) == stem(&path));
        return match (!path.exists()).then(near).flatten() {
            Some(near) => {
                bail!(stderr_text!("source-near", file = path.display(), near = near.display()))
            }
            None => Ok(path),
        };
    }
    let (mut files, folder) = (sources(&path), path.display());
    ensure!(!files.is_empty(), stderr_text!("source-none", folder = folder));
    let starts = |file: &PathBuf| read(file).is_some_and(|source| source.has_main());
    if files.iter().any(starts)
        && files.iter().all(|file| language_by_name(file) == language_by_name(&files[0]))
    {
        files.retain(starts);
    }
    let names = Vec::from_iter(files.iter().map(|file| file.display().to_string())).join(", ");
    ensure!(files.len() == 1, stderr_text!("source-several", folder = folder, files = names));
    Ok(files.remove(0))
}

/// BaekjoonHub writes a space that no keyboard has, and macOS splits Hangul into letters.
fn respelt(path: &Path) -> PathBuf {
    let (false, Some(parent), Some(name)) = (path.exists(), path.parent(), path.file_name()) else {
        return path.to_owned();
    };
    let typed = |name: &std::ffi::OsStr| String::from_iter(name.to_string_lossy().nfkc());
    let parent = respelt(parent);
    let mut alike =
        entries(&parent).filter(|entry| entry.file_name().map(typed) == Some(typed(name)));
    alike.next().filter(|_| alike.next().is_none()).unwrap_or_else(|| parent.join(name))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(".").join(folder))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| folder.join(entry.file_name()))
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let is_a_source = |file: &PathBuf| {
        let is_hidden =
            file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden && file.is_file() && language_by_name(file).is_some()
    };
    let mut files = Vec::from_iter(entries(folder).filter(is_a_source));
    files.sort();
    files
}

fn read(file: &Path) -> Option<Source> {
    read_source(file, language_by_name(file)?).ok()
}

/// The problem that the path or else the source names, if that is just one. Otherwise the person is asked.
pub(crate) fn problem_of(file: &Path) -> Result<&'static Problem> {
    file.metadata().with_context(|| stderr_text!("cannot-read", file = file.display()))?;
    let (whole, home) = (path::absolute(file)?.with_extension(""), env::home_dir());
    let parts =
        whole.ancestors().take(NAMING_PARTS).take_while(|part| Some(*part) != home.as_deref());
    let parts = Vec::from_iter(
        parts.filter_map(|part| Some(String::from_iter(part.file_name()?.to_string_lossy().nfc()))),
    );
    let those = |holds: &dyn Fn(&Problem) -> bool| {
        Vec::from_iter(gridtick_problems::all().filter(|it| holds(it)))
    };
    // In `3190/2636.py` the nearer number is the problem's.
    let is_telling = |part: &&String| {
        numbers(part).any(|number| number >= LEAST_PROBLEM_NUMBER)
            || !those(&|it| it.is_named_in(part)).is_empty()
    };
    let by_path = parts
        .iter()
        .find(is_telling)
        .map_or_else(Vec::new, |part| those(&|it| it.is_named_in(part)));
    let source = read(file);
    let by_source = those(&|it| source.as_ref().is_some_and(|source| source.names(it)));
    let (problem, place) = match (&by_path[..], &by_source[..]) {
        (&[one], others)
            if others.iter().all(|other| other.is_same_game(one))
                || others.iter().any(|other| other.id == one.id) =>
        {
            (one, "path")
        }
        ([], &[one]) => (one, "source"),
        _ => {
            let is_likely = |it: &Problem| {
                parts.iter().any(|part| it.is_titled(part) || it.is_named_in(part))
                    || by_source.iter().any(|other| other.id == it.id)
            };
            return ask(file, &those(&is_likely));
        }
    };
    messages::note(stderr_text!("problem-found", problem = problem.id, place = place));
    Ok(problem)
}

fn ask(file: &Path, likely: &[&Problem]) -> Result<&'static Problem> {
    let file = printable(&file.to_string_lossy());
    let offered =
        if likely.is_empty() { &Vec::from_iter(gridtick_problems::all()) } else { likely };
    let ids = Vec::from_iter(offered.iter().map(|it| it.id)).join(", ");
    let refusal = [
        stderr_text!("problem-unknown", file = file),
        stderr_text!("problem-candidates", ids = ids),
    ]
    .join("\n");
    let (mut terminal, mut answer) = (io::stderr(), String::new());
    ensure!(terminal.is_terminal() && io::stdin().is_terminal(), refusal);
    writeln!(terminal, "{}", stderr_text!("problem-ask", file = file))?;
    for problem in offered {
        writeln!(terminal, "  {:<13} {}", problem.id, problem.title(locale::of_stderr()))?;
    }
    write!(terminal, "{} ", stderr_text!("problem-prompt"))?;
    io::stdin().read_line(&mut answer)?;
    ensure!(!answer.trim().is_empty(), refusal);
    problem_or_folder().find(answer.trim().as_ref())
}
