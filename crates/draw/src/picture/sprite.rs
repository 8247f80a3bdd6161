//! What is drawn on a square of 100 by 100: a cell's pieces, or a mark of the picture's own.

use gridtick_problems::frame::Colour::*;
use gridtick_problems::frame::Tile;
use gridtick_problems::frame::piece::{Shape, disc, fill, line, star};

/// The side of the square that sprites are drawn on.
pub(super) const SIDE: f32 = 100.0;

/// Below this many pixels, details cannot be seen, so plainer sprites are used.
pub(super) const DETAILED_FROM: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    Tile(Tile),
    /// The point of a collision.
    Impact,
    /// A box around the cell that was run into.
    Target,
    /// The focus on the map.
    Pin,
    /// The start on the map.
    Origin,
}

impl Sprite {
    /// What is drawn for `tile`, if anything.
    pub(super) fn of(tile: Tile) -> Option<Self> {
        tile.marks().next().map(|_| Self::Tile(tile))
    }

    /// The shapes, bottom first, for a square of `size` pixels.
    pub(super) fn shapes(self, size: i32) -> Vec<Shape> {
        match self {
            Self::Tile(tile) => {
                let detailed = size >= DETAILED_FROM;
                tile.marks().flat_map(|mark| (mark.piece.shapes)(mark, detailed)).collect()
            }
            Self::Impact => vec![fill(Red, star(9, 50.0, 29.0)), fill(Spark, star(9, 29.0, 16.0))],
            Self::Target => vec![line(Red, 8.0, "M5 5H95V95H5Z")],
            Self::Pin => vec![fill(Floor, disc(50, 50, 50)), fill(Pine, disc(50, 50, 38))],
            Self::Origin => vec![fill(Pine, disc(50, 50, 48)), fill(Floor, disc(50, 50, 28))],
        }
    }
}
