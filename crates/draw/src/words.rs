//! A frame's facts and totals in the reader's language.

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{BoardInfo, Frame};

/// "second 7" or "move 7".
pub fn time_label(board_info: &BoardInfo, time: u64, locale: Locale) -> String {
    message!(locale.with(board_info.look.texts), "time-label", unit = board_info.unit, time = time)
}

/// "Second 7" or "Move 7".
pub fn time_heading(board_info: &BoardInfo, time: u64, locale: Locale) -> String {
    message!(
        locale.with(board_info.look.texts),
        "time-heading",
        unit = board_info.unit,
        time = time
    )
}

/// What just happened: the frame's facts, in one line.
pub fn caption(board_info: &BoardInfo, frame: &Frame, locale: Locale) -> String {
    let locale = locale.with(board_info.look.texts);
    locale.join(frame.facts.iter().map(|fact| locale.say(fact)))
}

/// The running totals, such as "length 3, score 2".
pub fn totals(board_info: &BoardInfo, frame: &Frame, locale: Locale) -> String {
    let locale = locale.with(board_info.look.texts);
    frame.totals.as_ref().map_or(String::new(), |totals| locale.say(totals))
}

/// The totals, led by the number of seconds that were left out before this frame, if any were.
pub(crate) fn totals_after_skip(
    board: &BoardInfo,
    frame: &Frame,
    skipped: u64,
    locale: Locale,
) -> String {
    let (unit, totals) = (board.unit, totals(board, frame, locale));
    if skipped == 0 {
        return totals;
    }
    message!(locale, "totals-after-skip", unit = unit, skipped = skipped, totals = totals)
}
