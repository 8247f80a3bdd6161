//! What must hold for any bytes at all.

use std::sync::Arc;

use gridtick_problems::format::Format;
use gridtick_problems::frame::Window;
use gridtick_problems::input;

/// Reads `bytes` as an input of the problem `id`, or of whichever problem they look like.
pub fn check(bytes: &[u8], id: Option<&str>) {
    let named = id.map(|id| gridtick_problems::find(id).unwrap());
    let valid = named.is_some_and(|problem| input::validate(problem, bytes).is_empty());
    let reading = match input::read(bytes, named) {
        Ok(reading) => reading,
        Err(error) => {
            assert!(!valid, "a valid input is refused: {error}");
            assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            return;
        }
    };
    let printed = reading.scenario.input();
    if valid {
        assert_eq!(printed.trim_end().as_bytes(), bytes.trim_ascii_end());
        assert!(reading.warnings.is_empty() && reading.notes.is_empty());
    }
    let again = input::read_str(&printed, Some(reading.problem)).unwrap().scenario;
    assert_eq!((again.input(), again.answer()), (printed, reading.scenario.answer()));

    let playback = again.playback();
    for time in [0, playback.last() / 2, playback.last()] {
        playback.frame(time, Window::following(&*playback, time, 3, 3));
    }
}

/// Reads `bytes` up to the first NUL as a format, and the rest as one of its inputs.
pub fn check_format(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (format, input) = text.split_once('\0').unwrap_or((&text, ""));
    match format.parse::<Format>().map(Arc::new) {
        Ok(format) => {
            let written = format.values(input).map(|values| values.to_string());
            assert!(written.is_none_or(|written| written.trim_end() == input.trim_end()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}
