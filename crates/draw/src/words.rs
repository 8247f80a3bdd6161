//! A frame's events and totals in the reader's language.

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{BoardInfo, Event, FoodKind, Frame, Pieces, Totals};

/// "second 7" or "move 7".
pub fn time_label(board_info: &BoardInfo, time: u64, locale: Locale) -> String {
    message!(locale, "time-label", unit = board_info.unit, time = time)
}

/// "Second 7" or "Move 7".
pub fn time_heading(board_info: &BoardInfo, time: u64, locale: Locale) -> String {
    message!(locale, "time-heading", unit = board_info.unit, time = time)
}

/// What just happened, such as "ate the apple at (3,4); turned right".
pub fn caption(board_info: &BoardInfo, frame: &Frame, locale: Locale) -> String {
    locale.join(frame.events.iter().map(|&event| describe(event, board_info, locale)))
}

/// The running totals, such as "length 3, score 2".
pub fn totals(frame: &Frame, locale: Locale) -> String {
    frame.totals.map_or(String::new(), |totals| match totals {
        Totals::Length(length) => message!(locale, "totals-length", length = length),
        Totals::Score { length, score } if frame.crash.is_some() => {
            message!(locale, "totals-game-over", length = length, score = score)
        }
        Totals::Score { length, score } => {
            message!(locale, "totals-score", length = length, score = score)
        }
        Totals::Apples { length, left } => {
            message!(locale, "totals-apples", length = length, left = left)
        }
        Totals::Bombs(bombs) => message!(locale, "totals-bombs", bombs = bombs),
    })
}

/// The totals, led by the number of seconds that were left out before this frame, if any were.
pub(crate) fn totals_after_skip(
    board: &BoardInfo,
    frame: &Frame,
    skipped: u64,
    locale: Locale,
) -> String {
    let (unit, totals) = (board.unit, totals(frame, locale));
    if skipped == 0 {
        return totals;
    }
    message!(locale, "totals-after-skip", unit = unit, skipped = skipped, totals = totals)
}

fn describe(event: Event, board_info: &BoardInfo, locale: Locale) -> String {
    let at = |id, cell| message!(locale, id, cell = board_info.numbering.name(cell));
    let facing = |id, cell, heading| {
        let heading = ["up", "right", "down", "left"][heading as usize];
        message!(locale, id, cell = board_info.numbering.name(cell), heading = heading)
    };
    match event {
        Event::Started(cell, None) => at("event-started", cell),
        Event::Started(cell, Some(heading)) => facing("event-started-heading", cell, heading),
        Event::Moved(cell, heading) => facing("event-moved", cell, heading),
        Event::FollowedTail(cell, heading) => facing("event-followed-tail", cell, heading),
        Event::Ate(cell) => match board_info.pieces {
            Pieces::Snake { food: Some(FoodKind::Apple) } => at("event-ate-apple", cell),
            _ => at("event-ate-food", cell),
        },
        Event::Turned(gridtick_rules::Turn::Left) => message!(locale, "event-turned-left"),
        Event::Turned(gridtick_rules::Turn::Right) => message!(locale, "event-turned-right"),
        Event::HitWall(cell, heading) => facing("event-hit-wall", cell, heading),
        Event::HitBody(cell) => at("event-hit-body", cell),
        Event::HitTail(cell) => at("event-hit-tail", cell),
        Event::GridGiven => message!(locale, "event-grid-given"),
        Event::Waited => message!(locale, "event-waited"),
        Event::Planted(bombs) => message!(locale, "event-planted", bombs = bombs),
        Event::Exploded { bombs, cleared } => {
            message!(locale, "event-exploded", bombs = bombs, cleared = cleared)
        }
        Event::SameAs(second) => message!(locale, "event-same-as", second = second),
    }
}
