//! Prepares `-- COMMAND`, which was written for the current folder, to run in a scratch folder.
//!
//! Its script is run where it is, since it may use any file around it. Every other file that the
//! command names is copied, since it may be an output.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

use gridtick_messages::error_text;

use super::Built;
use super::copies::{Copies, MOST_FILES, MOST_MEGABYTES};
use crate::Error;
use crate::os::{Invocation, find_program};
use crate::toolchains::{self, BuildDir};

/// The extensions of files that are never code.
const DATA_EXTENSIONS: [&str; 7] = ["txt", "in", "out", "ans", "log", "json", "csv"];

pub(super) fn prepare(words: &[OsString], dir: &BuildDir) -> Result<Built, Error> {
    let (name, arguments) =
        words.split_first().ok_or_else(|| Error::Setup(error_text!("setup-empty-command")))?;
    let program = Invocation::new(find_program(name).ok_or_else(|| not_found(name))?);
    let mut invocation = toolchains::past_any_shim(program, dir)?;

    let is_script = |path: &Path| {
        let has_folder = path.components().count() > 1;
        path.is_file() && !is_data(path) && (has_folder || path.extension().is_some())
    };
    let script = arguments.iter().position(|argument| is_script(argument.as_ref()));
    let (mut copies, mut mentioned) = (Copies::default(), Vec::new());
    for (index, argument) in arguments.iter().enumerate() {
        let path = Path::new(argument);
        let mut argument = argument.clone();
        if !path.exists() {
            mentioned.extend(paths_within(&argument));
        } else if let Some(path) = below_here(path)
            && script != Some(index)
            && copies.add(&path)
        {
            mentioned.push(path);
        } else if let Ok(path) = path::absolute(path) {
            argument = path.into();
        }
        invocation = invocation.arg(argument);
    }
    add_mentioned(&mut copies, &mentioned)?;
    // `java Main` looks in the current folder.
    if let (None, Ok(here)) = (env::var_os("CLASSPATH"), env::current_dir()) {
        invocation = invocation.env("CLASSPATH", here);
    }
    Ok(Built { invocation, warm: None, is_driven: false, copies, renaming: Default::default() })
}

fn not_found(name: &OsStr) -> Error {
    let (path, name) = (Path::new(name), name.display());
    Error::Setup(if !path.is_file() {
        error_text!("setup-no-command", name = name)
    } else if path.components().count() == 1 {
        error_text!("setup-not-on-path", name = name)
    } else {
        error_text!("setup-not-executable", name = name)
    })
}

fn is_data(path: &Path) -> bool {
    path.extension().is_some_and(|extension| DATA_EXTENSIONS.iter().any(|data| extension == *data))
}

/// `path` without `./`, if it leads down from the current folder.
fn below_here(path: &Path) -> Option<PathBuf> {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    let names = parts.map(|part| matches!(part, Component::Normal(_)).then_some(part));
    names.collect::<Option<PathBuf>>().filter(|path| !path.as_os_str().is_empty())
}

/// What may be paths inside an argument, as in `sh -c './a.out "my input" | cat'`.
fn paths_within(argument: &OsStr) -> Vec<PathBuf> {
    let text = argument.to_string_lossy().replace("${PWD}", ".").replace("$PWD", ".");
    let words = text.split(|c: char| c.is_whitespace() || ":=;,'\"`<>|&()".contains(c));
    let quoted = text.split(['\'', '"']);
    words.chain(quoted).filter_map(|word| below_here(Path::new(word))).collect()
}

/// Adds the `mentioned` paths that exist and then, while there is room, what they may need.
fn add_mentioned(copies: &mut Copies, mentioned: &[PathBuf]) -> Result<(), Error> {
    let existing: Vec<_> = mentioned.iter().filter(|path| path.exists()).collect();
    if let Some(path) = existing.iter().find(|path| !copies.add(path)) {
        return Err(Error::Setup(error_text!(
            "setup-large-copy",
            file = path.display(),
            most_megabytes = MOST_MEGABYTES,
            most_files = MOST_FILES
        )));
    }
    // A module is named without its extension, as in `python3 -m sol` or `-m folder.sol`.
    let top = |path: &PathBuf| path.iter().next().map(PathBuf::from).unwrap_or_default();
    let stems: HashSet<_> = mentioned.iter().map(|path| stem(&top(path))).collect();
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let entries: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
    let code = || entries.iter().filter(|path| !is_data(path));
    let named: Vec<_> = code().filter(|path| stems.contains(&stem(path))).collect();
    // Code imports the files of its language that are beside it.
    let languages: HashSet<_> = named.iter().filter_map(|path| path.extension()).collect();
    let beside = code()
        .filter(|path| path.extension().is_some_and(|extension| languages.contains(extension)));
    for path in named.into_iter().chain(beside) {
        copies.add(path);
    }
    Ok(())
}

/// A name up to its first dot, unless it starts with one.
fn stem(name: &Path) -> OsString {
    name.file_prefix().unwrap_or_default().to_owned()
}
