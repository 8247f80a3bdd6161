//! Inputs that are one small change away, to show beside a counterexample.

use gridtick_messages::{Phrase, phrase};

use super::values::{Place, Shown};
use super::{Domain, Field, Sum, Values};
use crate::mistakes::{Edits, edits};

/// A change of a parameter by 1 often gives a game of another kind, which tells the least.
const PARAMETER_STEPS: [i64; 5] = [-4, -2, -1, 1, 2];

impl Values {
    /// Each kind of change, the most telling first. Shrinking leaves a line or a value only where it
    /// matters, so those come before the parameters.
    pub(crate) fn changes(&self) -> Vec<Edits<(Phrase, Self)>> {
        let format = &self.format;
        let lists =
            format.lines.iter().filter(|line| format.fields[line.fields.start].length.is_none());
        let removals = lists.filter_map(|line| {
            let (count, field) =
                (line.count.as_ref().and_then(Sum::lone_field)?, line.fields.start);
            Some(edits(self, (0..self.rows[field].len()).rev(), move |values, row| {
                let (line, text) =
                    (values.line_number((field, row, 0)), values.line_text((field, row, 0)));
                let shorter = values.without(count, &(row..row + 1), &(row..row + 1))?;
                Some((phrase!("change-line-removed", line = line, text = text), shorter))
            }))
        });
        let (parameters, others): (Vec<_>, Vec<_>) =
            (0..self.rows.len()).rev().partition(|&field| format.is_parameter(field));
        let changed = |places: Vec<Place>, steps: &'static [i64]| {
            edits(self, places, move |values, place| {
                values
                    .alternatives(place, steps)
                    .into_iter()
                    .filter_map(move |new| values.change(place, new))
            })
        };
        let values = others.into_iter().map(|field| {
            let mut places = Vec::from_iter(self.places(field));
            places.reverse();
            places.sort_by_key(|&place| self.at(place) == self.simplest(field, place.1));
            changed(places, &[-1, 1])
        });
        // A list that is cut or filled to a new size is more than one change.
        let parameters = parameters.into_iter().filter(|&field| !format.is_dimension(field));
        let parameters = parameters.map(|field| changed(vec![(field, 0, 0)], &PARAMETER_STEPS));
        removals.chain(values).chain(parameters).collect()
    }

    fn alternatives(&self, place: Place, steps: &[i64]) -> Vec<i64> {
        match &self.format.fields[place.0].domain {
            Domain::Letters(letters) => letters.bytes().map(i64::from).collect(),
            Domain::Numbers(..) => {
                steps.iter().map(|step| self.at(place).saturating_add(*step)).collect()
            }
        }
    }

    /// `None` unless that one value, and nothing else, changes.
    fn change(&self, place @ (field, row, index): Place, new: i64) -> Option<(Phrase, Self)> {
        let (mut changed, old) = (self.clone(), self.at(place));
        changed.rows[field][row][index] = new;
        (new != old && changed.fitted()?.rows == changed.rows).then_some(())?;
        let (Field { name, length, domain, .. }, line) =
            (&self.format.fields[field], self.line_number(place));
        let (old, new) = (Shown(domain, old), Shown(domain, new));
        let phrase = if self.format.is_parameter(field) {
            phrase!("change-number", name = name, old = old, new = new)
        } else if length.is_some() {
            phrase!("change-item", line = line, place = index + 1, old = old, new = new)
        } else {
            phrase!(
                "change-line",
                line = line,
                old = self.line_text(place),
                new = changed.line_text(place)
            )
        };
        Some((phrase, changed))
    }
}
