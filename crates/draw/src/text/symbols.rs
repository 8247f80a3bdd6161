//! The character for each tile.

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{BoardInfo, FoodKind, Pieces, Tile};
use gridtick_rules::Direction::{self, Down, Left, Right, Up};

use super::{Drawing, StyledChar, TextStyle};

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

pub(super) const CRASH: StyledChar = StyledChar::new('X', TextStyle::Crash);

/// The character for `tile`.
pub fn symbol(tile: Tile, charset: Charset) -> StyledChar {
    let (unicode, ascii, style) = match tile {
        Tile::Empty => ('·', '.', TextStyle::Faint),
        Tile::Food => ('◆', '*', TextStyle::Food),
        // Not U+25B6 and U+25C0, which some terminals draw as wide emoji.
        Tile::Head { heading: Up, .. } => ('▲', '^', TextStyle::Head),
        Tile::Head { heading: Right, .. } => ('►', '>', TextStyle::Head),
        Tile::Head { heading: Down, .. } => ('▼', 'v', TextStyle::Head),
        Tile::Head { heading: Left, .. } => ('◄', '<', TextStyle::Head),
        Tile::Body { from, to } => {
            let (unicode, ascii) = pipe(from, to);
            (unicode, ascii, TextStyle::Snake)
        }
        Tile::Tail { .. } => ('○', 'o', TextStyle::Snake),
        Tile::Bomb { fuse } => {
            let digit = char::from_digit(fuse.into(), 10).unwrap_or('O');
            (digit, digit, if fuse == 1 { TextStyle::DueBomb } else { TextStyle::Plain })
        }
        Tile::Cleared { exploded: true } => ('*', '*', TextStyle::Blast),
        Tile::Cleared { exploded: false } => ('+', '+', TextStyle::Blast),
    };
    StyledChar::new(charset.pick(unicode, ascii), style)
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
pub fn link(tile: Tile, side: Direction, charset: Charset) -> StyledChar {
    let joined = match tile {
        Tile::Head { neck, .. } => neck == Some(side),
        Tile::Body { from, to } => from == side || to == side,
        Tile::Tail { to } => to == side,
        Tile::Empty | Tile::Food | Tile::Bomb { .. } | Tile::Cleared { .. } => false,
    };
    if joined {
        StyledChar::new(charset.pick('━', '-'), TextStyle::Snake)
    } else {
        StyledChar::BLANK
    }
}

/// One line that says what the characters on this board mean.
pub fn legend(board_info: &BoardInfo, charset: Charset, locale: Locale) -> Drawing {
    let of = |tiles: &[Tile]| tiles.iter().map(|tile| symbol(*tile, charset)).collect::<Vec<_>>();
    let food_id = |food| if food == FoodKind::Apple { "legend-apple" } else { "legend-food" };
    let entries = match board_info.pieces {
        Pieces::Snake { food } => vec![
            (of(&[Tile::Head { heading: Right, neck: None }]), Some("legend-head")),
            (of(&[Tile::Body { from: Left, to: Right }]), Some("legend-body")),
            (of(&[Tile::Tail { to: Right }]), Some("legend-tail")),
            (of(&[Tile::Food]), food.map(food_id)),
            (vec![CRASH], Some("legend-crash")),
        ],
        Pieces::Bombs => vec![
            (of(&[3, 2, 1].map(|fuse| Tile::Bomb { fuse })), Some("legend-fuses")),
            (of(&[Tile::Cleared { exploded: true }]), Some("legend-exploded")),
            (of(&[Tile::Cleared { exploded: false }]), Some("legend-cleared-by-neighbour")),
        ],
    };
    let mut line = Drawing::default();
    line.new_line();
    for (characters, meaning) in entries {
        let Some(meaning) = meaning else { continue };
        if line.width() > 0 {
            line.write("   ", TextStyle::Plain);
        }
        for character in characters {
            line.push(character);
            line.push(StyledChar::BLANK);
        }
        line.write(&message!(locale, meaning), TextStyle::Faint);
    }
    line
}
