//! A place in the person's file, as a compiler shows one: `file:line:`, and the line with a part marked.

use std::ops::Range;

use anstyle::AnsiColor;
use gridtick_draw::text;
use gridtick_explain::report::{Divergence, Failure, Symptom};
use gridtick_messages::message;
use gridtick_problems::input::printable;

use crate::View;
use crate::text::{BOLD, Block};

/// A longer line is shown from shortly before its first mark.
const MOST_COLUMNS: usize = 160;

impl View<'_> {
    /// It is never wrapped, since editors and terminals read it.
    pub(crate) fn place(&self, line: usize, what: &str) -> String {
        printable(&format!("{}:{line}: {what}", self.file_name()))
    }

    /// Where a symptom shows or else, as a guess, where the program's own game goes wrong.
    pub(crate) fn likeliest_place(&self, failure: &Failure) -> Block {
        let symptom = failure.symptom.as_ref().and_then(|symptom| Some((symptom, symptom.line()?)));
        let traced = failure.divergence.as_ref().and_then(|it| Some((it, *it.lines.first()?)));
        let (line, what, marks) = match (symptom, traced) {
            (Some((symptom, line)), _) => {
                let is_a_crash = matches!(symptom, Symptom::Crash(_));
                let marks = carets(&failure.outcome.run.stderr, self.source_line(line))
                    .filter(|_| is_a_crash);
                (line, self.symptom_here(symptom), Vec::from_iter(marks))
            }
            (None, Some((Divergence { second: None, .. }, line))) => {
                (line, message!(self.locale, "trace-place-answer"), Vec::new())
            }
            (None, Some((Divergence { variable, .. }, line))) => {
                let marks = mentions(self.source_line(line), variable);
                (line, message!(self.locale, "trace-place", variable = variable), marks)
            }
            (None, None) => return Block::new(),
        };
        [vec![self.place(line, &what)], self.quoted_line(line, &marks, 0)].concat()
    }

    /// The line after its number, which gets `width` columns, and a row of carets if it has `marks`.
    pub(crate) fn quoted_line(&self, number: usize, marks: &[Range<usize>], width: usize) -> Block {
        let (mut code, mut carets) = (String::new(), String::new());
        for (part, is_marked) in self.marked_parts(number, marks) {
            let part = printable(&part);
            carets += &if is_marked { "^" } else { " " }.repeat(text::width(&part));
            code += &part;
        }
        let (number, red) =
            (format!("{number:>width$}"), BOLD.fg_color(Some(AnsiColor::Red.into())));
        let carets = format!("{} | {red}{}{red:#}", " ".repeat(number.len()), carets.trim_end());
        [format!("{number} | {code}")]
            .into_iter()
            .chain((!marks.is_empty()).then_some(carets))
            .collect()
    }

    /// A line without its indentation, in parts, each with whether it is marked.
    pub(crate) fn marked_parts(
        &self,
        number: usize,
        marks: &[Range<usize>],
    ) -> Vec<(String, bool)> {
        let line = self.source_line(number);
        let (mut parts, mut done) = (Vec::new(), line.len() - line.trim_start().len());
        for mark in marks {
            let start = mark.start.max(done);
            parts.extend([(&line[done..start], false), (&line[start..mark.end.max(start)], true)]);
            done = mark.end.max(start);
        }
        parts.push((line[done..].trim_end(), false));
        let is_long = line.trim().len() > MOST_COLUMNS;
        let shorten = |(index, (part, is_marked)): (usize, (&str, bool))| {
            let room = if marks.is_empty() { MOST_COLUMNS } else { MOST_COLUMNS / 3 };
            let part = match index {
                _ if !is_long || part.len() <= room => part.to_owned(),
                0 if !marks.is_empty() => {
                    format!("...{}", &part[part.ceil_char_boundary(part.len() - room)..])
                }
                _ => format!("{}...", &part[..part.floor_char_boundary(room)]),
            };
            (part.replace('\t', " "), is_marked)
        };
        parts.into_iter().enumerate().map(shorten).collect()
    }

    fn source_line(&self, number: usize) -> &str {
        let source = self.report.solution.source.as_ref();
        source
            .and_then(|source| source.text.lines().nth(number.checked_sub(1)?))
            .unwrap_or_default()
    }
}

/// The part of `line` that a traceback underlines.
fn carets(stderr: &str, line: &str) -> Option<Range<usize>> {
    let lines = Vec::from_iter(stderr.lines());
    let [quoted, under] =
        lines.array_windows().rfind(|[quoted, _]| quoted.trim() == line.trim())?;
    let is_underline =
        under.trim().bytes().all(|byte| b"~^".contains(&byte)) && under.contains('^');
    let indent = |text: &str| text.len() - text.trim_start().len();
    let start = (indent(under) + indent(line)).checked_sub(indent(quoted))?;
    let mark = start..start + under.trim().len();
    // Its columns are bytes only as far as the line is ASCII.
    (is_underline && line.get(..mark.end)?.is_ascii()).then_some(mark)
}

/// Each whole mention in `line` of one of `variables`, which are joined by commas.
fn mentions(line: &str, variables: &str) -> Vec<Range<usize>> {
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let found = variables.split(", ").flat_map(|name| line.match_indices(name));
    let mut marks = Vec::from_iter(found.map(|(at, name)| at..at + name.len()));
    marks.retain(|mark| {
        !line[..mark.start].ends_with(is_in_a_name) && !line[mark.end..].starts_with(is_in_a_name)
    });
    marks.sort_by_key(|mark| mark.start);
    marks
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_marked_part_is_the_tracebacks_or_the_variables() {
        let stderr = "  File \"my.py\", line 2\n    x = a[i]\n        ~^^^\nIndexError";
        assert_eq!(carets(stderr, "\tx = a[i]"), Some(5..9));
        assert_eq!(carets("    x = a[i]\nIndexError", "x = a[i]"), None);
        assert_eq!(mentions("r, c = r + dr[d]", "r, c"), [0..1, 3..4, 7..8]);
    }
}
