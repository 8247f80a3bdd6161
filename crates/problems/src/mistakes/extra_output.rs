//! Finds a program's answer among its debug prints.

use crate::drivers::filled_lines;

/// Where the answer is. A hypothesis keeps to one position on every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AnswerPosition {
    LastLines,
    FirstLines,
    /// In the last lines that look like an answer, with other text after them.
    BeforeOtherText,
    StartOfLastLine,
    EndOfLastLine,
    Anywhere,
}

impl AnswerPosition {
    /// Those that leave only one answer for each output.
    pub(super) const EXACT: [Self; 5] = [
        Self::LastLines,
        Self::FirstLines,
        Self::BeforeOtherText,
        Self::StartOfLastLine,
        Self::EndOfLastLine,
    ];

    pub(super) fn holds(
        self,
        answer: &str,
        output: &str,
        normalize: &dyn Fn(&str) -> String,
    ) -> bool {
        let (mut wanted, mut lines) = (answer.lines(), filled_lines(output));
        let is_shown =
            |wanted, line: Option<&str>| line.is_some_and(|line| shows(wanted, &normalize(line)));
        let last_line = filled_lines(output).next_back().unwrap_or_default();
        let mut words = last_line.split_whitespace().map(|word| word.trim_end_matches(','));
        match self {
            _ if answer.is_empty() => false,
            Self::FirstLines => wanted.all(|wanted| is_shown(wanted, lines.next())),
            Self::LastLines => wanted.rev().all(|wanted| is_shown(wanted, lines.next_back())),
            Self::BeforeOtherText => wanted
                .rev()
                .all(|wanted| is_shown(wanted, lines.rfind(|line| looks_like(wanted, line)))),
            Self::StartOfLastLine => words.next() == Some(answer),
            Self::EndOfLastLine => words.next_back() == Some(answer),
            Self::Anywhere => shows_among(answer, output),
        }
    }
}

/// Whether both are whole numbers, or both are rows of symbols.
fn looks_like(wanted: &str, line: &str) -> bool {
    match wanted.parse::<i64>() {
        Ok(_) => line.trim().parse::<i64>().is_ok(),
        Err(_) => line.len() == wanted.len() && !line.contains(char::is_lowercase),
    }
}

/// Whether the lines of `answer` are all in `output`, in order.
pub fn shows_among(answer: &str, output: &str) -> bool {
    let mut lines = filled_lines(output);
    filled_lines(answer).all(|wanted| lines.any(|line| shows(wanted, line)))
}

/// Whether `line` is `wanted`, perhaps after a label or a prompt, such as `answer:` or `row?`.
fn shows(wanted: &str, line: &str) -> bool {
    line.strip_suffix(wanted).is_some_and(|label| {
        let is_a_label = label.trim_end().ends_with([':', '=', '?', '>'])
            || label.ends_with(' ') && label.contains(char::is_lowercase);
        label.is_empty() || is_a_label
    })
}
