//! The board at the moment that matters.

use std::ops::Range;

use gridtick_draw::text::{self, Charset, Drawing, TextStyle};
use gridtick_explain::report::Failure;
use gridtick_messages::{Locale, message};
use gridtick_problems::frame::{Frame, Playback, Window};
use gridtick_problems::mistakes::Moment;

use crate::View;

/// Few enough for sentences to stand beside them.
const BOARD_ROWS: usize = 7;
const BOARD_COLS: usize = 9;
/// Few enough for two grids to stand side by side.
const GRID_ROWS: usize = 8;
const GRID_COLS: usize = 12;

/// The right game's headline and board.
pub(crate) fn at_moment(
    playback: &dyn Playback,
    moment: &Moment,
    charset: Charset,
    locale: Locale,
) -> [Drawing; 2] {
    let (board_info, focus) = (playback.board_info(), playback.focus(moment.second));
    // Where nothing moves about, no part of the board can stand for the rest.
    let rows = if focus.is_some() || board_info.look.answer_layer.is_some() {
        BOARD_ROWS
    } else {
        2 * BOARD_ROWS
    };
    let window = Window::around(board_info, focus.unwrap_or_default(), rows, BOARD_COLS);
    // Without the running totals, the headline fits a line.
    let frame = Frame { totals: None, ..playback.frame(moment.second, window) };
    [
        text::headline(board_info, &frame, locale),
        text::board(board_info, &frame, charset, moment.mark.as_slice()),
    ]
}

impl View<'_> {
    /// Both answers side by side, with the cells that differ in brackets. `None` unless the answer is a
    /// grid, and both are plain text of one shape.
    pub(crate) fn both_grids(&self, failure: &Failure, coloured: bool) -> Option<Vec<String>> {
        failure
            .moment
            .as_ref()
            .and(failure.scenario.as_ref())?
            .playback()
            .board_info()
            .look
            .answer_layer?;
        let grids = [&failure.case.answer, &failure.outcome.run.output].map(|text| -> Vec<&[u8]> {
            text.lines().map(|line| line.trim().as_bytes()).filter(|row| !row.is_empty()).collect()
        });
        let [right, given] = &grids;
        let is_alike =
            |(a, b): (&&[u8], &&[u8])| a.len() == b.len() && b.iter().all(u8::is_ascii_graphic);
        if right.len() != given.len() || !right.iter().zip(given).all(is_alike) {
            return None;
        }
        let differs = |row: usize, col: usize| right[row][col] != given[row][col];
        let (height, width) = (right.len(), right.first()?.len());
        let first = (0..height * width).find(|at| differs(at / width, at % width))?;
        let rows = around(first / width, GRID_ROWS, height);
        let cols = around(first % width, GRID_COLS, width);

        let style = |style| if coloured { style } else { TextStyle::Plain }.ansi();
        let (mark, strong) = (style(TextStyle::Mark), style(TextStyle::Strong));
        let cells = |grid: &[&[u8]], row: usize| -> String {
            let cell = |col: usize| match grid[row][col] as char {
                symbol if differs(row, col) => format!("{mark}[{symbol}]{mark:#}"),
                symbol => format!(" {symbol} "),
            };
            cols.clone().map(cell).collect()
        };
        let [expected, yours] =
            ["label-expected", "label-output"].map(|id| message!(self.locale, id));
        let column = (3 * cols.len() + 3).max(text::width(&expected) + 4);
        let expected = text::padded(&expected, column);
        let mut lines = vec![format!("{strong}{expected}{yours}{strong:#}")];
        let gap = " ".repeat(column - 3 * cols.len());
        let pair = |row| format!("{}{gap}{}", cells(right, row), cells(given, row).trim_end());
        lines.extend(rows.clone().map(pair));
        if rows.len() < height || cols.len() < width {
            lines.push(self.part_of_grid(&rows, &cols));
        }
        Some(lines)
    }
}

/// At most `most` places out of `all`, with `centre` near the middle.
pub(crate) fn around(centre: usize, most: usize, all: usize) -> Range<usize> {
    let start = centre.saturating_sub(most / 2).min(all.saturating_sub(most));
    start..all.min(start + most)
}
