//! Paints items onto pixels, each of which is an index into the palette.

use foldhash::HashMap;
use std::ops::Range;

use super::coverage::CoverageMask;
use super::palette::Palette;
use crate::picture::Theme;
use crate::picture::font::Font;
use crate::picture::scene::{Anchor, Area, Item, Placed, Text};
use crate::picture::sprite::Sprite;
use gridtick_problems::frame::Colour;

/// Letters are placed to this fraction of a pixel.
const SUBPIXELS: i32 = 4;

#[derive(Clone)]
pub(super) struct Bitmap {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<u8>,
}

impl Bitmap {
    pub(super) fn blank(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![Colour::Paper as u8; width * height] }
    }

    /// Where each row of `area`, which lies on the bitmap, is in `pixels`.
    fn rows(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let (pitch, x, width) = (self.width, area.x as usize, area.width as usize);
        (area.y as usize..area.bottom() as usize).map(move |y| y * pitch + x..y * pitch + x + width)
    }

    pub(super) fn copy(&self, area: Area) -> Vec<u8> {
        self.rows(area).map(|row| &self.pixels[row]).collect::<Vec<_>>().concat()
    }

    fn paste(&mut self, area: Area, pixels: &[u8]) {
        for (row, source) in self.rows(area).zip(pixels.chunks(area.width as usize)) {
            self.pixels[row].copy_from_slice(source);
        }
    }

    /// Paints `colour` where `mask` covers, with the origin of the mask at (`x`, `y`).
    fn fill_mask(
        &mut self,
        (x, y): (i32, i32),
        mask: &CoverageMask,
        colour: Colour,
        palette: &mut Palette,
    ) {
        let rows = mask.levels.chunks(mask.place.width.max(1) as usize);
        for (levels, y) in rows.zip(y + mask.place.top..) {
            for (&level, x) in levels.iter().zip(x + mask.place.left..) {
                if (x as usize) < self.width && (y as usize) < self.height {
                    let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                    *pixel = palette.blend(*pixel, colour, level);
                }
            }
        }
    }
}

/// Keeps each sprite and letter that it has drawn, since an animation repeats them.
pub(super) struct Painter {
    pub(super) palette: Palette,
    scale: i32,
    /// The point of the bitmap that items are measured from, before scaling.
    origin: (i32, i32),
    sprites: HashMap<(Sprite, i32), Vec<(CoverageMask, Colour)>>,
    cells: HashMap<Sprite, Vec<u8>>,
    letters: HashMap<(char, Font, i32), CoverageMask>,
}

impl Painter {
    pub(super) fn new(theme: Theme, scale: i32) -> Self {
        let (sprites, cells, letters) = Default::default();
        Self { palette: Palette::new(theme), scale, origin: (0, 0), sprites, cells, letters }
    }

    pub(super) fn paint(&mut self, bitmap: &mut Bitmap, origin: (i32, i32), items: &[Item]) {
        self.origin = origin;
        for item in items {
            match item {
                Item::Rect(area, colour) => {
                    bitmap
                        .rows(self.area(*area))
                        .for_each(|row| bitmap.pixels[row].fill(*colour as u8));
                }
                Item::Text(text) => self.text(bitmap, text),
                Item::Cell(placed) => self.cell(bitmap, placed),
                Item::Mark(placed) => self.sprite(bitmap, placed),
            }
        }
    }

    fn point(&self, x: i32, y: i32) -> (i32, i32) {
        ((self.origin.0 + x) * self.scale, (self.origin.1 + y) * self.scale)
    }

    fn area(&self, area: Area) -> Area {
        let (x, y) = self.point(area.x, area.y);
        Area::new(x, y, area.width * self.scale, area.height * self.scale)
    }

    fn cell(&mut self, bitmap: &mut Bitmap, placed: &Placed) {
        let area = self.area(Area::new(placed.x, placed.y, placed.size, placed.size));
        if let Some(pixels) = self.cells.get(&placed.sprite) {
            bitmap.paste(area, pixels);
        } else {
            self.sprite(bitmap, placed);
            self.cells.insert(placed.sprite, bitmap.copy(area));
        }
    }

    fn sprite(&mut self, bitmap: &mut Bitmap, &Placed { x, y, size, sprite }: &Placed) {
        let (corner, pixels) = (self.point(x, y), size * self.scale);
        let masks = self.sprites.entry((sprite, size)).or_insert_with(|| {
            let shapes = sprite.shapes(size);
            shapes
                .iter()
                .map(|shape| (CoverageMask::of_shape(shape, pixels), shape.colour))
                .collect()
        });
        for (mask, colour) in masks {
            bitmap.fill_mask(corner, mask, *colour, &mut self.palette);
        }
    }

    fn text(&mut self, bitmap: &mut Bitmap, text: &Text) {
        let (font, scale) = (text.font, self.scale);
        let (x, y) = self.point(text.x, text.y);
        let mut pen = match text.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => -font.width(&text.text) / 2.0,
            Anchor::End => -font.width(&text.text),
        };
        for character in text.text.chars() {
            let fine = x * SUBPIXELS + (pen * (scale * SUBPIXELS) as f32).round() as i32;
            let (whole, part) = (fine.div_euclid(SUBPIXELS), fine.rem_euclid(SUBPIXELS));
            let mask = self.letters.entry((character, font, part)).or_insert_with(|| {
                CoverageMask::of_letter(character, font, scale, part as f32 / SUBPIXELS as f32)
            });
            bitmap.fill_mask((whole, y), mask, text.colour, &mut self.palette);
            pen += font.advance(character);
        }
    }
}
