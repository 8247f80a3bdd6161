//! Reads `N`, `K`, K apples, `L` and L turns.

use foldhash::HashSet;
use gridtick_messages::{ErrorText, error_args, error_text};
use gridtick_rules::{Cell, Turn};

use super::Game;
use crate::input::{Bounds, CharKind, Gap, InputError, Outline, Scanner, TokenKind, limits};
use crate::snake::turns::{read_letter, start_entry};

pub(super) const SIDE: Bounds = Bounds { judge: 2..=100, engine: 1..=limits::SIDE };
pub(super) const APPLES: Bounds = Bounds { judge: 0..=100, engine: 0..=limits::ITEMS };
pub(super) const TURNS: Bounds = Bounds { judge: 1..=100, engine: 0..=limits::ITEMS };
pub(super) const SECOND: Bounds = Bounds { judge: 1..=10_000, engine: 0..=limits::SECONDS };

const NUMBER: &[TokenKind] = &[TokenKind::Number, TokenKind::Zero];
pub(super) const OUTLINE: Outline = Outline {
    header: &[(Gap::Line, NUMBER), (Gap::Line, NUMBER), (Gap::Line, NUMBER), (Gap::Space, NUMBER)],
    body: &[(Gap::Line, &[TokenKind::Number, TokenKind::Zero, TokenKind::Letter])],
};

pub(super) fn read(scan: &mut Scanner<'_>) -> Result<Game, InputError> {
    let side = scan.bounded(Gap::None, ErrorText("input-side"), &SIDE)?;
    let mut reader = Reader { scan, side, miscount: None };
    let game = reader.apples_and_turns();
    game.map_err(|error| reader.miscount.unwrap_or(error))
}

struct Reader<'s, 'a> {
    scan: &'s mut Scanner<'a>,
    side: u64,
    /// A line of the wrong length near the last apple. After a wrong count the next few tokens
    /// still read well, so a later error is reported here instead.
    miscount: Option<InputError>,
}

impl Reader<'_, '_> {
    fn apples_and_turns(&mut self) -> Result<Game, InputError> {
        let apples = self.apples()?;
        let turns = self.turns(apples.len())?;
        Game::new(self.side, apples, turns).map_err(|error| self.scan.error(error))
    }

    fn apples(&mut self) -> Result<Vec<Cell>, InputError> {
        let count = self.scan.bounded(Gap::Line, ErrorText("input-apple-count"), &APPLES)?;
        let (mut apples, mut seen) = (Vec::new(), HashSet::default());
        for index in 0..count {
            let starts_a_line = start_entry(self.scan, "apple", index, count)?;
            let position = self.scan.token_position();
            let row = self.coordinate(ErrorText("input-row"), index)?;
            if starts_a_line && self.miscount.is_none() && self.next_is_on_a_new_line() {
                let message = error_text!("input-lone-number", number = index + 1, count = count);
                let help = error_text!("input-few-apples", count = count, index = index);
                self.miscount = Some(self.scan.error(message).with_help(help));
            }
            self.scan.gap(Gap::Space);
            let col = self.coordinate(ErrorText("input-column"), index)?;
            seen.try_reserve(1).map_err(|_| self.scan.out_of_memory())?;
            if !seen.insert((row as u32, col as u32)) {
                let breach = error_args!("input-apple-repeated", row = row, col = col);
                self.scan.warn(position, breach, ErrorText("input-counts-once"));
            }
            if (row, col) == (1, 1) {
                let breach = ErrorText("input-apple-at-start");
                self.scan.warn(position, breach, ErrorText("input-apple-waits"));
            }
            let cell =
                Cell::new(row.clamp(1, self.side) as i64 - 1, col.clamp(1, self.side) as i64 - 1);
            self.scan.push(&mut apples, cell)?;
        }
        Ok(apples)
    }

    fn coordinate(&mut self, axis: ErrorText, index: u64) -> Result<u64, InputError> {
        let (side, what) =
            (self.side, error_args!("input-apple-axis", axis = axis, number = index + 1));
        let value = self.scan.digits(what)?;
        if !(1..=side).contains(&value) {
            let error = self.scan.error(error_args!(
                "input-apple-outside",
                axis = axis,
                side = side,
                value = value
            ));
            let from_zero = ErrorText("input-counts-from-one");
            self.scan.fault(if value == 0 { error.with_help(from_zero) } else { error })?;
        }
        Ok(value)
    }

    fn turns(&mut self, apples: usize) -> Result<Vec<(u64, Turn)>, InputError> {
        let starts_a_line = self.scan.gap(Gap::Line);
        let what = ErrorText("input-turn-count");
        let count = self.scan.digits(what)?;
        if starts_a_line && self.miscount.is_none() && self.number_follows_on_this_line() {
            let message = error_text!("input-another-apple", what = what);
            let help = error_text!("input-many-apples", apples = apples);
            self.miscount = Some(self.scan.error(message).with_help(help));
        }
        self.scan.check_bounds(count, what, &TURNS)?;
        let (mut turns, mut latest) = (Vec::new(), 0);
        for index in 0..count {
            start_entry(self.scan, "turn", index, count)?;
            let second = self.second(index, latest)?;
            let turn = read_letter(self.scan, index, b'D')?;
            let listed = turns.last().map_or(0, |&(second, _)| second);
            self.scan.push(&mut turns, (second.max(listed + 1), turn))?;
            (latest, self.miscount) = (second, None);
        }
        self.scan.last_list = Some(("turn", count));
        Ok(turns)
    }

    fn second(&mut self, index: u64, latest: u64) -> Result<u64, InputError> {
        let what = error_args!("input-turn-second", number = index + 1);
        let second = self.scan.digits(&what)?;
        if second > latest {
            self.scan.check_bounds(second, what, &SECOND)?;
        } else {
            let error =
                self.scan.error(error_args!("input-times-rise", latest = latest, second = second));
            let help = ErrorText("input-times-help");
            self.scan.fault(error.with_help(help))?;
        }
        Ok(second)
    }

    fn next_is_on_a_new_line(&mut self) -> bool {
        self.next_on_this_line() == Some(CharKind::LineEnd)
    }

    fn number_follows_on_this_line(&mut self) -> bool {
        matches!(self.next_on_this_line(), Some(CharKind::Ascii(b'0'..=b'9')))
    }

    fn next_on_this_line(&mut self) -> Option<CharKind> {
        let mut kinds = CharKind::all(self.scan.buffer.ahead()).map(|(_, kind)| kind);
        kinds.find(|kind| !matches!(kind, CharKind::Space | CharKind::Invisible))
    }
}
