//! The situations that a right game is in.

use super::{Bombs, Parts};
use crate::mistakes::{Situations, board_situations, those};

pub(super) fn of(Parts { bombs, seconds: n }: &Parts) -> Situations {
    let Bombs { rows, cols, ref cells } = *bombs;
    let places = || (0..cells.len()).filter(|&at| cells[at]).map(|at| (at / cols, at % cols));
    let has_neighbour = |(row, col)| {
        row + 1 < rows && bombs.has(row + 1, col) || col + 1 < cols && bombs.has(row, col + 1)
    };
    let edges = those([
        ("bomb-on-edge-facing-up", places().any(|(row, _)| row == 0)),
        ("bomb-on-edge-facing-down", places().any(|(row, _)| row + 1 == rows)),
        ("bomb-on-edge-facing-left", places().any(|(_, col)| col == 0)),
        ("bomb-on-edge-facing-right", places().any(|(_, col)| col + 1 == cols)),
    ]);
    let mut found = those([
        ("second-one", *n == 1),
        ("even-second", n % 2 == 0),
        ("blast-second", n % 2 == 1 && *n > 1),
        ("second-three", n % 4 == 3),
        ("second-five", n % 4 == 1 && *n > 1),
        ("over-five-seconds", *n > 5),
        ("over-thousand-seconds", *n > 1000),
        ("empty-grid", !cells.contains(&true)),
        ("full-grid", !cells.contains(&false)),
        ("has-bombs", cells.contains(&true)),
        ("bomb-on-edge", !edges.is_empty()),
        ("neighbouring-bombs", places().any(has_neighbour)),
        ("blast-clears-all", *n >= 3 && !bombs.blasted(&[]).cells.contains(&true)),
    ]);
    found.extend(edges);
    found.extend(board_situations(rows as i64, cols as i64));
    found
}
