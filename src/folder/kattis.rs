//! Reads a Kattis problem package, in the legacy version or a later one.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridtick_problems::drivers::Comparison;
use serde::Deserialize;
use serde_norway::Value;

use super::helper::{Helper, Role};
use super::layout::{Layout, entries, programs, quickest, text, unsupported, yaml};
use crate::messages::{self, stderr_text};

/// Kattis works a missing limit out from the accepted submissions. This one fails none of those.
const UNSTATED_SECONDS: f64 = 10.0;
const UNSTATED_MB: u64 = 2048;
const DEEPEST_GROUP: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Package {
    name: Value,
    r#type: Value,
    validation: Value,
    validator_flags: Value,
    limits: Limits,
}

#[derive(Default, Deserialize)]
struct Limits {
    time_limit: Option<f64>,
    memory: Option<u64>,
}

/// The settings of a group of cases, or of one case.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    #[serde(alias = "output_validator_args")]
    output_validator_flags: Value,
    #[serde(alias = "input_validator_args")]
    input_validator_flags: Value,
    args: Value,
}

pub(super) fn read(folder: &Path) -> Result<Layout> {
    let path = folder.join("problem.yaml");
    let package: Package = yaml(&path)?.unwrap_or_default();
    let refuse = |file: &Path, setting: &str| match setting {
        "interactive" => unsupported(folder, stderr_text!("folder-interactive")),
        _ => unsupported(
            folder,
            stderr_text!("folder-setting", file = file.display(), setting = setting),
        ),
    };
    let kinds = [words(&package.r#type), words(&package.validation)].concat();
    if let Some(kind) =
        kinds.iter().find(|kind| !["pass-fail", "default", "custom"].contains(&kind.as_str()))
    {
        return Err(refuse(&path, kind));
    }
    if folder.join("include").is_dir() {
        return Err(refuse(folder, "include"));
    }
    let (data, mut flags, mut has_input_flags) =
        (folder.join("data"), words(&package.validator_flags), false);
    for file in settings_below(&data, DEEPEST_GROUP) {
        let group: Group = yaml(&file)?.unwrap_or_default();
        let own = words(&group.output_validator_flags);
        has_input_flags |= !words(&group.input_validator_flags).is_empty();
        if !words(&group.args).is_empty() {
            return Err(refuse(&file, "args"));
        } else if file.parent() == Some(&data) {
            flags.extend(own);
        } else if !own.is_empty() && !flags.ends_with(&own) {
            return Err(refuse(&file, &own.join(" ")));
        }
    }

    let within =
        |names: &[&str]| Vec::from_iter(names.iter().flat_map(|name| entries(&folder.join(name))));
    let mut checkers = within(&["output_validators"]);
    checkers.retain(|_| {
        kinds.iter().any(|kind| kind == "custom")
            || package.validation.is_null() && !package.r#type.is_null()
    });
    checkers.extend(Some(folder.join("output_validator")).filter(|path| path.is_dir()));
    let checker = checkers.first().and_then(|path| program(Role::Checker, path));
    if checkers.len() > 1
        || checker.is_none() && (!checkers.is_empty() || kinds.iter().any(|kind| kind == "custom"))
    {
        return Err(refuse(&path, "validation: custom"));
    }
    let comparison = match checker {
        Some(_) => Comparison::Lines,
        None => comparison(&flags).map_err(|flag| refuse(&path, flag))?,
    };
    // Without one of them, or without their flags, the others cannot vouch for an input.
    let validators = within(&["input_validators", "input_format_validators"]);
    let validators: Option<_> =
        validators.iter().map(|path| program(Role::Validator, path)).collect();
    let accepted = within(&["submissions/accepted"]);
    let groups = ["sample", "secret"].map(|group| data.join(group));
    let mut layout = Layout {
        comparison,
        reference: quickest(
            accepted.iter().filter_map(|path| program(Role::Reference, path)).collect(),
        ),
        validators: validators.filter(|_| !has_input_flags).unwrap_or_default(),
        checker,
        kattis_flags: Some(flags),
        ..Layout::with_data(groups.into_iter().filter(|group| group.is_dir()).collect())
    };
    let in_file =
        text(&folder.join(".timelimit"))?.map(|text| text.trim().parse().unwrap_or(f64::NAN));
    let seconds = package.limits.time_limit.or(in_file).unwrap_or_else(|| {
        messages::note(stderr_text!(
            "folder-no-time-limit",
            folder = folder.display(),
            seconds = UNSTATED_SECONDS
        ));
        UNSTATED_SECONDS
    });
    let title = package.name.get("en").unwrap_or(&package.name).as_str().map(str::to_owned);
    layout.set(&path, title, Some(seconds), package.limits.memory.or(Some(UNSTATED_MB)))?;
    Ok(layout)
}

/// A file, or a folder with one source in it.
fn program(role: Role, path: &Path) -> Option<Helper> {
    let files = if path.is_dir() { entries(path) } else { vec![path.to_owned()] };
    let mut sources = programs(role, files).ok()?;
    sources.pop().filter(|_| sources.is_empty())
}

/// What the default validator does with these flags, or the first that gridtick lacks.
fn comparison(flags: &[String]) -> Result<Comparison, &str> {
    let (mut is_case_sensitive, mut absolute_tolerance, mut relative_tolerance) =
        (false, None, None);
    let mut flags = flags.iter().map(String::as_str);
    while let Some(flag) = flags.next() {
        let mut number = || flags.next().and_then(|word| word.parse().ok()).map(Some).ok_or(flag);
        match flag {
            "case_sensitive" => is_case_sensitive = true,
            "float_absolute_tolerance" => absolute_tolerance = number()?,
            "float_relative_tolerance" => relative_tolerance = number()?,
            "float_tolerance" => [absolute_tolerance, relative_tolerance] = [number()?; 2],
            _ => return Err(flag),
        }
    }
    Ok(Comparison::Words { is_case_sensitive, absolute_tolerance, relative_tolerance })
}

/// A folder's own come before those of its groups.
fn settings_below(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let (folders, mut files): (Vec<_>, Vec<_>) =
        entries(folder).into_iter().partition(|path| path.is_dir());
    files.retain(|file| file.extension().is_some_and(|ending| ending == "yaml"));
    files.extend(
        folders.iter().filter(|_| depth > 0).flat_map(|group| settings_below(group, depth - 1)),
    );
    files
}

/// A setting is a string of words in one version, and a list in another.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Number(number) => vec![number.to_string()],
        Value::Sequence(items) => items.iter().flat_map(words).collect(),
        Value::Mapping(items) => items.values().flat_map(words).collect(),
        _ => Vec::new(),
    }
}
