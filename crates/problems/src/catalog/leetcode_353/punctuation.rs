//! Brackets, commas and quotes, as JSON, Python, Markdown and word processors write them.

use std::fmt::Display;

use gridtick_messages::{ErrorText, error_args};

use crate::input::{CharKind, Gap, InputError, Scanner};

/// Takes `mark` if it comes next.
pub(super) fn take(scan: &mut Scanner<'_>, mark: u8) -> bool {
    scan.gap(Gap::None);
    match *scan.buffer.ahead() {
        [first, ..] if first == mark => scan.buffer.pass(1),
        [b'\\', second, ..] if second == mark => {
            scan.violation(scan.token_position(), ErrorText("input-backslash"));
            scan.buffer.pass(2);
        }
        _ => return false,
    }
    true
}

pub(super) fn require(
    scan: &mut Scanner<'_>,
    mark: u8,
    why: impl Display,
) -> Result<(), InputError> {
    if take(scan, mark) {
        return Ok(());
    }
    Err(scan.expected(error_args!("input-mark-for", mark = mark as char, why = why)))
}

/// After an element of `list`: takes the comma and says true, or the closing bracket and says false.
pub(super) fn has_more(scan: &mut Scanner<'_>, list: impl Display) -> Result<bool, InputError> {
    if take(scan, b',') {
        let comma = scan.token_position();
        if !take(scan, b']') {
            return Ok(true);
        }
        scan.violation(comma, ErrorText("input-trailing-comma"));
    } else if !take(scan, b']') {
        return Err(scan.expected(error_args!("input-comma-or-end", list = list)));
    }
    Ok(false)
}

/// Reads what `inside` reads, between quotes of any kind or none.
pub(super) fn quoted<T>(
    scan: &mut Scanner<'_>,
    inside: impl FnOnce(&mut Scanner<'_>) -> Result<T, InputError>,
) -> Result<T, InputError> {
    scan.gap(Gap::None);
    let opened = take_quote(scan);
    if !opened {
        scan.violation(scan.token_position(), ErrorText("input-no-quotes"));
    }
    scan.gap(Gap::None);
    let value = inside(scan)?;
    scan.gap(Gap::None);
    if opened && !take_quote(scan) {
        return Err(scan.expected(ErrorText("input-closing-quote")));
    }
    Ok(value)
}

fn take_quote(scan: &mut Scanner<'_>) -> bool {
    let ahead = scan.buffer.ahead();
    let backslashes = ahead.iter().take(8).take_while(|&&byte| byte == b'\\').count();
    if CharKind::first(&ahead[backslashes..]).0 != CharKind::Quote {
        return false;
    }
    if ahead[0] != b'"' {
        scan.violation(scan.token_position(), ErrorText("input-odd-quote"));
    }
    scan.buffer.pass(backslashes);
    scan.buffer.bump();
    true
}

/// Skips what may stand between the calls and the arguments: a line break, a comma or a label.
pub(super) fn between_arrays(scan: &mut Scanner<'_>) {
    // With `Gap::Line`, a forgiving scanner would take `args = [[...]]` on this line for a remark.
    scan.gap(if scan.is_strict() { Gap::Line } else { Gap::None });
    if scan.buffer.ahead().starts_with(b",") {
        scan.violation(scan.token_position(), ErrorText("input-between-arrays"));
        scan.buffer.pass(1);
        scan.gap(Gap::None);
    }
    scan.skip_to_array();
}
