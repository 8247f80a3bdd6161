//! Items as SVG elements.

use foldhash::HashMap;
use std::fmt::Write;

use gridtick_problems::input::printable;

use crate::picture::font::Font;
use crate::picture::scene::{Anchor, Area, Item, Placed, Text};
use crate::picture::sprite::{SIDE, Sprite};
use gridtick_problems::frame::piece::Shape;
use gridtick_problems::frame::{Colour, Theme};

/// More cells than this at once are drawn as patterned strokes, which browsers manage far better
/// than an element for each.
const MOST_SEPARATE_CELLS: usize = 1200;

const FONTS: &str = "Roboto,'Helvetica Neue',Helvetica,Arial,'Liberation Sans',sans-serif";

/// Writes items, and collects the definitions that they refer to.
#[derive(Default)]
pub(super) struct SvgWriter {
    definitions: String,
    sprites: HashMap<(Sprite, i32), usize>,
    patterns: HashMap<Placed, usize>,
    /// The styles of text. The index of each is in its class name.
    text_styles: Vec<(Font, Anchor, Colour)>,
}

impl SvgWriter {
    pub(super) fn items(&mut self, items: &[Item]) -> String {
        let mut svg = String::new();
        let are_alike = |a: &Item, b: &Item| match (a, b) {
            (Item::Rect(_, a), Item::Rect(_, b)) => a == b,
            _ => matches!((a, b), (Item::Cell(_), Item::Cell(_))),
        };
        for run in items.chunk_by(are_alike) {
            match &run[0] {
                Item::Rect(_, colour) => svg += &rectangles(run, *colour),
                Item::Text(text) => svg += &self.text(text),
                Item::Cell(_) if run.len() > MOST_SEPARATE_CELLS => {
                    svg += &self.patterned_cells(run)
                }
                Item::Cell(_) | Item::Mark(_) => {
                    svg.extend(sprites(run).map(|one| self.sprite(one)))
                }
            }
        }
        svg
    }

    /// The content of a `defs` element for everything written so far.
    pub(super) fn definitions(&self) -> &str {
        &self.definitions
    }

    /// The style sheet for everything written so far.
    pub(super) fn style(&self, theme: Theme) -> String {
        let css_value = |colour: Colour| format!("#{:06x}", colour.rgb(theme));
        let mut css = format!(
            "text{{font-family:{FONTS}}}.line{{fill:none;stroke-linecap:round;stroke-linejoin:round}}"
        );
        for &colour in Colour::ALL {
            let _ = write!(
                css,
                ".f{0}{{fill:{1}}}.s{0}{{stroke:{1}}}",
                colour as u8,
                css_value(colour)
            );
        }
        for (number, &(Font { size, bold }, anchor, colour)) in self.text_styles.iter().enumerate()
        {
            let (weight, fill) = (if bold { 600 } else { 400 }, css_value(colour));
            let anchor = ["start", "middle", "end"][anchor as usize];
            let _ = write!(
                css,
                ".t{number}{{font-size:{size}px;font-weight:{weight};text-anchor:{anchor};fill:{fill}}}"
            );
        }
        css
    }

    fn text(&mut self, &Text { x, y, anchor, font, colour, ref text }: &Text) -> String {
        let style = (font, anchor, colour);
        let number =
            self.text_styles.iter().position(|&known| known == style).unwrap_or_else(|| {
                self.text_styles.push(style);
                self.text_styles.len() - 1
            });
        format!("<text x='{x}' y='{y}' class='t{number}'>{}</text>", escape(text))
    }

    fn sprite(&mut self, Placed { x, y, size, sprite }: Placed) -> String {
        let fresh = self.sprites.len();
        let number = *self.sprites.entry((sprite, size)).or_insert(fresh);
        if number == fresh {
            let paths: String = sprite.shapes(size).iter().map(path).collect();
            let zoom = size as f32 / SIDE;
            let _ =
                write!(self.definitions, "<g id='s{number}' transform='scale({zoom})'>{paths}</g>");
        }
        format!("<use href='#s{number}' x='{x}' y='{y}'/>")
    }

    /// One path for each sprite, whose strokes run through the cells that hold it.
    fn patterned_cells(&mut self, cells: &[Item]) -> String {
        let cells: Vec<_> = sprites(cells).collect();
        let mut paths: Vec<(Placed, String, (i32, i32))> = Vec::new();
        for run in cells.chunk_by(|&a, &b| b == Placed { x: a.x + a.size, ..a }) {
            let Placed { x, y, size, sprite } = run[0];
            let known = paths.iter().position(|(first, ..)| first.sprite == sprite);
            let index = known.unwrap_or_else(|| {
                paths.push((run[0], format!("M0 {}", size as f32 / 2.0), (0, 0)));
                paths.len() - 1
            });
            let (_, data, pen) = &mut paths[index];
            let length = run.len() as i32 * size;
            let _ = write!(data, "m{} {}h{length}", x - pen.0, y - pen.1);
            *pen = (x + length, y);
        }
        let stroke = |(first, data, _): (Placed, String, _)| {
            let (number, size) = (self.pattern(first), first.size);
            format!("<path fill='none' stroke='url(#p{number})' stroke-width='{size}' d='{data}'/>")
        };
        paths.into_iter().map(stroke).collect()
    }

    /// The number of a pattern that repeats `one` in every cell.
    fn pattern(&mut self, one: Placed) -> usize {
        let first = Placed { x: one.x % one.size, y: one.y % one.size, ..one };
        let fresh = self.patterns.len();
        let number = *self.patterns.entry(first).or_insert(fresh);
        if number == fresh {
            let (Placed { x, y, size, .. }, tile) =
                (first, self.sprite(Placed { x: 0, y: 0, ..one }));
            let _ = write!(
                self.definitions,
                "<pattern id='p{number}' patternUnits='userSpaceOnUse' x='{x}' y='{y}' \
                 width='{size}' height='{size}'>{tile}</pattern>"
            );
        }
        number
    }
}

fn sprites(items: &[Item]) -> impl Iterator<Item = Placed> {
    items.iter().filter_map(|item| match item {
        Item::Cell(placed) | Item::Mark(placed) => Some(*placed),
        Item::Rect(..) | Item::Text(_) => None,
    })
}

fn rectangles(items: &[Item], colour: Colour) -> String {
    let mut data = String::new();
    for item in items {
        if let Item::Rect(Area { x, y, width, height }, _) = item {
            let _ = write!(data, "M{x} {y}h{width}v{height}H{x}z");
        }
    }
    format!("<path class='f{}' d='{data}'/>", colour as u8)
}

fn path(shape: &Shape) -> String {
    let paint = match shape.stroke {
        Some(width) => format!("class='line s{}' stroke-width='{width}'", shape.colour as u8),
        None => format!("class='f{}'", shape.colour as u8),
    };
    let turn = match shape.degrees % 360 {
        0 => String::new(),
        degrees => format!(" transform='rotate({degrees} {0} {0})'", SIDE / 2.0),
    };
    format!("<path {paint}{turn} d='{}'/>", shape.path)
}

/// One line of untrusted text, made safe for an element or an attribute of XML or HTML.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in printable(text).chars() {
        match character {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' => safe += "&#39;",
            // XML forbids these even as references.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(character),
        }
    }
    safe
}
