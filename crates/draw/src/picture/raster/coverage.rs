//! Outlines of sprites and letters, turned into coverage for each pixel.

use ttf_parser::OutlineBuilder;
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, Placement, Stroke, Style, Transform};

use super::palette::LEVELS;
use crate::picture::font::Font;
use crate::picture::sprite::SIDE;
use gridtick_problems::frame::piece::Shape;

/// A regular letter looks medium when it is drawn again, this part of its size to the right.
const THICKENING: f32 = 0.025;

pub(super) struct CoverageMask {
    pub(super) place: Placement,
    /// Row by row, 0 to [`LEVELS`].
    pub(super) levels: Vec<u8>,
}

impl CoverageMask {
    /// `shape` on a square of `size` pixels, and cut off at its sides.
    pub(super) fn of_shape(shape: &Shape, size: i32) -> Self {
        let style = shape.stroke.map_or(Style::Fill(Fill::NonZero), |width| {
            Style::Stroke(*Stroke::new(width).cap(Cap::Round).join(Join::Round))
        });
        let (middle, zoom) = (size as f32 / 2.0, size as f32 / SIDE);
        let (sin, cos) = (shape.degrees as f32).to_radians().sin_cos();
        let (x, y) = (middle * (1.0 - cos + sin), middle * (1.0 - cos - sin));
        let transform = Transform::new(zoom * cos, zoom * sin, -zoom * sin, zoom * cos, x, y);
        let mut mask = Mask::new(shape.path.as_str());
        Self::new(
            mask.style(style).transform(Some(transform)).size(size as u32, size as u32).render(),
        )
    }

    /// `character` with its origin `shift` of a pixel right of (0, 0), at `scale` times its size.
    pub(super) fn of_letter(character: char, font: Font, scale: i32, shift: f32) -> Self {
        let Some(glyph) = font.glyph(character) else { return Self::new(Default::default()) };
        let mut outline = LetterPath(Vec::new());
        glyph.face.outline_glyph(glyph.id, &mut outline);
        let mut path = outline.0;
        if glyph.needs_thickening {
            let by = f32::from(glyph.face.units_per_em()) * THICKENING;
            let copy = path.iter().map(|it| it.transform(&Transform::translation(by, by / 2.0)));
            path.extend(Vec::from_iter(copy));
        }
        let zoom = glyph.unit * scale as f32;
        let transform = Transform::new(zoom, 0.0, 0.0, -zoom, shift, 0.0);
        Self::new(Mask::new(&path).transform(Some(transform)).render())
    }

    fn new((coverage, place): (Vec<u8>, Placement)) -> Self {
        let level = |covered: u8| ((u16::from(covered) * u16::from(LEVELS) + 127) / 255) as u8;
        Self { place, levels: coverage.into_iter().map(level).collect() }
    }
}

struct LetterPath(Vec<Command>);

impl OutlineBuilder for LetterPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to([x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to([x1, y1], [x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to([x1, y1], [x2, y2], [x, y]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
