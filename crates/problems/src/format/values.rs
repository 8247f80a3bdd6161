//! The numbers and letters of one input.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Domain, Field, Format, MOST_VALUES, Sum};

/// One input of a format. It displays in the judge's exact format.
#[derive(Clone, Debug)]
pub struct Values {
    pub(super) format: Arc<Format>,
    /// For each field, its values in each line that has it. A letter is its ASCII code.
    pub(super) rows: Vec<Vec<Vec<i64>>>,
}

/// Where a value is: its field, its line among those that have the field, and its index there.
pub(super) type Place = (usize, usize, usize);

impl Values {
    /// The value of a field that has one.
    pub fn number(&self, name: &str) -> i64 {
        self.rows(name)[0][0]
    }

    /// A field's values in each line that has it.
    pub fn rows(&self, name: &str) -> &[Vec<i64>] {
        &self.rows[self.format.field(name)]
    }

    /// The same, to change.
    pub fn rows_mut(&mut self, name: &str) -> &mut [Vec<i64>] {
        &mut self.rows[self.format.field(name)]
    }

    /// Replaces each of a field's values, given its line, its index there and the old value.
    pub fn fill(&mut self, name: &str, mut new: impl FnMut(i64, i64, i64) -> i64) {
        for (row, values) in (0..).zip(self.rows_mut(name)) {
            (0..).zip(values).for_each(|(index, value)| *value = new(row, index, *value));
        }
    }

    /// All of a field's values, in order.
    pub fn all(&self, name: &str) -> impl Iterator<Item = i64> {
        self.rows(name).iter().flatten().copied()
    }

    /// Changes a number. Lists and ranges that depend on it are made to fit.
    pub fn set(&mut self, name: &str, value: i64) {
        *self = self.with((self.format.field(name), 0, 0), value).expect("the value is in range");
    }

    /// For each line of the format: its names, how many lines it stands for, and whether it is only
    /// the count of the next.
    pub fn parts(&self) -> impl Iterator<Item = (Vec<&str>, usize, bool)> {
        let Format { lines, fields, .. } = &*self.format;
        lines.iter().enumerate().map(move |(index, line)| {
            let next =
                lines.get(index + 1).filter(|next| fields[next.fields.start].length.is_none());
            let counted = next.and_then(|next| next.count.as_ref()?.lone_field());
            let names = fields[line.fields.clone()].iter().map(|field| field.name.as_str());
            (
                names.collect(),
                self.rows[line.fields.start].len(),
                line.fields.len() == 1 && counted == Some(line.fields.start),
            )
        })
    }

    /// A copy with one value changed. `None` if the rest cannot be made to fit.
    pub(super) fn with(&self, (field, row, index): Place, value: i64) -> Option<Self> {
        let mut changed = self.clone();
        changed.rows[field][row][index] = value;
        changed.fitted()
    }

    /// Cuts or fills each list to its length, and moves each number into its range.
    pub(super) fn fitted(&self) -> Option<Self> {
        Self::build(&self.format, |values, (field, row, index)| {
            let old = self.rows[field].get(row).and_then(|row| row.get(index));
            Some(match (old, values.range(field, row)) {
                (_, Some(range)) if range.is_empty() => return None,
                (Some(old), Some(range)) => (*old).clamp(*range.start(), *range.end()),
                (Some(old), None) => *old,
                (None, _) => values.simplest(field, row),
            })
        })
    }

    /// Asks `next` for each value in turn, with those before it. `None` if there would be too many.
    pub(super) fn build(
        format: &Arc<Format>,
        mut next: impl FnMut(&Self, Place) -> Option<i64>,
    ) -> Option<Self> {
        let (mut values, mut total) = (Self::empty(format), 0_i64);
        for line in &format.lines {
            for row in 0..values.count(&line.count, 0) as usize {
                for field in line.fields.clone() {
                    let length = values.count(&format.fields[field].length, row);
                    total = total.saturating_add(length.max(1));
                    (total <= MOST_VALUES).then_some(())?;
                    let items =
                        (0..length as usize).map(|index| next(&values, (field, row, index)));
                    let items = items.collect::<Option<_>>()?;
                    values.rows[field].push(items);
                }
            }
        }
        Some(values)
    }

    pub(super) fn empty(format: &Arc<Format>) -> Self {
        Self { format: Arc::clone(format), rows: vec![Vec::new(); format.fields.len()] }
    }

    /// The value of `sum` in the line `row` of those that it is written for.
    pub(super) fn evaluate(&self, sum: &Sum, row: usize) -> i64 {
        sum.value(|field| self.rows[field][if self.format.is_repeated(field) { row } else { 0 }][0])
    }

    /// A count or a length, which is 1 where none is written.
    pub(super) fn count(&self, sum: &Option<Sum>, row: usize) -> i64 {
        sum.as_ref().map_or(1, |sum| self.evaluate(sum, row).clamp(0, MOST_VALUES + 1))
    }

    /// `None` for letters.
    pub(super) fn range(&self, field: usize, row: usize) -> Option<RangeInclusive<i64>> {
        let Domain::Numbers(least, most) = &self.format.fields[field].domain else { return None };
        Some(self.evaluate(least, row)..=self.evaluate(most, row))
    }

    /// The first letter, or the number nearest to 0.
    pub(super) fn simplest(&self, field: usize, row: usize) -> i64 {
        match &self.format.fields[field].domain {
            Domain::Letters(letters) => letters.as_bytes()[0].into(),
            Domain::Numbers(least, most) => {
                self.evaluate(least, row).max(0).min(self.evaluate(most, row))
            }
        }
    }

    pub(super) fn at(&self, (field, row, index): Place) -> i64 {
        self.rows[field][row][index]
    }

    /// The places of one field, in order.
    pub(super) fn places(&self, field: usize) -> impl Iterator<Item = Place> {
        let rows = self.rows[field].iter().enumerate();
        rows.flat_map(move |(row, items)| (0..items.len()).map(move |index| (field, row, index)))
    }

    /// The line of the input that has a place, counted from 1.
    pub(super) fn line_number(&self, (field, row, _): Place) -> usize {
        let before = &self.format.lines[..self.format.fields[field].line];
        before.iter().map(|line| self.rows[line.fields.start].len()).sum::<usize>() + row + 1
    }

    /// The line of the input that has a place.
    pub(super) fn line_text(&self, (field, row, _): Place) -> String {
        let mut text = String::new();
        for field in self.format.lines[self.format.fields[field].line].fields.clone() {
            let Field { domain, .. } = &self.format.fields[field];
            for (index, &value) in self.rows[field][row].iter().enumerate() {
                let is_apart = index == 0 || matches!(domain, Domain::Numbers(..));
                text.extend((is_apart && !text.is_empty()).then_some(' '));
                write!(text, "{}", Shown(domain, value)).expect("writing to memory cannot fail");
            }
        }
        text
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.format.lines.iter().map(|line| line.fields.start).try_for_each(|field| {
            (0..self.rows[field].len())
                .try_for_each(|row| writeln!(f, "{}", self.line_text((field, row, 0))))
        })
    }
}

/// A value as an input has it.
pub(super) struct Shown<'a>(pub(super) &'a Domain, pub(super) i64);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Domain::Numbers(..) => self.1.fmt(f),
            Domain::Letters(_) => f.write_char(char::from(self.1 as u8)),
        }
    }
}
