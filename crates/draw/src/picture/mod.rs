//! Frames as SVG, PNG, GIF or HTML.
//!
//! A [`FrameSelection`] picks the seconds. `scene` lays each one out as rectangles, text and
//! sprites, which both `raster` (GIF, PNG) and `vector` (SVG) draw. A [`Page`] holds a [`Replay`]
//! instead: the same sprites and the tiles of each frame, which the browser lays out.

mod error;
mod font;
mod page;
mod player;
mod raster;
mod scene;
mod selection;
mod sprite;
mod vector;

use std::io::Write;

use gridtick_messages::{Locale, message};
use gridtick_rules::Cell;

pub use error::PictureError;
pub use font::{HANGUL_FONT, add_font};
pub use gridtick_problems::frame::Theme;
pub use page::Page;
pub use player::{Replay, ShownGame, player_style};
pub use selection::{FrameSelection, Seconds};
pub use vector::escape;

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
    /// The cell that the window stays on, instead of following the game.
    pub centre: Option<Cell>,
    /// How many frames stand side by side in a sheet.
    pub columns: Option<u8>,
    /// The one layer to draw, in place of the usual ones.
    pub only_layer: Option<&'static str>,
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
        PictureFormat::Html => Ok(page::write_replay(out, selection, progress)?),
    }
}
