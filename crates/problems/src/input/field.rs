//! Numbers and letters.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gridtick_messages::{ErrorText, error_args};

use super::{CharKind, Gap, InputError, Scanner};

/// The engine's limits, which hold for every problem.
pub(crate) mod limits {
    /// A snake board's side.
    pub(crate) const SIDE: u64 = 1_000_000_000;
    /// Foods, apples or turns.
    pub(crate) const ITEMS: u64 = 10_000_000;
    pub(crate) const MOVES: u64 = 100_000_000;
    pub(crate) const SECONDS: u64 = 1_000_000_000_000_000_000;
}

/// The values that a number may take.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// What the judge promises.
    pub judge: RangeInclusive<u64>,
    /// What gridtick can answer.
    pub engine: RangeInclusive<u64>,
}

impl Scanner<'_> {
    /// Reads a number within `bounds`. `what` names it in messages.
    #[inline]
    pub(crate) fn bounded(
        &mut self,
        gap: Gap,
        what: impl Display,
        bounds: &Bounds,
    ) -> Result<u64, InputError> {
        let value = self.number(gap, &what)?;
        self.check_bounds(value, what, bounds)?;
        // A strict reading goes on past a number that is too small.
        Ok(value.max(*bounds.engine.start()))
    }

    /// Checks `value`, which was read from the latest token, against `bounds`.
    #[inline]
    pub(crate) fn check_bounds(
        &mut self,
        value: u64,
        what: impl Display,
        bounds: &Bounds,
    ) -> Result<(), InputError> {
        if !bounds.engine.contains(&value) || self.is_strict() && !bounds.judge.contains(&value) {
            return self.out_of_bounds(value, &what, bounds);
        }
        Ok(())
    }

    #[cold]
    fn out_of_bounds(
        &mut self,
        value: u64,
        what: &dyn Display,
        Bounds { judge, engine }: &Bounds,
    ) -> Result<(), InputError> {
        let (least, most) = (engine.start(), engine.end());
        let error = if self.is_strict() {
            let (least, most) = (judge.start(), judge.end());
            self.error(error_args!(
                "input-past-judge",
                what = what,
                value = value,
                least = least,
                most = most
            ))
        } else if value < *least {
            self.error(error_args!("input-too-small", what = what, least = least, value = value))
        } else {
            self.error(error_args!("input-past-limit", what = what, value = value, most = most))
        };
        if value <= *most { self.fault(error) } else { Err(error) }
    }

    /// Reads a whole number from 0 up.
    #[inline]
    pub(crate) fn number(&mut self, gap: Gap, what: impl Display) -> Result<u64, InputError> {
        self.gap(gap);
        self.digits(what)
    }

    /// Reads the number that starts here.
    #[inline]
    pub(crate) fn digits(&mut self, what: impl Display) -> Result<u64, InputError> {
        let bytes = self.buffer.ahead();
        let (mut value, mut len) = (0, 0);
        // A number of 19 digits always fits in a u64.
        while len < 19
            && let Some(digit @ b'0'..=b'9') = bytes.get(len)
        {
            value = value * 10 + u64::from(digit - b'0');
            len += 1;
        }
        let plain = len == 1 || len > 1 && bytes[0] != b'0';
        if plain && matches!(bytes.get(len), Some(b' ' | b'\n' | b'\r' | b',' | b']')) {
            self.buffer.pass(len);
            return Ok(value);
        }
        self.irregular_digits(&what)
    }

    #[cold]
    fn irregular_digits(&mut self, what: &dyn Display) -> Result<u64, InputError> {
        match self.buffer.ahead() {
            [b'-', b'0'..=b'9', ..] | [0xE2, 0x88, 0x92, b'0'..=b'9', ..] => {
                return Err(self.expected(what).with_help(ErrorText("input-negative")));
            }
            [b'0', b'0'..=b'9', ..] => {
                self.violation(self.token_position(), ErrorText("input-leading-zero"))
            }
            [b'0'..=b'9', ..] => {}
            _ => return Err(self.expected(what)),
        }
        let mut value = 0_u64;
        while let CharKind::Ascii(digit @ b'0'..=b'9') = self.buffer.peek() {
            let longer = value.checked_mul(10).and_then(|v| v.checked_add((digit - b'0').into()));
            value = longer.ok_or_else(|| {
                let limit = limits::SECONDS;
                self.error(error_args!("input-overflows", what = what, limit = limit))
            })?;
            self.buffer.pass(1);
            self.skip_invisible();
        }
        if !self.buffer.peek().ends_a_token() {
            return Err(self.expected(what).with_help(ErrorText("input-plain-digits")));
        }
        Ok(value)
    }

    /// Reads the token that starts here, and gives it in upper case if it is one letter.
    #[inline]
    pub(crate) fn letter(&mut self) -> Option<u8> {
        let CharKind::Ascii(letter @ (b'A'..=b'Z' | b'a'..=b'z')) = self.buffer.peek() else {
            self.skip_token();
            return None;
        };
        self.buffer.pass(1);
        self.skip_invisible();
        if !self.buffer.peek().ends_a_token() {
            self.skip_token();
            return None;
        }
        if letter.is_ascii_lowercase() {
            self.violation(self.token_position(), ErrorText("input-lower-case"));
        }
        Some(letter.to_ascii_uppercase())
    }

    /// Lets a strict reading go on after a bad token. A forgiving one stops there anyway.
    pub(crate) fn skip_token(&mut self) {
        while self.is_strict() && !self.buffer.peek().ends_a_token() {
            self.buffer.bump();
        }
    }
}
