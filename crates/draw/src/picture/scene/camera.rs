//! Which part of the board each frame shows.

use gridtick_problems::frame::{BoardInfo, Playback, Window};
use gridtick_rules::Cell;

use super::SizeLimits;
use crate::picture::PictureOptions;

/// The longest sides that are shown whole, where a few cells change in a step and where all may.
const WHOLE_SPARSE_BOARD: usize = 120;
const WHOLE_DENSE_BOARD: usize = 256;

/// The rows and columns in view.
pub(crate) fn view_size(
    board_info: &BoardInfo,
    options: &PictureOptions,
    size: &SizeLimits,
) -> (usize, usize) {
    let (rows, cols) = options.window.unwrap_or_else(|| {
        let side = match board_info.rows.max(board_info.cols) {
            _ if board_info.look.is_dense => WHOLE_DENSE_BOARD,
            side if side > WHOLE_SPARSE_BOARD as u64 => size.window_side,
            _ => WHOLE_SPARSE_BOARD,
        };
        (side, side)
    });
    let window = Window::around(board_info, Cell::default(), rows, cols);
    (window.rows, window.cols)
}

/// A window for each frame. It holds still until the focus is within `margin` cells of its edge, so
/// that one which circles on one spot does not shake the picture.
pub(crate) fn windows(
    playback: &dyn Playback,
    times: &[u64],
    (rows, cols): (usize, usize),
    fixed: Option<Cell>,
    margin: usize,
) -> Vec<Window> {
    let board_info = playback.board_info();
    let mut held: Option<Window> = None;
    let follow = |&time: &u64| {
        let focus = fixed.or_else(|| playback.focus(time)).unwrap_or_default();
        let window = held
            .filter(|&window| is_well_inside(focus, window, board_info, margin))
            .unwrap_or_else(|| Window::around(board_info, focus, rows, cols));
        *held.insert(window)
    };
    times.iter().map(follow).collect()
}

fn is_well_inside(cell: Cell, window: Window, board_info: &BoardInfo, margin: usize) -> bool {
    let along = |at: i64, start: i64, size: usize, side: u64| {
        let margin = (size / 4).min(margin) as i64;
        let (low, high) = ((at - margin).max(0), (at + margin).min(side as i64 - 1));
        start <= low && high < start + size as i64
    };
    along(cell.row, window.corner.row, window.rows, board_info.rows)
        && along(cell.col, window.corner.col, window.cols, board_info.cols)
}
