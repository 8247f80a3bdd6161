//! `--html FILE`: the report beside a replay.

use std::io::Write;

use anyhow::Result;
use gridtick_draw::picture::{self, Report, Section};
use gridtick_judge::explain::Explanation;
use gridtick_problems::frame::Playback;

use super::{Args, Judged, board, excerpt, words};

/// Enough for the longest right answer.
const MOST_LINES: usize = 250;

pub(super) fn write(
    out: &mut dyn Write,
    args: &Args,
    judged: &Judged,
    failure: &Explanation,
    playback: &dyn Playback,
) -> Result<()> {
    let Explanation { case, outcome, moment, .. } = failure;
    let (code, verdict) = (outcome.verdict.code(), outcome.verdict.words());
    let sentences = [
        Some(format!("{code}: {verdict} {}.", words::origin(judged, failure))),
        words::what_happened(args, judged, failure),
        outcome.cause.clone(),
        words::early_stop(failure).map(str::to_owned),
    ];
    let mut sections =
        vec![Section::prose("Verdict", Vec::from_iter(sentences.into_iter().flatten()).join(" "))];
    if let Some((second, instead)) =
        moment.as_ref().and_then(|at| Some((at.second, at.instead.as_ref()?)))
    {
        let text = format!("The replay shows the right game. {instead}");
        sections.push(Section::prose(format!("Second {second}"), text));
    }
    let diagnosis = words::diagnosis(failure).into_iter();
    sections.extend(diagnosis.map(|(heading, text)| Section::prose(heading, text)));
    sections.push(Section::verbatim("Input", &case.input));
    if let Some(lines) = board::both_grids(failure, false) {
        sections.push(Section::verbatim("Where they differ", lines.join("\n")));
    }
    sections.push(Section::verbatim("Expected", &case.answer));
    let output = excerpt::first_lines(&outcome.output, MOST_LINES).join("\n");
    sections.push(Section::verbatim(
        "Your output",
        if output.is_empty() { "(nothing)" } else { &output },
    ));
    if !outcome.stderr.is_empty() {
        let lines = excerpt::last_lines(&outcome.stderr, MOST_LINES);
        sections.push(Section::verbatim("Standard error", lines.join("\n")));
    }
    // A game that repeats is replayed only to an early second that looks like the one asked for.
    let open_at =
        moment.as_ref().map_or(u64::MAX, |moment| moment.second).min(playback.overview_end());
    let title = format!("{}: {verdict}", args.problem.info().id);
    Ok(picture::write_report(out, playback, &Report { title, sections, open_at: Some(open_at) })?)
}
