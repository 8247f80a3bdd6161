//! Frames as SVG, PNG, GIF or HTML.
//!
//! A [`FrameSelection`] picks the seconds. `scene` lays each one out as rectangles, text and
//! sprites, which both `raster` (GIF, PNG) and `vector` (SVG, the page) draw.

mod colour;
mod error;
mod font;
mod page;
mod raster;
mod scene;
mod selection;
mod sprite;
mod vector;

use std::io::Write;

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::Playback;
use gridtick_rules::Cell;

pub use colour::Theme;
pub use error::PictureError;
pub use page::{Article, Section};
pub use selection::{FrameSelection, Seconds};

/// How a picture looks. The default suits any game.
#[derive(Clone, Debug, Default)]
pub struct PictureOptions {
    /// A heading, drawn above the board.
    pub title: Option<String>,
    /// What an SVG or a page is called when it has no title, such as the input's file name.
    pub name: Option<String>,
    /// The colours. Without one, a page follows the browser and a picture is light.
    pub theme: Option<Theme>,
    /// Frames a second.
    pub speed: Option<f64>,
    /// How many times a GIF or PNG is enlarged.
    pub scale: Option<u8>,
    /// The most rows and columns to show.
    pub window: Option<(usize, usize)>,
    /// The cell that the window stays on, instead of following the head.
    pub centre: Option<Cell>,
    /// How many frames stand side by side in a sheet.
    pub columns: Option<u8>,
    /// Whether to draw all bombs alike and no blasts, as Bomberman's answer does.
    pub bombs_only: bool,
    /// The language of the captions.
    pub locale: Locale,
}

impl PictureOptions {
    fn heading(&self) -> String {
        let given = self.title.clone().or(self.name.clone());
        given.unwrap_or_else(|| message!(self.locale, "picture-title"))
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// An animated GIF.
    Gif,
    /// An animated SVG.
    Svg,
    /// One frame, or a sheet of several.
    Png,
    /// A page with a player, in one file.
    Html,
}

/// Draws `selection`, and calls `progress` after each frame.
///
/// # Errors
/// If the picture would be too large or the font lacks a letter, nothing is written.
pub fn write(
    out: &mut dyn Write,
    selection: &FrameSelection,
    progress: &mut dyn FnMut(),
) -> Result<(), PictureError> {
    match selection.format {
        PictureFormat::Gif => raster::write_gif(out, selection, progress),
        PictureFormat::Png => raster::write_png(out, selection, progress),
        PictureFormat::Svg => vector::write_svg(out, selection, progress),
        PictureFormat::Html => page::write(out, selection, None, progress),
    }
}

/// Writes a page with `article` beside a replay of the whole of `playback`.
///
/// # Errors
/// If the game is too long to draw, even by its events, or `out` fails.
pub fn write_article(
    out: &mut dyn Write,
    playback: &dyn Playback,
    article: &Article,
) -> Result<(), PictureError> {
    let options =
        PictureOptions { title: Some(article.title.clone()), ..PictureOptions::default() };
    let mut selection =
        FrameSelection::new(playback, Seconds::Whole, PictureFormat::Html, &options)?;
    if let Some(time) = article.open_at {
        selection.include(time.min(playback.horizon()));
    }
    page::write(out, &selection, Some(article), &mut || ())
}
