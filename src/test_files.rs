//! Finds the inputs in a folder or a zip of tests, and the answer files that belong to them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use tempfile::TempDir;

use crate::archive::{self, Allowance, Refusal};
use crate::arguments;
use crate::messages::stderr_text;

/// Enough for `data/secret/group/1.in`. It also ends a loop of links.
const DEEPEST: usize = 4;
const ZIP: Allowance = Allowance { bytes: 2 << 30, entries: 100_000 };
/// Where the editor plug-in cph keeps its tests.
const CPH_FOLDER: &str = ".cph";

pub(crate) struct TestFiles {
    pub(crate) tests: Vec<TestFile>,
    /// The names of the files that are neither an input nor an input's answer.
    pub(crate) others: Vec<String>,
    /// Holds what was unpacked.
    _scratch: Vec<TempDir>,
}

pub(crate) struct TestFile {
    pub(crate) input: NamedFile,
    pub(crate) answers: Vec<NamedFile>,
    /// Whether its name leaves it open that it is no test, as `notes.txt` does.
    pub(crate) is_optional: bool,
}

/// A file, and what the person calls it.
pub(crate) struct NamedFile {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
}

#[derive(Deserialize)]
struct CphProblem {
    tests: Vec<CphTest>,
}

#[derive(Deserialize)]
struct CphTest {
    input: String,
    output: String,
}

impl NamedFile {
    pub(crate) fn at(path: PathBuf) -> Self {
        let name =
            if path == Path::new("-") { "<stdin>".to_owned() } else { path.display().to_string() };
        Self { path, name }
    }

    pub(crate) fn open(&self) -> Result<Box<dyn Read>> {
        Ok(arguments::open(&self.path)?.1)
    }
}

impl TestFiles {
    /// `path` is a folder, a zip, a file of cph's or a single input.
    pub(crate) fn find(path: &Path) -> Result<Self> {
        let is_packed = archive::is_zip(path) || extension(path) == "prob";
        if path.is_dir() {
            return Self::in_folder(path, path);
        } else if !is_packed || !path.is_file() {
            let answers =
                answers_of(path.parent().unwrap_or(path), path).into_iter().map(NamedFile::at);
            let test = TestFile {
                input: NamedFile::at(path.to_owned()),
                answers: answers.collect(),
                is_optional: false,
            };
            return Ok(Self { tests: vec![test], others: Vec::new(), _scratch: Vec::new() });
        }
        let scratch = TempDir::with_prefix("gridtick-")?;
        let unpacked = if archive::is_zip(path) {
            unzip(path, scratch.path())
        } else {
            unpack_cph(path, scratch.path())
        };
        unpacked.with_context(|| stderr_text!("cannot-read", file = path.display()))?;
        let mut files = Self::in_folder(scratch.path(), path)?;
        files._scratch.push(scratch);
        Ok(files)
    }

    /// The files below `root`, which is called `shown`.
    fn in_folder(root: &Path, shown: &Path) -> Result<Self> {
        let named = |path: PathBuf| {
            let name = shown.join(path.strip_prefix(root).unwrap_or(&path)).display().to_string();
            NamedFile { path, name }
        };
        let mut files = BTreeSet::new();
        list(root, DEEPEST, &mut files)?;
        let of_cph = Vec::from_iter(files.extract_if(.., |file| extension(file) == "prob"));
        let (inputs, mut others): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| {
            file.is_file() && matches!(&*extension(file), "in" | "inp" | "txt" | "")
        });
        let test = |input: PathBuf| {
            let name = input.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_named_input =
                name.starts_with("input") || name.starts_with("testcase") || name.contains(".in");
            let answers = answers_of(root, &input).into_iter().map(named).collect();
            TestFile { answers, input: named(input), is_optional: !is_named_input }
        };
        let mut tests: Vec<_> = inputs.into_iter().map(test).collect();
        let answers: BTreeSet<_> =
            tests.iter().flat_map(|test| &test.answers).map(|file| file.path.clone()).collect();
        tests.retain(|test| !answers.contains(&test.input.path));
        others.retain(|file| !answers.contains(file));
        let others = others.into_iter().map(|file| named(file).name).collect();
        let mut found = Self { tests, others, _scratch: Vec::new() };
        for file in of_cph {
            let Self { tests, _scratch, .. } = Self::find(&file)?;
            found.tests.extend(tests);
            found._scratch.extend(_scratch);
        }
        Ok(found)
    }
}

fn unzip(zip: &Path, into: &Path) -> Result<()> {
    let left_out = archive::unpack(zip, into, &mut { ZIP }, |_| u64::MAX);
    match left_out.map_or_else(Some, |entries| entries.first().map(|(_, refusal)| *refusal)) {
        None => Ok(()),
        Some(Refusal::TooLarge) => {
            bail!(stderr_text!("zip-too-large", megabytes = ZIP.bytes >> 20, files = ZIP.entries))
        }
        Some(_) => bail!(stderr_text!("zip-unreadable")),
    }
}

fn unpack_cph(file: &Path, into: &Path) -> Result<()> {
    let problem: CphProblem = serde_json::from_reader(BufReader::new(File::open(file)?))?;
    for (number, test) in (1..).zip(problem.tests) {
        // It keeps an empty text for a box that was not filled in.
        for (ending, text) in [("in", test.input), ("out", test.output)] {
            (!text.trim().is_empty())
                .then(|| fs::write(into.join(format!("{number}.{ending}")), text))
                .transpose()?;
        }
    }
    Ok(())
}

/// Leaves out what systems and editors add, such as `._1.in`, `.git` and `__MACOSX`.
fn list(folder: &Path, depth: usize, files: &mut BTreeSet<PathBuf>) -> Result<()> {
    let unreadable = || stderr_text!("cannot-read", file = folder.display());
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let path = entry.with_context(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_hidden = name.starts_with('.')
            && name != CPH_FOLDER
            && !matches!(&*extension(&path), "in" | "prob");
        if is_hidden || name.starts_with("._") || name == "__MACOSX" {
            continue;
        }
        // A folder that is too deep or cannot be read is listed, so that a note names it.
        if !(path.is_dir() && depth > 1 && list(&path, depth - 1, files).is_ok()) {
            files.insert(path);
        }
    }
    Ok(())
}

/// Those that exist of `1.out` and `1.ans` for `1.in`, `output/output00.txt` for
/// `input/input00.txt`, and `out1.txt` for `in1.txt`.
fn answers_of(root: &Path, input: &Path) -> Vec<PathBuf> {
    let relative = input.strip_prefix(root).unwrap_or(input).to_string_lossy();
    let renamed = [("in", "out"), (".in", ".out"), ("input", "answer"), ("input", "expected")]
        .map(|(from, to)| root.join(relative.replace(from, to)));
    let is_upper_case = input.extension().is_some_and(|ending| *ending != *extension(input));
    let endings = if is_upper_case { ["OUT", "ANS"] } else { ["out", "ans"] };
    let candidates: BTreeSet<_> =
        renamed.into_iter().chain(endings.map(|ending| input.with_extension(ending))).collect();
    candidates.into_iter().filter(|path| path != input && path.is_file()).collect()
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
