//! PROBLEM: an id, a bare number, or a folder.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use gridtick_problems::Problem;
use gridtick_problems::input::printable;

use crate::folder::Folder;
use crate::messages::stderr_text;

/// Parses PROBLEM, and lists the ids for help and completions.
#[derive(Clone)]
pub(crate) struct ProblemParser {
    takes_folders: bool,
}

/// For a command that needs the rules of the game.
pub(crate) fn problem() -> ProblemParser {
    ProblemParser { takes_folders: false }
}

pub(crate) fn problem_or_folder() -> ProblemParser {
    ProblemParser { takes_folders: true }
}

impl ProblemParser {
    pub(crate) fn find(&self, value: &OsStr) -> Result<&'static Problem> {
        let name = printable(&value.to_string_lossy());
        if Folder::is_named_by(&value.to_string_lossy()) {
            ensure!(self.takes_folders, stderr_text!("folder-not-built-in", folder = name));
            return Folder::open(value.as_ref());
        }
        gridtick_problems::find(&name).map_err(|unknown| {
            let as_folder = Path::new(value).is_dir().then(|| format!("./{name}"));
            let nearest = as_folder.as_deref().or(unknown.nearest).unwrap_or("none");
            let ids = Vec::from_iter(gridtick_problems::all().map(|problem| problem.id)).join(", ");
            anyhow!(stderr_text!("unknown-problem", name = name, nearest = nearest, ids = ids))
        })
    }
}

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.find(value).map_err(|error| {
            let lines = Vec::from_iter(format!("{error:#}").lines().map(printable));
            clap::Error::raw(ErrorKind::InvalidValue, lines.join("\n") + "\n")
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(ids())
    }
}

/// Leaves the word as it is, for a command whose PROBLEM may be left out.
#[derive(Clone)]
pub(crate) struct ProblemOrFile;

impl TypedValueParser for ProblemOrFile {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(value.to_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(ids())
    }
}

fn ids() -> Box<dyn Iterator<Item = PossibleValue>> {
    Box::new(gridtick_problems::all().map(|problem| problem.id.into()))
}
