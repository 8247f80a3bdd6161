//! The character for each tile.

use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{BoardInfo, Mark, Piece, Tile};
use gridtick_rules::Direction;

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

/// The characters of `tile`: each mark's symbol, and the top one's number. A narrow cell shows the last.
pub(super) fn symbols(tile: Tile, charset: Charset) -> impl Iterator<Item = StyledChar> {
    let symbol = move |mark: Mark| {
        let glyph = mark.glyph();
        let symbol = glyph.symbols.chars().nth(charset as usize).filter(|symbol| *symbol != ' ')?;
        Some(StyledChar::new(symbol, TextStyle::Piece(glyph.colour)))
    };
    let top = top_mark(tile).glyph();
    let digits = top.number.map(|number| number.to_string().into_bytes()).into_iter().flatten();
    let digits =
        digits.map(move |digit| StyledChar::new(digit.into(), TextStyle::Piece(top.colour)));
    tile.figure
        .and(tile.ground)
        .into_iter()
        .chain([top_mark(tile)])
        .filter_map(symbol)
        .chain(digits)
}

fn top_mark(tile: Tile) -> Mark {
    tile.marks().next_back().unwrap_or(Piece::NONE.mark(0))
}

/// What fills the gap on one `side` of `tile`, left or right: more of its chain, or a space.
pub(super) fn link(tile: Tile, side: Direction, charset: Charset) -> StyledChar {
    let joined = tile.figure.filter(|mark| [mark.ahead, mark.behind].contains(&Some(side)));
    joined.map_or(StyledChar::BLANK, |mark| {
        let link = Mark { heading: None, ahead: Some(side), behind: Some(side.opposite()), ..mark };
        symbols(link.into(), charset).next().unwrap_or(StyledChar::BLANK)
    })
}

/// One line that says what the characters on this board mean.
pub fn legend(board_info: &BoardInfo, charset: Charset, locale: Locale) -> Drawing {
    let locale = locale.with(board_info.look.texts);
    let mut line = Drawing::default();
    line.new_line();
    for alike in board_info.look.legend.chunk_by(|a, b| a.1 == b.1) {
        if line.width() > 0 {
            line.write("   ", TextStyle::Plain);
        }
        for &(mark, _) in alike {
            symbols(mark.into(), charset)
                .chain([StyledChar::BLANK])
                .for_each(|symbol| line.push(symbol));
        }
        line.write(&message!(locale, alike[0].1), TextStyle::Faint);
    }
    line
}
