//! The problems, with their statements, samples and starters.

use gridtick_messages::Locale;
use gridtick_problems::lesson::{self, Block, Statement};
use gridtick_problems::{Language, Problem};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::locale;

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
        "starter": lesson::starter(problem, Language::Python, locale),
        "isPlayable": problem.playable.is_some(),
    })
}

/// The name of the language that a file's extension stands for.
#[wasm_bindgen(js_name = languageOfFile)]
pub fn language_of_file(name: &str) -> Option<String> {
    Language::of_file(name.as_ref()).map(|language| language.name().to_owned())
}
