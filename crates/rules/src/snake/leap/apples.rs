//! When each apple is first reached.

use std::collections::BTreeSet;

use super::segment::Segment;
use crate::Cell;
use crate::snake::path::HeadPath;

/// The seconds in which a head that follows `path` to its end eats, in order.
pub(in crate::snake) fn eating_seconds(path: &HeadPath, apples: &[Cell]) -> Vec<u64> {
    let pairs = apples.iter().map(|apple| (apple.row as i32, apple.col as i32));
    let mut by_row: BTreeSet<_> = pairs.clone().collect();
    let mut by_col: BTreeSet<_> = pairs.map(|(row, col)| (col, row)).collect();
    let mut seconds = Vec::new();
    for segment in Segment::all_of(path) {
        let (along, across) = if segment.horizontal {
            (&mut by_row, &mut by_col)
        } else {
            (&mut by_col, &mut by_row)
        };
        let cells = (segment.line, segment.low)..=(segment.line, segment.high);
        // An apple on the start cell is not eaten in second 0.
        let entered = |&(_, position): &(i32, i32)| segment.second_at(position) > 0;
        for (line, position) in along.extract_if(cells, entered) {
            across.remove(&(position, line));
            seconds.push(segment.second_at(position));
        }
    }
    seconds.sort();
    seconds
}
