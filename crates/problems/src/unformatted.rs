//! Smaller inputs where no format is known. Most are invalid, so a validator must vouch for each.

use std::iter;
use std::ops::Range;
use std::rc::Rc;

use crate::mistakes::smaller_values::{below_scale, chunks};
use crate::mistakes::{Edits, FailedRun, InputSize, edits};

/// How many numbers of a line are tried as the count of what follows it.
const MOST_COUNTS: usize = 4;
/// In an input of many tests, the lines that are tried as the end of the first.
const LONGEST_TEST: usize = 200;

/// The words of each line.
#[derive(Clone)]
struct Lines(Vec<Vec<String>>);

/// A line and a word in it.
type Place = (usize, usize);

/// What is taken out of a run of lines that are alike.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    Rows,
    Columns,
    Both,
}

pub(crate) fn size(input: &str) -> InputSize {
    let numbers = input.split_whitespace().filter_map(|word| word.parse::<i64>().ok());
    let sum = numbers.fold(0, |sum: u64, number| sum.saturating_add(number.unsigned_abs()));
    [input.len() as u64, sum, 0, 0]
}

/// Each kind of edit: fewer tests, shorter lists and grids, and then lower numbers.
pub(crate) fn smaller(input: &str, run: FailedRun) -> Vec<Edits<String>> {
    let words = |line: &str| line.split(' ').map(str::to_owned).collect();
    let lines = Rc::new(Lines(input.lines().map(words).collect()));
    let fewer_tests = edits(&lines, 2..lines.0.len().min(LONGEST_TEST), |lines, end| {
        let tests = lines.number((0, 0)).filter(|&tests| tests > 1 && lines.0[0].len() == 1);
        let kept = tests.map(|tests| [(end..lines.0.len(), 1), (1..end, tests - 1)]);
        kept.into_iter().flatten().map(move |(gone, tests)| {
            let mut fewer = Lines::clone(&lines);
            fewer.0.drain(gone);
            fewer.with((0, 0), tests).text()
        })
    });
    let shorter = [Cut::Rows, Cut::Both, Cut::Columns].map(|cut| {
        edits(&lines, lines.runs(), move |lines, rows| {
            let length = match (cut, lines.width(rows.start)) {
                (Cut::Rows, _) => rows.len(),
                (Cut::Both, width) if width != rows.len() => 0,
                (_, width) => {
                    if width > 1 {
                        width
                    } else {
                        0
                    }
                }
            };
            chunks(length).flat_map(move |gone| lines.without(cut, rows.clone(), gone))
        })
    });
    let places = lines
        .0
        .iter()
        .enumerate()
        .flat_map(|(row, words)| (0..words.len()).map(move |at| (row, at)));
    let is_over_a_limit = run.is_over_a_limit;
    let lower = edits(&lines, Vec::from_iter(places), move |lines, place| {
        let number = lines.number(place).unwrap_or(0);
        let sizes =
            below_scale(number.unsigned_abs(), 0, FailedRun { output: "", is_over_a_limit });
        sizes
            .into_iter()
            .map(move |size| Lines::clone(&lines).with(place, number.signum() * size as i64).text())
    });
    iter::once(fewer_tests).chain(shorter).chain([lower]).collect()
}

impl Lines {
    fn number(&self, (row, at): Place) -> Option<i64> {
        self.0.get(row)?.get(at)?.parse().ok()
    }

    fn with(mut self, (row, at): Place, number: i64) -> Self {
        self.0[row][at] = number.to_string();
        self
    }

    fn text(&self) -> String {
        self.0.iter().map(|words| words.join(" ") + "\n").collect()
    }

    /// A line's words or, if it has one, that word's letters.
    fn width(&self, row: usize) -> usize {
        if let [word] = &self.0[row][..] { word.chars().count() } else { self.0[row].len() }
    }

    /// The runs of lines with equally many words. The first line is one by itself.
    fn runs(&self) -> Vec<Range<usize>> {
        let is_start = |&row: &usize| row < 2 || self.0[row].len() != self.0[row - 1].len();
        let starts = Vec::from_iter((0..self.0.len()).filter(is_start).chain([self.0.len()]));
        starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// The cut with each earlier number in turn taken for the count of what is `gone`, and with none.
    fn without(&self, cut: Cut, rows: Range<usize>, gone: Range<usize>) -> Vec<String> {
        let mut shorter = self.clone();
        for words in shorter.0[rows.clone()].iter_mut().filter(|_| cut != Cut::Rows) {
            if let [word] = &mut words[..] {
                let letters = word.chars().enumerate().filter(|(at, _)| !gone.contains(at));
                *word = letters.map(|(_, letter)| letter).collect();
            } else {
                words.drain(gone.clone());
            }
        }
        if cut != Cut::Columns {
            shorter.0.drain(rows.start + gone.start..rows.start + gone.end);
        }
        let mut heads =
            Vec::from_iter(rows.start.checked_sub(1).into_iter().flat_map(|above| [above, 0]));
        heads.dedup();
        let counts = heads.into_iter().flat_map(|row| (0..MOST_COUNTS).map(move |at| (row, at)));
        let counted = counts.filter_map(|place| {
            let count =
                self.number(place)?.checked_sub(gone.len() as i64).filter(|&count| count >= 0)?;
            Some(shorter.clone().with(place, count).text())
        });
        counted.chain([shorter.text()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_or_a_grid_loses_a_part_and_its_count_follows() {
        for (input, wanted) in [
            ("3\n5 6 7\n", "2\n5 7\n"),
            ("9 3\n1 2\n3 4\n5 6\n", "9 2\n1 2\n5 6\n"),
            ("2 3\n.#.\n##.\n", "2 2\n..\n#.\n"),
            ("2\n1 2\n3 4\n", "1\n4\n"),
            ("2\n1\n7\n2\n8 9\n", "1\n2\n8 9\n"),
            ("-90 abc\n", "-2 abc\n"),
        ] {
            let kinds = smaller(input, FailedRun { output: "", is_over_a_limit: false });
            assert!(kinds.into_iter().flatten().any(|text| text == wanted), "{input:?}");
            assert!(size(wanted) < size(input));
        }
    }
}
