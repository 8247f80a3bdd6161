//! Why a picture cannot be made.

use std::io;

use gridtick_problems::frame::TimeUnit;

/// Why a picture cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    /// More frames were asked for than one file holds.
    #[error("{unit}s {from} to {to} are too many to draw: such a file holds {most} frames")]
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
    #[error("{count} frames are too many to draw: such a file holds {most}")]
    ListTooLong {
        /// The frames listed.
        count: usize,
        /// The frames that fit.
        most: usize,
    },
    /// A GIF or PNG would have too many pixels.
    #[error("a picture of {width} by {height} pixels is too large to draw")]
    TooLarge {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
    },
    /// The title or the language has a character that the fonts lack.
    #[error("the font for GIF and PNG has no {0:?}")]
    NoGlyph(char),
    /// What was given to [`add_font`](super::add_font) cannot be read.
    #[error("the added font is not a TrueType or OpenType file")]
    NotAFont,
    /// The file could not be written.
    #[error("the picture was cut short")]
    Io(#[from] io::Error),
}
