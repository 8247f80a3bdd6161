//! What bombs and blasts look like.

use gridtick_messages::{Texts, texts};

use crate::frame::Colour::{self, *};
use crate::frame::piece::{Glyph, SQUARE, Shape, disc, fill, glyph, line, star};
use crate::frame::{Look, Mark, Piece};

pub(super) static TEXTS: Texts = texts!["."];

/// A bomb, as the answer has it.
pub(super) static BOMB: Piece = Piece::figure(
    |_| glyph("OOO", Text),
    |_, detailed| if detailed { bomb_shell(Slate) } else { vec![fill(Slate, disc(50, 50, 42))] },
);
/// A bomb with its seconds left, or one of the two kinds of cell that a blast has just cleared.
pub(super) static FUSE: Piece = Piece::figure(fuse_glyph, fuse_shapes);
pub(super) const EXPLODED: i32 = 4;
pub(super) const CLEARED: i32 = 5;

pub(super) static LOOK: Look = Look {
    texts: &TEXTS,
    legend: &[
        (FUSE.mark(3), "legend-fuses"),
        (FUSE.mark(2), "legend-fuses"),
        (FUSE.mark(1), "legend-fuses"),
        (FUSE.mark(EXPLODED), "legend-exploded"),
        (FUSE.mark(CLEARED), "legend-cleared-by-neighbour"),
    ],
    picture_legend: &[
        (FUSE.mark(3), "legend-fuse"),
        (FUSE.mark(2), "legend-fuse"),
        (FUSE.mark(1), "legend-fuse"),
        (FUSE.mark(EXPLODED), "legend-exploded"),
        (FUSE.mark(CLEARED), "legend-cleared"),
    ],
    cell_chars: 1,
    is_dense: true,
    answer_layer: Some("bombs"),
};

fn fuse_glyph(mark: Mark) -> Glyph {
    match mark.value {
        1 => glyph("11O", Red),
        2 => glyph("22O", Text),
        3 => glyph("33O", Text),
        EXPLODED => glyph("**.", Flame),
        _ => glyph("++.", Flame),
    }
}

fn fuse_shapes(mark: Mark, detailed: bool) -> Vec<Shape> {
    match mark.value {
        EXPLODED | CLEARED => cleared(mark.value == EXPLODED, detailed),
        fuse if detailed => bomb(fuse),
        fuse => vec![plain_bomb(fuse)],
    }
}

/// A bomb with the seconds left written on it.
fn bomb(fuse: i32) -> Vec<Shape> {
    let (shell, colour, digit) = match fuse {
        1 => (Red, White, "M41 46L51 40V72"),
        2 => (Slate, White, "M38 48C39 37 58 37 58 49C58 56 47 62 38 71H59"),
        _ => (Silver, Ink, "M38 45C43 36 57 39 57 47Q57 55 47 55Q58 55 58 63C58 74 42 75 37 66"),
    };
    let mut shapes = bomb_shell(shell);
    shapes.push(line(colour, 7.0, digit));
    shapes
}

fn bomb_shell(shell: Colour) -> Vec<Shape> {
    vec![
        line(shell, 5.0, "M70 30Q76 17 84 18"),
        line(shell, 17.0, "M63 38L69 31"),
        fill(shell, disc(48, 56, 34)),
        fill(Flame, "M85 6L88 14L96 17L88 20L85 28L82 20L74 17L82 14Z"),
    ]
}

/// Too small for a digit: the shorter the fuse, the larger the mark.
fn plain_bomb(fuse: i32) -> Shape {
    match fuse {
        1 => fill(Red, SQUARE),
        2 => fill(Slate, disc(50, 50, 42)),
        _ => fill(Silver, disc(50, 50, 30)),
    }
}

fn cleared(exploded: bool, detailed: bool) -> Vec<Shape> {
    let glow = fill(Glow, SQUARE);
    match (exploded, detailed) {
        (true, true) => {
            vec![glow, fill(Flame, star(8, 45.0, 25.0)), fill(Spark, star(8, 25.0, 14.0))]
        }
        (false, true) => vec![glow, fill(Flame, star(4, 20.0, 7.0))],
        (true, false) => {
            vec![glow, fill(Flame, "M40 0H60V40H100V60H60V100H40V60H0V40H40Z")]
        }
        (false, false) => vec![glow, fill(Flame, "M40 40H60V60H40Z")],
    }
}
