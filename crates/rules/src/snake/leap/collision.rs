//! The first second in which the snake hits itself.
//!
//! While the head travels one segment, an earlier segment is gone, *intact* (all of it is body the
//! whole time), or *partial* (the tail is on it at some moment). There are O(n) partial pairs in
//! all, so each is tested with its exact seconds. With an intact segment, any shared cell is fatal.

use std::collections::BTreeMap;
use std::ops::Range;

use super::crossings::lowest_crossed;
use super::segment::Segment;
use crate::snake::{Replay, TailRule};

/// Up to this many segments, testing every pair is faster than a sweep.
const MAX_PAIRWISE: usize = 48;

/// The second in which the snake hits itself, if it does so before the end of its path.
pub(in crate::snake) fn first_collision(replay: &Replay) -> Option<u64> {
    let mut segments = Vec::with_capacity(replay.path.leg_count());
    segments.extend(Segment::all_of(&replay.path));
    let search = CollisionSearch::new(replay, &segments);
    let mut fatal = search.first_hitting_partial().unwrap_or(segments.len());
    fatal = search.first_overlapping_intact(fatal).unwrap_or(fatal);
    fatal = search.first_crossing_intact(fatal).unwrap_or(fatal);
    let segment = *segments.get(fatal)?;
    segments[..fatal].iter().filter_map(|&earlier| search.collision(segment, earlier)).min()
}

/// The move of `second` is fatal if its cell was last entered in the returned second or later.
fn oldest_blocking(replay: &Replay, second: u64) -> u64 {
    replay.tail_second(second - 1) + u64::from(replay.rule == TailRule::TailFirst)
}

struct CollisionSearch<'a> {
    replay: &'a Replay,
    segments: &'a [Segment],
    /// For each segment, the index of the oldest intact one, or its own index. It never decreases.
    oldest_intact: Vec<usize>,
}

impl<'a> CollisionSearch<'a> {
    fn new(replay: &'a Replay, segments: &'a [Segment]) -> Self {
        let mut oldest_intact = Vec::with_capacity(segments.len());
        let mut oldest = 0;
        for (index, segment) in segments.iter().enumerate() {
            let blocking = oldest_blocking(replay, segment.last_second());
            while oldest < index && segments[oldest].first_second < blocking {
                oldest += 1;
            }
            oldest_intact.push(oldest);
        }
        Self { replay, segments, oldest_intact }
    }

    /// The second in which the head, on `segment`, first hits what is left of `earlier`.
    fn collision(&self, segment: Segment, earlier: Segment) -> Option<u64> {
        // A head that follows the tail gets closer only by eating. The start is the only visited
        // cell that can still hold an apple, so testing the first two shared cells is enough.
        let mut revisits = segment.revisits(earlier)?.into_iter();
        let (second, _) =
            revisits.find(|&(now, then)| then >= oldest_blocking(self.replay, now))?;
        Some(second)
    }

    /// The first segment that hits a partial one.
    fn first_hitting_partial(&self) -> Option<usize> {
        (1..self.segments.len()).find(|&index| {
            let from = self.oldest_intact[index - 1].saturating_sub(1);
            let partial = &self.segments[from..self.oldest_intact[index]];
            partial.iter().any(|&earlier| self.collision(self.segments[index], earlier).is_some())
        })
    }

    /// The first segment before `limit` that overlaps an intact one in its own row or column.
    fn first_overlapping_intact(&self, limit: usize) -> Option<usize> {
        // For each axis, every intact segment's span.
        let mut spans = [BTreeMap::new(), BTreeMap::new()];
        let mut oldest = 0;
        (0..limit).find(|&index| {
            for old in &self.segments[oldest..self.oldest_intact[index]] {
                spans[usize::from(old.horizontal)].remove(&old.span().0);
            }
            oldest = self.oldest_intact[index];
            let segment = self.segments[index];
            let (parallel, (low, high)) =
                (&mut spans[usize::from(segment.horizontal)], segment.span());
            // Intact segments are disjoint so far, so only the nearest can overlap.
            let overlaps = parallel.range(..=high).next_back().is_some_and(|(_, &end)| end >= low);
            parallel.insert(low, high);
            overlaps
        })
    }

    /// The first segment before `limit` that crosses an intact one. The path is cut into groups
    /// whose first segment stays intact, so a segment can hit only its own group or the one before.
    fn first_crossing_intact(&self, limit: usize) -> Option<usize> {
        let mut start = 0;
        while start < limit {
            let end = (start..limit).find(|&i| self.oldest_intact[i] > start).unwrap_or(limit);
            let before = self.oldest_intact[start]..start;
            let found = if end - before.start <= MAX_PAIRWISE {
                (start..end).find(|&index| self.touches_intact(index))
            } else {
                self.sweep(before, start..end)
            };
            if found.is_some() {
                return found;
            }
            start = end;
        }
        None
    }

    fn touches_intact(&self, index: usize) -> bool {
        let intact = &self.segments[self.oldest_intact[index]..index];
        intact.iter().any(|&earlier| self.segments[index].revisits(earlier).is_some())
    }

    /// The first segment of `group` that crosses an intact one in `before` or in `group`.
    fn sweep(&self, before: Range<usize>, group: Range<usize>) -> Option<usize> {
        let with_axis = |range: &Range<usize>, horizontal: bool| {
            let numbered = range.clone().map(|index| (index, self.segments[index]));
            numbered.filter(move |(_, segment)| segment.horizontal == horizontal)
        };
        let mut first = usize::MAX;
        // Within the group, the later of two crossing segments is the fatal one.
        lowest_crossed(with_axis(&group, true), with_axis(&group, false), |index, oldest| {
            first = first.min(index.max(oldest));
        });
        // In the group before, only the newest crossed segment matters: it stays intact longest.
        for horizontal in [true, false] {
            let by_age = with_axis(&before, horizontal).map(|(i, old)| (before.end - i, old));
            lowest_crossed(by_age, with_axis(&group, !horizontal), |index, age| {
                if before.end - age >= self.oldest_intact[index] {
                    first = first.min(index);
                }
            });
        }
        group.contains(&first).then_some(first)
    }
}
