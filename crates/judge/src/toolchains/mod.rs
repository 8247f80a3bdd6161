//! How each language is built and started.
//!
//! A toolchain writes a copy of the source into the build folder, with every line where the person has
//! it, and gives back the command that runs one case.

mod build_dir;
mod c_family;
mod companions;
mod csharp;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod python;
mod rust;
mod typescript;

use std::path::PathBuf;

use gridtick_messages::{ErrorText, error_text};
use gridtick_problems::Language;

pub(crate) use build_dir::{BuildDir, home};
pub(crate) use jvm::{LAUNCHER, javac_for};

use crate::Error;
use crate::os::{self, Invocation};
use gridtick_explain::source::{Entry, Source};

/// A compiler or interpreter.
struct Tool {
    /// The environment variable that overrides it.
    variable: &'static str,
    /// What is looked for on the PATH, in order.
    names: &'static [&'static str],
    /// An argument that succeeds wherever the tool works at all.
    version_flag: &'static str,
    /// Completes "Install ...".
    install: ErrorText,
}

impl Tool {
    /// Adds what to install to the `error` of a tool that does not work.
    fn with_advice(&self, error: Error) -> Error {
        match error {
            Error::Setup(cause) => {
                Error::Setup(error_text!("setup-install", cause = cause, install = self.install))
            }
            other => other,
        }
    }
}

/// The commands that run a built solution.
pub(crate) struct Launch {
    /// For one case, as a judge runs it.
    pub(crate) fresh: Invocation,
    /// For a server that runs one case after another, where the runtime is slow to start.
    pub(crate) warm: Option<Invocation>,
}

/// A file is built alone if it can be, as a judge would, and otherwise with the files beside it that it needs.
pub(crate) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Launch, Error> {
    match build_files(source, entry, dir) {
        Err(Error::Compile(_)) if companions::add(source, dir)? => build_files(source, entry, dir),
        built => built,
    }
}

fn build_files(source: &Source, entry: Option<&Entry>, dir: &BuildDir) -> Result<Launch, Error> {
    let build = match source.language {
        Language::Python => return python::build(source, entry, dir),
        Language::C | Language::Cpp => c_family::build,
        Language::Java => return java::build(source, entry, dir),
        Language::Kotlin => return kotlin::build(source, entry, dir),
        Language::JavaScript => return javascript::build(source, entry, dir),
        Language::Go => go::build,
        Language::CSharp => csharp::build,
        Language::Rust => rust::build,
        Language::TypeScript => return typescript::build(source, entry, dir),
    };
    Ok(Launch { fresh: build(source, entry, dir)?, warm: None })
}

/// What the toolchain of `language` says of its version.
pub(crate) fn version(language: Language, dir: &BuildDir) -> Option<String> {
    let tool = match language {
        Language::Python => &python::PYTHON,
        Language::C => &c_family::C.tool,
        Language::Cpp => &c_family::CPP.tool,
        Language::Java => &jvm::JAVAC,
        Language::Kotlin => &kotlin::KOTLINC,
        Language::JavaScript => &javascript::NODE,
        Language::TypeScript => &typescript::TSC,
        Language::Go => &go::GO,
        Language::CSharp => &csharp::COMPILER,
        Language::Rust => &rust::RUSTC,
    };
    let program = dir.find(tool).ok()?;
    let flag = if program.name().starts_with("dotnet") {
        csharp::DOTNET.version_flag
    } else {
        tool.version_flag
    };
    dir.ask(program.arg(flag)).ok()
}

/// The folder that the C++ compiler is installed in.
pub(crate) fn cpp_prefix(dir: &BuildDir) -> Option<PathBuf> {
    let compiler = os::resolve(dir.find(&c_family::CPP.tool).ok()?.program.as_ref()).ok()?;
    Some(compiler.parent()?.parent()?.to_owned())
}

/// The name of our copy. No message has it by chance, so it can be replaced wherever it appears.
pub(crate) fn copy_name(source: &Source) -> String {
    let extension = if source.language == Language::JavaScript {
        javascript::extension(source)
    } else {
        source.language.extensions()[0]
    };
    format!("gridtick_solution.{extension}")
}

/// The interpreter behind `program`, if that is a version manager's stand-in for Python or Node.
/// Those can cost more than a case does.
pub(crate) fn past_any_shim(program: Invocation, dir: &BuildDir) -> Result<Invocation, Error> {
    match program.name().trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
        "python" | "pypy" => python::real_python(program, dir),
        "node" | "nodejs" => dir.real_interpreter(program, javascript::WHERE_IS_IT),
        _ => Ok(program),
    }
}
