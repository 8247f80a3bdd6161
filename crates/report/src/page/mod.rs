//! The report as a web page, with a replay of the failing game.

mod answers;
mod embedded;
pub(crate) mod html;
mod replay;
mod source;

use std::io::{self, Write};

use gridtick_draw::picture::Page;
use gridtick_explain::report::{Conclusion, Failure};
use gridtick_explain::{CompileError, Submission};
use gridtick_messages::message;

use crate::View;
use crate::findings::Paragraph;

const MOST_PRINTED_LINES: usize = 250;

impl View<'_> {
    /// Writes the page, whatever the verdict.
    pub fn page(&self, out: &mut dyn Write) -> io::Result<()> {
        let solution = &self.report.solution;
        let (code, problem) = (self.report.verdict().code(), solution.problem.info().id);
        // A page is made to be shared, and the folders on the way to the file are private.
        let file =
            solution.source.as_ref().and_then(|source| source.name.rsplit(['/', '\\']).next());
        let file = file.map_or_else(|| message!(self.locale, "page-command"), str::to_owned);
        let header = format!(
            "<header><b class='verdict'>{code}</b><h1>{} <small>{problem}</small></h1>{}</header>\n",
            html::line(&file),
            html::prose(&self.qualified(self.headline())),
        );
        let warnings = self.warning_sections();
        let (summary, more) = match &self.report.conclusion {
            Conclusion::Accepted => (html::prose(&self.usage()) + &warnings, self.source(&[])),
            Conclusion::NotCompiled(error) => {
                (self.compile_error(error) + &warnings, self.source(&[]))
            }
            Conclusion::Failed(failure) => {
                let findings = self.findings(failure);
                let (lead, others) =
                    findings.split_at(findings.len().min(failure.fix.is_none().into()));
                (self.first_screen(failure, lead), self.details(failure, others) + &warnings)
            }
        };
        let layout = if self.report.failure().is_some() { "has-replay" } else { "" };
        let body = format!(
            "<main class='{code} {layout}'>\n<div class='summary'>{header}{summary}</div>\n\
             <div class='more'>{more}</div>\n</main>"
        );
        let verdict = self.verdict();
        let title =
            message!(self.locale, "page-title", file = file, verdict = verdict, problem = problem);
        let style = include_str!("report.css");
        Page { title: &title, theme: None, locale: self.locale, style, body: &body }.write(out)
    }

    /// The lines of the person's file to look at, the likeliest first.
    pub fn suspects(&self) -> Vec<usize> {
        self.report.failure().map(Failure::suspects).unwrap_or_default()
    }

    fn warning_sections(&self) -> String {
        let mut html: String =
            self.warning_paragraphs().iter().map(|warning| paragraph("warning", warning)).collect();
        if let Some(Submission { text, obstacle: None, .. }) = self.report.submission() {
            html +=
                &self.copyable("submission", &message!(self.locale, "submission-text"), "", &text);
        }
        html
    }

    fn compile_error(&self, error: &CompileError) -> String {
        let advice = self.advice().map_or_else(String::new, |text| html::prose(&text));
        advice + &html::verbatim("", &self.compiler_lines(error).join("\n"))
    }

    /// The most useful finding, where the answers differ, and the replay.
    fn first_screen(&self, failure: &Failure, lead: &[Paragraph]) -> String {
        let fix = failure.fix.iter().map(|fix| self.fix_section(fix));
        let lead: String =
            fix.chain(lead.iter().map(|finding| paragraph("finding", finding))).collect();
        let marked = self.marked_answers(failure).unwrap_or_default();
        // The marks say where the answers differ, and the space is needed for a second board.
        let is_needed = marked.is_empty() || failure.divergence.is_none();
        let happened = self.what_happened(failure).filter(|_| is_needed);
        let happened = happened.map_or(String::new(), |text| html::prose(&text));
        format!("{lead}<div class='answers'>{marked}{happened}</div>\n{}", self.replay(failure))
    }

    /// The suspect lines, the other findings, the input, and what the program printed on it.
    fn evidence(&self, failure: &Failure, findings: &[Paragraph]) -> String {
        let suspects = self.suspects();
        let mut parts = Vec::from_iter(
            (!suspects.is_empty() && !failure.is_proved()).then(|| self.suspect_lines(&suspects)),
        );
        parts.extend(findings.iter().map(|finding| paragraph("", finding)));
        parts.push(self.input_section(failure));
        let run = &failure.outcome.run;
        for (label, text) in [("label-prints", &run.prints), ("label-stderr", &run.stderr)] {
            let text = self.last_lines(text.trim_end(), MOST_PRINTED_LINES).join("\n");
            if !text.is_empty() {
                let label = message!(self.locale, label);
                parts.push(html::section("", &label, &html::verbatim("", &text)));
            }
        }
        parts.concat()
    }

    fn details(&self, failure: &Failure, findings: &[Paragraph]) -> String {
        let word = |id| message!(self.locale, id);
        let mut parts = vec![self.evidence(failure, findings)];
        let step = [Some(self.progress()), self.untraced(failure), Some(self.next_step(failure))];
        let step: String = step.iter().flatten().map(|text| html::prose(text)).collect();
        parts.push(match self.run_command {
            Some(command) => self.copyable("command", &word("page-next"), &step, command),
            None => html::section("", &word("page-next"), &step),
        });
        let answers = html::folded(&word("page-whole-answers"), &self.whole_answers(failure));
        parts.push(format!("<div>{answers}{}</div>", self.source(&self.suspects())));
        parts.concat()
    }

    fn input_section(&self, failure: &Failure) -> String {
        let input = &failure.case.input;
        let notes = [self.input_parts(input)].into_iter().chain(self.cut_short(failure));
        let notes: String = notes.map(|note| html::prose(&note)).collect();
        self.copyable("input", &message!(self.locale, "label-input"), &notes, input)
    }

    /// A section with the HTML `above`, then `text`, and a button that copies `text`.
    fn copyable(&self, id: &str, heading: &str, above: &str, text: &str) -> String {
        let [copy, copied] =
            ["page-copy", "page-copied"].map(|id| html::line(&message!(self.locale, id)));
        let button = format!(
            "<button data-copy='{id}' data-done='{copied}' aria-live='polite'>{copy}</button>"
        );
        let text = html::verbatim(&format!("id='{id}'"), text);
        html::section(&format!("copyable {id}"), heading, &format!("{above}{text}{button}"))
    }
}

fn paragraph(class: &str, Paragraph { heading, text }: &Paragraph) -> String {
    html::section(class, heading, &html::prose(text))
}
