//! Compares outputs line by line, ignoring blank lines and the spaces around each line.

use super::{Difference, Location};

pub(crate) fn compare_lines(expected: &str, actual: &str) -> Option<Difference> {
    first_difference(numbered_lines(expected), numbered_lines(actual))
}

pub(super) fn first_difference<'a>(
    mut expected: impl Iterator<Item = (usize, &'a str)>,
    mut actual: impl Iterator<Item = (usize, &'a str)>,
) -> Option<Difference> {
    let mut last_number = 0;
    loop {
        let (wanted, found) = (expected.next(), actual.next());
        let number = found.map_or(last_number + 1, |(number, _)| number);
        match (wanted.map(|(_, line)| line), found.map(|(_, line)| line)) {
            (None, None) => return None,
            (Some(wanted), Some(found)) if wanted == found => last_number = number,
            (Some(wanted), Some(found)) => return Some(within_line(number, wanted, found)),
            (wanted, found) => {
                let [expected, actual] = [wanted, found].map(|line| line.map(str::to_owned));
                return Some(Difference { location: Location::Line(number), expected, actual });
            }
        }
    }
}

/// The lines of an output that count.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    trimmed_lines(text).filter(|line| !line.is_empty())
}

pub(crate) fn normalized_lines(output: &str) -> String {
    filled_lines(output).collect::<Vec<_>>().join("\n")
}

/// The lines that count, each with its number among all lines.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(trimmed_lines(text)).filter(|(_, line)| !line.is_empty())
}

fn trimmed_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().map(str::trim)
}

fn within_line(number: usize, wanted: &str, found: &str) -> Difference {
    // Half of a number says nothing, so numbers are shown whole.
    if wanted.parse::<i128>().is_ok() {
        let [expected, actual] = [wanted, found].map(|line| Some(line.to_owned()));
        return Difference { location: Location::Line(number), expected, actual };
    }
    let same = wanted.chars().zip(found.chars()).take_while(|(a, b)| a == b).count();
    let [expected, actual] = [wanted, found].map(|line| line.chars().nth(same).map(String::from));
    Difference { location: Location::Character(number, same + 1), expected, actual }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_around_lines_is_ignored() {
        for actual in ["O.\n.O", "O. \r\n.O\t\r\n\r\n", "\nO.\n\n.O\n", "\u{feff}O.\n.O\n"] {
            assert_eq!(compare_lines("O.\n.O\n", actual), None, "{actual:?}");
        }
    }

    #[test]
    fn the_first_difference_is_placed() {
        use Location::{Character, Line};
        for (expected, actual, difference) in [
            ("19\n", "18\n", (Line(1), Some("19"), Some("18"))),
            ("9\n", "09\n", (Line(1), Some("9"), Some("09"))),
            ("9\n", "", (Line(1), Some("9"), None)),
            ("9\n", "9\n\n9\n", (Line(3), None, Some("9"))),
            ("O.\n.O\n", "O.\n.0\n", (Character(2, 2), Some("O"), Some("0"))),
            ("O.\n.O\n", "O .\n. O\n", (Character(1, 2), Some("."), Some(" "))),
            ("O.\n.O\n", "O..O\n", (Character(1, 3), None, Some("."))),
            ("O.\n.O\n", "O.\n", (Line(2), Some(".O"), None)),
        ] {
            let found = compare_lines(expected, actual).unwrap();
            assert_eq!(
                (found.location, found.expected.as_deref(), found.actual.as_deref()),
                difference
            );
        }
    }
}
