//! The problems, with their statements, samples and starters.

use gridtick_explain::source::Source;
use gridtick_messages::Locale;
use gridtick_problems::lesson::{self, Block, Statement};
use gridtick_problems::{Language, Problem};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::locale;
use crate::program::FILE_NAME;

/// Every problem, in the order that they are listed to people.
#[wasm_bindgen]
pub fn problems(tag: &str) -> String {
    let described = gridtick_problems::all().map(|problem| describe(problem, locale(tag)));
    Value::from_iter(described).to_string()
}

fn describe(problem: &'static Problem, locale: Locale) -> Value {
    let statement = Statement::of(problem, locale);
    let block = |block: &Block| match block {
        Block::Heading(text) => json!({ "heading": text }),
        Block::Paragraph(text) | Block::Verbatim(text) => json!({ "paragraph": text }),
        Block::List(items) => json!({ "list": items }),
    };
    let samples = problem.samples().into_iter();
    let samples = samples.map(|case| json!({ "input": case.input, "answer": case.answer }));
    json!({
        "id": problem.id,
        "title": problem.title(locale),
        "blocks": Value::from_iter(statement.blocks.iter().map(block)),
        "resources": statement.resources,
        "credit": statement.credit,
        "samples": Value::from_iter(samples),
        "pictured": problem.pictured_sample().map(|sample| sample.input),
        "starter": lesson::starter(problem, Language::Python, locale).map(without_command),
        "isPlayable": problem.playable.is_some(),
    })
}

/// The statement stands beside the editor.
fn without_command(starter: String) -> String {
    starter.split_inclusive('\n').filter(|line| !line.contains("gridtick describe")).collect()
}

/// The one problem that `code` names or has the shape for, unless that is the game of `current`.
#[wasm_bindgen(js_name = fittingProblem)]
pub fn fitting_problem(code: &str, current: &str) -> Option<String> {
    let source = Source::new(FILE_NAME, code.as_bytes(), Language::Python);
    let [named] =
        Vec::from_iter(gridtick_problems::all().filter(|problem| source.names(problem)))[..]
    else {
        return None;
    };
    let is_current =
        gridtick_problems::find(current).is_ok_and(|current| current.is_same_game(named));
    (!is_current).then(|| named.id.to_owned())
}

/// The name of the language that a file's extension stands for.
#[wasm_bindgen(js_name = languageOfFile)]
pub fn language_of_file(name: &str) -> Option<String> {
    Language::of_file(name.as_ref()).map(|language| language.name().to_owned())
}
