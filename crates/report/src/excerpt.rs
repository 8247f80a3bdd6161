//! As much of a long text as a report has room for, made safe to print.

use gridtick_draw::text;
use gridtick_explain::{CompileError, CompileErrorKind};
use gridtick_messages::message;
use gridtick_problems::input::printable;

use crate::View;

const MOST_COMPILER_LINES: usize = 30;
const MOST_COLUMNS: usize = 400;
const PREVIEW_LINES: usize = 5;
const PREVIEW_COLUMNS: usize = 60;
/// How much of a line's start is kept when its middle is left out.
const LEAD: usize = 12;

impl View<'_> {
    pub(crate) fn compiler_lines(
        &self,
        CompileError { kind, messages }: &CompileError,
    ) -> Vec<String> {
        let text = match kind {
            CompileErrorKind::Refused if messages.is_empty() => {
                message!(self.locale, "does-nothing")
            }
            CompileErrorKind::Refused => messages.clone(),
            CompileErrorKind::InTheCall => {
                message!(self.locale, "in-the-call", messages = messages)
            }
            CompileErrorKind::Stopped => {
                format!("{}\n{messages}", message!(self.locale, "compiler-stopped"))
            }
        };
        self.first_lines(&text, MOST_COMPILER_LINES)
    }

    pub(crate) fn first_lines(&self, text: &str, most: usize) -> Vec<String> {
        self.top_left(text, most, MOST_COLUMNS)
    }

    /// A few lines, none wider than a screen.
    pub(crate) fn preview(&self, text: &str) -> Vec<String> {
        self.top_left(text, PREVIEW_LINES, PREVIEW_COLUMNS)
    }

    pub(crate) fn last_lines(&self, text: &str, most: usize) -> Vec<String> {
        let skipped = text.lines().count().saturating_sub(most);
        let mut lines =
            Vec::from_iter((skipped > 0).then(|| message!(self.locale, "earlier-lines")));
        lines.extend(text.lines().skip(skipped).map(|line| self.line_start(line, MOST_COLUMNS)));
        lines
    }

    fn top_left(&self, text: &str, most: usize, columns: usize) -> Vec<String> {
        let mut lines =
            Vec::from_iter(text.lines().take(most).map(|line| self.line_start(line, columns)));
        let rest = text.lines().count() - lines.len();
        lines.extend((rest > 0).then(|| message!(self.locale, "more-lines", count = rest)));
        lines
    }

    fn line_start(&self, line: &str, columns: usize) -> String {
        let kept = text::truncated(line, columns);
        let shown = printable(&kept.replace('\t', "    "));
        if kept == line {
            shown
        } else {
            format!("{shown} {}", message!(self.locale, "line-goes-on"))
        }
    }
}

/// Two lines cut alike to about `width`, so that the place where they first differ shows.
pub(crate) fn where_they_differ(lines: [&str; 2], width: usize) -> [String; 2] {
    let pairs = lines[0].chars().zip(lines[1].chars());
    let same: String = pairs.take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    let fits = lines.iter().all(|line| text::width(line) <= width);
    let skip = if fits { 0 } else { text::width(&same).saturating_sub(width * 2 / 3) };
    let [lead, resume] = [LEAD, LEAD + skip].map(|columns| text::truncated(&same, columns).len());
    lines.map(|line| {
        let mut line = line.to_owned();
        if skip > 0 {
            line.replace_range(lead..resume, " ... ");
        }
        if text::truncated(&line, width) != line {
            line = format!("{} ...", text::truncated(&line, width - 4));
        }
        printable(&line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_lines_are_cut_by_their_columns() {
        let [right, given] = ["정답", "오답"].map(|end| "뱀".repeat(50) + end + &"끝".repeat(50));
        let lines = where_they_differ([&right, &given], 70);
        assert!(lines[0].contains("정답") && lines[1].contains("오답"), "{lines:?}");
        assert!(lines.iter().all(|line| text::width(line) <= 70), "{lines:?}");
    }
}
