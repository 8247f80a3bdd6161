//! The person's file, with the suspect lines marked.

use gridtick_messages::message;
use maud::Markup;

use super::html;
use crate::View;

/// The lines shown before and after a suspect one.
const CONTEXT: usize = 2;
const MOST_LINES: usize = 3000;

impl View<'_> {
    /// The whole file, folded. The first of `suspects` is the likeliest.
    pub(super) fn source(&self, suspects: &[usize]) -> Markup {
        if self.report.solution.source.is_none() {
            return html! {};
        }
        let whole = html! {
            (listing(self.numbered_lines().take(MOST_LINES), suspects))
            @if let Some(count @ 1..) = self.numbered_lines().count().checked_sub(MOST_LINES) {
                (html::prose(&message!(self.locale, "more-lines", count = count)))
            }
        };
        html::folded(&message!(self.locale, "page-whole-source"), whole)
    }

    /// Only the lines around `suspects`, of which there is at least one.
    pub(super) fn suspect_lines(&self, suspects: &[usize]) -> Markup {
        let is_near = |number: usize| suspects.iter().any(|line| line.abs_diff(number) <= CONTEXT);
        let near = self.numbered_lines().filter(|&(number, _)| is_near(number));
        let heading = message!(
            self.locale,
            "page-suspect-lines",
            count = suspects.len(),
            first = suspects[0]
        );
        html::section("suspects", &heading, listing(near, suspects))
    }

    fn numbered_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.report.solution.source.iter().flat_map(|source| source.text.lines()))
    }
}

fn listing<'a>(lines: impl Iterator<Item = (usize, &'a str)>, suspects: &[usize]) -> Markup {
    let lines = Vec::from_iter(lines);
    html! {
        ol.listing {
            @for (index, &(number, text)) in lines.iter().enumerate() {
                @let follows_gap = index > 0 && lines[index - 1].0 + 1 < number;
                li.likeliest[suspects.first() == Some(&number)].gap[follows_gap] value=(number) {
                    @if suspects.contains(&number) { mark { (html::line(text)) } }
                    @else { code { (html::line(text)) } }
                }
            }
        }
    }
}
