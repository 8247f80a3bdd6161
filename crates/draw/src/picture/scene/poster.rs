//! The whole picture: a title, one frame or a grid of them, then a legend and notes.

use gridtick_problems::frame::{Pieces, Tile};
use gridtick_problems::input::printable;

use super::Scene;
use super::item::{Anchor, Area, Item, Placed, paragraph};
use crate::picture::font::Font;
use crate::picture::ink::Ink;
use crate::picture::sprite::Sprite;

const MARGIN: i32 = 20;
const GAP: i32 = 28;
/// A sheet gets as many columns as fit this width, unless it would then be very tall.
const SHEET_WIDTH: i32 = 1240;
/// The side of a legend's sample.
pub(crate) const SWATCH: i32 = 20;

pub(crate) struct Poster {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Everything but the frames.
    pub(crate) items: Vec<Item>,
    /// The top left corner of each frame.
    pub(crate) places: Vec<(i32, i32)>,
}

impl Poster {
    /// Room for `count` frames of `scene`.
    pub(crate) fn new(scene: &Scene, title: Option<&str>, count: usize) -> Self {
        let (across, down) = (scene.width + GAP, scene.height + GAP);
        let columns = columns(count as i32, (SHEET_WIDTH + GAP) / across);
        let inner = columns * across - GAP;
        let mut poster =
            Self { width: inner + 2 * MARGIN, height: MARGIN - 4, items: vec![], places: vec![] };
        if let Some(title) = title {
            poster.add_paragraph(&printable(title), Font::TITLE, Ink::Text);
            poster.height += 10;
        }
        let place =
            |index| (MARGIN + index % columns * across, poster.height + index / columns * down);
        poster.places = (0..count as i32).map(place).collect();
        poster.height = poster.places[count - 1].1 + scene.height;
        poster.add_legend(scene);
        for note in scene.notes() {
            poster.height += 6;
            poster.add_paragraph(&note, Font::LABEL, Ink::Muted);
        }
        poster.height += MARGIN - 4;
        poster
    }

    fn add_paragraph(&mut self, text: &str, font: Font, ink: Ink) {
        let area = Area::new(MARGIN, self.height, self.width - 2 * MARGIN, 0);
        let lines = paragraph(text, area, font, ink);
        self.height += lines.len() as i32 * font.line_height();
        self.items.extend(lines);
    }

    fn add_legend(&mut self, scene: &Scene) {
        let mut x = self.width;
        for (sample, meaning) in scene.legend() {
            let room = SWATCH + 5 + Font::LABEL.room(meaning);
            if x + room > self.width - MARGIN {
                x = MARGIN;
                self.height += SWATCH + 6;
            }
            let y = self.height - SWATCH;
            let at = (x + SWATCH + 5, y + 15);
            self.items.push(Item::Mark(Placed { x: x + sample.x, y: y + sample.y, ..sample }));
            self.items.push(Item::text(at, Anchor::Start, Font::LABEL, Ink::Muted, meaning));
            x += room + 10;
        }
    }
}

/// As many rows as `fitting` columns need, but evenly filled and not far taller than wide.
fn columns(count: i32, fitting: i32) -> i32 {
    let most = fitting.max((count / 2).isqrt()).max(1);
    let rows = (count + most - 1) / most;
    (count + rows - 1) / rows
}

impl Scene<'_> {
    /// What needs explaining, each with a sample on a square of [`SWATCH`] pixels.
    pub(crate) fn legend(&self) -> Vec<(Placed, &'static str)> {
        const BOMBS: [(Tile, &str); 5] = [
            (Tile::Bomb { fuse: 3 }, "3 s left"),
            (Tile::Bomb { fuse: 2 }, "2 s left"),
            (Tile::Bomb { fuse: 1 }, "1 s left"),
            (Tile::Cleared { exploded: true }, "went off"),
            (Tile::Cleared { exploded: false }, "cleared"),
        ];
        let size = self.board.cell_size().clamp(10, SWATCH);
        let inset = (SWATCH - size) / 2;
        let sample = |tile| Placed { x: inset, y: inset, size, sprite: Sprite::Tile(tile) };
        match self.reel.playback.board_info().pieces {
            Pieces::Bombs => BOMBS.map(|(tile, meaning)| (sample(tile), meaning)).to_vec(),
            Pieces::Snake { .. } => Vec::new(),
        }
    }

    /// What the picture leaves out.
    pub(crate) fn notes(&self) -> Vec<String> {
        let board_info = self.reel.playback.board_info();
        let part = format!(
            "A part of the board, which is {} wide and {} high.",
            board_info.cols, board_info.rows
        );
        let skips = "Seconds in which nothing new happens are skipped.".to_owned();
        let notes = [(self.is_partial(), part), (self.reel.skips(), skips)];
        notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect()
    }
}
