//! `gridtick new`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridtick_problems::{Language, Problem, lesson};

use crate::arguments::{self, locale};
use crate::files;
use crate::messages::{self, stderr_text};

/// Write a starter: the reading is done, and the logic is left to you
///
/// The file's extension chooses the language: py, c, cpp, java, kt, js, ts, go, cs or rs. An existing
/// file is never overwritten.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridtick new boj-3190 snake.py
  gridtick new leetcode-353 SnakeGame.java")]
pub(super) struct Args {
    /// The problem to solve
    #[arg(value_parser = arguments::problem_or_folder())]
    problem: &'static Problem,

    /// The file to create
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
}

impl Args {
    pub(super) fn run(self) -> Result<ExitCode> {
        let name = self.file.display();
        let language = Language::of_file(&self.file).with_context(|| {
            let known = Language::ALL.map(|language| format!(".{}", language.extensions()[0]));
            stderr_text!("new-unknown", name = name, endings = known.join(" "))
        })?;
        ensure!(self.file.symlink_metadata().is_err(), stderr_text!("new-exists", name = name));
        let mut code = lesson::starter(self.problem, language, locale::of_files())
            .with_context(|| stderr_text!("folder-no-format", folder = self.problem.id))?;
        if self.file.extension().is_some_and(|extension| extension == "mjs") {
            // An ES module has no `require`.
            code = code.replace(r#"const fs = require("fs");"#, r#"import fs from "fs";"#);
        }
        files::create(&self.file, |out| Ok(out.write_all(code.as_bytes())?))?;
        let id = self.problem.id;
        messages::note(stderr_text!("note-wrote-starter", file = name, problem = id));
        messages::note_language_of_files();
        Ok(ExitCode::SUCCESS)
    }
}
