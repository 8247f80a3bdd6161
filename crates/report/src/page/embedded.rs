//! A report as a part of another page, which has `report.css`, the player and the source.

use gridtick_explain::report::Conclusion;
use gridtick_explain::runner::Run;
use gridtick_messages::message;
use gridtick_problems::cases::Case;
use maud::Markup;

use super::{html, paragraphs};
use crate::View;
use crate::run::MOST_LINES;

impl View<'_> {
    /// The HTML of a check.
    pub fn embedded(&self) -> String {
        self.article(match &self.report.conclusion {
            Conclusion::Accepted => html! {
                (self.header(&self.qualified(self.headline()), &self.usage()))
                (self.warning_sections())
            },
            Conclusion::NotCompiled(error) => {
                html! { (self.header(&self.verdict(), "")) (self.compile_error(error)) }
            }
            Conclusion::Failed(failure) => html! {
                @let (lead, others) = self.lead_and_others(failure);
                (self.header(&self.qualified(self.verdict()), &self.progress()))
                (self.first_screen(failure, &lead))
                (self.evidence(failure, &others))
                (self.folded_answers(failure))
                (html::notes(self.untraced(failure)))
                (self.warning_sections())
            },
        })
    }

    /// The HTML of a check that has found a failure, and still looks for its cause.
    pub fn embedded_so_far(&self) -> String {
        let Some(failure) = self.report.failure() else { return String::new() };
        let input = html::verbatim("", &failure.case.input);
        String::from(html! {
            .report {
                (html::section("", &self.verdict(), html::prose(&self.progress())))
                (html::section("", &message!(self.locale, "label-input"), input))
                (self.whole_answers(failure))
            }
        })
    }

    /// The HTML of one run: the verdict, the answer beside the right one, and all prints.
    pub fn embedded_run(&self, case: &Case, run: &Run) -> String {
        if matches!(self.report.conclusion, Conclusion::NotCompiled(_)) {
            return self.embedded();
        }
        let failure = self.report.failure();
        let happened = failure.and_then(|failure| self.what_happened(failure));
        let section = |label, text: &str| {
            let text = match text.trim_end() {
                "" => message!(self.locale, "no-output"),
                text => self.first_lines(text, MOST_LINES).join("\n"),
            };
            html::section(label, &message!(self.locale, label), html::verbatim("grid", &text))
        };
        self.article(html! {
            (self.header(&self.verdict(), &happened.unwrap_or_default()))
            @if let Some(failure) = failure { (paragraphs("finding", &self.findings(failure))) }
            .pair {
                (section("label-output", &run.output))
                (section("label-expected", &case.answer))
            }
            @for (label, text) in [("label-prints", &run.prints), ("label-stderr", &run.stderr)] {
                @if !text.trim().is_empty() { (section(label, text)) }
            }
        })
    }

    fn header(&self, heading: &str, detail: &str) -> Markup {
        let code = self.report.verdict().code();
        html! { header { b.verdict { (code) } h2 { (html::line(heading)) } (html::prose(detail)) } }
    }

    fn article(&self, body: Markup) -> String {
        html! { article.report.(self.report.verdict().code()) { (body) } }.into_string()
    }
}
