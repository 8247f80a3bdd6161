//! Smaller inputs.

use std::ops::Range;

use super::values::Place;
use super::{Domain, Sum, Values};
use crate::mistakes::smaller_values::{below_scale, chunks};
use crate::mistakes::{Edits, FailedRun, InputSize, edits};

impl Values {
    /// How many values it has, how large its parameters are, how many other values are not the
    /// simplest, and how far they are from it.
    pub(crate) fn size(&self) -> InputSize {
        let mut size = [0_u64; 4];
        for field in 0..self.rows.len() {
            for place in self.places(field) {
                let distance = self.at(place).abs_diff(self.simplest(field, place.1));
                let more = match self.format.is_parameter(field) {
                    true => [1, distance, 0, 0],
                    false => [1, 0, distance.min(1), distance],
                };
                size = [0, 1, 2, 3].map(|index| size[index].saturating_add(more[index]));
            }
        }
        size
    }

    /// Each kind of edit: shorter lists, smaller parameters, and then simpler values.
    pub(crate) fn smaller(&self, run: FailedRun) -> Vec<Edits<Self>> {
        let fields = || 0..self.rows.len();
        let parameters = || fields().filter(|&field| self.format.is_parameter(field));
        let lists = || fields().filter(|&field| !self.format.is_parameter(field));
        let is_over_a_limit = run.is_over_a_limit;
        let lowered = move |values: Self, place: Place| {
            let (run, simplest) =
                (FailedRun { output: "", is_over_a_limit }, values.simplest(place.0, place.1));
            let gap = values.at(place).saturating_sub(simplest);
            let gaps = match values.format.fields[place.0].domain {
                Domain::Numbers(..) => below_scale(gap.unsigned_abs(), 0, run),
                Domain::Letters(_) => Vec::from_iter((gap != 0).then_some(0)),
            };
            gaps.into_iter()
                .filter_map(move |less| values.with(place, simplest + gap.signum() * less as i64))
        };
        let shorter = parameters().filter(|&field| self.format.is_dimension(field)).map(|field| {
            edits(self, chunks(self.at((field, 0, 0)).max(0) as usize), move |values, gone| {
                let length = values.at((field, 0, 0)) as usize;
                let mirrored = length - gone.end..length - gone.start;
                let is_square = values.is_square(field) && mirrored != gone;
                let other = is_square.then(|| values.without(field, &gone, &mirrored)).flatten();
                values.without(field, &gone, &gone).into_iter().chain(other)
            })
        });
        let cleared = lists().map(|field| {
            let places = self.unsimple(field);
            edits(self, chunks(places.len()), move |mut values, gone| {
                for &(field, row, index) in &places[gone] {
                    values.rows[field][row][index] = values.simplest(field, row);
                }
                values.fitted()
            })
        });
        let smaller = parameters().map(|field| edits(self, [(field, 0, 0)], lowered));
        let simpler = lists().map(|field| edits(self, self.unsimple(field), lowered));
        // A count may be a difference, and grow when a number in it falls.
        let size = self.size();
        let only_smaller = |edits: Edits<Self>| -> Edits<Self> {
            Box::new(edits.filter(move |edited| edited.size() < size))
        };
        shorter.chain(smaller).chain(cleared).chain(simpler).map(only_smaller).collect()
    }

    /// The places of a field that do not have its simplest value.
    pub(super) fn unsimple(&self, field: usize) -> Vec<Place> {
        self.places(field)
            .filter(|&place| self.at(place) != self.simplest(field, place.1))
            .collect()
    }

    /// Whether `dimension` counts both the lines of some field and its values in each.
    fn is_square(&self, dimension: usize) -> bool {
        self.format.fields.iter().any(|field| {
            is_just(&field.length, dimension)
                && is_just(&self.format.lines[field.line].count, dimension)
        })
    }

    /// Without these lines and these values of a row, wherever `dimension` counts them. A number that
    /// it bounds is taken for an index, and follows.
    pub(super) fn without(
        &self,
        dimension: usize,
        lines: &Range<usize>,
        items: &Range<usize>,
    ) -> Option<Self> {
        let mut shorter = self.clone();
        shorter.rows[dimension][0][0] -= lines.len() as i64;
        for (index, field) in self.format.fields.iter().enumerate() {
            if matches!(&field.domain, Domain::Numbers(_, most) if most.mentions(dimension)) {
                for (_, row, item) in self.places(index) {
                    let past = self
                        .at((index, row, item))
                        .saturating_sub(*self.range(index, row)?.start());
                    let before =
                        past.clamp(lines.start as i64, lines.end as i64) - lines.start as i64;
                    shorter.rows[index][row][item] -= before;
                }
            }
            if is_just(&self.format.lines[field.line].count, dimension) {
                shorter.rows[index].drain(lines.clone());
            }
            if is_just(&field.length, dimension) {
                shorter.rows[index].iter_mut().for_each(|row| drop(row.drain(items.clone())));
            }
        }
        shorter.fitted().filter(|fitted| fitted.at((dimension, 0, 0)) < self.at((dimension, 0, 0)))
    }
}

fn is_just(sum: &Option<Sum>, field: usize) -> bool {
    sum.as_ref().and_then(Sum::lone_field) == Some(field)
}
