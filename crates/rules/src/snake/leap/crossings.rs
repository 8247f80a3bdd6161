//! A line sweep over segments at right angles to each other.

use super::segment::Segment;

/// For each query that crosses a target, calls `found` with the query's number and the lowest
/// number among the targets that it crosses. Queries are perpendicular to targets. O(n log n).
pub(super) fn lowest_crossed(
    targets: impl Iterator<Item = (usize, Segment)>,
    queries: impl Iterator<Item = (usize, Segment)>,
    mut found: impl FnMut(usize, usize),
) {
    let targets = sorted_by_line(targets);
    if targets.is_empty() {
        return;
    }
    let sorted_ends = |end: fn(&NumberedSegment) -> i32| {
        let mut slots: Vec<_> = targets.iter().map(end).zip(0..).collect();
        slots.sort_unstable_by_key(|&(end, _): &(i32, usize)| end);
        slots.into_iter().peekable()
    };
    let mut starts = sorted_ends(|target| target.low);
    let mut ends = sorted_ends(|target| target.high);
    let lines: Vec<_> = targets.iter().map(|target| target.line).collect();
    let mut open = MinTree::new(targets.len());
    for query in sorted_by_line(queries) {
        while let Some((_, slot)) = starts.next_if(|&(low, _)| low <= query.line) {
            open.set(slot, targets[slot].number);
        }
        while let Some((_, slot)) = ends.next_if(|&(high, _)| high < query.line) {
            open.set(slot, NONE);
        }
        let from = lines.partition_point(|&line| line < query.low);
        let to = lines.partition_point(|&line| line <= query.high);
        if let Some(lowest) = open.min(from, to) {
            found(query.number, lowest);
        }
    }
}

struct NumberedSegment {
    number: usize,
    line: i32,
    low: i32,
    high: i32,
}

fn sorted_by_line(segments: impl Iterator<Item = (usize, Segment)>) -> Vec<NumberedSegment> {
    let numbered =
        |(number, Segment { line, low, high, .. })| NumberedSegment { number, line, low, high };
    let mut sorted: Vec<_> = segments.map(numbered).collect();
    sorted.sort_unstable_by_key(|segment| segment.line);
    sorted
}

const NONE: usize = usize::MAX;

/// A binary tree for range minimum queries, with its leaves in the second half.
struct MinTree(Vec<usize>);

impl MinTree {
    fn new(leaves: usize) -> Self {
        Self(vec![NONE; 2 * leaves])
    }

    fn set(&mut self, leaf: usize, mut value: usize) {
        let mut node = self.0.len() / 2 + leaf;
        while node > 0 && self.0[node] != value {
            self.0[node] = value;
            value = value.min(self.0[node ^ 1]);
            node /= 2;
        }
    }

    /// The lowest value among leaves `from..to`.
    fn min(&self, from: usize, to: usize) -> Option<usize> {
        let (mut from, mut to) = (self.0.len() / 2 + from, self.0.len() / 2 + to);
        let mut lowest = NONE;
        while from < to {
            // Both ends are inside the range, so taking them at every level is harmless.
            lowest = lowest.min(self.0[from]).min(self.0[to - 1]);
            (from, to) = (from.div_ceil(2), to / 2);
        }
        (lowest != NONE).then_some(lowest)
    }
}
