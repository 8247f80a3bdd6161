//! Arguments that say how a board is shown.

use std::str::FromStr;
use std::{fmt, io};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, ensure};
use gridtick_draw::text::Charset;
use gridtick_messages::{Locale, message};
use gridtick_problems::frame::BoardInfo;
use gridtick_rules::Cell;

use super::locale;
use crate::messages::stderr_text;

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub(crate) struct DisplayArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl DisplayArgs {
    pub(crate) fn charset(self) -> Charset {
        if self.ascii || !locale::is_utf8() { Charset::Ascii } else { Charset::Unicode }
    }

    /// Whether standard output wants colour.
    pub(crate) fn colour(self) -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub(crate) struct WindowArgs {
    /// Show at most W columns and H rows
    #[arg(long, value_name = "WxH")]
    pub(crate) window: Option<Dimensions>,

    /// Keep the window on this cell instead of following the game
    #[arg(long, alias = "center", value_name = "CELL", allow_hyphen_values = true)]
    #[arg(value_parser = parse_pair)]
    centre: Option<[i64; 2]>,
}

impl WindowArgs {
    pub(crate) fn centre(self, board_info: &BoardInfo) -> Result<Option<Cell>> {
        self.centre.map(|pair| cell_on_board(board_info, pair, locale::of_stderr())).transpose()
    }
}

/// `WxH`, or one number for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dimensions {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl FromStr for Dimensions {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width @ 1..=2000), Ok(height @ 1..=2000)) => Ok(Self { width, height }),
            _ => Err(stderr_text!("bad-size")),
        }
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Reads `3,4`, `3 4` or `(3,4)`.
pub(crate) fn parse_pair(text: &str) -> Result<[i64; 2], String> {
    let words = text.split([',', ' ', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<i64>> = words.map(|word| word.parse().ok()).collect();
    numbers.and_then(|pair| pair.try_into().ok()).ok_or_else(|| stderr_text!("bad-cell"))
}

/// The cell that the problem writes as `(a,b)`.
pub(crate) fn cell_on_board(board: &BoardInfo, [a, b]: [i64; 2], locale: Locale) -> Result<Cell> {
    let cell = board.numbering.cell([a, b]);
    let last = Cell::new(board.rows as i64 - 1, board.cols as i64 - 1);
    let is_on_board = (0..=last.row).contains(&cell.row) && (0..=last.col).contains(&cell.col);
    let [first, last] = [Cell::default(), last].map(|corner| board.numbering.name(corner));
    let off_board = message!(locale, "watch-off-board", a = a, b = b, first = first, last = last);
    ensure!(is_on_board, off_board);
    Ok(cell)
}
