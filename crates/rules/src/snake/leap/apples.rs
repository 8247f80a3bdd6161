//! When each apple is first reached.

use std::collections::BTreeSet;

use super::segment::{Segment, cell_number};
use crate::Cell;
use crate::snake::path::HeadPath;

/// The seconds in which a head that follows `path` to its end eats, in order.
pub(in crate::snake) fn eating_seconds(path: &HeadPath, apples: &[Cell]) -> Vec<u64> {
    let pairs = apples.iter().map(|apple| (apple.row as i32, apple.col as i32));
    let mut by_row: BTreeSet<_> = pairs.clone().map(|(row, col)| cell_number(row, col)).collect();
    let mut by_col: BTreeSet<_> = pairs.map(|(row, col)| cell_number(col, row)).collect();
    let mut seconds = Vec::new();
    for segment in Segment::all_of(path) {
        if by_row.is_empty() {
            break;
        }
        let (along, across) = if segment.horizontal {
            (&mut by_row, &mut by_col)
        } else {
            (&mut by_col, &mut by_row)
        };
        let (low, high) = segment.span();
        let position = |cell: i64| segment.low + (cell - low) as i32;
        // An apple on the start cell is not eaten in second 0.
        let entered = |&cell: &i64| segment.second_at(position(cell)) > 0;
        for position in along.extract_if(low..=high, entered).map(position) {
            across.remove(&cell_number(position, segment.line));
            seconds.push(segment.second_at(position));
        }
    }
    seconds.sort();
    seconds
}
