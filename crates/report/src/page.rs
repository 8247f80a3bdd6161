//! The report as a web page, beside a replay.

use std::io::Write;

use gridtick_draw::picture::{self, Article, PictureError, Section};
use gridtick_explain::report::Failure;
use gridtick_messages::message;

use crate::View;

/// Enough for the longest right answer.
const MOST_LINES: usize = 250;

impl View<'_> {
    /// Writes the page about `failure`.
    pub fn page(&self, out: &mut dyn Write, failure: &Failure) -> Result<(), PictureError> {
        let Failure { case, outcome, moment, .. } = failure;
        let words = |id| message!(self.locale, id);
        let mut verdict = vec![format!("{}: {}.", outcome.verdict.code(), self.headline())];
        verdict.extend(self.what_happened(failure).into_iter().chain(self.cut_short(failure)));
        let mut sections = vec![Section::prose(words("label-verdict"), verdict.join(" "))];
        if let Some(moment) = moment
            && let Some(instead) = moment.instead.map(|wrong| self.wrong_move(wrong))
        {
            let label = message!(self.locale, "label-second", second = moment.second);
            sections.push(Section::prose(label, format!("{} {instead}", words("replay-is-right"))));
        }
        let findings = self.findings(failure).into_iter();
        sections.extend(findings.map(|finding| Section::prose(finding.heading, finding.text)));
        let output = Some(self.first_lines(&outcome.run.output, MOST_LINES).join("\n"));
        let texts = [
            ("label-input", case.input.clone()),
            ("label-difference", self.both_grids(failure, false).unwrap_or_default().join("\n")),
            ("label-expected", case.answer.clone()),
            ("label-output", output.filter(|it| !it.is_empty()).unwrap_or(words("no-output"))),
            ("label-stderr", self.last_lines(&outcome.run.stderr, MOST_LINES).join("\n")),
        ];
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        sections.extend(texts.map(|(label, text)| Section::verbatim(words(label), text)));
        let playback = failure.scenario.playback();
        // A game that repeats is replayed only to an early second that looks like the one asked for.
        let open_at = moment.as_ref().map_or(u64::MAX, |it| it.second).min(playback.overview_end());
        let title = format!("{}: {}", self.report.solution.problem.info().id, self.verdict());
        picture::write_article(
            out,
            &*playback,
            &Article { title, sections, open_at: Some(open_at) },
        )
    }
}
