//! Random inputs.

use std::sync::Arc;

use super::{Domain, Format, Values};
use crate::cases::Random;

/// How large a random input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Each parameter is at most this much above its least value.
    Small(i64),
    /// The lists are as long as they may be, and other numbers are often at their greatest.
    Limits,
}

/// How the values of one list are drawn. Games of few different values have more ties and groups.
enum Style {
    Any,
    /// Among the least few.
    Low(i64),
    /// The simplest value, except in so many of 100 places.
    Sparse(i64),
}

impl Format {
    /// `None` where the values drawn leave a later range empty, or make the input too long.
    pub(crate) fn sample(self: &Arc<Self>, random: &mut Random, scale: Scale) -> Option<Values> {
        let style = |_| match random.among(0..=2) {
            0 => Style::Any,
            1 => Style::Low(random.among(1..=9)),
            _ => Style::Sparse(random.among(10..=70)),
        };
        let styles: Vec<_> = self.fields.iter().map(style).collect();
        Values::build(self, |values, (field, row, _)| {
            let (least, most) = match &self.fields[field].domain {
                Domain::Letters(letters) => (0, letters.len() as i64 - 1),
                Domain::Numbers(..) => values.range(field, row)?.into_inner(),
            };
            (least <= most).then_some(())?;
            let low = |spread: i64| least..=most.min(least.saturating_add(spread));
            let drawn = match (self.is_parameter(field), scale, &styles[field]) {
                (true, Scale::Small(spread), _) => random.among(low(spread)),
                (true, Scale::Limits, _) if self.is_dimension(field) || random.percent(50) => most,
                (false, _, Style::Low(spread)) => random.among(low(*spread)),
                (false, _, Style::Sparse(percent)) if !random.percent(*percent) => {
                    return Some(values.simplest(field, row));
                }
                _ => random.among(least..=most),
            };
            Some(match &self.fields[field].domain {
                Domain::Letters(letters) => letters.as_bytes()[drawn as usize].into(),
                Domain::Numbers(..) => drawn,
            })
        })
    }
}

impl Values {
    /// With each list in rising order. A strict one also loses the items that start alike.
    pub(crate) fn sorted(mut self, is_strict: bool) -> Option<Self> {
        let format = Arc::clone(&self.format);
        for line in &format.lines {
            let first = line.fields.start;
            let (length, size) = match (&line.count, &format.fields[first].length) {
                (Some(count), None) => {
                    let mut order = Vec::from_iter(0..self.rows[first].len());
                    order.sort_by_key(|&row| self.rows[first][row][0]);
                    order
                        .dedup_by(|a, b| is_strict && self.rows[first][*a] == self.rows[first][*b]);
                    for rows in &mut self.rows[line.fields.clone()] {
                        *rows = order.iter().map(|&row| std::mem::take(&mut rows[row])).collect();
                    }
                    (order.len(), count)
                }
                (None, Some(length)) => {
                    let items = &mut self.rows[first][0];
                    items.sort_unstable();
                    items.dedup_by(|a, b| is_strict && a == b);
                    (items.len(), length)
                }
                _ => continue,
            };
            if let Some(field) = size.lone_field() {
                self.rows[field][0][0] = self.rows[field][0][0].min(length as i64);
            }
        }
        self.fitted()
    }
}
