//! What stands in a cell, as SVG paths on a square of 100 by 100. Each differs by shape as well as
//! by colour.

use gridtick_problems::frame::{Frame, Tile};
use gridtick_rules::Direction;

use super::colour::Colour::{self, *};

/// The side of the square that sprites are drawn on.
pub(super) const SIDE: f32 = 100.0;

/// Below this many pixels, details cannot be seen, so plainer sprites are used.
pub(super) const DETAILED_FROM: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    Tile(Tile),
    /// The head in the frame of the fatal move.
    DeadHead {
        heading: Direction,
        neck: Option<Direction>,
    },
    /// A bomb that does not show its seconds.
    BareBomb,
    /// The point of a crash.
    Impact,
    /// A box around the cell that the head ran into.
    Target,
    /// The head on the map.
    Pin,
    /// The start on the map.
    Origin,
}

/// A path that is filled or, given a `stroke` width, drawn with round ends and corners.
pub(super) struct Shape {
    pub(super) path: String,
    pub(super) colour: Colour,
    pub(super) stroke: Option<f32>,
    /// Clockwise, about the square's centre.
    pub(super) degrees: i32,
}

fn fill(colour: Colour, path: impl Into<String>) -> Shape {
    Shape { path: path.into(), colour, stroke: None, degrees: 0 }
}

fn line(colour: Colour, width: f32, path: impl Into<String>) -> Shape {
    Shape { stroke: Some(width), ..fill(colour, path) }
}

/// Turns shapes that were drawn facing up.
fn facing(side: Direction, mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.iter_mut().for_each(|shape| shape.degrees += side as i32 * 90);
    shapes
}

fn disc(x: i32, y: i32, radius: i32) -> String {
    let (left, right) = (x - radius, x + radius);
    format!("M{left} {y}A{radius} {radius} 0 0 1 {right} {y}A{radius} {radius} 0 0 1 {left} {y}Z")
}

fn star(points: u8, outer: f32, inner: f32) -> String {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::PI / f32::from(points)).sin_cos();
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        format!("{:.1} {:.1}", 50.0 + radius * sin, 50.0 - radius * cos)
    };
    format!("M{}Z", (0..2 * points).map(corner).collect::<Vec<_>>().join("L"))
}

impl Sprite {
    /// What is drawn for one of the tiles of `frame`, if anything.
    pub(super) fn of(tile: Tile, frame: &Frame, bombs_only: bool) -> Option<Self> {
        match tile {
            Tile::Empty => None,
            Tile::Cleared { .. } if bombs_only => None,
            Tile::Bomb { .. } if bombs_only => Some(Self::BareBomb),
            Tile::Head { heading, neck } if frame.crash.is_some() => {
                Some(Self::DeadHead { heading, neck })
            }
            tile => Some(Self::Tile(tile)),
        }
    }

    /// The shapes, bottom first, for a square of `size` pixels.
    pub(super) fn shapes(self, size: i32) -> Vec<Shape> {
        let detailed = size >= DETAILED_FROM;
        match self {
            Self::Tile(Tile::Empty) => Vec::new(),
            Self::Tile(Tile::Food) => food(detailed),
            Self::Tile(Tile::Head { heading, neck }) => head(heading, neck, face(detailed)),
            Self::Tile(Tile::Body { from, to }) => body(from, to, detailed),
            Self::Tile(Tile::Tail { to }) => facing(to, vec![fill(Body, TAIL)]),
            Self::Tile(Tile::Bomb { fuse }) if detailed => bomb(fuse),
            Self::Tile(Tile::Bomb { fuse }) => vec![plain_bomb(fuse)],
            Self::Tile(Tile::Cleared { exploded }) => cleared(exploded, detailed),
            Self::BareBomb if detailed => bomb_shell(Bomb),
            Self::BareBomb => vec![fill(Bomb, disc(50, 50, 42))],
            Self::DeadHead { heading, neck } => head(heading, neck, dead_face()),
            Self::Impact => {
                vec![fill(Red, star(9, 50.0, 29.0)), fill(Spark, star(9, 29.0, 16.0))]
            }
            Self::Target => vec![line(Red, 8.0, "M5 5H95V95H5Z")],
            Self::Pin => {
                vec![fill(Floor, disc(50, 50, 50)), fill(Head, disc(50, 50, 38))]
            }
            Self::Origin => {
                vec![fill(Head, disc(50, 50, 48)), fill(Floor, disc(50, 50, 28))]
            }
        }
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
    let arrow = |path, degrees| Shape { degrees, ..line(Scales, 7.0, path) };
    let mut shapes = match (from as u8 + 4 - to as u8) % 4 {
        1 => vec![fill(Body, BEND), arrow("M38 44L50 32L62 44", 0)],
        3 => {
            vec![Shape { degrees: 270, ..fill(Body, BEND) }, arrow("M38 44L50 32L62 44", 0)]
        }
        _ => vec![fill(Body, STRAIGHT), arrow("M38 56L50 44L62 56", 0)],
    };
    shapes.truncate(if detailed { 2 } else { 1 });
    facing(to, shapes)
}

fn head(heading: Direction, neck: Option<Direction>, face: Vec<Shape>) -> Vec<Shape> {
    let mut shapes = neck.map_or(Vec::new(), |side| facing(side, vec![fill(Body, NECK)]));
    shapes.extend(facing(heading, face));
    shapes
}

fn face(detailed: bool) -> Vec<Shape> {
    if !detailed {
        return vec![fill(Head, "M50 -4L100 50V100H0V50Z")];
    }
    vec![
        line(Red, 5.0, "M50 20V9L44 3M50 9L56 3"),
        fill(Head, HEAD),
        fill(White, disc(31, 48, 13) + &disc(69, 48, 13)),
        fill(Pupil, disc(32, 43, 7) + &disc(68, 43, 7)),
    ]
}

fn dead_face() -> Vec<Shape> {
    vec![
        fill(Head, HEAD),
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
        fill(Body, "M50 29C49 16 58 9 71 10C71 22 63 29 50 29Z"),
        line(White, 5.0, "M28 54Q28 45 34 42"),
    ]
}

/// A bomb with the seconds left written on it.
fn bomb(fuse: u8) -> Vec<Shape> {
    let (shell, colour, digit) = match fuse {
        1 => (Red, White, "M41 46L51 40V72"),
        2 => (Bomb, White, "M38 48C39 37 58 37 58 49C58 56 47 62 38 71H59"),
        _ => (Fresh, Pupil, "M38 45C43 36 57 39 57 47Q57 55 47 55Q58 55 58 63C58 74 42 75 37 66"),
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
fn plain_bomb(fuse: u8) -> Shape {
    match fuse {
        1 => fill(Red, "M0 0H100V100H0Z"),
        2 => fill(Bomb, disc(50, 50, 42)),
        _ => fill(Fresh, disc(50, 50, 30)),
    }
}

fn cleared(exploded: bool, detailed: bool) -> Vec<Shape> {
    let glow = fill(Glow, "M0 0H100V100H0Z");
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
