//! What is written under each frame.

use gridtick_problems::frame::Window;
use gridtick_rules::Cell;
use serde::Serialize;

use super::item::{Anchor, Area, Item, paragraph};
use crate::picture::Reel;
use crate::picture::font::Font;
use crate::picture::ink::Ink;

/// From the top of the clock's line to the top of the caption.
const CLOCK_LINE: i32 = 22;

#[derive(Serialize)]
pub(crate) struct Words {
    /// A string, since JavaScript's numbers lose seconds above 2^53.
    time: String,
    status: String,
    pub(crate) caption: String,
}

impl Words {
    pub(super) fn of(reel: &Reel) -> Vec<Self> {
        let corner = Window { corner: Cell::default(), rows: 1, cols: 1 };
        let before = reel.times[..1].iter().chain(&reel.times);
        let words = |(&time, &before): (&u64, &u64)| {
            let frame = reel.playback.frame(time, corner);
            let status = match (time - before).saturating_sub(1) {
                0 => frame.status,
                skipped => format!("skipped {skipped} s; {}", frame.status),
            };
            Self { time: time.to_string(), status, caption: frame.caption }
        };
        reel.times.iter().zip(before).map(words).collect()
    }

    fn clock(&self) -> String {
        format!("Second {}", self.time)
    }

    /// The width that the clock and the status need, side by side.
    pub(super) fn least_width(&self) -> i32 {
        Font::CLOCK.room(&self.clock()) + 16 + Font::NOTE.room(&self.status)
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        CLOCK_LINE
            + Font::CAPTION.wrap(&self.caption, width).len() as i32 * Font::CAPTION.line_height()
    }

    pub(super) fn items(&self, area: Area) -> Vec<Item> {
        let baseline = area.y + Font::CLOCK.size;
        let under = Area { y: area.y + CLOCK_LINE, ..area };
        let mut items = vec![
            Item::text((area.x, baseline), Anchor::Start, Font::CLOCK, Ink::Text, self.clock()),
            Item::text((area.right(), baseline), Anchor::End, Font::NOTE, Ink::Muted, &self.status),
        ];
        items.extend(paragraph(&self.caption, under, Font::CAPTION, Ink::Text));
        items
    }
}
