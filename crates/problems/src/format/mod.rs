//! The format language, and all that follows from a format: reading, writing, sampling, shrinking
//! and small changes. `docs/formats.md` describes the language.

mod changes;
mod parse;
mod read;
mod sample;
mod shrink;
#[cfg(test)]
mod tests;
mod values;

use std::ops::{Range, RangeInclusive};

pub use parse::FormatError;
pub use read::Breach;
pub use sample::Scale;
pub use values::Values;

/// The most numbers and letters in one input.
const MOST_VALUES: i64 = 10_000_000;

/// How a problem's input is written.
#[derive(Debug)]
pub struct Format {
    text: String,
    pub(crate) lines: Vec<Line>,
    /// Those of all lines, in order.
    pub(crate) fields: Vec<Field>,
}

/// One line of a format, which stands for one line of the input or for `count` of them.
#[derive(Debug)]
pub(crate) struct Line {
    /// As it is written, without a comment.
    pub(crate) text: String,
    pub(crate) count: Option<Sum>,
    pub(crate) fields: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) line: usize,
    /// For a row of values.
    pub(crate) length: Option<Sum>,
    pub(crate) domain: Domain,
}

/// The values that a field may take.
#[derive(Debug)]
pub(crate) enum Domain {
    Numbers(Sum, Sum),
    Letters(String),
}

/// A bound, a count or a length: products, each with its sign.
#[derive(Debug)]
pub(crate) struct Sum(pub(crate) Vec<(i64, Vec<Factor>)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    Number(i64),
    Field(usize),
}

impl Sum {
    fn value(&self, of_field: impl Fn(usize) -> i64) -> i64 {
        let product = |(sign, factors): &(i64, Vec<Factor>)| {
            factors.iter().fold(*sign, |product, factor| {
                product.saturating_mul(match *factor {
                    Factor::Number(number) => number,
                    Factor::Field(field) => of_field(field),
                })
            })
        };
        self.0.iter().map(product).fold(0, i64::saturating_add)
    }

    fn mentions(&self, field: usize) -> bool {
        self.0.iter().any(|(_, factors)| factors.contains(&Factor::Field(field)))
    }

    /// The field that it consists of, if it is just a name.
    fn lone_field(&self) -> Option<usize> {
        let [(1, factors)] = &self.0[..] else { return None };
        if let [Factor::Field(field)] = factors[..] { Some(field) } else { None }
    }

    fn is_constant(&self) -> bool {
        self.0
            .iter()
            .flat_map(|(_, factors)| factors)
            .all(|factor| matches!(factor, Factor::Number(_)))
    }
}

impl Format {
    /// As it was written.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The name and the range of each number whose bounds depend on no other.
    pub(crate) fn constant_ranges(&self) -> impl Iterator<Item = (&str, RangeInclusive<i64>)> {
        self.fields.iter().filter_map(|field| match &field.domain {
            Domain::Numbers(least, most) if least.is_constant() && most.is_constant() => {
                Some((field.name.as_str(), least.value(|_| 0)..=most.value(|_| 0)))
            }
            _ => None,
        })
    }

    /// The letters of each field that is a row of them.
    pub(crate) fn alphabets(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().filter_map(|field| match (&field.domain, &field.length) {
            (Domain::Letters(letters), Some(_)) => Some(letters.as_str()),
            _ => None,
        })
    }

    /// Whether a number of the input may not fit in 32 bits.
    pub(crate) fn is_wide(&self) -> bool {
        let mut largest: Vec<i64> = Vec::new();
        for field in &self.fields {
            let size = |sum: &Sum| {
                let positive = sum.0.iter().map(|(_, factors)| (1, factors.clone()));
                Sum(positive.collect()).value(|other| largest[other])
            };
            largest.push(match &field.domain {
                Domain::Numbers(least, most) => size(least).max(size(most)),
                Domain::Letters(_) => 0,
            });
        }
        largest.into_iter().any(|size| size > i32::MAX.into())
    }

    pub(crate) fn is_repeated(&self, field: usize) -> bool {
        self.lines[self.fields[field].line].count.is_some()
    }

    /// Whether the field is one number, which an input has once.
    fn is_parameter(&self, field: usize) -> bool {
        let Field { length, domain, .. } = &self.fields[field];
        !self.is_repeated(field) && length.is_none() && matches!(domain, Domain::Numbers(..))
    }

    /// Whether a count or a length depends on the field.
    fn is_dimension(&self, field: usize) -> bool {
        let counts = self.lines.iter().map(|line| &line.count);
        let lengths = self.fields.iter().map(|field| &field.length);
        counts.chain(lengths).flatten().any(|sum| sum.mentions(field))
    }

    fn field(&self, name: &str) -> usize {
        let field = self.fields.iter().position(|field| field.name == name);
        field.unwrap_or_else(|| panic!("the format has no `{name}`"))
    }
}
