//! Reads the lines of a timetable.

use gridtick_messages::{error_args, error_text};
use gridtick_rules::Turn;

use crate::input::{CharKind, Gap, InputError, Scanner, starts_with_data};

/// Starts entry `index` of a list of `count`, or says that the list stops short. Returns whether
/// the entry starts a line.
#[inline]
pub(crate) fn start_entry(
    scan: &mut Scanner<'_>,
    noun: &str,
    index: u64,
    count: u64,
) -> Result<bool, InputError> {
    let starts_a_line = scan.gap(Gap::Line);
    let ahead = scan.buffer.ahead();
    if ahead.first().is_some_and(u8::is_ascii_digit) || starts_with_data(ahead) {
        return Ok(starts_a_line);
    }
    let help = error_text!("input-few-items", noun = noun, count = count, index = index);
    Err(scan
        .expected(error_args!("input-item-of", noun = noun, number = index + 1, count = count))
        .with_help(help))
}

/// Reads the letter of turn `index`. `right` is the problem's own letter for a right turn; `R` is
/// understood in any case.
#[inline]
pub(crate) fn read_letter(
    scan: &mut Scanner<'_>,
    index: u64,
    right: u8,
) -> Result<Turn, InputError> {
    scan.gap(Gap::Space);
    let at_end = scan.buffer.peek() == CharKind::End;
    match scan.letter() {
        Some(b'L') => Ok(Turn::Left),
        Some(letter) if letter == right => Ok(Turn::Right),
        Some(b'R') => {
            scan.violation(
                scan.token_position(),
                error_args!("input-right-letter", letter = right as char),
            );
            Ok(Turn::Right)
        }
        _ => {
            let right = right as char;
            let error =
                scan.expected(error_args!("input-turn-letter", right = right, number = index + 1));
            let error = error.with_help(error_text!("input-turn-help", right = right));
            if at_end { Err(error) } else { scan.fault(error).map(|()| Turn::Left) }
        }
    }
}
