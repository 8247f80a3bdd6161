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
use maud::{Markup, PreEscaped, html};

use crate::View;
use crate::findings::Paragraph;

const MOST_PRINTED_LINES: usize = 250;

impl View<'_> {
    /// Writes the page, whatever the verdict.
    pub fn page(&self, out: &mut dyn Write) -> io::Result<()> {
        let solution = &self.report.solution;
        let (code, problem) = (self.report.verdict().code(), solution.problem.name());
        // A page is made to be shared, and the folders on the way to the file are private.
        let file =
            solution.source.as_ref().and_then(|source| source.name.rsplit(['/', '\\']).next());
        let file = file.map_or_else(|| message!(self.locale, "page-command"), str::to_owned);
        let warnings = self.warning_sections();
        let (summary, more) = match &self.report.conclusion {
            Conclusion::Accepted => {
                (html! { (html::prose(&self.usage())) (warnings) }, self.source(&[]))
            }
            Conclusion::NotCompiled(error) => {
                (html! { (self.compile_error(error)) (warnings) }, self.source(&[]))
            }
            Conclusion::Failed(failure) => {
                let (lead, others) = self.lead_and_others(failure);
                let more = html! { (self.details(failure, &others)) (warnings) };
                (self.first_screen(failure, &lead), more)
            }
        };
        let body = html! {
            main.(code).has-replay[self.report.failure().is_some()] {
                .summary {
                    header {
                        b.verdict { (code) }
                        h1 {
                            (html::line(self.author.unwrap_or(&file))) " "
                            small { @if self.author.is_some_and(|author| author != file) { (html::line(&file)) " · " } (problem) }
                        }
                        (html::prose(&self.qualified(self.headline())))
                    }
                    (summary)
                }
                .more { (more) }
            }
        };
        let verdict = self.verdict();
        let title = message!(
            self.locale,
            "page-title",
            file = self.author.unwrap_or(&file),
            verdict = verdict,
            problem = problem
        );
        let style = include_str!("report.css");
        Page { title: &title, theme: None, locale: self.locale, style, body: &body.0 }.write(out)
    }

    /// The lines of the person's file to look at, the likeliest first.
    pub fn suspects(&self) -> Vec<usize> {
        self.report.failure().map(Failure::suspects).unwrap_or_default()
    }

    /// The finding for the first screen, unless a proven line has that place, and the others.
    fn lead_and_others(&self, failure: &Failure) -> (Vec<Paragraph>, Vec<Paragraph>) {
        let mut lead = self.findings(failure);
        let others = lead.split_off(lead.len().min(failure.fix.is_none().into()));
        (lead, others)
    }

    fn warning_sections(&self) -> Markup {
        html! {
            (paragraphs("warning", &self.warning_paragraphs()))
            @if let Some(Submission { text, obstacle: None, .. }) = self.report.submission() {
                @let heading = message!(self.locale, "submission-text");
                (self.copyable("submission", &heading, html! {}, &text))
            }
        }
    }

    fn compile_error(&self, error: &CompileError) -> Markup {
        let messages = self.compiler_lines(error).join("\n");
        html! { (html::notes(self.advice())) (html::verbatim("", &messages)) }
    }

    /// The most useful finding, where the answers differ, and the replay.
    fn first_screen(&self, failure: &Failure, lead: &[Paragraph]) -> Markup {
        let marked = self.marked_answers(failure);
        // The marks say where the answers differ, and the space is needed for a second board.
        let is_needed = marked.is_none() || failure.divergence.is_none();
        let happened = self.what_happened(failure).filter(|_| is_needed);
        html! {
            @if let Some(fix) = &failure.fix { (self.fix_section(fix)) }
            (paragraphs("finding", lead))
            .answers { (marked.unwrap_or_default()) (html::notes(happened)) }
            (PreEscaped(self.replay(failure)))
        }
    }

    /// The suspect lines, the other findings, the input, and what the program printed on it.
    fn evidence(&self, failure: &Failure, findings: &[Paragraph]) -> Markup {
        let (suspects, input, run) = (self.suspects(), &failure.case.input, &failure.outcome.run);
        let notes = [self.input_parts(input)].into_iter().chain(self.cut_short(failure));
        let heading = message!(self.locale, "label-input");
        html! {
            @if !suspects.is_empty() && !failure.is_proved() { (self.suspect_lines(&suspects)) }
            (paragraphs("", findings))
            (self.copyable("input", &heading, html::notes(notes), input))
            @for (label, text) in [("label-prints", &run.prints), ("label-stderr", &run.stderr)] {
                @let text = self.last_lines(text.trim_end(), MOST_PRINTED_LINES).join("\n");
                @if !text.is_empty() {
                    (html::section("", &message!(self.locale, label), html::verbatim("", &text)))
                }
            }
        }
    }

    fn details(&self, failure: &Failure, findings: &[Paragraph]) -> Markup {
        let heading = message!(self.locale, "page-next");
        let step = [Some(self.progress()), self.untraced(failure), Some(self.next_step(failure))];
        let step = html::notes(step.into_iter().flatten());
        let next = match self.run_command {
            Some(command) => self.copyable("command", &heading, step, command),
            None => html::section("", &heading, step),
        };
        html! {
            (self.evidence(failure, findings))
            (next)
            div { (self.folded_answers(failure)) (self.source(&self.suspects())) }
        }
    }

    fn folded_answers(&self, failure: &Failure) -> Markup {
        html::folded(&message!(self.locale, "page-whole-answers"), self.whole_answers(failure))
    }

    /// A section with `above`, then `text`, and a button that copies `text`.
    fn copyable(&self, id: &str, heading: &str, above: Markup, text: &str) -> Markup {
        let [copy, copied] = ["page-copy", "page-copied"].map(|id| message!(self.locale, id));
        let content = html! {
            (above) (html::verbatim_with_id(Some(id), "", text))
            button data-copy=(id) data-done=(copied) aria-live="polite" { (copy) }
        };
        html::section(&format!("copyable {id}"), heading, content)
    }
}

fn paragraphs(class: &str, paragraphs: &[Paragraph]) -> Markup {
    html! {
        @for Paragraph { heading, text, .. } in paragraphs {
            (html::section(class, heading, html::prose(text)))
        }
    }
}
