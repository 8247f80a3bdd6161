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

use gridtick_problems::frame::{BoardInfo, Frame, Tile};
use gridtick_rules::Cell;

pub use axes::capacity;
pub use board::board;
pub use drawing::{Drawing, Glyph, Ink};
pub use symbols::{Charset, legend, link, symbol};

/// A [`headline`] above the [`board`], in which the cells in `marks` stand in brackets.
pub fn frame(board_info: &BoardInfo, frame: &Frame, charset: Charset, marks: &[Cell]) -> Drawing {
    let mut drawing = headline(frame);
    drawing.append(board(board_info, frame, charset, marks));
    drawing
}

/// One line such as `second 5: ate the apple at (3,4) [length 2]`.
pub fn headline(frame: &Frame) -> Drawing {
    let mut line = Drawing::default();
    line.new_line();
    line.write(&format!("second {}", frame.time), Ink::Strong);
    if !frame.caption.is_empty() {
        line.write(": ", Ink::Plain);
        line.write(&frame.caption, if frame.crash.is_some() { Ink::Crash } else { Ink::Plain });
    }
    if !frame.status.is_empty() {
        line.write(&format!(" [{}]", frame.status), Ink::Faint);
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
