//! A frame as text, in Unicode or ASCII. Colour is optional and never carries a fact alone.
//!
//! ```text
//!     1 2 3 4
//!   ┌─────────┐
//! 1 │ ○━━━┓ · │
//! 2 │ · ◆ ▼ · │
//!   └─────────┘
//! ```

mod axes;
mod board;
mod drawing;
mod symbols;
#[cfg(test)]
mod tests;
mod width;

use gridtick_messages::Locale;
use gridtick_problems::frame::{BoardInfo, Frame, Mark, Tile};

pub use axes::capacity;
pub use board::board;
pub use drawing::{Drawing, StyledChar, TextStyle};
pub use symbols::{Charset, legend};
pub use width::{padded, truncated, width};

use crate::words;

/// A [`headline`] above the [`board`].
pub fn frame(board_info: &BoardInfo, frame: &Frame, charset: Charset, locale: Locale) -> Drawing {
    let mut drawing = headline(board_info, frame, locale);
    drawing.append(board(board_info, frame, charset, &[]));
    drawing
}

/// One line such as `second 5: ate the apple at (3,4) [length 2]`.
pub fn headline(board_info: &BoardInfo, frame: &Frame, locale: Locale) -> Drawing {
    let (caption, totals) =
        (words::caption(board_info, frame, locale), words::totals(board_info, frame, locale));
    let mut line = Drawing::default();
    line.new_line();
    line.write(&words::time_label(board_info, frame.time, locale), TextStyle::Strong);
    if !caption.is_empty() {
        line.write(": ", TextStyle::Plain);
        line.write(
            &caption,
            if frame.collision.is_some() { TextStyle::Crash } else { TextStyle::Plain },
        );
    }
    if !totals.is_empty() {
        line.write(&format!(" [{totals}]"), TextStyle::Faint);
    }
    line
}

/// The cells alone, as a debug print of a few lines would write them: a character for each or, on a
/// board of numbers, words with a space between them.
pub fn bare(frame: &Frame) -> String {
    let has_numbers = frame.layers.iter().any(|layer| layer.mark.glyph().number.is_some());
    let (gap, empty) = if has_numbers { (" ", "0") } else { ("", ".") };
    let word = |tile: &Tile| {
        tile.figure.or(tile.ground.filter(|_| !has_numbers)).map_or(empty.to_owned(), Mark::word)
    };
    let line = |row: &[Tile]| Vec::from_iter(row.iter().map(word)).join(gap) + "\n";
    frame.tiles().chunks(frame.window.cols).map(line).collect()
}
