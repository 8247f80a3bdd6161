//! The fonts, and the sizes of text set in them.

use std::sync::{LazyLock, OnceLock};

use ttf_parser::{Face, GlyphId};

use super::PictureError;

/// A font with the common Hangul syllables, for [`add_font`]. It is large, and only a program that
/// names it contains it: a web page can fetch the file when it needs it.
pub const HANGUL_FONT: &[u8] = include_bytes!("fonts/NotoSansKR-Regular.otf");

/// An SVG's viewer may use a slightly wider font.
const WIDTH_MARGIN: f32 = 1.06;

static REGULAR: LazyLock<Face> = LazyLock::new(|| face(include_bytes!("fonts/Roboto-Regular.ttf")));
static MEDIUM: LazyLock<Face> = LazyLock::new(|| face(include_bytes!("fonts/Roboto-Medium.ttf")));
static ADDED: OnceLock<Face> = OnceLock::new();

/// Sets the font for the characters that the built-in one lacks. Only the first font counts.
///
/// # Errors
/// If `bytes` are not a font.
pub fn add_font(bytes: &'static [u8]) -> Result<(), PictureError> {
    let face = Face::parse(bytes, 0).map_err(|_| PictureError::NotAFont)?;
    ADDED.get_or_init(|| face);
    Ok(())
}

fn face(bytes: &'static [u8]) -> Face<'static> {
    Face::parse(bytes, 0).expect("the built-in font is valid")
}

/// One character of one font.
pub(super) struct Glyph {
    pub(super) face: &'static Face<'static>,
    pub(super) id: GlyphId,
    /// Pixels for each unit of the font's own grid.
    pub(super) unit: f32,
    /// Whether bold is wanted, and the font has only a regular weight.
    pub(super) needs_thickening: bool,
}

/// A size in pixels and a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Font {
    pub(super) size: i32,
    pub(super) bold: bool,
}

impl Font {
    pub(super) const TITLE: Self = Self { size: 20, bold: true };
    pub(super) const CLOCK: Self = Self { size: 15, bold: true };
    pub(super) const CAPTION: Self = Self { size: 14, bold: false };
    pub(super) const NOTE: Self = Self { size: 13, bold: false };
    pub(super) const LABEL: Self = Self { size: 12, bold: false };

    pub(super) fn glyph(self, character: char) -> Option<Glyph> {
        let find = |face: &'static Face, needs_thickening| {
            let unit = self.size as f32 / f32::from(face.units_per_em());
            Some(Glyph { face, id: face.glyph_index(character)?, unit, needs_thickening })
        };
        let built_in = if self.bold { &MEDIUM } else { &REGULAR };
        find(built_in, false).or_else(|| find(ADDED.get()?, self.bold))
    }

    /// A character that the fonts lack counts as a full square, as wide scripts are.
    pub(super) fn advance(self, character: char) -> f32 {
        let advance = |it: Glyph| Some(f32::from(it.face.glyph_hor_advance(it.id)?) * it.unit);
        self.glyph(character).and_then(advance).unwrap_or(self.size as f32)
    }

    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The width to keep free for `text`.
    pub(super) fn padded_width(self, text: &str) -> i32 {
        (self.width(text) * WIDTH_MARGIN).ceil() as i32
    }

    pub(super) fn line_height(self) -> i32 {
        self.size * 7 / 5
    }

    /// `text` in lines that fit `width`, broken at spaces where there are any.
    pub(super) fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (line, after) = rest.split_at(self.line_end(rest, width));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
        lines
    }

    fn line_end(self, text: &str, width: i32) -> usize {
        let (mut used, mut last_space) = (0.0, None);
        for (at, character) in text.char_indices() {
            if character == ' ' {
                last_space = Some(at);
            }
            used += self.advance(character) * WIDTH_MARGIN;
            if used > width as f32 && at > 0 {
                return last_space.unwrap_or(at);
            }
        }
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_character_and_fits_the_width() {
        let text = format!("hit its own tail at (1,2): {} moves first", "蛇".repeat(30));
        for width in [20, 75, 200] {
            let lines = Font::CAPTION.wrap(&text, width);
            assert!(
                lines.iter().all(|line| Font::CAPTION.padded_width(line) <= width),
                "{lines:?}"
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
        assert_eq!(Font::CAPTION.wrap("turned right", 60), ["turned", "right"]);
    }
}
