//! The proven line. The edit itself is given away only on request.

use anstyle::AnsiColor;
use gridtick_draw::text;
use gridtick_explain::fix::{Fix, Step};
use gridtick_messages::message;
use gridtick_problems::input::printable;
use maud::{Markup, html};
use serde::Serialize;

use crate::page::html;
use crate::text::{BOLD, Block, WIDTH, wrap};
use crate::{ShowFix, View};

/// Of one edit's lines, so many are quoted.
const MOST_QUOTED: usize = 4;
/// A longer line is shown from shortly before its first mark.
const MOST_COLUMNS: usize = 160;

#[derive(Serialize)]
pub(crate) struct FixJson<'a> {
    lines: Vec<usize>,
    passed: usize,
    complete: bool,
    explanation: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<&'a str>,
}

impl View<'_> {
    pub(crate) fn fix_json<'a>(&self, fix: &'a Fix) -> FixJson<'a> {
        let sentences = fix.steps.iter().map(|step| self.step_sentence(step));
        let explanation =
            Vec::from_iter([self.fix_heading(fix)].into_iter().chain(sentences)).join(" ");
        let diff = (self.show_fix == ShowFix::Always).then_some(fix.diff.as_str());
        FixJson {
            lines: fix.lines(),
            passed: fix.passed,
            complete: fix.complete,
            explanation,
            diff,
        }
    }

    /// What the experiment showed.
    fn fix_heading(&self, fix: &Fix) -> String {
        let (locale, cases, mut lines) = (self.locale, self.report.cases, fix.lines());
        lines.sort_unstable();
        let list = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ");
        let changes = message!(
            locale,
            "fix-changes",
            steps = fix.steps.len(),
            count = lines.len(),
            lines = list
        );
        let id = match (
            fix.complete,
            fix.had_new_cases || self.report.solution.problem.rules().is_some(),
        ) {
            (true, true) => "fix-complete",
            (true, false) => "fix-complete-on-few",
            (false, _) => "fix-partial",
        };
        let (mended, failed) = (fix.passed - cases.passed, cases.total - cases.passed);
        message!(
            locale,
            id,
            changes = changes,
            total = cases.total,
            mended = mended,
            failed = failed
        )
    }

    pub(crate) fn step_sentence(&self, step: &Step) -> String {
        message!(self.locale, &format!("fix-{}", step.kind.id()))
    }

    pub(crate) fn step_title(&self, step: &Step) -> String {
        self.step_sentence(step).trim_end_matches('.').to_owned()
    }

    /// A line without its indentation, in parts, each with whether it is marked.
    fn marked_parts(&self, step: &Step, number: usize) -> Vec<(String, bool)> {
        let source = self.report.solution.source.as_ref();
        let line =
            source.and_then(|source| source.text.lines().nth(number - 1)).unwrap_or_default();
        let (mut parts, mut done) = (Vec::new(), line.len() - line.trim_start().len());
        for mark in step.marks.iter().filter(|mark| mark.line == number) {
            let start = mark.bytes.start.max(done);
            parts.extend([
                (&line[done..start], false),
                (&line[start..mark.bytes.end.max(start)], true),
            ]);
            done = mark.bytes.end.max(start);
        }
        parts.push((line[done..].trim_end(), false));
        let is_long = line.trim().len() > MOST_COLUMNS;
        let shorten = |(index, (part, is_marked)): (usize, (&str, bool))| {
            let room = MOST_COLUMNS / 3;
            let part = match index {
                _ if !is_long || part.len() <= room => part.to_owned(),
                0 => format!("...{}", &part[part.ceil_char_boundary(part.len() - room)..]),
                _ => format!("{}...", &part[..part.floor_char_boundary(room)]),
            };
            (part.replace('\t', " "), is_marked)
        };
        parts.into_iter().enumerate().map(shorten).collect()
    }

    /// As a compiler shows an error: the place, the line with its part marked, and what is wrong.
    pub(crate) fn fix_block(&self, fix: &Fix) -> Block {
        let mut lines: Block = wrap(&self.fix_heading(fix), WIDTH)
            .iter()
            .map(|line| format!("{BOLD}{line}{BOLD:#}"))
            .collect();
        let width = fix.lines().iter().map(|line| line.to_string().len()).max().unwrap_or(0);
        let red = BOLD.fg_color(Some(AnsiColor::Red.into()));
        for step in &fix.steps {
            let place = format!(
                "{}:{}: {}",
                self.file_name(),
                step.marks[0].line,
                self.step_sentence(step)
            );
            lines.extend(wrap(&place, WIDTH.max(text::width(self.file_name()) + 8)));
            for number in step.lines().into_iter().take(MOST_QUOTED) {
                let (mut code, mut marks) = (String::new(), String::new());
                for (part, is_marked) in self.marked_parts(step, number) {
                    let part = printable(&part);
                    marks += &if is_marked { "^" } else { " " }.repeat(text::width(&part));
                    code += &part;
                }
                lines.push(format!("{number:>width$} | {code}"));
                lines.push(format!("{:width$} | {red}{}{red:#}", "", marks.trim_end()));
            }
        }
        match self.show_fix {
            ShowFix::Never => {}
            ShowFix::OnRequest => lines.push(message!(self.locale, "fix-hint")),
            ShowFix::Always => {
                lines.extend(fix.diff.lines().map(|line| printable(&line.replace('\t', "    "))))
            }
        }
        lines
    }

    pub(crate) fn fix_section(&self, fix: &Fix) -> Markup {
        let content = html! {
            @for step in &fix.steps {
                ol.listing {
                    @for number in step.lines().into_iter().take(MOST_QUOTED) {
                        li value=(number) { code {
                            @for (part, is_marked) in self.marked_parts(step, number) {
                                (html::marked_if(is_marked, &part))
                            }
                        } }
                    }
                }
                (html::prose(&self.step_sentence(step)))
            }
            @if self.show_fix != ShowFix::Never {
                (html::folded(&message!(self.locale, "fix-show"), html::verbatim("", &fix.diff)))
            }
        };
        html::section("finding fix", &self.fix_heading(fix), content)
    }
}
