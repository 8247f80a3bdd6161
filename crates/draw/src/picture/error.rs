//! Why a picture cannot be made.

use std::io;

use gridtick_messages::error_text;
use gridtick_problems::frame::TimeUnit;

/// Why a picture cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    /// More frames were asked for than one file holds.
    #[error("{}", error_text!("picture-too-long", unit = unit, from = from, to = to, most = most))]
    TooLong {
        /// What the game counts.
        unit: TimeUnit,
        /// The first second asked for.
        from: u64,
        /// The last.
        to: u64,
        /// The frames that fit.
        most: usize,
        /// The last second of those frames.
        fits_until: u64,
    },
    /// More frames were listed than one file holds.
    #[error("{}", error_text!("picture-long-list", count = count, most = most))]
    ListTooLong {
        /// The frames listed.
        count: usize,
        /// The frames that fit.
        most: usize,
    },
    /// A GIF or PNG would have too many pixels.
    #[error("{}", error_text!("picture-too-large", width = width, height = height))]
    TooLarge {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
    },
    /// The title or the language has a character that the fonts lack.
    #[error("{}", error_text!("picture-no-glyph", letter = format!("{:?}", _0)))]
    NoGlyph(char),
    /// What was given to [`add_font`](super::add_font) cannot be read.
    #[error("{}", error_text!("picture-not-a-font"))]
    NotAFont,
    /// The file could not be written.
    #[error("{}", error_text!("picture-cut-short"))]
    Io(#[from] io::Error),
}
