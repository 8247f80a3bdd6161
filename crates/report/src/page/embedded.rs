//! A report as a part of another page, which has `report.css`, the player and the source.

use gridtick_explain::report::Conclusion;
use gridtick_explain::runner::Run;
use gridtick_messages::message;
use gridtick_problems::cases::Case;

use super::{html, paragraph};
use crate::View;
use crate::run::MOST_LINES;

impl View<'_> {
    /// The HTML of a check.
    pub fn embedded(&self) -> String {
        let body = match &self.report.conclusion {
            Conclusion::Accepted => {
                self.header(&self.qualified(self.headline()), &self.usage())
                    + &self.warning_sections()
            }
            Conclusion::NotCompiled(error) => {
                self.header(&self.verdict(), "") + &self.compile_error(error)
            }
            Conclusion::Failed(failure) => {
                let findings = self.findings(failure);
                let (lead, others) =
                    findings.split_at(findings.len().min(failure.fix.is_none().into()));
                let answers = self.whole_answers(failure);
                let parts = [
                    self.header(&self.qualified(self.verdict()), &self.progress()),
                    self.first_screen(failure, lead),
                    self.evidence(failure, others),
                    html::folded(&message!(self.locale, "page-whole-answers"), &answers),
                    self.untraced(failure).map_or(String::new(), |note| html::prose(&note)),
                    self.warning_sections(),
                ];
                parts.concat()
            }
        };
        self.article(&body)
    }

    /// The HTML of a check that has found a failure, and still looks for its cause.
    pub fn embedded_so_far(&self) -> String {
        let Some(failure) = self.report.failure() else { return String::new() };
        let input = html::section(
            "",
            &message!(self.locale, "label-input"),
            &html::verbatim("", &failure.case.input),
        );
        let heading = html::section("", &self.verdict(), &html::prose(&self.progress()));
        format!("<div class='report'>{heading}{input}{}</div>", self.whole_answers(failure))
    }

    /// The HTML of one run: the verdict, the answer beside the right one, and all prints.
    pub fn embedded_run(&self, case: &Case, run: &Run) -> String {
        if matches!(self.report.conclusion, Conclusion::NotCompiled(_)) {
            return self.embedded();
        }
        let failure = self.report.failure();
        let happened = failure.and_then(|failure| self.what_happened(failure));
        let mut body = self.header(&self.verdict(), &happened.unwrap_or_default());
        let findings = failure.into_iter().flat_map(|failure| self.findings(failure));
        body.extend(findings.map(|finding| paragraph("finding", &finding)));
        let section = |label, text: &str| {
            let text = match text.trim_end() {
                "" => message!(self.locale, "no-output"),
                text => self.first_lines(text, MOST_LINES).join("\n"),
            };
            let heading = message!(self.locale, label);
            html::section(label, &heading, &html::verbatim("class='grid'", &text))
        };
        let answers =
            section("label-output", &run.output) + &section("label-expected", &case.answer);
        body += &format!("<div class='pair'>{answers}</div>");
        for (label, text) in [("label-prints", &run.prints), ("label-stderr", &run.stderr)] {
            body.extend((!text.trim().is_empty()).then(|| section(label, text)));
        }
        self.article(&body)
    }

    fn header(&self, heading: &str, detail: &str) -> String {
        let (code, heading) = (self.report.verdict().code(), html::line(heading));
        let detail = html::prose(detail);
        format!("<header><b class='verdict'>{code}</b><h2>{heading}</h2>{detail}</header>\n")
    }

    fn article(&self, body: &str) -> String {
        format!("<article class='report {}'>{body}</article>", self.report.verdict().code())
    }
}
