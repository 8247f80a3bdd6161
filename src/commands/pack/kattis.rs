//! The `legacy` version of the Kattis problem package format.

use std::fs;
use std::path::Path;

use anyhow::Result;
use gridtick_draw::picture::{self, FrameSelection, PictureOptions};
use gridtick_messages::Locale;
use gridtick_problems::cases::Case;
use gridtick_problems::lesson::{Programs, Statement};
use gridtick_problems::{Problem, input};
use uuid::Uuid;

use super::{Bundle, TestData, tex};
use crate::commands::describe::storyboard::first_events;
use crate::messages::{self, stderr_text};

/// Kattis's TeX class has no fonts for most other scripts.
const LOCALE: Locale = Locale::ENGLISH;
const PICTURE: &str = "sample.png";

pub(super) fn bundle(
    problem: &'static Problem,
    seed: u64,
    data: &TestData,
    programs: &Programs,
) -> Result<Bundle> {
    let statement = Statement::of(problem, LOCALE);
    let mut bundle = Bundle::default();
    bundle.add("problem.yaml", metadata(problem, seed, &statement, programs));
    bundle.add(".timelimit", format!("{}\n", problem.time_limit.as_secs_f64()));
    bundle.add(
        "problem_statement/problem.en.tex",
        tex::document(&problem.title(LOCALE), &statement, PICTURE),
    );
    bundle.add(
        format!("problem_statement/{PICTURE}"),
        picture(problem, &problem.pictured_sample().unwrap_or_else(|| data.samples[0].clone()))?,
    );
    bundle.add_cases("data/sample/", &data.samples, "ans");
    bundle.add_cases("data/secret/", &data.secret, "ans");
    bundle.add("input_validators/validate/validate.cpp", programs.input_validator.as_str());
    if let Some(validator) = programs.output_validator {
        bundle.add("output_validators/compare/compare.cpp", validator);
    }
    bundle.add("submissions/accepted/solution.cpp", programs.accepted.as_str());
    for wrong in &programs.wrong {
        let verdict = if wrong.is_too_slow { "time_limit_exceeded" } else { "wrong_answer" };
        bundle.add(format!("submissions/{verdict}/{}.cpp", wrong.id), wrong.source.as_str());
    }
    Ok(bundle)
}

/// The folder's name is the problem's short name, and `verifyproblem` is strict about it.
pub(super) fn warn_of_bad_name(folder: &Path) {
    let Ok(folder) = fs::canonicalize(folder) else { return };
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if !name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()) {
        messages::warning(stderr_text!("note-kattis-name", name = name));
    }
}

fn metadata(problem: &Problem, seed: u64, statement: &Statement, programs: &Programs) -> String {
    // A JSON string is a YAML string.
    let [name, source] =
        [problem.title(LOCALE), statement.source.clone()].map(serde_json::Value::from);
    let uuid =
        Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("gridtick {} {seed}", problem.id).as_bytes());
    let validation = match programs.output_validator {
        Some(_) => "validation: custom",
        None => "validation: default\nvalidator_flags: case_sensitive",
    };
    let memory = problem.memory_limit_mb;
    format!(
        "problem_format_version: legacy
name: {name}
uuid: {uuid}
source: {source}
license: educational
rights_owner: The gridtick contributors
{validation}
limits:
  memory: {memory}
"
    )
}

fn picture(problem: &'static Problem, sample: &Case) -> Result<Vec<u8>> {
    let scenario = input::read_str(&sample.input, Some(problem))?.scenario;
    let playback = scenario.playback();
    let options = PictureOptions::default();
    let selection = FrameSelection::new(
        &*playback,
        first_events(&*playback),
        picture::PictureFormat::Png,
        &options,
    )?;
    let mut png = Vec::new();
    picture::write(&mut png, &selection, &mut || ())?;
    Ok(png)
}
