//! What the playground's script calls. Structured values cross as JSON, and `web/src/engine.ts`
//! has their types.

pub mod check;
pub mod input;
pub mod lesson;
pub mod play;
mod program;

use std::fmt::Display;

use gridtick_messages::Locale;
use serde_json::Value;
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// The language of the call, and from here on that of errors.
fn locale(tag: &str) -> Locale {
    let locale: Locale = tag.parse().unwrap_or_default();
    locale.use_for_errors();
    locale
}

/// Each language's own name, by its tag.
#[wasm_bindgen]
pub fn languages() -> String {
    Value::from_iter(Locale::all().map(|locale| (locale.tag(), locale.name()))).to_string()
}

/// The text of a message, whose arguments have these `names` and `values`.
#[wasm_bindgen]
pub fn message(tag: &str, id: &str, names: Vec<String>, values: Vec<String>) -> String {
    let arguments = names.iter().zip(&values).map(|(name, value)| (&**name, value as &dyn Display));
    locale(tag).message(id, &Vec::from_iter(arguments))
}

/// The player's style sheet, with the colours of both themes.
#[wasm_bindgen(js_name = playerStyle)]
pub fn player_style() -> String {
    gridtick_draw::picture::player_style()
}
