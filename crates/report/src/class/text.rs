//! The class for a terminal. Names and findings go through `printable`.

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::{padded, width};
use gridtick_explain::Verdict;
use gridtick_messages::message;
use gridtick_problems::input::printable;

use super::{Class, Row};
use crate::text::{BOLD, Block, WIDTH, join, wrap};

const GAP: &str = "  ";
/// A longer name goes on in the next line.
const MOST_LABEL_WIDTH: usize = 24;
/// On a terminal too narrow for this much of a finding, the line wraps.
const LEAST_FINDING_WIDTH: usize = 32;

impl Class<'_> {
    /// The table, the groups and what was skipped, with colours. Findings wrap to fit `columns`.
    pub fn text(&self, columns: Option<usize>) -> String {
        let mut blocks = vec![self.table(columns), wrap(&self.summary(), WIDTH)];
        for group in self.groups() {
            let names: Vec<_> = group.rows.iter().map(|row| row.author.name.as_str()).collect();
            let mut lines = bold(&self.group_heading(&group));
            lines.extend(indented(&names.join(", ")));
            lines.extend(indented(&group.cause.explanation));
            lines.extend(self.example(&group).iter().flat_map(|example| indented(example)));
            blocks.push(lines);
        }
        blocks.push(self.skipped_text().lines().map(str::to_owned).collect());
        join(blocks)
    }

    /// What was skipped, and why. It has no colours.
    pub fn skipped_text(&self) -> String {
        let count = self.skipped.len();
        let mut lines = Vec::from_iter(
            (count > 0).then(|| message!(self.locale, "grade-skipped", count = count)),
        );
        for (reason, paths) in self.skipped_by_reason() {
            lines.extend(indented(&reason));
            lines.extend(paths.iter().map(|path| format!("{GAP}{GAP}{}", printable(path))));
        }
        lines.join("\n")
    }

    fn table(&self, columns: Option<usize>) -> Block {
        let rows = self.rows.iter().map(|row| row.cells(self.locale).map(|cell| printable(&cell)));
        let cells: Vec<_> = [self.headings()].into_iter().chain(rows).collect();
        let widths: [usize; 5] = std::array::from_fn(|column| {
            let widths = cells.iter().map(|row| width(&row[column]));
            widths.max().unwrap_or(0).min(MOST_LABEL_WIDTH)
        });
        let used: usize = widths.iter().map(|width| width + GAP.len()).sum();
        let room = columns
            .map_or(usize::MAX, |columns| columns.saturating_sub(used).max(LEAST_FINDING_WIDTH));
        let lines = |(at, row): (usize, &[String; 6])| {
            let (whole, code) = match at.checked_sub(1) {
                None => (BOLD, Style::new()),
                Some(at) => (Style::new(), colour(&self.rows[at])),
            };
            let pad = |at: usize| " ".repeat(widths[at].saturating_sub(width(&row[at])));
            let marks = format!("{code}{}{code:#}{}", row[1], pad(1));
            let marks =
                (2..5).fold(marks, |marks, at| format!("{marks}{GAP}{}{}", pad(at), row[at]));
            let sides = [wrap(&row[0], widths[0]), wrap(&row[5], room)];
            let line = |number: usize| {
                let [name, finding] =
                    sides.each_ref().map(|side| side.get(number).map_or("", String::as_str));
                let marks = if number == 0 {
                    marks.clone()
                } else {
                    " ".repeat(used - widths[0] - 2 * GAP.len())
                };
                format!(
                    "{whole}{}{whole:#}",
                    [&padded(name, widths[0]), &marks, finding].join(GAP).trim_end()
                )
            };
            Vec::from_iter((0..sides[0].len().max(sides[1].len())).map(line))
        };
        cells.iter().enumerate().flat_map(lines).collect()
    }
}

fn colour(row: &Row) -> Style {
    let colour = match row.verdict() {
        Some(Verdict::Accepted) => AnsiColor::Green,
        Some(_) => AnsiColor::Red,
        None => AnsiColor::Yellow,
    };
    BOLD.fg_color(Some(colour.into()))
}

fn bold(text: &str) -> Block {
    wrap(text, WIDTH).iter().map(|line| format!("{BOLD}{line}{BOLD:#}")).collect()
}

fn indented(text: &str) -> Block {
    let lines = wrap(text, WIDTH - GAP.len()).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| format!("{GAP}{line}")).collect()
}
