//! What a problem's folder holds: in gridtick's own layout, or in testcase-ac's.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail};
use gridtick_problems::drivers::Comparison;
use gridtick_problems::format::Format;
use gridtick_problems::{Judge, Language};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::helper::{Helper, Role};
use super::kattis;
use crate::arguments::solution::language_by_name;
use crate::messages::stderr_text;

const USUAL_SECONDS: f64 = 2.0;
const USUAL_MB: u64 = 512;
const MOST_SETTINGS_BYTES: u64 = 1 << 20;
/// A file with a program's name and one of these endings is its notes or its build.
const NOT_SOURCES: [&str; 10] = ["", "class", "exe", "in", "md", "o", "out", "pdf", "tex", "txt"];

pub(super) struct Layout {
    pub(super) title: Option<String>,
    pub(super) judge: Judge,
    pub(super) time_limit: Duration,
    pub(super) memory_limit_mb: u64,
    pub(super) comparison: Comparison,
    pub(super) format: Option<Arc<Format>>,
    /// The folders that hold its cases.
    pub(super) data: Vec<PathBuf>,
    pub(super) has_no_input: bool,
    pub(super) reference: Option<Helper>,
    pub(super) generators: Vec<Helper>,
    /// Those that take no seed, and print one input.
    pub(super) single_generators: Vec<Helper>,
    pub(super) validators: Vec<Helper>,
    pub(super) checker: Option<Helper>,
    /// In a Kattis package, the checker's flags. Its programs follow Kattis's conventions, not testlib's.
    pub(super) kattis_flags: Option<Vec<String>>,
}

/// `problem.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    title: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
}

/// testcase-ac's `metadata.yaml`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u64>,
    is_special_judge: bool,
    output_only: bool,
}

impl Layout {
    pub(super) fn read(folder: &Path) -> Result<Self> {
        let files = entries(folder);
        if files.iter().any(|file| stem(file).starts_with("interactor")) {
            return Err(unsupported(folder, stderr_text!("folder-interactive")));
        }
        let mut layout = match folder.join("problem.yaml").is_file() {
            true => kattis::read(folder)?,
            false => Self::of_programs(folder, &files)?,
        };
        let path = folder.join("problem.toml");
        let settings = text(&path)?.map(|text| toml::from_str(&text)).transpose();
        let Settings { title, time_limit, memory_limit } = settings
            .with_context(|| stderr_text!("cannot-read", file = path.display()))?
            .unwrap_or_default();
        layout.set(&path, title, time_limit, memory_limit)?;
        let path = folder.join("format.txt");
        let format = text(&path)?.map(|text| text.parse()).transpose();
        layout.format =
            format.map_err(|error| anyhow!("{}:{error}", path.display()))?.map(Arc::new);
        Ok(layout)
    }

    pub(super) fn with_data(data: Vec<PathBuf>) -> Self {
        Self {
            title: None,
            judge: Judge::Own,
            time_limit: Duration::from_secs_f64(USUAL_SECONDS),
            memory_limit_mb: USUAL_MB,
            comparison: Comparison::Lines,
            format: None,
            data,
            has_no_input: false,
            reference: None,
            generators: Vec::new(),
            single_generators: Vec::new(),
            validators: Vec::new(),
            checker: None,
            kattis_flags: None,
        }
    }

    fn of_programs(folder: &Path, files: &[PathBuf]) -> Result<Self> {
        let named = |role, is_named: &dyn Fn(&str) -> bool| {
            programs(role, files.iter().filter(|file| is_named(&stem(file))).cloned().collect())
        };
        let is_reference = |stem: &str| stem == "solution" || stem.starts_with("correct");
        let mut layout = Self {
            reference: quickest(named(Role::Reference, &is_reference)?),
            generators: named(Role::Generator, &|stem| stem.starts_with("generator"))?,
            single_generators: named(Role::Generator, &|stem| stem.starts_with("singlegen"))?,
            validators: named(Role::Validator, &|stem| stem == "validator")?,
            checker: quickest(named(Role::Checker, &|stem| stem == "checker")?),
            ..Self::with_data(vec![folder.to_owned()])
        };
        let path = folder.join("metadata.yaml");
        if let Some(metadata) = yaml::<Metadata>(&path)? {
            if metadata.is_special_judge && layout.checker.is_none() {
                return Err(unsupported(folder, stderr_text!("folder-needs-checker")));
            }
            let seconds = metadata.time_limit_ms.map(|milliseconds| milliseconds / 1000.0);
            layout.set(&path, metadata.title, seconds, metadata.memory_limit_mb)?;
            (layout.judge, layout.comparison) = (Judge::Baekjoon, Comparison::LinesOrSpaces);
            layout.has_no_input = metadata.output_only;
        }
        Ok(layout)
    }

    /// Takes what `file` states.
    pub(super) fn set(
        &mut self,
        file: &Path,
        title: Option<String>,
        seconds: Option<f64>,
        megabytes: Option<u64>,
    ) -> Result<()> {
        if seconds.is_some_and(|seconds| !(0.001..=3600.0).contains(&seconds))
            || megabytes.is_some_and(|megabytes| !(1..=65536).contains(&megabytes))
        {
            bail!(stderr_text!("folder-bad-limit", file = file.display()));
        }
        self.title = title.or(self.title.take());
        self.time_limit = seconds.map_or(self.time_limit, Duration::from_secs_f64);
        self.memory_limit_mb = megabytes.unwrap_or(self.memory_limit_mb);
        Ok(())
    }

    pub(super) fn helpers(&self) -> impl Iterator<Item = &Helper> {
        let lists = [&self.generators, &self.validators, &self.single_generators];
        lists.into_iter().flatten().chain(&self.checker).chain(&self.reference)
    }
}

/// The sources among `files`. To pass over one in an unknown language could change a verdict.
pub(super) fn programs(role: Role, files: Vec<PathBuf>) -> Result<Vec<Helper>> {
    let (mut helpers, mut unknown) = (Vec::new(), None);
    for file in files.into_iter().filter(|file| file.is_file()) {
        let ending =
            file.extension().and_then(OsStr::to_str).unwrap_or_default().to_ascii_lowercase();
        match language_by_name(&file) {
            Some(_) if matches!(&*ending, "h" | "hpp") => {}
            Some(language) => helpers.push(Helper::new(role, file, language)),
            None if NOT_SOURCES.contains(&&*ending) && role != Role::Checker => {}
            None => unknown = Some(file),
        }
    }
    match unknown.filter(|_| helpers.is_empty()) {
        Some(file) => bail!(stderr_text!("folder-unknown-language", file = file.display())),
        None => Ok(helpers),
    }
}

pub(super) fn quickest(helpers: Vec<Helper>) -> Option<Helper> {
    helpers.into_iter().min_by_key(|helper| !matches!(helper.language, Language::C | Language::Cpp))
}

pub(super) fn unsupported(folder: &Path, what: String) -> Error {
    anyhow!(stderr_text!("folder-unsupported", folder = folder.display(), what = what))
}

/// In the order of their names, without hidden ones.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths = Vec::from_iter(paths.filter(|path| !stem(path).starts_with('.')));
    paths.sort();
    paths
}

fn stem(path: &Path) -> String {
    path.file_prefix().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<Option<T>> {
    let parse =
        |text: String| serde_norway::from_str::<Option<T>>(&text).map(Option::unwrap_or_default);
    text(path)?
        .map(parse)
        .transpose()
        .with_context(|| stderr_text!("cannot-read", file = path.display()))
}

/// A file of settings, if it is there.
pub(super) fn text(path: &Path) -> Result<Option<String>> {
    if !path.is_file() {
        return Ok(None);
    }
    let bytes = crate::files::read_past(path, MOST_SETTINGS_BYTES)?;
    if bytes.len() as u64 > MOST_SETTINGS_BYTES {
        bail!(stderr_text!(
            "too-large",
            file = path.display(),
            megabytes = MOST_SETTINGS_BYTES >> 20
        ));
    }
    Ok(Some(crate::encoding::decoded(&bytes)))
}
