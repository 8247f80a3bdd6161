//! Compares outputs line by line, ignoring blank lines and the spaces around each line.

use super::Difference;

/// How many characters of a line are quoted.
const QUOTED: usize = 24;

pub(crate) fn compare_lines(expected: &str, actual: &str) -> Option<Difference> {
    let (mut expected, mut actual) = (numbered_lines(expected), numbered_lines(actual));
    let mut last_number = 0;
    loop {
        let (wanted, found) = (expected.next(), actual.next());
        let number = found.map_or(last_number + 1, |(number, _)| number);
        match (wanted.map(|(_, line)| line), found.map(|(_, line)| line)) {
            (None, None) => return None,
            (Some(wanted), Some(found)) if wanted == found => last_number = number,
            (Some(wanted), Some(found)) => return Some(within_line(number, wanted, found)),
            (wanted, found) => {
                let shown = |line: Option<&str>| line.map_or("nothing more".to_owned(), quoted);
                let place = format!("line {number}");
                return Some(Difference { place, expected: shown(wanted), actual: shown(found) });
            }
        }
    }
}

/// The lines of an output that count.
pub(crate) fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    trimmed_lines(text).filter(|line| !line.is_empty())
}

/// The same, each with its number among all lines.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(trimmed_lines(text)).filter(|(_, line)| !line.is_empty())
}

fn trimmed_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().map(str::trim)
}

fn within_line(number: usize, wanted: &str, found: &str) -> Difference {
    // Half of a number says nothing, so numbers are shown whole.
    if wanted.parse::<i128>().is_ok() {
        let place = format!("line {number}");
        return Difference { place, expected: quoted(wanted), actual: quoted(found) };
    }
    let same = wanted.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let shown = |line: &str| {
        line.chars().nth(same).map_or("the end of the line".to_owned(), |c| format!("`{c}`"))
    };
    let place = format!("line {number}, column {}", same + 1);
    Difference { place, expected: shown(wanted), actual: shown(found) }
}

/// The start of `text`, between backticks.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn said(expected: &str, actual: &str) -> Option<String> {
        compare_lines(expected, actual).map(|d| format!("{}: {} {}", d.place, d.expected, d.actual))
    }

    #[test]
    fn spacing_around_lines_is_ignored() {
        for actual in ["O.\n.O", "O. \r\n.O\t\r\n\r\n", "\nO.\n\n.O\n", "\u{feff}O.\n.O\n"] {
            assert_eq!(said("O.\n.O\n", actual), None, "{actual:?}");
        }
    }

    #[test]
    fn the_first_difference_is_placed() {
        for (expected, actual, difference) in [
            ("19\n", "18\n", "line 1: `19` `18`"),
            ("9\n", "09\n", "line 1: `9` `09`"),
            ("9\n", "", "line 1: `9` nothing more"),
            ("9\n", "9\n\n9\n", "line 3: nothing more `9`"),
            ("O.\n.O\n", "O.\n.0\n", "line 2, column 2: `O` `0`"),
            ("O.\n.O\n", "O .\n. O\n", "line 1, column 2: `.` ` `"),
            ("O.\n.O\n", "O..O\n", "line 1, column 3: the end of the line `.`"),
            ("O.\n.O\n", "O.\n", "line 2: `.O` nothing more"),
        ] {
            assert_eq!(said(expected, actual).as_deref(), Some(difference));
        }
    }
}
