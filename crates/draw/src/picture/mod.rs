//! Frames as SVG, PNG, GIF or HTML.
//!
//! A [`Reel`] picks the seconds. `scene` lays each one out as rectangles, text and sprites, and
//! that one description feeds both `raster` (GIF, PNG) and `vector` (SVG, the page).

mod error;
mod font;
mod ink;
mod page;
mod raster;
mod reel;
mod scene;
mod sprite;
mod vector;

use std::io::Write;

use gridtick_problems::frame::Playback;
use gridtick_rules::Cell;

pub use error::Error;
pub use ink::Theme;
pub use page::{Report, Section};
pub use reel::{Reel, Seconds};

/// How a picture looks. The default suits any game.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A heading, drawn above the board.
    pub title: Option<String>,
    /// What an SVG or a page is called when it has no title, such as the input's file name.
    pub name: Option<String>,
    /// The colours. Without one, a page follows the browser and a picture is light.
    pub theme: Option<Theme>,
    /// Frames a second.
    pub speed: Option<f64>,
    /// Pixels for each of the layout's, in a GIF or PNG.
    pub scale: Option<u8>,
    /// The most rows and columns to show.
    pub window: Option<(usize, usize)>,
    /// The cell that the window stays on, instead of following the head.
    pub centre: Option<Cell>,
}

impl Options {
    fn heading(&self) -> &str {
        self.title.as_deref().or(self.name.as_deref()).unwrap_or("A game, second by second")
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// An animated GIF.
    Gif,
    /// An animated SVG.
    Svg,
    /// One frame, or a sheet of several.
    Png,
    /// A page with a player, in one file.
    Html,
}

/// Draws `reel`, and calls `progress` after each frame.
///
/// # Errors
/// If the picture would be too large or cannot be lettered, nothing is written.
pub fn write(out: &mut dyn Write, reel: &Reel, progress: &mut dyn FnMut()) -> Result<(), Error> {
    match reel.format {
        Format::Gif => raster::write_gif(out, reel, progress),
        Format::Png => raster::write_png(out, reel, progress),
        Format::Svg => vector::write_svg(out, reel, progress),
        Format::Html => page::write(out, reel, None, progress),
    }
}

/// Writes a page with `report` beside a replay of the whole of `playback`.
///
/// # Errors
/// If the game is too long to draw, even by its events, or `out` fails.
pub fn write_report(
    out: &mut dyn Write,
    playback: &dyn Playback,
    report: &Report,
) -> Result<(), Error> {
    let options = Options { title: Some(report.title.clone()), ..Options::default() };
    let mut reel = Reel::new(playback, Seconds::Whole, Format::Html, &options)?;
    if let Some(time) = report.open_at {
        reel.include(time.min(playback.horizon()));
    }
    page::write(out, &reel, Some(report), &mut || ())
}
