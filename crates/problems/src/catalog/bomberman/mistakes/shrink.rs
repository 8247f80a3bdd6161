//! Smaller grids and earlier seconds.

use std::ops::Range;

use super::{Bombs, Setup, model};
use crate::mistakes::FailedRun;
use crate::mistakes::smaller_values::{below_scale, chunks};
use crate::mistakes::{Edits, edits, normalized_lines};

pub(super) fn all(setup: &Setup, run: FailedRun) -> Vec<Edits<Setup>> {
    let Bombs { rows, cols, ref cells } = setup.bombs;
    let n = setup.seconds;
    let in_phase = below_scale(n / 4, 0, run).into_iter().map(move |cycles| cycles * 4 + n % 4);
    let bombs: Vec<_> = (0..cells.len()).filter(|&at| cells[at]).collect();
    let wrong = first_wrong_cell(setup, run.output);
    vec![
        edits(setup, in_phase.chain(1..n.min(10)), |setup, seconds| [Setup { seconds, ..setup }]),
        edits(setup, [1, 2, 3, 5], move |setup, reach| {
            wrong.map(|cell| around(&setup, cell, reach))
        }),
        edits(setup, chunks(rows).skip(1), |setup, gone| [without(&setup, gone, 0..0)]),
        edits(setup, chunks(cols).skip(1), |setup, gone| [without(&setup, 0..0, gone)]),
        edits(setup, chunks(bombs.len()), move |mut setup, gone| {
            bombs[gone].iter().for_each(|&at| setup.bombs.cells[at] = false);
            [setup]
        }),
        edits(setup, [()], |setup, ()| symmetries(&setup)),
        edits(setup, [()], move |setup, ()| lone_bombs(&setup)),
    ]
}

fn first_wrong_cell(setup: &Setup, output: &str) -> Option<(usize, usize)> {
    let right = model::outputs(setup, &[]).swap_remove(0);
    let at = right.bytes().zip(normalized_lines(output).bytes()).position(|(a, b)| a != b)?;
    let line = setup.bombs.cols + 1;
    Some((at / line, (at % line).min(setup.bombs.cols - 1)))
}

/// The cells within `reach` of one, since a blast carries no further than that in a few seconds.
fn around(setup: &Setup, (row, col): (usize, usize), reach: usize) -> Setup {
    let (top, left) = (row.saturating_sub(reach), col.saturating_sub(reach));
    let rows = (row + reach + 1).min(setup.bombs.rows) - top;
    let cols = (col + reach + 1).min(setup.bombs.cols) - left;
    redrawn(setup, rows, cols, |row, col| setup.bombs.has(top + row, left + col))
}

fn without(setup: &Setup, rows: Range<usize>, cols: Range<usize>) -> Setup {
    let old = |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
    let has = |row, col| setup.bombs.has(old(row, &rows), old(col, &cols));
    redrawn(setup, setup.bombs.rows - rows.len(), setup.bombs.cols - cols.len(), has)
}

fn symmetries(setup: &Setup) -> [Setup; 3] {
    let bombs @ Bombs { rows, cols, .. } = &setup.bombs;
    [
        redrawn(setup, *cols, *rows, |row, col| bombs.has(col, row)),
        redrawn(setup, *rows, *cols, |row, col| bombs.has(rows - 1 - row, col)),
        redrawn(setup, *rows, *cols, |row, col| bombs.has(row, cols - 1 - col)),
    ]
}

/// One bomb in a corner, on the grid and on its first row and column: many bombs may be doing
/// together what one could do.
fn lone_bombs(setup: &Setup) -> Vec<Setup> {
    let Bombs { rows, cols, .. } = setup.bombs;
    let corners = |(rows, cols): (usize, usize)| {
        [(0, 0), (rows - 1, cols - 1)].map(|at| redrawn(setup, rows, cols, |r, c| (r, c) == at))
    };
    [(1, cols), (rows, 1), (rows, cols)].into_iter().flat_map(corners).collect()
}

fn redrawn(setup: &Setup, rows: usize, cols: usize, has: impl Fn(usize, usize) -> bool) -> Setup {
    Setup { bombs: Bombs::new(rows, cols, has), seconds: setup.seconds }
}
