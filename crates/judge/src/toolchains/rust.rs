//! Rust.

use super::{BuildDir, Tool, copy_name};
use crate::Error;
use crate::os::Invocation;
use gridtick_explain::source::{Entry, Source, insert};

const RUSTC: Tool = Tool {
    variable: "RUSTC",
    names: &["rustc"],
    version_flag: "--version",
    install: "Rust (with rustup, or `apt install rustc`)",
};

/// The file's own names and imports win over a glob, so this can clash with nothing.
const FOOTER: &str = "\nuse std::collections::*;\ninclude!(\"gridtick_driver.rs\");\n";

pub(super) fn build(
    source: &Source,
    entry: Option<&Entry>,
    dir: &BuildDir,
) -> Result<Invocation, Error> {
    let rustc = dir.find(&RUSTC)?;
    let copy = copy_name(source);
    let mut edits = Vec::new();
    if let Some(entry) = entry {
        let mains = source.find_top_level("fn main (");
        edits.extend(mains.map(|at| (source.span(at + 1), "gridtick_demo".to_owned())));
        edits.push(insert(source.text.len(), FOOTER));
        dir.write("gridtick_driver.rs", &entry.driver_source("::"))?;
    }
    dir.write(&copy, &source.edited(edits))?;

    let checks = dir.options.sanitize.then_some("-Cdebug-assertions=on");
    let command = rustc.clone().args(["-O", "-Awarnings", "-o", "program", &copy]).args(checks);
    let chose_edition =
        rustc.arguments.iter().any(|flag| flag.to_string_lossy().starts_with("--edition"));
    let attempts = if chose_edition {
        vec![command]
    } else {
        ["--edition=2021", "--edition=2024", "--edition=2015"]
            .map(|flag| command.clone().arg(flag))
            .into()
    };
    dir.compile(&RUSTC, &rustc, attempts)?;
    Ok(Invocation::new(dir.path("program")).without_env(&["RUST_BACKTRACE"]))
}
