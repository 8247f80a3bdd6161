//! Prepares `-- COMMAND`, which was written for the current folder, to run in a scratch folder.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::{env, fs};

use super::Built;
use crate::Error;
use crate::os::{Invocation, find_program};
use crate::toolchains::{self, BuildDir};

pub(super) fn prepare(words: &[OsString], dir: &BuildDir) -> Result<Built, Error> {
    let (name, arguments) =
        words.split_first().ok_or_else(|| Error::Setup("the command is empty".to_owned()))?;
    let program = Invocation::new(find_program(name).ok_or_else(|| not_found(name))?);
    let mut invocation = toolchains::past_any_shim(program, dir)?
        .args(arguments.iter().map(|argument| anchored(argument)));
    // `java Main` looks in the current folder.
    if let (None, Ok(here)) = (env::var_os("CLASSPATH"), env::current_dir()) {
        invocation = invocation.env("CLASSPATH", here);
    }
    Ok(Built {
        invocation,
        is_driven: false,
        links: mentioned_files(arguments),
        renaming: Default::default(),
    })
}

fn not_found(name: &OsStr) -> Error {
    let (path, name) = (Path::new(name), name.display());
    Error::Setup(if !path.is_file() {
        format!("there is no command `{name}`")
    } else if path.components().count() == 1 {
        format!("`{name}` is not on the PATH. Did you mean ./{name}?")
    } else {
        format!("{name} is not executable. To judge a source file, leave out the `--`")
    })
}

/// `argument`, made absolute if it names a file.
fn anchored(argument: &OsStr) -> OsString {
    let file = path::absolute(argument).ok().filter(|file| file.exists());
    file.map_or_else(|| argument.to_owned(), PathBuf::into_os_string)
}

/// The current folder's files that are named inside an argument, as in `sh -c './a.out | cat'`.
fn mentioned_files(arguments: &[OsString]) -> Vec<PathBuf> {
    let inner_words: Vec<_> = arguments
        .iter()
        .filter(|argument| !Path::new(argument).exists())
        .filter_map(|argument| argument.to_str())
        .flat_map(|text| text.split(|c: char| c.is_whitespace() || "/:=;'\"<|&()".contains(c)))
        .collect();
    let files = env::current_dir().and_then(fs::read_dir).into_iter().flatten().flatten();
    let mentioned = files.filter(|file| inner_words.iter().any(|word| file.file_name() == **word));
    mentioned.map(|file| file.path()).collect()
}
