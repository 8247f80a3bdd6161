//! The class for a terminal. Names and findings go through `printable`.

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::{truncated, width};
use gridtick_explain::Verdict;
use gridtick_messages::message;
use gridtick_problems::input::printable;

use super::{Class, Row};
use crate::text::{BOLD, Block, WIDTH, join, wrap};

const GAP: &str = "  ";
/// A longer label pushes its own row to the right, and not the whole table.
const MOST_LABEL_WIDTH: usize = 40;
/// On a terminal too narrow for this much of a finding, the line wraps.
const LEAST_FINDING_WIDTH: usize = 32;

impl Class<'_> {
    /// The table, the groups and what was skipped, with colours. Findings are cut to fit `columns`.
    pub fn text(&self, columns: Option<usize>) -> String {
        let mut blocks = vec![self.table(columns), wrap(&self.summary(), WIDTH)];
        for group in self.groups() {
            let names: Vec<_> = group.rows.iter().map(|row| row.author.name.as_str()).collect();
            let mut lines = bold(&self.group_heading(&group));
            lines.extend(indented(&names.join(", ")));
            lines.extend(indented(&group.cause.explanation));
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
        let line = |(at, row): (usize, &[String; 6])| {
            let pad = |at: usize| " ".repeat(widths[at].saturating_sub(width(&row[at])));
            let (whole, code) = match at.checked_sub(1) {
                None => (BOLD, Style::new()),
                Some(at) => (Style::new(), colour(&self.rows[at])),
            };
            let cells = [
                format!("{}{}", row[0], pad(0)),
                format!("{code}{}{code:#}{}", row[1], pad(1)),
                format!("{}{}", pad(2), row[2]),
                format!("{}{}", pad(3), row[3]),
                format!("{}{}", pad(4), row[4]),
                cut(&row[5], room),
            ];
            format!("{whole}{}{whole:#}", cells.join(GAP).trim_end())
        };
        cells.iter().enumerate().map(line).collect()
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

fn cut(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        text.to_owned()
    } else {
        format!("{}...", truncated(text, columns - 3))
    }
}

fn bold(text: &str) -> Block {
    wrap(text, WIDTH).iter().map(|line| format!("{BOLD}{line}{BOLD:#}")).collect()
}

fn indented(text: &str) -> Block {
    let lines = wrap(text, WIDTH - GAP.len()).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| format!("{GAP}{line}")).collect()
}
