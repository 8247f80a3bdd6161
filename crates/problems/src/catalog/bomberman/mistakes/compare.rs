//! What a failing input is compared with others by: its situations and its neighbours.

use std::collections::BTreeSet;

use gridtick_rules::Direction::{Down, Left, Right, Up};

use super::{Bombs, Setup};
use crate::mistakes::Situation::{self, *};
use crate::mistakes::{Change, Changes, changes};

pub(super) fn situations(Setup { bombs, seconds: n }: &Setup) -> BTreeSet<Situation> {
    let Bombs { rows, cols, ref cells } = *bombs;
    let places = || (0..cells.len()).filter(|&at| cells[at]).map(|at| (at / cols, at % cols));
    let has_neighbour = |(row, col)| {
        row + 1 < rows && bombs.has(row + 1, col) || col + 1 < cols && bombs.has(row, col + 1)
    };
    let edges = Situation::those([
        (BombOnEdgeFacing(Up), places().any(|(row, _)| row == 0)),
        (BombOnEdgeFacing(Down), places().any(|(row, _)| row + 1 == rows)),
        (BombOnEdgeFacing(Left), places().any(|(_, col)| col == 0)),
        (BombOnEdgeFacing(Right), places().any(|(_, col)| col + 1 == cols)),
    ]);
    let mut found = Situation::those([
        (SecondOne, *n == 1),
        (EvenSecond, n % 2 == 0),
        (BlastSecond, n % 2 == 1 && *n > 1),
        (SecondThree, n % 4 == 3),
        (SecondFive, n % 4 == 1 && *n > 1),
        (OverFiveSeconds, *n > 5),
        (OverThousandSeconds, *n > 1000),
        (EmptyGrid, !cells.contains(&true)),
        (FullGrid, !cells.contains(&false)),
        (HasBombs, cells.contains(&true)),
        (BombOnEdge, !edges.is_empty()),
        (NeighbouringBombs, places().any(has_neighbour)),
        (BlastClearsAll, *n >= 3 && !bombs.blasted(&[]).cells.contains(&true)),
    ]);
    found.extend(edges);
    found.extend(Situation::of_board(rows as i64, cols as i64));
    found
}

/// A change of n by 1 mostly gives the full grid, which tells the least.
pub(super) fn all_changes(setup: &Setup) -> Vec<Changes> {
    let cells = &setup.bombs.cells;
    let (bombs, empty): (Vec<_>, Vec<_>) = (0..cells.len()).partition(|&at| cells[at]);
    let toggle = |Setup { bombs, .. }: &mut Setup, at: usize| {
        bombs.cells[at] ^= true;
        let (row, column) = (at / bombs.cols + 1, at % bombs.cols + 1);
        if bombs.cells[at] {
            Change::BombAdded { row, column }
        } else {
            Change::BombRemoved { row, column }
        }
    };
    let retime = |setup: &mut Setup, by| {
        let old = setup.seconds;
        setup.seconds = old.saturating_add_signed(by);
        Change::Number { letter: 'n', old, new: setup.seconds }
    };
    let Bombs { rows, cols, .. } = setup.bombs;
    let sizes = [
        (Change::RowAdded, rows + 1, cols),
        (Change::ColumnAdded, rows, cols + 1),
        (Change::LastRowRemoved, rows - 1, cols),
        (Change::LastColumnRemoved, rows, cols - 1),
    ];
    let sizes = sizes.into_iter().filter(|(_, rows, cols)| rows * cols > 0);
    vec![
        changes(setup, [-4, -2], retime),
        changes(setup, bombs, toggle),
        changes(setup, sizes, move |setup, (change, new_rows, new_cols)| {
            let old = |row, col| row < rows && col < cols && setup.bombs.has(row, col);
            setup.bombs = Bombs::new(new_rows, new_cols, old);
            change
        }),
        changes(setup, empty, toggle),
        changes(setup, [2, -1, 1], retime),
    ]
}
