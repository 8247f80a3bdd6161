//! The few things that every picture is made of. Places are in pixels from the top left.

use crate::picture::font::Font;
use crate::picture::sprite::Sprite;
use gridtick_problems::frame::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Area {
    pub(crate) fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn between(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, right - left, bottom - top)
    }

    pub(crate) fn right(self) -> i32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(super) fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }
}

/// Which point of a line of text is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// A sprite on the square whose top left corner is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placed {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) size: i32,
    pub(crate) sprite: Sprite,
}

/// One line of text; `y` is its baseline.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) anchor: Anchor,
    pub(crate) font: Font,
    pub(crate) colour: Colour,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Rect(Area, Colour),
    Text(Text),
    /// A sprite that fills a bare cell of the board, and so looks the same wherever it is.
    Cell(Placed),
    /// A sprite over anything else.
    Mark(Placed),
}

impl Item {
    pub(super) fn text(
        (x, y): (i32, i32),
        anchor: Anchor,
        font: Font,
        colour: Colour,
        text: impl Into<String>,
    ) -> Self {
        Self::Text(Text { x, y, anchor, font, colour, text: text.into() })
    }

    pub(super) fn mark_around((x, y): (i32, i32), size: i32, sprite: Sprite) -> Self {
        Self::Mark(Placed { x: x - size / 2, y: y - size / 2, size, sprite })
    }
}

/// `text` wrapped into the top of `area`, whose height is ignored.
pub(super) fn paragraph(text: &str, area: Area, font: Font, colour: Colour) -> Vec<Item> {
    let baselines = (0..).map(|line| area.y + font.size + line * font.line_height());
    let lines = font.wrap(text, area.width).into_iter().zip(baselines);
    lines.map(|(line, y)| Item::text((area.x, y), Anchor::Start, font, colour, line)).collect()
}
