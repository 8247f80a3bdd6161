//! The character for each tile.

use gridtick_problems::frame::{BoardInfo, Pieces, Tile};
use gridtick_rules::Direction::{self, Down, Left, Right, Up};

use super::{Drawing, Glyph, Ink};

/// The characters to draw with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Box-drawing lines and a few shapes that every terminal font has.
    #[default]
    Unicode,
    /// ASCII alone.
    Ascii,
}

impl Charset {
    /// Whichever of the two belongs to this charset.
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        match self {
            Self::Unicode => unicode,
            Self::Ascii => ascii,
        }
    }
}

pub(super) const CRASH: Glyph = Glyph::new('X', Ink::Crash);

/// The character for `tile`.
pub fn symbol(tile: Tile, charset: Charset) -> Glyph {
    let (unicode, ascii, ink) = match tile {
        Tile::Empty => ('·', '.', Ink::Faint),
        Tile::Food => ('◆', '*', Ink::Food),
        // Not U+25B6 and U+25C0, which some terminals draw as wide emoji.
        Tile::Head { heading: Up, .. } => ('▲', '^', Ink::Head),
        Tile::Head { heading: Right, .. } => ('►', '>', Ink::Head),
        Tile::Head { heading: Down, .. } => ('▼', 'v', Ink::Head),
        Tile::Head { heading: Left, .. } => ('◄', '<', Ink::Head),
        Tile::Body { from, to } => {
            let (unicode, ascii) = pipe(from, to);
            (unicode, ascii, Ink::Snake)
        }
        Tile::Tail { .. } => ('○', 'o', Ink::Snake),
        Tile::Bomb { fuse } => {
            let digit = char::from_digit(fuse.into(), 10).unwrap_or('O');
            (digit, digit, if fuse == 1 { Ink::DueBomb } else { Ink::Plain })
        }
        Tile::Cleared { exploded: true } => ('*', '*', Ink::Blast),
        Tile::Cleared { exploded: false } => ('+', '+', Ink::Blast),
    };
    Glyph::new(charset.pick(unicode, ascii), ink)
}

fn pipe(from: Direction, to: Direction) -> (char, char) {
    match (from.min(to), from.max(to)) {
        (Up, Right) => ('┗', '\\'),
        (Up, Left) => ('┛', '/'),
        (Right, Down) => ('┏', '/'),
        (Down, Left) => ('┓', '\\'),
        (Up | Down, _) => ('┃', '|'),
        (Right | Left, _) => ('━', '-'),
    }
}

/// What fills the gap on one `side` of `tile`, left or right: more snake, or a space.
pub fn link(tile: Tile, side: Direction, charset: Charset) -> Glyph {
    let joined = match tile {
        Tile::Head { neck, .. } => neck == Some(side),
        Tile::Body { from, to } => from == side || to == side,
        Tile::Tail { to } => to == side,
        Tile::Empty | Tile::Food | Tile::Bomb { .. } | Tile::Cleared { .. } => false,
    };
    if joined { Glyph::new(charset.pick('━', '-'), Ink::Snake) } else { Glyph::BLANK }
}

/// One line that says what the characters on this stage mean.
pub fn legend(board_info: &BoardInfo, charset: Charset) -> Drawing {
    let of = |tiles: &[Tile]| tiles.iter().map(|tile| symbol(*tile, charset)).collect::<Vec<_>>();
    let entries = match board_info.pieces {
        Pieces::Snake { food } => vec![
            (of(&[Tile::Head { heading: Right, neck: None }]), Some("head")),
            (of(&[Tile::Body { from: Left, to: Right }]), Some("body")),
            (of(&[Tile::Tail { to: Right }]), Some("tail")),
            (of(&[Tile::Food]), food),
            (vec![CRASH], Some("fatal move")),
        ],
        Pieces::Bombs => vec![
            (of(&[3, 2, 1].map(|fuse| Tile::Bomb { fuse })), Some("a bomb's seconds left")),
            (of(&[Tile::Cleared { exploded: true }]), Some("went off")),
            (of(&[Tile::Cleared { exploded: false }]), Some("cleared by a neighbour")),
        ],
    };
    let mut line = Drawing::default();
    line.new_line();
    for (glyphs, meaning) in entries {
        let Some(meaning) = meaning else { continue };
        if line.width() > 0 {
            line.write("   ", Ink::Plain);
        }
        for glyph in glyphs {
            line.push(glyph);
            line.push(Glyph::BLANK);
        }
        line.write(meaning, Ink::Faint);
    }
    line
}
