//! A sample's picture: its start and each event, side by side.

use anyhow::Result;
use gridtick_draw::picture::{FrameSelection, PictureFormat, PictureOptions, Seconds};
use gridtick_draw::text::{self, Charset};
use gridtick_draw::words;
use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{Frame, Playback, Window};
use gridtick_problems::lesson::Block;

use super::terminal::WIDTH;

/// A longer game is shown as far as this many events go.
const MOST_EVENTS: usize = 11;
const GAP: usize = 2;
/// A sample that is larger is shown in part.
const MOST_CELLS_A_SIDE: usize = 12;

pub(super) fn blocks(
    playback: &dyn Playback,
    charset: Charset,
    locale: Locale,
) -> Result<[Block; 3]> {
    let window = |time| Window::following(playback, time, MOST_CELLS_A_SIDE, MOST_CELLS_A_SIDE);
    let options = PictureOptions::default();
    let selection =
        FrameSelection::new(playback, first_events(playback), PictureFormat::Png, &options)?;
    let frames: Vec<Frame> =
        selection.times().iter().map(|&time| playback.frame(time, window(time))).collect();
    let board_info = playback.board_info();
    let panel = |frame: &Frame| {
        let label = words::time_label(board_info, frame.time, locale);
        format!("{label}\n{}", text::board(board_info, frame, charset, &[]))
    };
    let panels: Vec<String> = frames.iter().map(panel).collect();
    let caption = |frame: &Frame| {
        let time = words::time_heading(board_info, frame.time, locale);
        let caption = words::caption(board_info, frame, locale);
        message!(locale, "describe-event", time = time, caption = caption)
    };
    let (unit, legend) = (board_info.unit, text::legend(board_info, charset, locale));
    Ok([
        Block::Paragraph(message!(locale, "describe-storyboard", unit = unit)),
        Block::Verbatim(format!("{}{legend}", side_by_side(&panels))),
        Block::List(frames[1..].iter().map(caption).collect()),
    ])
}

pub(crate) fn first_events(playback: &dyn Playback) -> Seconds {
    let events = std::iter::successors(Some(0), |&time| playback.next_event(time));
    Seconds::Events(
        0,
        events
            .take(MOST_EVENTS + 1)
            .last()
            .filter(|&time| playback.next_event(time).is_some())
            .unwrap_or(u64::MAX)
            .min(playback.last()),
    )
}

/// Rows of as many panels as fit, each followed by a blank line. The panels are equally high.
fn side_by_side(panels: &[String]) -> String {
    let lines = panels.iter().flat_map(|panel| panel.lines());
    let width = lines.map(text::width).max().unwrap_or(0) + GAP;
    let mut text = String::new();
    for row in panels.chunks(((WIDTH + GAP) / width).max(1)) {
        for number in 0..=row[0].lines().count() {
            let parts = row.iter().map(|panel| panel.lines().nth(number).unwrap_or_default());
            text += parts.map(|part| text::padded(part, width)).collect::<String>().trim_end();
            text.push('\n');
        }
    }
    text
}
