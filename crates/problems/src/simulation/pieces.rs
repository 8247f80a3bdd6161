//! Pieces that several games have.

use crate::frame::Colour::*;
use crate::frame::piece::{disc, facing, fill, glyph, line, numbered, shade};
use crate::frame::{Piece, numeral};

/// A cell's number. Where that could not be read, a dot grows with it.
pub static NUMBER: Piece = Piece::figure(
    |mark| numbered("   ", mark, Text),
    |mark, detailed| match detailed {
        true => vec![numeral(mark.value, Text, [50.0, 50.0, 62.0, 34.0])],
        false => vec![fill(Muted, disc(50, 50, 14 + 3 * mark.value.max(1).ilog2() as i32))],
    },
);

/// A link of a chain that flows towards its head.
pub static FLOW: Piece = Piece::ground(
    |mark| glyph(mark.ahead.map_or("   ", |to| ["↑^ ", "→> ", "↓v ", "←< "][to as usize]), Blue),
    |mark, _| {
        let tip = mark.ahead.map(|to| facing(to, vec![line(Blue, 6.0, "M39 15L50 5L61 15")]));
        shade(Sky).into_iter().chain(tip.unwrap_or_default()).collect()
    },
);
