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
use gridtick_problems::frame::{BoardInfo, Frame, Tile};

pub use axes::capacity;
pub use board::board;
pub use drawing::{Drawing, StyledChar, TextStyle};
pub use symbols::{Charset, legend, link, symbol};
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
        (words::caption(board_info, frame, locale), words::totals(frame, locale));
    let mut line = Drawing::default();
    line.new_line();
    line.write(&words::time_label(board_info, frame.time, locale), TextStyle::Strong);
    if !caption.is_empty() {
        line.write(": ", TextStyle::Plain);
        line.write(
            &caption,
            if frame.crash.is_some() { TextStyle::Crash } else { TextStyle::Plain },
        );
    }
    if !totals.is_empty() {
        line.write(&format!(" [{totals}]"), TextStyle::Faint);
    }
    line
}

/// The cells alone, one character each, as a debug print of a few lines would write them: `H` head,
/// `#` the rest of the snake, `*` food, `O` bomb and `.` nothing.
pub fn bare(frame: &Frame) -> String {
    let mut text = String::with_capacity(frame.tiles.len() + frame.window.rows);
    for row in frame.tiles.chunks(frame.window.cols) {
        text.extend(row.iter().map(|tile| match tile {
            Tile::Empty | Tile::Cleared { .. } => '.',
            Tile::Food => '*',
            Tile::Head { .. } => 'H',
            Tile::Body { .. } | Tile::Tail { .. } => '#',
            Tile::Bomb { .. } => 'O',
        }));
        text.push('\n');
    }
    text
}
