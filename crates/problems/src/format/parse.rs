//! Reads a format's text.

use std::fmt::Display;
use std::str::FromStr;

use gridtick_messages::{ErrorText, error_args, error_text};

use super::{Domain, Factor, Field, Format, Line, Sum};
use crate::input::{Position, printable};

const MOST_BYTES: usize = 16 << 10;
const MOST_FIELDS: usize = 100;
const MOST_NUMBER: i64 = 1_000_000_000_000_000_000;

/// Why a text is not a format. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{position}: {message}")]
pub struct FormatError {
    /// Where the fault is.
    pub position: Position,
    message: String,
}

impl FromStr for Format {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let at_start = |message: String| FormatError { position: Position::START, message };
        if text.len() > MOST_BYTES {
            return Err(at_start(error_text!("format-too-long", most = MOST_BYTES >> 10)));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut format = Self { text: text.clone(), lines: Vec::new(), fields: Vec::new() };
        for (number, line) in (1..).zip(text.lines()) {
            Parser { format: &mut format, number, line, rest: line }.line()?;
        }
        if format.lines.is_empty() {
            return Err(at_start(error_text!("format-empty")));
        }
        Ok(format)
    }
}

/// Adds one line to a format.
struct Parser<'a> {
    format: &'a mut Format,
    number: u64,
    line: &'a str,
    rest: &'a str,
}

impl Parser<'_> {
    fn line(&mut self) -> Result<(), FormatError> {
        if self.is_at_end() {
            return Ok(());
        }
        let count = if starts_a_field(self.rest) { None } else { Some(self.count()?) };
        let first = self.format.fields.len();
        while self.format.fields.len() == first || !self.is_at_end() {
            let field = self.field()?;
            self.format.fields.push(field);
        }
        let text = self.line[..self.line.len() - self.rest.len()].trim().to_owned();
        self.format.lines.push(Line { text, count, fields: first..self.format.fields.len() });
        Ok(())
    }

    fn count(&mut self) -> Result<Sum, FormatError> {
        self.rest = self.rest.trim_start();
        let name = name_at(self.rest);
        if !name.is_empty() && !self.rest.contains('*') {
            self.rest = &self.rest[name.len()..];
            return Err(self.expected(error_args!("format-range", name = name)));
        }
        let count = self.sum()?;
        self.require("*", ErrorText("format-star"))?;
        Ok(count)
    }

    fn field(&mut self) -> Result<Field, FormatError> {
        self.rest = self.rest.trim_start();
        let name = name_at(self.rest);
        if name.is_empty() {
            return Err(self.expected(ErrorText("format-name")));
        } else if self.format.fields.iter().any(|field| field.name == name) {
            return Err(self.error(error_text!("format-name-taken", name = name)));
        } else if self.format.fields.len() == MOST_FIELDS {
            return Err(self.error(error_text!("format-many-names", most = MOST_FIELDS)));
        }
        self.rest = &self.rest[name.len()..];
        let length = self.take("[").then(|| self.sum()).transpose()?;
        if length.is_some() {
            self.require("]", ErrorText("format-bracket"))?;
        }
        self.require(":", error_args!("format-range", name = name))?;
        let domain = if self.take("\"") { self.letters()? } else { self.range()? };
        Ok(Field { name: name.to_owned(), line: self.format.lines.len(), length, domain })
    }

    fn letters(&mut self) -> Result<Domain, FormatError> {
        let end = self.rest.find(|letter: char| letter == '"' || !letter.is_ascii_graphic());
        let letters;
        (letters, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        if letters.is_empty() || !self.rest.starts_with('"') {
            return Err(self.expected(ErrorText("format-letters")));
        }
        self.rest = &self.rest[1..];
        Ok(Domain::Letters(letters.to_owned()))
    }

    fn range(&mut self) -> Result<Domain, FormatError> {
        let start = self.rest;
        let least = self.sum()?;
        self.require("..", ErrorText("format-dots"))?;
        let most = self.sum()?;
        if least.is_constant() && most.is_constant() && least.value(|_| 0) > most.value(|_| 0) {
            self.rest = start;
            return Err(self.error(error_text!("format-empty-range")));
        }
        Ok(Domain::Numbers(least, most))
    }

    fn sum(&mut self) -> Result<Sum, FormatError> {
        let (mut products, mut sign) = (Vec::new(), Some(self.sign().unwrap_or(1)));
        while let Some(own_sign) = sign {
            let mut factors = vec![self.factor()?];
            while self.rest.trim_start().strip_prefix('*').is_some_and(|rest| !starts_a_field(rest))
            {
                self.take("*");
                factors.push(self.factor()?);
            }
            products.push((own_sign, factors));
            sign = self.sign();
        }
        Ok(Sum(products))
    }

    fn sign(&mut self) -> Option<i64> {
        [("+", 1), ("-", -1)].into_iter().find(|(text, _)| self.take(text)).map(|(_, sign)| sign)
    }

    fn factor(&mut self) -> Result<Factor, FormatError> {
        self.rest = self.rest.trim_start();
        let word = word_at(self.rest);
        let factor = if word.starts_with(|letter: char| letter.is_ascii_digit()) {
            let number = word.parse().ok().filter(|number| *number <= MOST_NUMBER);
            Factor::Number(number.ok_or_else(|| self.expected(ErrorText("format-number")))?)
        } else if word.is_empty() {
            return Err(self.expected(ErrorText("format-term")));
        } else {
            Factor::Field(self.earlier_number(word)?)
        };
        self.rest = &self.rest[word.len()..];
        Ok(factor)
    }

    /// A field that has one value at this place of an input.
    fn earlier_number(&self, name: &str) -> Result<usize, FormatError> {
        let Format { fields, lines, .. } = &*self.format;
        let Some(index) = fields.iter().position(|field| field.name == name) else {
            return Err(self.error(error_text!("format-unknown-name", name = name)));
        };
        let Field { line, length, domain, .. } = &fields[index];
        let is_repeated = lines.get(*line).is_some_and(|line| line.count.is_some());
        if is_repeated || length.is_some() || matches!(domain, Domain::Letters(_)) {
            return Err(self.error(error_text!("format-not-single", name = name)));
        }
        Ok(index)
    }

    fn is_at_end(&self) -> bool {
        self.rest.trim_start().chars().next().is_none_or(|first| first == '#')
    }

    fn take(&mut self, text: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(text);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn require(&mut self, text: &str, what: impl Display) -> Result<(), FormatError> {
        if self.take(text) { Ok(()) } else { Err(self.expected(what)) }
    }

    fn expected(&self, what: impl Display) -> FormatError {
        let found = match self.rest.split_whitespace().next() {
            Some(word) => {
                error_text!("input-found", word = printable(&word[..word.floor_char_boundary(30)]))
            }
            None => error_text!("format-line-ends"),
        };
        self.error(error_text!("input-expected", what = what, found = found))
    }

    fn error(&self, message: String) -> FormatError {
        let before = &self.line[..self.line.len() - self.rest.trim_start().len()];
        FormatError {
            position: Position { line: self.number, column: before.chars().count() as u64 + 1 },
            message,
        }
    }
}

fn word_at(text: &str) -> &str {
    let end = text.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    &text[..end.unwrap_or(text.len())]
}

fn name_at(text: &str) -> &str {
    if text.starts_with(|letter: char| letter.is_ascii_alphabetic()) { word_at(text) } else { "" }
}

fn starts_a_field(text: &str) -> bool {
    let (text, name) = (text.trim_start(), name_at(text.trim_start()));
    !name.is_empty() && text[name.len()..].trim_start().starts_with([':', '['])
}
