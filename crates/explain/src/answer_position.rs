//! Finds a program's answer among its debug prints.

use gridtick_problems::drivers::filled_lines;

use crate::runner::Run;

/// Where in its output a program has its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerPosition {
    LastLines,
    FirstLines,
    /// In the last lines that look like an answer, with other text after them.
    BeforeOtherText,
    StartOfLastLine,
    EndOfLastLine,
    /// Only a right answer can be found so.
    Anywhere,
}

impl AnswerPosition {
    /// Those that give one answer for each output, the likeliest first.
    pub(crate) const EXACT: [Self; 5] = [
        Self::LastLines,
        Self::FirstLines,
        Self::BeforeOtherText,
        Self::StartOfLastLine,
        Self::EndOfLastLine,
    ];

    /// The part of `output` at this position that has the shape of `expected`.
    pub(crate) fn answer(self, output: &str, expected: &str) -> String {
        let (height, wanted) =
            (filled_lines(expected).count(), expected.lines().next().unwrap_or_default());
        let mut lines =
            Vec::from_iter(filled_lines(output).map(|line| without_label(line, wanted)));
        let mut words = filled_lines(output).next_back().unwrap_or_default().split_whitespace();
        match self {
            Self::LastLines => {}
            Self::FirstLines => lines.truncate(height),
            Self::BeforeOtherText => lines.retain(|line| looks_like(wanted, line)),
            Self::StartOfLastLine => {
                lines = Vec::from_iter(words.next().map(|word| word.trim_end_matches(',')))
            }
            Self::EndOfLastLine => lines = Vec::from_iter(words.next_back()),
            Self::Anywhere if shows_among(expected, output) => return expected.to_owned(),
            Self::Anywhere => {}
        }
        lines[lines.len().saturating_sub(height)..].iter().map(|line| format!("{line}\n")).collect()
    }

    /// Leaves only the answer as the run's output, and keeps all that it printed as its prints.
    pub(crate) fn set_apart(self, run: &mut Run, expected: &str) {
        let answer = self.answer(&run.output, expected);
        run.prints = std::mem::replace(&mut run.output, answer);
    }
}

/// Moves whatever comes before an answer of the right height into the run's prints.
pub fn set_apart(run: &mut Run, expected: &str) {
    let text = run.output.trim_end();
    let before = text.rmatch_indices('\n').nth(expected.lines().count().saturating_sub(1));
    let start = before.filter(|(at, _)| !text[..*at].trim().is_empty()).map_or(0, |(at, _)| at + 1);
    run.prints = run.output.drain(..start).collect();
}

/// Whether the lines of `answer` are all in `output`, in order.
pub(crate) fn shows_among(answer: &str, output: &str) -> bool {
    let mut lines = filled_lines(output);
    filled_lines(answer).all(|wanted| lines.any(|line| without_label(line, wanted) == wanted))
}

/// Whether both are whole numbers, or both are rows of symbols.
pub(crate) fn looks_like(wanted: &str, line: &str) -> bool {
    match wanted.parse::<i64>() {
        Ok(_) => line.trim().parse::<i64>().is_ok(),
        Err(_) => line.len() == wanted.len() && !line.contains(char::is_lowercase),
    }
}

/// `line` after a label or a prompt such as `answer:`, `row?` or `dead at`, if `wanted` has none.
fn without_label<'a>(line: &'a str, wanted: &str) -> &'a str {
    const ENDS: [char; 4] = [':', '=', '?', '>'];
    let is_a_sentence = line.contains(char::is_lowercase)
        && !wanted.contains(|c: char| c.is_lowercase() || c == ' ');
    match line.rsplit_once(ENDS) {
        Some((_, rest)) if !wanted.contains(ENDS) => rest.trim(),
        _ if is_a_sentence => line.rsplit(' ').next().unwrap_or(line),
        _ => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_among_other_lines_and_not_within_a_number() {
        let positions = || AnswerPosition::EXACT.into_iter().chain([AnswerPosition::Anywhere]);
        let has_3 = |output| positions().any(|position| position.answer(output, "3\n") == "3\n");
        for output in
            ["1\n2\n3\n", "3\ndone\n", "a\n3\nb\n", "time: 3", "dead at 3", "3 [(1, 2)]", "1 2 3"]
        {
            assert!(has_3(output), "{output:?}");
        }
        for output in ["13", "-3", "1 3 2", "3.0", "1\n2\n", ""] {
            assert!(!has_3(output), "{output:?}");
        }
    }
}
