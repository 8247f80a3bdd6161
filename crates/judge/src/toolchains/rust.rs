//! Rust.

use std::path::Path;

use super::build_dir::home;
use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::{self, EXECUTABLE, Invocation, find_program};
use gridtick_explain::source::{Edit, Entry, Extra, Source, insert};
use gridtick_messages::ErrorText;

pub(super) const RUSTC: Tool = Tool {
    variable: "RUSTC",
    names: &["rustc"],
    version_flag: "--version",
    install: ErrorText("install-rust"),
};

/// The file's own names and imports win over a glob, so this can clash with nothing.
const FOOTER: &str = "\nuse std::collections::*;\ninclude!(\"gridtick_driver.rs\");\n";

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let rustc = chosen_here(dir.find(&RUSTC)?, dir)?;
    let copy = copy_name(source);
    let mut edits = sibling_modules(source, dir);
    if let Some(entry) = entry {
        let mains = source.find_top_level("fn main (");
        edits.extend(mains.map(|at| (source.span(at + 1), "gridtick_demo".to_owned())));
        edits.push(insert(source.text.len(), FOOTER));
        dir.write("gridtick_driver.rs", &entry.driver_source("::"))?;
    }
    dir.write(&copy, &source.edited(edits))?;

    let speed = if dir.is_switched() {
        ["-Cdebug-assertions=off", "--error-format=short"].as_slice()
    } else {
        &["-O"]
    };
    let checks = dir.options.sanitize.then_some("-Cdebug-assertions=on");
    let stack = os::rustc_flag(|| dir.ask(rustc.clone().arg("-vV")).unwrap_or_default());
    let command = rustc
        .clone()
        .args(speed)
        .args(["-Awarnings", "-o", EXECUTABLE, &copy])
        .args(checks)
        .args(stack);
    let chose_edition =
        rustc.arguments.iter().any(|flag| flag.to_string_lossy().starts_with("--edition"));
    let attempts = if chose_edition {
        vec![command]
    } else if dir.is_switched() {
        vec![command.arg("--edition=2021")]
    } else {
        ["--edition=2021", "--edition=2024", "--edition=2015"]
            .map(|flag| command.clone().arg(flag))
            .into()
    };
    dir.compile(&RUSTC, &rustc, attempts)?;
    Ok(Invocation::new(dir.path(EXECUTABLE)).without_env(&["RUST_BACKTRACE"]))
}

/// The compiler that rustup picks in the current folder, whose `rust-toolchain` file the build
/// folder lacks.
fn chosen_here(mut rustc: Invocation, dir: &BuildDir) -> Result<Invocation, Error> {
    let is_rustup = find_program(Path::new(&rustc.program).with_file_name("rustup")).is_some();
    let names_toolchain =
        rustc.arguments.iter().any(|argument| argument.to_string_lossy().starts_with('+'));
    if is_rustup && rustc.name().starts_with("rustc") && !names_toolchain {
        let roots = dir.ask(rustc.clone().args(["--print", "sysroot"]))?;
        let real =
            roots.lines().rev().find_map(|root| find_program(Path::new(root).join("bin/rustc")));
        rustc.program = real.map_or(rustc.program, Into::into);
    }
    Ok(rustc)
}

/// Points each `mod name;` at its file beside the source.
fn sibling_modules(source: &Source, dir: &BuildDir) -> Vec<Edit> {
    let declared = source.find_top_level("mod").filter(|&at| source.token(at + 2) == ";");
    let found = declared.filter_map(|at| {
        let name = format!("{}.rs", source.token(at + 1));
        let file = Some(home(source).join(&name)).filter(|file| file.is_file())?;
        dir.supply(Extra::Sibling(name));
        let first = at - usize::from(source.before(at) == "pub");
        Some(insert(source.span(first).start, format!("#[path = {file:?}] ")))
    });
    found.collect()
}
