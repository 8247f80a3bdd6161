//! Edits that shorten a walk and keep what happens in it.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashMap;
use gridtick_rules::{Cell, Direction};

use super::{Walk, WalkStep};
use crate::mistakes::smaller_values::{below, chunks};
use crate::mistakes::{Edits, edits};

/// How many segments apart two may be, to be shortened together.
const PAIR_REACH: usize = 4;

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Cols,
}

impl Axis {
    fn of(self, cell: Cell) -> i64 {
        match self {
            Self::Rows => cell.row,
            Self::Cols => cell.col,
        }
    }
}

impl Walk {
    /// Every kind of edit, each turned into a problem's own input by `convert`.
    pub(crate) fn edits<P: 'static>(&self, convert: fn(&Self) -> Option<P>) -> Vec<Edits<P>> {
        let kinds: [Edits<Self>; 9] = [
            edits(self, below(self.steps.len() as u64, 1), |mut walk, length| {
                walk.steps.truncate(length as usize);
                [walk]
            }),
            edits(self, self.ending_lengths(), |walk, length| walk.endings(length)),
            edits(self, self.loops(), Self::cut),
            edits(self, self.bands(Axis::Rows), |walk, band| walk.squeeze(Axis::Rows, band)),
            edits(self, self.bands(Axis::Cols), |walk, band| walk.squeeze(Axis::Cols, band)),
            edits(self, chunks(self.meals()), |walk, meals| [walk.without_meals(meals)]),
            edits(self, chunks(self.steps.len()), Self::cut),
            edits(self, self.detours(), Self::shorten_both),
            edits(self, self.segments().array_windows().cloned().collect::<Vec<_>>(), Self::swap),
        ];
        let converted = |walks: Edits<Self>| -> Edits<P> {
            Box::new(walks.filter_map(move |walk| convert(&walk)))
        };
        kinds.into_iter().map(converted).collect()
    }

    /// The steps that bring the head back to a cell, the longest stretches first.
    fn loops(&self) -> Vec<Range<usize>> {
        let mut visits: HashMap<Cell, Vec<usize>> = HashMap::default();
        for (index, cell) in self.cells().into_iter().enumerate() {
            visits.entry(cell).or_default().push(index);
        }
        let loops_through = |at: &Vec<usize>| {
            chunks(at.len() - 1).map(|part| at[part.start]..at[part.end]).collect::<Vec<_>>()
        };
        let mut loops: Vec<_> = visits.values().flat_map(loops_through).collect();
        loops.sort_unstable_by_key(|steps| (Reverse(steps.len()), steps.start));
        loops
    }

    fn cut(self, steps: Range<usize>) -> [Self; 2] {
        self.keep(|index| !steps.contains(&index))
    }

    /// The walk without the other steps' meals, and with them.
    fn keep(mut self, is_kept: impl Fn(usize) -> bool) -> [Self; 2] {
        let (meals, mut indexes) = (self.meals(), 0..);
        self.steps.retain(|_| indexes.next().is_some_and(&is_kept));
        [self.clone(), self.fed(meals)]
    }

    /// Runs of the gaps between rows or columns, as far as the snake goes.
    fn bands(&self, axis: Axis) -> impl Iterator<Item = Range<usize>> + use<> {
        let on_board = self.cells().into_iter().filter(|&cell| self.contains(cell));
        chunks(on_board.map(|cell| axis.of(cell)).max().unwrap_or(0) as usize)
    }

    /// Closes the gaps in `band`, so that all beyond it moves towards the corner.
    fn squeeze(mut self, axis: Axis, band: Range<usize>) -> [Self; 2] {
        let (start, end) = (band.start as i64, band.end as i64);
        let close = |at: &mut i64| *at -= (*at).clamp(start, end) - start;
        match axis {
            Axis::Rows => {
                self.rows -= end - start;
                self.uneaten.iter_mut().for_each(|cell| close(&mut cell.row));
            }
            Axis::Cols => {
                self.cols -= end - start;
                self.uneaten.iter_mut().for_each(|cell| close(&mut cell.col));
            }
        }
        let cells = self.cells();
        self.keep(|index| {
            let (from, to) = (axis.of(cells[index]), axis.of(cells[index + 1]));
            from == to || !(start..end).contains(&from.min(to))
        })
    }

    fn without_meals(mut self, meals: Range<usize>) -> Self {
        let eating = self.steps.iter_mut().filter(|step| step.eats);
        eating.take(meals.end).skip(meals.start).for_each(|step| step.eats = false);
        self
    }

    /// The steps of each segment.
    fn segments(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let range = |segment: &[WalkStep]| {
            end += segment.len();
            end - segment.len()..end
        };
        self.steps.chunk_by(|a, b| a.way == b.way).map(range).collect()
    }

    /// Equally many steps of a segment and of a later one that leads back.
    fn detours(&self) -> Vec<[Range<usize>; 2]> {
        let segments = self.segments();
        let way = |segment: &Range<usize>| -> Direction { self.steps[segment.start].way };
        let mut detours = Vec::new();
        for (index, out) in segments.iter().enumerate() {
            let later = segments[index + 1..].iter().take(PAIR_REACH);
            for back in later.filter(|back| way(back) == way(out).opposite()) {
                let most = out.len().min(back.len());
                let counts = [most, most - 1, 1].into_iter().filter(|&count| count > 0);
                detours.extend(counts.map(|n| [out.end - n..out.end, back.start..back.start + n]));
            }
        }
        detours
    }

    fn shorten_both(self, [out, back]: [Range<usize>; 2]) -> [Self; 2] {
        self.keep(|index| !out.contains(&index) && !back.contains(&index))
    }

    /// Takes two segments in the other order, which turns a staircase into a corner.
    fn swap(mut self, [first, second]: [Range<usize>; 2]) -> [Self; 1] {
        self.steps[first.start..second.end].rotate_left(first.len());
        [self]
    }
}
