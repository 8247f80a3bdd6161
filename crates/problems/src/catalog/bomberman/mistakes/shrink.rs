//! Smaller grids and earlier seconds.

use std::ops::Range;

use super::{Bombs, Plan, model};
use crate::mistakes::Clue;
use crate::mistakes::ladder::{below_scale, chunks};
use crate::mistakes::study::{Edits, edits, normalized_lines};

pub(super) fn all(plan: &Plan, clue: Clue) -> Vec<Edits<Plan>> {
    let Bombs { rows, cols, ref cells } = plan.bombs;
    let n = plan.seconds;
    let in_phase = below_scale(n / 4, 0, clue).into_iter().map(move |cycles| cycles * 4 + n % 4);
    let bombs: Vec<_> = (0..cells.len()).filter(|&at| cells[at]).collect();
    let wrong = first_wrong_cell(plan, clue.output);
    vec![
        edits(plan, in_phase.chain(1..n.min(10)), |plan, seconds| [Plan { seconds, ..plan }]),
        edits(plan, [1, 2, 3, 5], move |plan, reach| wrong.map(|cell| around(&plan, cell, reach))),
        edits(plan, chunks(rows).skip(1), |plan, gone| [without(&plan, gone, 0..0)]),
        edits(plan, chunks(cols).skip(1), |plan, gone| [without(&plan, 0..0, gone)]),
        edits(plan, chunks(bombs.len()), move |mut plan, gone| {
            bombs[gone].iter().for_each(|&at| plan.bombs.cells[at] = false);
            [plan]
        }),
        edits(plan, [()], |plan, ()| symmetries(&plan)),
        edits(plan, [()], move |plan, ()| lone_bombs(&plan)),
    ]
}

fn first_wrong_cell(plan: &Plan, output: &str) -> Option<(usize, usize)> {
    let right = model::outputs(plan, &[]).swap_remove(0);
    let at = right.bytes().zip(normalized_lines(output).bytes()).position(|(a, b)| a != b)?;
    let line = plan.bombs.cols + 1;
    Some((at / line, (at % line).min(plan.bombs.cols - 1)))
}

/// The cells within `reach` of one, since a blast carries no further than that in a few seconds.
fn around(plan: &Plan, (row, col): (usize, usize), reach: usize) -> Plan {
    let (top, left) = (row.saturating_sub(reach), col.saturating_sub(reach));
    let rows = (row + reach + 1).min(plan.bombs.rows) - top;
    let cols = (col + reach + 1).min(plan.bombs.cols) - left;
    redrawn(plan, rows, cols, |row, col| plan.bombs.has(top + row, left + col))
}

fn without(plan: &Plan, rows: Range<usize>, cols: Range<usize>) -> Plan {
    let old = |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
    let has = |row, col| plan.bombs.has(old(row, &rows), old(col, &cols));
    redrawn(plan, plan.bombs.rows - rows.len(), plan.bombs.cols - cols.len(), has)
}

fn symmetries(plan: &Plan) -> [Plan; 3] {
    let bombs @ Bombs { rows, cols, .. } = &plan.bombs;
    [
        redrawn(plan, *cols, *rows, |row, col| bombs.has(col, row)),
        redrawn(plan, *rows, *cols, |row, col| bombs.has(rows - 1 - row, col)),
        redrawn(plan, *rows, *cols, |row, col| bombs.has(row, cols - 1 - col)),
    ]
}

/// One bomb in a corner, on the grid and on its first row and column: many bombs may be doing
/// together what one could do.
fn lone_bombs(plan: &Plan) -> Vec<Plan> {
    let Bombs { rows, cols, .. } = plan.bombs;
    let corners = |(rows, cols): (usize, usize)| {
        [(0, 0), (rows - 1, cols - 1)].map(|at| redrawn(plan, rows, cols, |r, c| (r, c) == at))
    };
    [(1, cols), (rows, 1), (rows, cols)].into_iter().flat_map(corners).collect()
}

fn redrawn(plan: &Plan, rows: usize, cols: usize, has: impl Fn(usize, usize) -> bool) -> Plan {
    Plan { bombs: Bombs::new(rows, cols, has), seconds: plan.seconds }
}
