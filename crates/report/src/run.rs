//! What `run` shows of one input.

use gridtick_draw::words;
use gridtick_explain::report::Conclusion;
use gridtick_explain::runner::Run;
use gridtick_explain::{Verdict, set_apart};
use gridtick_messages::message;
use gridtick_problems::cases::Case;
use gridtick_problems::frame::Window;

use crate::View;
use crate::findings::Kind;
use crate::text::{Block, WIDTH, beside, join, titled, wrap};

/// Enough for a print in every second of a long game.
pub(crate) const MOST_LINES: usize = 2000;
const MOST_SECONDS: usize = 200;

impl View<'_> {
    /// All that the program printed, then its answer beside the right one, and the verdict.
    pub fn run_text(&self, case: &Case, run: &Run) -> String {
        if matches!(self.report.conclusion, Conclusion::NotCompiled(_)) {
            return self.text();
        }
        let labelled = |label, text: &str| match text.trim_end() {
            "" => Block::new(),
            text => titled(&message!(self.locale, label), self.first_lines(text, MOST_LINES)),
        };
        // Prints are what this command is for, so they are not held against the answer.
        let mut run = run.clone();
        let has_mixed_prints =
            run.prints.is_empty() && self.report.verdict() == Verdict::WrongAnswer && {
                set_apart(&mut run, &case.answer);
                !run.prints.is_empty()
            };
        let (prints, stderr) =
            (labelled("label-prints", &run.prints), labelled("label-stderr", &run.stderr));
        let has_prints = !prints.is_empty()
            || !stderr.is_empty() && self.report.verdict() != Verdict::RuntimeError;
        let game = if has_prints { self.captions(case) } else { Block::new() };
        let mut blocks = match prints.is_empty() {
            true => vec![beside(stderr, |_| game.clone())],
            false => vec![beside(prints, |_| game.clone()), stderr],
        };
        if [&case.answer, &run.output].iter().any(|text| text.trim_end().contains('\n')) {
            blocks.extend([
                labelled("label-output", &run.output),
                labelled("label-expected", &case.answer),
            ]);
        } else {
            blocks.push(self.short_answers(&case.answer, &run.output));
        }
        let mut verdict = vec![self.with_code(&self.qualified(self.verdict()))];
        if has_mixed_prints {
            let is_right =
                self.report.solution.problem.drivers.compare(&case.answer, &run.output).is_none();
            verdict.extend(wrap(
                &message!(
                    self.locale,
                    if is_right { "run-only-prints" } else { "run-not-only-prints" }
                ),
                WIDTH,
            ));
        } else if let Some(failure) = self.report.failure() {
            let findings = self.findings(failure).into_iter().filter(|it| it.kind != Kind::AtLine);
            let findings = findings.map(|finding| finding.text);
            let sentences = self.what_happened(failure).into_iter().chain(findings);
            verdict.extend(sentences.flat_map(|text| wrap(&text, WIDTH)));
            verdict.extend(self.likeliest_place(failure));
        }
        blocks.push(verdict);
        blocks.extend(self.submission_paragraph().map(|paragraph| wrap(&paragraph.text, WIDTH)));
        join(blocks)
    }

    /// A line for each second, to read beside the prints.
    fn captions(&self, case: &Case) -> Block {
        let Some(scenario) = self.report.solution.problem.scenario(&case.input) else {
            return Block::new();
        };
        let playback = scenario.playback();
        let info = playback.board_info();
        let line = |time: u64| {
            let window = Window::around(info, playback.focus(time).unwrap_or_default(), 1, 1);
            let caption = words::caption(info, &playback.frame(time, window), self.locale);
            format!("{time}: {caption}")
        };
        let lines = (1..=playback.last()).take(MOST_SECONDS).map(line).collect();
        titled(&message!(self.locale, "trace-label-right"), lines)
    }
}
