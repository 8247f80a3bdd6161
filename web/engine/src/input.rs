//! An input's answer, replay and pictures.

use std::io::Read;

use gridtick_draw::picture::{
    self, FrameSelection, PictureError, PictureFormat, PictureOptions, Replay, Seconds, Theme,
};
use gridtick_messages::error_text;
use gridtick_problems::frame::Playback;
use gridtick_problems::input::{self, InputError, Reading};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{Result, locale};

/// A file's text, as the readers of inputs take it.
#[wasm_bindgen(js_name = decodeInput)]
pub fn decode_input(bytes: &[u8]) -> Result<String> {
    let mut decoded = Vec::new();
    input::decoded(bytes).read_to_end(&mut decoded)?;
    Ok(String::from_utf8_lossy(&decoded).into_owned())
}

/// Why `text` is not an input of `problem`, if it is not.
#[wasm_bindgen(js_name = inputError)]
pub fn input_error(text: &str, problem: &str) -> Option<String> {
    read(text, problem).err().map(|error| describe(&error).to_string())
}

/// The answer and the replay, or the error. An empty `problem` is recognised from the text.
#[wasm_bindgen]
pub fn solve(text: &str, problem: &str, tag: &str) -> Result<String> {
    let options = PictureOptions { locale: locale(tag), ..PictureOptions::default() };
    let Reading { problem, scenario, warnings, notes, .. } = match read(text, problem) {
        Ok(reading) => reading,
        Err(error) => return Ok(json!({ "error": describe(&error) }).to_string()),
    };
    let playback = scenario.playback();
    let (selection, cut_at) = what_fits(&*playback, PictureFormat::Html, &options)?;
    let solved = json!({
        "problem": problem.id,
        "answer": scenario.answer(),
        "notes": Value::from_iter(warnings.iter().chain(&notes).map(ToString::to_string)),
        "replay": Replay::of(&selection).json(&mut || ()),
        "unit": playback.board_info().unit.to_string(),
        "cutAt": cut_at.map(|time| time.to_string()),
    });
    Ok(solved.to_string())
}

/// Lets GIF and PNG draw the letters of this font too.
#[wasm_bindgen(js_name = addFont)]
pub fn add_font(bytes: Vec<u8>) -> Result<()> {
    Ok(picture::add_font(bytes.leak())?)
}

/// The file for `ending`: the game as `gif` or `svg`, or second `time` of it as `png`.
#[wasm_bindgen]
pub fn picture(
    text: &str,
    problem: &str,
    tag: &str,
    ending: &str,
    time: u64,
    is_dark: bool,
) -> Result<Vec<u8>> {
    let scenario = read(text, problem)?.scenario;
    let playback = &*scenario.playback();
    let theme = Some(if is_dark { Theme::Dark } else { Theme::Light });
    let options = PictureOptions { locale: locale(tag), theme, ..PictureOptions::default() };
    let selection = match ending {
        "gif" => what_fits(playback, PictureFormat::Gif, &options)?.0,
        "svg" => what_fits(playback, PictureFormat::Svg, &options)?.0,
        _ => {
            let times = vec![time.min(playback.horizon())];
            FrameSelection::listed(playback, times, PictureFormat::Png, &options)?
        }
    };
    let mut file = Vec::new();
    picture::write(&mut file, &selection, &mut || ())?;
    Ok(file)
}

pub(crate) fn read(text: &str, problem: &str) -> std::result::Result<Reading, InputError> {
    input::read_str(text, gridtick_problems::find(problem).ok())
}

fn describe(error: &InputError) -> Value {
    let position = error.position();
    // Advice about the command is of no use here.
    let (text, help) = (error.to_string(), error_text!("level-help"));
    let is_for_the_command = |line: &str| {
        line.starts_with(&help) && (line.contains(" --") || line.contains("`gridtick "))
    };
    let text = Vec::from_iter(text.lines().filter(|line| !is_for_the_command(line))).join("\n");
    json!({ "text": text, "line": position.line, "column": position.column })
}

/// The whole game or, if that is too long, its start and the second at which it is cut.
fn what_fits<'a>(
    playback: &'a dyn Playback,
    format: PictureFormat,
    options: &'a PictureOptions,
) -> Result<(FrameSelection<'a>, Option<u64>)> {
    let select = |seconds| FrameSelection::new(playback, seconds, format, options);
    Ok(match select(Seconds::Whole) {
        Err(PictureError::TooLong { fits_until, .. }) => {
            (select(Seconds::Each(0, fits_until))?, Some(fits_until))
        }
        whole => (whole?, None),
    })
}
