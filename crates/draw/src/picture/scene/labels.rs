//! What is written under each frame.

use gridtick_problems::frame::Window;
use gridtick_rules::Cell;

use super::item::{Anchor, Area, Item, paragraph};
use crate::picture::FrameSelection;
use crate::picture::font::Font;
use crate::words;
use gridtick_problems::frame::Colour;

/// From the top of the clock's line to the top of the caption.
const CLOCK_LINE: i32 = 22;

pub(super) struct FrameLabels {
    clock: String,
    status: String,
    caption: String,
}

impl FrameLabels {
    pub(super) fn of(selection: &FrameSelection) -> Vec<Self> {
        let (playback, locale) = (selection.playback, selection.options.locale);
        let (board_info, skips) = (playback.board_info(), selection.skips());
        let one_cell = Window { corner: Cell::default(), rows: 1, cols: 1 };
        let previous_times = selection.times[..1].iter().chain(&selection.times);
        let labels = |(&time, &previous): (&u64, &u64)| {
            let frame = playback.frame(time, one_cell);
            let skipped = if skips { (time - previous).saturating_sub(1) } else { 0 };
            let status = words::totals_after_skip(board_info, &frame, skipped, locale);
            let caption = words::caption(board_info, &frame, locale);
            let clock = words::time_heading(board_info, time, locale);
            Self { clock, status, caption }
        };
        selection.times.iter().zip(previous_times).map(labels).collect()
    }

    /// The width that the clock and the status need, side by side.
    pub(super) fn least_width(&self) -> i32 {
        Font::CLOCK.padded_width(&self.clock) + 16 + Font::NOTE.padded_width(&self.status)
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        CLOCK_LINE
            + Font::CAPTION.wrap(&self.caption, width).len() as i32 * Font::CAPTION.line_height()
    }

    pub(super) fn items(&self, area: Area) -> Vec<Item> {
        let baseline = area.y + Font::CLOCK.size;
        let under = Area { y: area.y + CLOCK_LINE, ..area };
        let mut items = vec![
            Item::text((area.x, baseline), Anchor::Start, Font::CLOCK, Colour::Text, &self.clock),
            Item::text(
                (area.right(), baseline),
                Anchor::End,
                Font::NOTE,
                Colour::Muted,
                &self.status,
            ),
        ];
        items.extend(paragraph(&self.caption, under, Font::CAPTION, Colour::Text));
        items
    }
}
