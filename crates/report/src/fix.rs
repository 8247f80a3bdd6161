//! The proven line. The edit itself is given away only on request.

use std::ops::Range;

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
        let sentences = fix.steps.iter().map(|step| {
            message!(
                self.locale,
                "fix-at-line",
                line = step.marks[0].line,
                what = self.step_sentence(step)
            )
        });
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
        let (locale, cases) = (self.locale, self.report.cases);
        let changes = message!(locale, "fix-changes", steps = fix.steps.len());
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

    /// As a compiler shows an error: the place, the line with its part marked, and what is wrong.
    pub(crate) fn fix_block(&self, fix: &Fix) -> Block {
        let mut lines: Block = wrap(&self.fix_heading(fix), WIDTH)
            .iter()
            .map(|line| format!("{BOLD}{line}{BOLD:#}"))
            .collect();
        let width = fix.lines().iter().map(|line| line.to_string().len()).max().unwrap_or(0);
        for step in &fix.steps {
            lines.push(self.place(step.marks[0].line, &self.step_sentence(step)));
            for number in step.lines().into_iter().take(MOST_QUOTED) {
                lines.extend(self.quoted_line(number, &marks_in(step, number), width));
            }
        }
        if self.show_fix == ShowFix::Always {
            lines.extend(fix.diff.lines().map(|line| printable(&line.replace('\t', "    "))));
        }
        lines
    }

    pub(crate) fn fix_section(&self, fix: &Fix) -> Markup {
        let content = html! {
            @for step in &fix.steps {
                ol.listing {
                    @for number in step.lines().into_iter().take(MOST_QUOTED) {
                        li value=(number) { code {
                            @for (part, is_marked) in self.marked_parts(number, &marks_in(step, number)) {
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

fn marks_in(step: &Step, line: usize) -> Vec<Range<usize>> {
    step.marks.iter().filter(|mark| mark.line == line).map(|mark| mark.bytes.clone()).collect()
}
