//! How the outputs of a person's own problem are compared.

use super::lines::{compare_lines, first_difference};
use super::{Difference, Drivers, Location};

/// The rule that a problem's folder asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Line by line. Indentation and blank lines count only where the answer has some.
    Lines,
    /// The same, or with spaces for line breaks, as at testcase-ac.
    LinesOrSpaces,
    /// Word by word, as in a Kattis package.
    Words {
        /// Whether `Yes` and `YES` differ.
        is_case_sensitive: bool,
        /// How far a number may be from the answer's.
        absolute_tolerance: Option<f64>,
        /// The same, as a share of the answer's.
        relative_tolerance: Option<f64>,
    },
}

impl Drivers for Comparison {
    fn compare(&self, expected: &str, actual: &str) -> Option<Difference> {
        let joined = |text| Vec::from_iter(laid_out(text).map(|(_, line)| line)).join(" ");
        match self {
            Self::Words { .. } => self.compare_words(expected, actual),
            Self::LinesOrSpaces if joined(expected) == joined(actual) => None,
            _ if laid_out(expected)
                .any(|(_, line)| line.is_empty() || line.starts_with([' ', '\t'])) =>
            {
                first_difference(laid_out(expected), laid_out(actual))
            }
            _ => compare_lines(expected, actual),
        }
    }
}

impl Comparison {
    fn compare_words(&self, expected: &str, actual: &str) -> Option<Difference> {
        let words = |text| {
            laid_out(text)
                .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)))
        };
        let (mut expected, mut actual, mut line) = (words(expected), words(actual), 1);
        loop {
            let (wanted, found) = (expected.next(), actual.next());
            line = found.map_or(line, |(line, _)| line);
            match [wanted, found].map(|word| word.map(|(_, word)| word)) {
                [None, None] => return None,
                [Some(wanted), Some(found)] if self.is_same_word(wanted, found) => {}
                words => {
                    let [expected, actual] = words.map(|word| word.map(str::to_owned));
                    return Some(Difference { location: Location::Line(line), expected, actual });
                }
            }
        }
    }

    fn is_same_word(&self, wanted: &str, found: &str) -> bool {
        let Self::Words { is_case_sensitive, absolute_tolerance, relative_tolerance } = *self
        else {
            return false;
        };
        let is_near = || {
            let (wanted, found) = (wanted.parse::<f64>().ok()?, found.parse::<f64>().ok()?);
            let tolerances =
                [absolute_tolerance, relative_tolerance.map(|share| share * wanted.abs())];
            tolerances.into_iter().flatten().find(|most| (wanted - found).abs() <= *most)
        };
        wanted == found
            || !is_case_sensitive && wanted.eq_ignore_ascii_case(found)
            || is_near().is_some()
    }
}

/// The numbered lines, without the spaces after each and the blank lines at the end.
fn laid_out(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_accepts_what_its_judge_does() {
        let words = |is_case_sensitive, absolute_tolerance, relative_tolerance| Comparison::Words {
            is_case_sensitive,
            absolute_tolerance,
            relative_tolerance,
        };
        for (rule, expected, actual, is_right) in [
            (Comparison::Lines, "1\n2\n", " 1 \r\n\n2", true),
            (Comparison::Lines, "1\n2\n", "1 2\n", false),
            (Comparison::Lines, " *\n**\n", "*\n**\n", false),
            (Comparison::Lines, " *\n**\n", " * \r\n**\r\n\r\n", true),
            (Comparison::Lines, "1\n\n2\n", "1\n2\n", false),
            (Comparison::LinesOrSpaces, "1\n2\n", "1 2 ", true),
            (Comparison::LinesOrSpaces, " *\n**\n", "*\n**\n", false),
            (words(false, None, None), "Yes 1\n", "YES\n\n  1", true),
            (words(true, None, None), "Yes\n", "YES\n", false),
            (words(false, None, None), "1.0\n", "1.00\n", false),
            (words(false, None, None), "1\n", "1 1\n", false),
            (words(false, Some(0.01), None), "1.0\n", "1.005\n", true),
            (words(false, Some(0.01), None), "100\n", "100.5\n", false),
            (words(false, None, Some(0.01)), "100\n", "100.5\n", true),
            (words(false, Some(0.01), Some(0.01)), "1\n", "nan\n", false),
        ] {
            assert_eq!(rule.compare(expected, actual).is_none(), is_right, "{rule:?} {actual:?}");
        }
    }
}
