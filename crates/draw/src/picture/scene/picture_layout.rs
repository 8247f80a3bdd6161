//! The whole picture: a title, one frame or a grid of them, then a legend and notes.

use gridtick_messages::message;
use gridtick_problems::frame::{BoardInfo, Mark};
use gridtick_problems::input::printable;

use super::Scene;
use super::item::{Anchor, Area, Item, Placed, paragraph};
use crate::picture::PictureOptions;
use crate::picture::font::Font;
use crate::picture::sprite::Sprite;
use gridtick_problems::frame::Colour;

const MARGIN: i32 = 20;
const GAP: i32 = 28;
/// A sheet gets as many columns as fit this width, unless it would then be very tall.
const SHEET_WIDTH: i32 = 1240;
/// The side of a legend's sample.
const SWATCH: i32 = 20;

pub(crate) struct PictureLayout {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Everything but the frames.
    pub(crate) items: Vec<Item>,
    /// The top left corner of each frame.
    pub(crate) places: Vec<(i32, i32)>,
}

impl PictureLayout {
    /// Room for `count` frames of `scene`.
    pub(crate) fn new(scene: &Scene, count: usize) -> Self {
        let options = scene.selection.options;
        let (across, down) = (scene.width + GAP, scene.height + GAP);
        let usual = columns(count as i32, (SHEET_WIDTH + GAP) / across);
        let columns =
            options.columns.map_or(usual, |given| i32::from(given).clamp(1, count as i32));
        let inner = columns * across - GAP;
        let mut layout =
            Self { width: inner + 2 * MARGIN, height: MARGIN - 4, items: vec![], places: vec![] };
        if let Some(title) = &options.title {
            layout.add_paragraph(&printable(title), Font::TITLE, Colour::Text);
            layout.height += 10;
        }
        let place =
            |index| (MARGIN + index % columns * across, layout.height + index / columns * down);
        layout.places = (0..count as i32).map(place).collect();
        layout.height = layout.places[count - 1].1 + scene.height;
        layout.add_legend(scene);
        for note in scene.notes() {
            layout.height += 6;
            layout.add_paragraph(&note, Font::LABEL, Colour::Muted);
        }
        layout.height += MARGIN - 4;
        layout
    }

    fn add_paragraph(&mut self, text: &str, font: Font, colour: Colour) {
        let area = Area::new(MARGIN, self.height, self.width - 2 * MARGIN, 0);
        let lines = paragraph(text, area, font, colour);
        self.height += lines.len() as i32 * font.line_height();
        self.items.extend(lines);
    }

    fn add_legend(&mut self, scene: &Scene) {
        let mut x = self.width;
        let size = scene.board.cell_size().clamp(10, SWATCH);
        let inset = (SWATCH - size) / 2;
        for (sprite, meaning) in
            legend(scene.selection.playback.board_info(), scene.selection.options)
        {
            let room = SWATCH + 5 + Font::LABEL.padded_width(&meaning);
            if x + room > self.width - MARGIN {
                x = MARGIN;
                self.height += SWATCH + 6;
            }
            let y = self.height - SWATCH;
            let at = (x + SWATCH + 5, y + 15);
            self.items.push(Item::Mark(Placed { x: x + inset, y: y + inset, size, sprite }));
            self.items.push(Item::text(at, Anchor::Start, Font::LABEL, Colour::Muted, meaning));
            x += room + 10;
        }
    }
}

/// A sheet's columns: about `fitting`, but more if the sheet would be very tall, and fewer if that
/// fills the last row better.
fn columns(count: i32, fitting: i32) -> i32 {
    let most = fitting.max((count / 2).isqrt()).max(1);
    let rows = (count + most - 1) / most;
    (count + rows - 1) / rows
}

/// The sprites that need explaining, and what they mean.
pub(crate) fn legend(board_info: &BoardInfo, options: &PictureOptions) -> Vec<(Sprite, String)> {
    let (look, locale) = (board_info.look, options.locale.with(board_info.look.texts));
    let entries = look.picture_legend.iter().filter(|_| options.only_layer.is_none());
    let entry = |&(mark, id): &(Mark, _)| {
        (Sprite::Tile(mark.into()), message!(locale, id, value = mark.value))
    };
    entries.map(entry).collect()
}

impl Scene<'_> {
    /// What the picture leaves out.
    fn notes(&self) -> Vec<String> {
        let (board, locale) = (self.selection.playback.board_info(), self.selection.options.locale);
        let partial = message!(locale, "picture-partial", cols = board.cols, rows = board.rows);
        let skips =
            self.selection.skips().then(|| message!(locale, "picture-skips", unit = board.unit));
        self.is_partial().then_some(partial).into_iter().chain(skips).collect()
    }
}
