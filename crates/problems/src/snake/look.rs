//! What a snake and its food look like.

use gridtick_messages::Texts;
use gridtick_rules::Direction::{self, Down, Left, Right, Up};

use crate::frame::Colour::*;
use crate::frame::piece::{Glyph, Shape, arrow, disc, facing, fill, glyph, line};
use crate::frame::{Look, Mark, Piece};

/// A link of the snake. The value 1 is a dead snake.
pub static SNAKE: Piece = Piece::figure(snake_glyph, snake_shapes);
/// Food or an apple. The snake hides food that lies under it.
pub static FOOD: Piece = Piece::figure(|_| glyph("◆**", Red), |_, detailed| food(detailed));

pub(crate) const HEAD_ENTRY: (Mark, &str) = (SNAKE.mark(0).facing(Right), "legend-head");
pub(crate) const TAIL_ENTRY: (Mark, &str) =
    (Mark { ahead: Some(Right), ..SNAKE.mark(0) }, "legend-tail");
pub(crate) const BODY_ENTRY: (Mark, &str) =
    (Mark { behind: Some(Left), ..TAIL_ENTRY.0 }, "legend-body");
pub(crate) const CRASH_ENTRY: (Mark, &str) = (CRASH.mark(0), "legend-crash");
static CRASH: Piece = Piece::figure(|_| glyph("XXX", Red), |_, _| Vec::new());

pub(crate) const fn look(texts: &'static Texts, legend: &'static [(Mark, &'static str)]) -> Look {
    Look { texts, legend, picture_legend: &[], cell_chars: 1, is_dense: false, answer_layer: None }
}

fn snake_glyph(mark: Mark) -> Glyph {
    let symbols = match (mark.ahead, mark.behind) {
        (None, _) => return arrow(mark, if mark.heading.is_some() { Pine } else { Green }),
        (Some(_), None) => "○o#",
        (Some(to), Some(from)) => match (from.min(to), from.max(to)) {
            (Up, Right) => "┗\\#",
            (Up, Left) => "┛/#",
            (Right, Down) => "┏/#",
            (Down, Left) => "┓\\#",
            (Up | Down, _) => "┃|#",
            (Right | Left, _) => "━-#",
        },
    };
    glyph(symbols, Green)
}

fn snake_shapes(Mark { value, heading, ahead, behind, .. }: Mark, detailed: bool) -> Vec<Shape> {
    match (heading, ahead, behind) {
        (Some(heading), ..) if value == 1 => head(heading, behind, dead_face()),
        (Some(heading), ..) => head(heading, behind, face(detailed)),
        (_, Some(to), Some(from)) => body(from, to, detailed),
        (_, Some(to), None) => facing(to, vec![fill(Green, TAIL)]),
        (None, None, _) => vec![fill(Green, disc(50, 50, 36))],
    }
}

// The snake's pieces reach a little past the cell, so that no seam shows when an SVG is scaled.
const NECK: &str = "M19 -2H81V50H19Z";
const STRAIGHT: &str = "M19 -2H81V102H19Z";
/// Joins the top side to the right one.
const BEND: &str = "M19 -2H81V8Q81 19 92 19H102V81H75C42 81 19 58 19 25Z";
const TAIL: &str = "M19 -2H81V6C81 34 67 58 58 77Q50 92 42 77C33 58 19 34 19 6Z";
const HEAD: &str = "M50 14C74 14 92 35 92 57C92 79 74 92 50 92C26 92 8 79 8 57C8 35 26 14 50 14Z";

fn body(from: Direction, to: Direction, detailed: bool) -> Vec<Shape> {
    let arrow = |path, degrees| Shape { degrees, ..line(Mint, 7.0, path) };
    let mut shapes = match (from as u8 + 4 - to as u8) % 4 {
        1 => vec![fill(Green, BEND), arrow("M38 44L50 32L62 44", 0)],
        3 => {
            vec![Shape { degrees: 270, ..fill(Green, BEND) }, arrow("M38 44L50 32L62 44", 0)]
        }
        _ => vec![fill(Green, STRAIGHT), arrow("M38 56L50 44L62 56", 0)],
    };
    shapes.truncate(if detailed { 2 } else { 1 });
    facing(to, shapes)
}

fn head(heading: Direction, neck: Option<Direction>, face: Vec<Shape>) -> Vec<Shape> {
    let mut shapes = neck.map_or(Vec::new(), |side| facing(side, vec![fill(Green, NECK)]));
    shapes.extend(facing(heading, face));
    shapes
}

fn face(detailed: bool) -> Vec<Shape> {
    if !detailed {
        return vec![fill(Pine, "M50 -4L100 50V100H0V50Z")];
    }
    vec![
        line(Red, 5.0, "M50 20V9L44 3M50 9L56 3"),
        fill(Pine, HEAD),
        fill(White, disc(31, 48, 13) + &disc(69, 48, 13)),
        fill(Ink, disc(32, 43, 7) + &disc(68, 43, 7)),
    ]
}

fn dead_face() -> Vec<Shape> {
    vec![
        fill(Pine, HEAD),
        line(Floor, 6.0, "M24 50L40 66M40 50L24 66"),
        line(Floor, 6.0, "M60 50L76 66M76 50L60 66"),
    ]
}

fn food(detailed: bool) -> Vec<Shape> {
    const APPLE: &str = "M50 33C64 22 83 31 83 53C83 73 68 90 57 87Q50 85 43 87\
                         C32 90 17 73 17 53C17 31 36 22 50 33Z";
    if !detailed {
        return vec![fill(Red, disc(50, 50, 42))];
    }
    vec![
        fill(Red, APPLE),
        fill(Green, "M50 29C49 16 58 9 71 10C71 22 63 29 50 29Z"),
        line(White, 5.0, "M28 54Q28 45 34 42"),
    ]
}
