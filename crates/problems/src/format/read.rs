//! Reads an input by its format.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridtick_messages::{ErrorText, error_args, error_text};

use super::{Domain, Field, Format, MOST_VALUES, Values};
use crate::input::{self, CharKind, Gap, InputError, Position, Scanner};

/// A promise that an input breaks, and that its format cannot state.
#[derive(Debug)]
pub struct Breach {
    /// The field that it is about.
    pub field: &'static str,
    /// Which of the lines that have this field, from 0.
    pub row: usize,
    /// What is wrong.
    pub message: String,
}

impl Breach {
    /// Fails with a breach in the line that is `found`, if one is.
    pub fn at(
        field: &'static str,
        found: Option<usize>,
        message: impl Into<String>,
    ) -> Result<(), Self> {
        found.map_or(Ok(()), |row| Err(Self { field, row, message: message.into() }))
    }
}

impl Format {
    /// An input that is in the exact format, and within the limits.
    pub fn values(self: &Arc<Self>, text: &str) -> Option<Values> {
        let (values, violations) =
            input::read_strictly(text.as_bytes(), |scan| self.read(scan, &[], |_| Ok(())));
        values.filter(|_| violations.is_empty())
    }

    /// An input within the limits, however it was saved or pasted.
    pub fn pasted_values(self: &Arc<Self>, text: &[u8]) -> Result<Values, InputError> {
        input::read_alone(text, |scan| self.read(scan, &[], |_| Ok(())))
    }

    /// Reads an input. A forgiving scanner lets the fields in `past_limits` go up to the value given.
    pub(crate) fn read(
        self: &Arc<Self>,
        scan: &mut Scanner<'_>,
        past_limits: &[(&str, i64)],
        promises: impl FnOnce(&Values) -> Result<(), Breach>,
    ) -> Result<Values, InputError> {
        let (values, starts) = (Values::empty(self), vec![Vec::new(); self.lines.len()]);
        let mut reader =
            Reader { scan, past_limits, values, starts, gap: Gap::None, misplaced: None };
        if let Err(error) = reader.lines(self) {
            let Some(line) = reader.misplaced.filter(|_| reader.scan.fit.lines > 0) else {
                return Err(error);
            };
            return Err(error.with_help(error_text!("input-shifted-line", line = line)));
        }
        let Reader { scan, values, starts, .. } = reader;
        if let Err(Breach { field, row, message }) = promises(&values) {
            let position = starts[self.fields[self.field(field)].line][row];
            scan.fault(InputError::new(position, message, None))?;
        }
        Ok(values)
    }
}

struct Reader<'s, 'a> {
    scan: &'s mut Scanner<'a>,
    past_limits: &'s [(&'s str, i64)],
    values: Values,
    /// For each line of the format, where its lines start.
    starts: Vec<Vec<Position>>,
    /// What stands before the next value.
    gap: Gap,
    /// The first line that does not end where the format's does.
    misplaced: Option<u64>,
}

impl Reader<'_, '_> {
    fn lines(&mut self, format: &Format) -> Result<(), InputError> {
        let mut total = 0;
        for line in &format.lines {
            for row in 0..self.values.count(&line.count, 0) as usize {
                for index in line.fields.clone() {
                    let length = self.values.count(&format.fields[index].length, row);
                    total += length.max(1);
                    if total > MOST_VALUES {
                        let message = error_text!("input-many-values", most = MOST_VALUES);
                        return Err(self.scan.error(message));
                    }
                    let items =
                        self.items(&format.fields[index], self.values.range(index, row), length)?;
                    self.values.rows[index].push(items);
                }
                // An empty list has an empty line.
                if self.gap == Gap::Line && self.scan.buffer.ahead().starts_with(b"\n\n") {
                    self.scan.buffer.pass_lines(1, 1);
                }
                self.gap = Gap::Line;
                self.scan.fit.lines += u64::from(self.misplaced.is_none());
            }
        }
        Ok(())
    }

    fn items(
        &mut self,
        field: &Field,
        range: Option<RangeInclusive<i64>>,
        length: i64,
    ) -> Result<Vec<i64>, InputError> {
        let mut items = Vec::with_capacity(length.min(1024) as usize);
        for index in 0..length {
            let line = self.scan.buffer.position().line;
            let gap = if index > 0 && range.is_none() { Gap::None } else { self.gap };
            if self.scan.gap(gap) != (gap == Gap::Line) {
                self.misplaced.get_or_insert(line);
                self.scan.fit.is_misplaced = true;
            }
            if std::mem::replace(&mut self.gap, Gap::Space) != Gap::Space {
                self.starts[field.line].push(self.scan.token_position());
            }
            items.push(match (&range, &field.domain) {
                (_, Domain::Letters(letters)) => self.letter(&field.name, letters)?,
                (range, _) => {
                    self.number(&field.name, range.as_ref().expect("numbers have a range"))?
                }
            });
        }
        Ok(items)
    }

    fn number(&mut self, name: &str, range: &RangeInclusive<i64>) -> Result<i64, InputError> {
        let is_negative = *range.start() < 0 && self.scan.buffer.ahead().starts_with(b"-");
        self.scan.buffer.pass(is_negative.into());
        let size =
            self.scan.digits(error_args!("input-number-for", name = name))?.min(i64::MAX as u64)
                as i64;
        if is_negative && size == 0 {
            self.scan.violation(self.scan.token_position(), ErrorText("input-signed-zero"));
        }
        let value = if is_negative { -size } else { size };
        if range.contains(&value) { Ok(value) } else { self.out_of_range(name, value, range) }
    }

    #[cold]
    fn out_of_range(
        &mut self,
        name: &str,
        value: i64,
        range: &RangeInclusive<i64>,
    ) -> Result<i64, InputError> {
        let (&least, &most) = (range.start(), range.end());
        let limit =
            self.past_limits.iter().find(|(field, _)| *field == name).map(|(_, limit)| *limit);
        self.scan.fit.is_past_limits = true;
        let message = match limit.filter(|_| !self.scan.is_strict() && value > most) {
            Some(limit) if value <= limit => return Ok(value),
            Some(limit) => {
                error_text!("input-field-past-limit", name = name, value = value, limit = limit)
            }
            None => error_text!(
                "input-field-past-judge",
                name = name,
                value = value,
                least = least,
                most = most
            ),
        };
        let error = self.scan.error(message);
        // What follows a wrong size cannot be read.
        if self.values.format.is_dimension(self.values.format.field(name)) || least > most {
            return Err(error);
        }
        self.scan.fault(error).map(|()| value.clamp(least, most))
    }

    fn letter(&mut self, name: &str, letters: &str) -> Result<i64, InputError> {
        let is_allowed = |byte: &u8| letters.as_bytes().contains(byte);
        let letter = match self.scan.buffer.peek() {
            CharKind::Ascii(byte) => [byte, byte.to_ascii_uppercase()].into_iter().find(is_allowed),
            _ => self.scan.buffer.ahead().first().copied().filter(is_allowed),
        };
        let Some(letter) = letter else {
            return Err(self.scan.expected(error_args!(
                "input-letter-for",
                letters = letters,
                name = name
            )));
        };
        if self.scan.buffer.ahead()[0] != letter {
            self.scan.violation(self.scan.token_position(), ErrorText("input-lower-case"));
        }
        self.scan.buffer.pass(1);
        Ok(letter.into())
    }
}
