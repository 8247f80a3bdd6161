//! The person's file, with the suspect lines marked.

use gridtick_messages::message;

use super::html;
use crate::View;

/// The lines shown before and after a suspect one.
const CONTEXT: usize = 2;
const MOST_LINES: usize = 3000;

impl View<'_> {
    /// The whole file, folded. The first of `suspects` is the likeliest.
    pub(super) fn source(&self, suspects: &[usize]) -> String {
        if self.report.solution.source.is_none() {
            return String::new();
        }
        let mut whole = listing(self.numbered_lines().take(MOST_LINES), suspects);
        if let Some(count @ 1..) = self.numbered_lines().count().checked_sub(MOST_LINES) {
            whole += &html::prose(&message!(self.locale, "more-lines", count = count));
        }
        html::folded(&message!(self.locale, "page-whole-source"), &whole)
    }

    /// Only the lines around `suspects`, of which there is at least one.
    pub(super) fn suspect_lines(&self, suspects: &[usize]) -> String {
        let is_near = |number: usize| suspects.iter().any(|line| line.abs_diff(number) <= CONTEXT);
        let near = self.numbered_lines().filter(|&(number, _)| is_near(number));
        let heading = message!(
            self.locale,
            "page-suspect-lines",
            count = suspects.len(),
            first = suspects[0]
        );
        html::section("suspects", &heading, &listing(near, suspects))
    }

    fn numbered_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.report.solution.source.iter().flat_map(|source| source.text.lines()))
    }
}

fn listing<'a>(lines: impl Iterator<Item = (usize, &'a str)>, suspects: &[usize]) -> String {
    let mut html = String::from("<ol class='listing'>");
    let mut previous = None;
    for (number, text) in lines {
        let tag = if suspects.contains(&number) { "mark" } else { "code" };
        let likeliest = if suspects.first() == Some(&number) { "likeliest" } else { "" };
        let gap = if previous.is_some_and(|previous| previous + 1 < number) { "gap" } else { "" };
        let text = html::line(text);
        html +=
            &format!("<li value='{number}' class='{likeliest} {gap}'><{tag}>{text}</{tag}></li>");
        previous = Some(number);
    }
    html + "</ol>"
}
