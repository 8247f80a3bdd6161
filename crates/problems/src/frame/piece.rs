//! What stands in a cell, as a character and as SVG paths on a square of 100 by 100. Pieces differ
//! by shape as well as by colour.

use std::fmt;
use std::hash::{Hash, Hasher};

use gridtick_rules::Direction;

use super::Colour;

/// The whole square.
pub const SQUARE: &str = "M0 0H100V100H0Z";

/// A kind of thing that stands in cells. Each is a `static`, and equals only itself.
pub struct Piece {
    /// How it is written.
    pub glyph: fn(Mark) -> Glyph,
    /// How it is drawn, bottom first: in detail, or for a cell of a few pixels.
    pub shapes: fn(Mark, bool) -> Vec<Shape>,
    /// Whether other pieces stand on it, and do not replace it.
    pub is_ground: bool,
}

static NOTHING: Piece = Piece::figure(|_| glyph("·..", Colour::Muted), |_, _| Vec::new());

impl Piece {
    /// An empty cell.
    pub const NONE: &Self = &NOTHING;

    /// A piece that replaces those under it, unless they are ground.
    pub const fn figure(glyph: fn(Mark) -> Glyph, shapes: fn(Mark, bool) -> Vec<Shape>) -> Self {
        Self { glyph, shapes, is_ground: false }
    }

    /// A piece that others stand on.
    pub const fn ground(glyph: fn(Mark) -> Glyph, shapes: fn(Mark, bool) -> Vec<Shape>) -> Self {
        Self { glyph, shapes, is_ground: true }
    }

    /// One of these, with no heading and no links.
    pub const fn mark(&'static self, value: i32) -> Mark {
        Mark { piece: self, value, heading: None, ahead: None, behind: None }
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Piece {}

impl Hash for Piece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Piece")
    }
}

/// A piece in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    /// What it is.
    pub piece: &'static Piece,
    /// Its number, which means what its piece makes of it.
    pub value: i32,
    /// Where it faces.
    pub heading: Option<Direction>,
    /// In a chain, the side towards the head.
    pub ahead: Option<Direction>,
    /// In a chain, the side towards the tail.
    pub behind: Option<Direction>,
}

impl Mark {
    /// The same, turned.
    pub const fn facing(self, heading: Direction) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// How it is written.
    pub fn glyph(self) -> Glyph {
        (self.piece.glyph)(self)
    }

    /// How a program would print it.
    pub fn word(self) -> String {
        let Glyph { symbols, number, .. } = self.glyph();
        let symbol = symbols.chars().last().filter(|symbol| *symbol != ' ');
        symbol.map_or_else(|| number.unwrap_or(self.value).to_string(), String::from)
    }
}

/// A mark as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// One character each in Unicode, in ASCII and for `trace --bare`. A space is none, and
    /// `--bare` then has the value.
    pub symbols: &'static str,
    /// What follows that character.
    pub number: Option<i32>,
    /// The terminal's nearest colour is used.
    pub colour: Colour,
}

/// A glyph without a number.
pub fn glyph(symbols: &'static str, colour: Colour) -> Glyph {
    Glyph { symbols, number: None, colour }
}

/// A glyph that is followed by the mark's value.
pub fn numbered(symbols: &'static str, mark: Mark, colour: Colour) -> Glyph {
    Glyph { symbols, number: Some(mark.value), colour }
}

/// An arrowhead for a mark that has a heading, and otherwise a dot.
pub fn arrow(mark: Mark, colour: Colour) -> Glyph {
    // Not U+25B6 and U+25C0, which some terminals draw as wide emoji.
    let arrows = ["▲^H", "►>H", "▼vH", "◄<H"];
    glyph(mark.heading.map_or("●@#", |heading| arrows[heading as usize]), colour)
}

/// A path that is filled or, given a `stroke` width, drawn with round ends and corners.
#[expect(missing_docs, reason = "the names say it")]
pub struct Shape {
    pub path: String,
    pub colour: Colour,
    pub stroke: Option<f32>,
    /// Clockwise, about the square's centre.
    pub degrees: i32,
}

/// A filled path.
pub fn fill(colour: Colour, path: impl Into<String>) -> Shape {
    Shape { path: path.into(), colour, stroke: None, degrees: 0 }
}

/// A stroked path.
pub fn line(colour: Colour, width: f32, path: impl Into<String>) -> Shape {
    Shape { stroke: Some(width), ..fill(colour, path) }
}

/// Turns shapes that were drawn facing up.
pub fn facing(side: Direction, mut shapes: Vec<Shape>) -> Vec<Shape> {
    shapes.iter_mut().for_each(|shape| shape.degrees += side as i32 * 90);
    shapes
}

/// The whole square in one colour.
pub fn shade(colour: Colour) -> Vec<Shape> {
    vec![fill(colour, SQUARE)]
}

/// A circle's path.
pub fn disc(x: i32, y: i32, radius: i32) -> String {
    let (left, right) = (x - radius, x + radius);
    format!("M{left} {y}A{radius} {radius} 0 0 1 {right} {y}A{radius} {radius} 0 0 1 {left} {y}Z")
}

/// The path of a star around the square's centre.
pub fn star(points: u8, outer: f32, inner: f32) -> String {
    let corner = |index: u8| {
        let (sin, cos) = (f32::from(index) * std::f32::consts::PI / f32::from(points)).sin_cos();
        let radius = if index.is_multiple_of(2) { outer } else { inner };
        format!("{:.1} {:.1}", 50.0 + radius * sin, 50.0 - radius * cos)
    };
    format!("M{}Z", (0..2 * points).map(corner).collect::<Vec<_>>().join("L"))
}
