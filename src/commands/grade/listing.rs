//! Lists all that a class has handed in, with its zips unpacked.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridtick_problems::Language;
use gridtick_report::class::Skip;
use tempfile::TempDir;
use unicode_normalization::UnicodeNormalization;

use crate::archive::{self, Allowance, Refusal, is_zip};
use crate::arguments::solution::{MOST_SOURCE_BYTES, language_by_name};
use crate::encoding::decoded_name;
use crate::messages::stderr_text;

const TOOL_FOLDERS: [&str; 6] =
    ["CMakeFiles", "__MACOSX", "__pycache__", "node_modules", "obj", "site-packages"];
/// A tool that fills a folder leaves one of these in it.
const TOOL_MARKS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];
const ARCHIVES: [&str; 7] = ["7z", "alz", "egg", "gz", "rar", "tar", "tgz"];
const DOCUMENTS: [&str; 7] = ["doc", "docx", "hwp", "hwpx", "ipynb", "md", "pdf"];

/// For the one zip that is the whole class, and for each other zip with those inside it.
const OF_A_CLASS: Allowance = Allowance { bytes: 16 << 30, entries: 1_000_000 };
const OF_A_PERSON: Allowance = Allowance { bytes: 1 << 30, entries: 50_000 };
const DEEPEST_ZIP: usize = 4;
/// Another file of a zip is unpacked only if it is small enough for a program's data.
const MOST_DATA_BYTES: u64 = 1 << 20;

/// A file, or a folder that is not looked into.
pub(super) struct Item {
    pub(super) real: PathBuf,
    /// Its path from the current folder. A zip counts as a folder.
    pub(super) file: String,
    /// Its path within the class, as people read it.
    pub(super) parts: Vec<String>,
    pub(super) kind: Result<Language, Skip>,
}

pub(super) struct Listing {
    pub(super) items: Vec<Item>,
    /// The innermost folder that holds all that was named.
    pub(super) root: PathBuf,
    /// The folders that were named or unpacked, so that all that is in them is known.
    pub(super) folders: Vec<PathBuf>,
    /// Whether the class is one zip.
    pub(super) is_zip: bool,
    pub(super) scratch: TempDir,
}

/// Where the walk is.
#[derive(Clone)]
struct Place {
    real: PathBuf,
    file: PathBuf,
    parts: Vec<String>,
    zips: usize,
}

struct Walk<'a> {
    /// By their paths within the class and then their real ones, so that none is listed twice.
    items: BTreeMap<(Vec<String>, PathBuf), Item>,
    ours: &'a [PathBuf],
    folders: Vec<PathBuf>,
    scratch: &'a Path,
    /// What is left for the person's zip that is being unpacked.
    allowance: Option<Allowance>,
}

impl Listing {
    /// `ours` are the real paths of the pages and the problem, which may lie within the class.
    pub(super) fn read(paths: &[PathBuf], ours: &[PathBuf]) -> Result<Self> {
        let locate = |path: &PathBuf| {
            located(path).with_context(|| stderr_text!("cannot-read", file = path.display()))
        };
        let reals = paths.iter().map(locate).collect::<Result<Vec<_>>>()?;
        let holders = reals
            .iter()
            .map(|real| if real.is_dir() { real } else { real.parent().unwrap_or(real) });
        let common = |a: &Path, b: &Path| {
            a.ancestors().find(|outer| b.starts_with(outer)).unwrap_or(Path::new("")).to_owned()
        };
        let root = holders.map(Path::to_owned).reduce(|a, b| common(&a, &b)).unwrap_or_default();
        let scratch = TempDir::with_prefix("gridtick-")?;
        let real_scratch = fs::canonicalize(&scratch)?;
        let mut walk = Walk {
            items: BTreeMap::new(),
            ours,
            folders: Vec::new(),
            scratch: &real_scratch,
            allowance: None,
        };
        let is_one_zip = matches!(&reals[..], [real] if is_zip(real) && real.is_file());
        for (path, real) in paths.iter().zip(reals) {
            let parts = real.strip_prefix(&root).unwrap_or(&real).iter().map(readable).collect();
            let place = Place { real, file: path.clone(), parts, zips: 0 };
            if is_one_zip {
                walk.add_zip(&place, &mut { OF_A_CLASS }, false);
            } else if place.real.is_dir() {
                walk.add_folder(&place);
                walk.folders.push(place.real);
            } else {
                walk.add_file(&place);
            }
        }
        let Walk { items, folders, .. } = walk;
        Ok(Self {
            items: items.into_values().collect(),
            root,
            folders,
            is_zip: is_one_zip,
            scratch,
        })
    }
}

impl Place {
    fn join(&self, name: &OsStr) -> Self {
        let parts = [&self.parts[..], &[readable(name)]].concat();
        Self {
            real: self.real.join(name),
            file: self.file.join(decoded_name(name.as_encoded_bytes())),
            parts,
            zips: self.zips,
        }
    }
}

impl Walk<'_> {
    fn add_folder(&mut self, folder: &Place) {
        let names = fs::read_dir(&folder.real)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let names: Vec<_> = match names {
            Ok(names) => names,
            Err(_) => return self.add(folder, Err(Skip::Unreadable)),
        };
        if names.is_empty() {
            self.add(folder, Err(Skip::Empty));
        }
        for name in names {
            let place = folder.join(&name);
            let is_marked = || TOOL_MARKS.iter().any(|mark| place.real.join(mark).exists());
            let is_generated = name.as_encoded_bytes().starts_with(b".")
                || name.as_encoded_bytes().starts_with(b"cmake-build-")
                || TOOL_FOLDERS.iter().any(|folder| name == *folder)
                || self.ours.contains(&place.real);
            if is_generated || is_marked() {
                self.add(&place, Err(Skip::Generated));
            } else if place.real.is_symlink() {
                self.add(&place, Err(Skip::Link));
            } else if place.real.is_dir() {
                self.add_folder(&place);
            } else {
                self.add_file(&place);
            }
        }
    }

    fn add_file(&mut self, place: &Place) {
        if !place.real.is_file() {
            self.add(place, Err(Skip::NotSource));
        } else if is_zip(&place.real) {
            let is_inner = self.allowance.is_some();
            let mut allowance = self.allowance.unwrap_or(OF_A_PERSON);
            self.add_zip(place, &mut allowance, true);
            self.allowance.take_if(|_| !is_inner);
        } else {
            self.add(place, kind(&place.real));
        }
    }

    /// The zips inside a person's draw on the same `allowance`.
    fn add_zip(&mut self, zip: &Place, allowance: &mut Allowance, is_shared: bool) {
        let real = self.scratch.join(format!("zip-{}", self.folders.len()));
        self.folders.push(real.clone());
        let most_bytes = |path: &Path| match kind(path) {
            _ if is_zip(path) => OF_A_PERSON.bytes,
            Ok(_) => MOST_SOURCE_BYTES,
            Err(_) => MOST_DATA_BYTES,
        };
        let unpacked = if zip.zips < DEEPEST_ZIP {
            archive::unpack(&zip.real, &real, allowance, most_bytes)
        } else {
            Err(Refusal::TooLarge)
        };
        self.allowance = is_shared.then_some(*allowance);
        let left_out = match unpacked {
            Ok(left_out) => left_out,
            Err(Refusal::TooLarge) => return self.add(zip, Err(Skip::TooLarge)),
            Err(_) => return self.add(zip, Err(Skip::Archive)),
        };
        let folder = Place { real, zips: zip.zips + 1, ..zip.clone() };
        for (path, refusal) in &left_out {
            let place = path
                .strip_prefix(&folder.real)
                .into_iter()
                .flatten()
                .fold(folder.clone(), |place, name| place.join(name));
            let reason = match (refusal, kind(path)) {
                (Refusal::Link, _) => Skip::Link,
                (_, Err(reason)) if !is_zip(path) => reason,
                (Refusal::TooLarge, _) => Skip::TooLarge,
                (Refusal::Unreadable, _) => Skip::Unreadable,
            };
            self.add(&place, Err(reason));
        }
        if left_out.is_empty()
            || fs::read_dir(&folder.real).is_ok_and(|mut entries| entries.next().is_some())
        {
            self.add_folder(&folder);
        }
    }

    fn add(&mut self, Place { real, file, parts, .. }: &Place, kind: Result<Language, Skip>) {
        let item = || Item {
            real: real.clone(),
            file: file.display().to_string(),
            parts: parts.clone(),
            kind,
        };
        let key = (
            parts.clone(),
            if real.starts_with(self.scratch) { PathBuf::new() } else { real.clone() },
        );
        self.items.entry(key).or_insert_with(item);
    }
}

fn kind(path: &Path) -> Result<Language, Skip> {
    let is_online_text = path.to_string_lossy().ends_with("onlinetext.html");
    match language_by_name(path) {
        Some(language) => Ok(language),
        None if has_extension(path, &ARCHIVES) => Err(Skip::Archive),
        None if has_extension(path, &DOCUMENTS) || is_online_text => Err(Skip::Document),
        None => Err(Skip::NotSource),
    }
}

/// macOS splits Hangul syllables into letters, which other systems show one by one.
fn readable(name: &OsStr) -> String {
    decoded_name(name.as_encoded_bytes()).nfc().collect()
}

/// The real path of a folder. A link to a file keeps its own name, so that it gets its own row.
fn located(path: &Path) -> io::Result<PathBuf> {
    let path = path::absolute(path)?;
    match (path.metadata()?.is_dir(), path.parent(), path.file_name()) {
        (false, Some(folder), Some(name)) => Ok(fs::canonicalize(folder)?.join(name)),
        _ => fs::canonicalize(path),
    }
}

pub(super) fn has_extension(path: impl AsRef<Path>, extensions: &[&str]) -> bool {
    let own = path.as_ref().extension();
    own.is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}
