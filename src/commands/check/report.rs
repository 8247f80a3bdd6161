//! The verdict for people. Whatever came from the solution or its compiler goes through `printable`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::Drawing;
use gridtick_judge::explain::Explanation;
use gridtick_judge::{Limits, Verdict};
use gridtick_problems::input::printable;

use super::excerpt::{compiler_lines, glimpse, last_lines, where_they_differ};
use super::{Args, Finding, Judged, board, explaining, words};

const WIDTH: usize = 80;
/// Sentences stand beside a board that leaves them this many columns.
const LEAST_TEXT_WIDTH: usize = 42;
/// Up to here an input is shown whole, since part of one cannot be pasted.
const MOST_INPUT_LINES: usize = 50;
const MOST_INPUT_BYTES: usize = 3000;
const MOST_DEBUG_LINES: usize = 5;
const MOST_TRACEBACK_LINES: usize = 12;

const BOLD: Style = Style::new().bold();

pub(super) fn write(out: &mut dyn Write, args: &Args, finding: &Finding) -> io::Result<()> {
    let verdict = finding.verdict();
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = BOLD.fg_color(Some(colour.into()));
    write!(out, "{style}{}{style:#}: {}", verdict.code(), verdict.words())?;
    match finding {
        Finding::NotCompiled(error) => {
            writeln!(out, "\n\n{}\n\n{}", compiler_lines(&error.messages).join("\n"), error.shapes)
        }
        Finding::Judged(judged) => match &judged.failure {
            None => accepted(out, args, judged),
            Some(failure) => failed(out, args, judged, failure),
        },
    }
}

fn accepted(out: &mut dyn Write, args: &Args, judged: &Judged) -> io::Result<()> {
    let (count, most) = (judged.cases.len(), judged.judgement.most_used());
    writeln!(out, " on {count} {}", if count == 1 { "case" } else { "cases" })?;
    let Limits { time, memory_mb } = judged.program.limits();
    writeln!(
        out,
        "Slowest {} of {}, peak memory {} MB of {memory_mb} MB{}",
        words::duration(most.time),
        words::duration(time),
        most.memory_bytes.div_ceil(1 << 20),
        words::whose_limits(args),
    )
}

fn failed(
    out: &mut dyn Write,
    args: &Args,
    judged: &Judged,
    failure: &Explanation,
) -> io::Result<()> {
    let outcome = &failure.outcome;
    writeln!(out, " {}", printable(&words::origin(judged, failure)))?;
    let what_happened = words::what_happened(args, judged, failure);
    for sentence in what_happened.as_deref().into_iter().chain(words::early_stop(failure)) {
        writeln!(out, "{}", printable(sentence))?;
    }
    if let Some(cause) = &outcome.cause {
        writeln!(out, "{BOLD}Cause:{BOLD:#} {}", printable(cause))?;
    }
    let mut blocks = vec![input(args, &failure.case.input), answers(failure)];
    if !outcome.stderr.is_empty() {
        let is_a_crash = outcome.verdict == Verdict::RuntimeError;
        let most = if is_a_crash { MOST_TRACEBACK_LINES } else { MOST_DEBUG_LINES };
        blocks.push(titled("Standard error", last_lines(&outcome.stderr, most)));
    }
    blocks.push(why(args, failure));
    blocks.retain(|lines| !lines.is_empty());
    blocks.iter().try_for_each(|lines| writeln!(out, "\n{}", lines.join("\n")))
}

/// Not indented, so that it can be pasted.
fn input(args: &Args, input: &str) -> Vec<String> {
    if input.len() <= MOST_INPUT_BYTES && input.lines().count() <= MOST_INPUT_LINES {
        return titled("Input", input.lines().map(str::to_owned).collect());
    }
    let mut lines = glimpse(input);
    lines.extend(args.save.is_none().then(|| "(--save DIR keeps the whole input)".to_owned()));
    titled("Input", lines)
}

fn answers(failure: &Explanation) -> Vec<String> {
    if let Some(lines) = board::both_grids(failure, true) {
        return lines;
    }
    let (expected, actual) = (failure.case.answer.trim_end(), failure.outcome.output.trim_end());
    let actual = if actual.is_empty() { "(nothing)" } else { actual };
    let titles = ["Expected", "Your output"];
    if expected.contains('\n') || actual.contains('\n') {
        let [expected, actual] = [expected, actual].map(glimpse);
        return [titled(titles[0], expected), titled(titles[1], actual)].join(&String::new());
    }
    let column = titles[1].len() + 2;
    let lines = where_they_differ([expected, actual], WIDTH - column);
    let line = |(title, text)| format!("{BOLD}{title:column$}{BOLD:#}{text}");
    titles.into_iter().zip(lines).map(line).collect()
}

/// The board at the moment that matters, with the diagnosis beside or below it.
fn why(args: &Args, failure: &Explanation) -> Vec<String> {
    let moment = failure.moment.as_ref().filter(|moment| !moment.answer_is_the_board);
    let (Some(moment), Ok(scenario)) = (moment, explaining::scenario(args.problem, failure)) else {
        return sentences(failure, WIDTH);
    };
    let charset = args.explaining.look.charset();
    let [headline, board] = board::at_moment(&*scenario.playback(), moment, charset);
    let mut lines = coloured_lines(&headline);
    let column = board.width() + 3;
    if column + LEAST_TEXT_WIDTH > WIDTH {
        lines.extend([coloured_lines(&board), sentences(failure, WIDTH)].concat());
        return lines;
    }
    let (left, right) = (coloured_lines(&board), sentences(failure, WIDTH - column));
    lines.extend((0..left.len().max(right.len())).map(|at| {
        let gap = " ".repeat(column - board.lines().get(at).map_or(0, Vec::len));
        let [left, right] = [&left, &right].map(|lines| lines.get(at).map_or("", String::as_str));
        format!("{left}{gap}{right}").trim_end().to_owned()
    }));
    lines
}

fn sentences(failure: &Explanation, width: usize) -> Vec<String> {
    let wrap = |text: &str| -> Vec<String> {
        let options =
            textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&printable(text), options).into_iter().map(String::from).collect()
    };
    let instead = failure.moment.iter().filter_map(|moment| moment.instead.as_deref()).map(wrap);
    let diagnosis = words::diagnosis(failure).into_iter();
    let diagnosis = diagnosis.map(|(heading, text)| titled(&heading, wrap(&text)));
    instead.chain(diagnosis).collect::<Vec<_>>().join(&String::new())
}

fn titled(title: &str, mut lines: Vec<String>) -> Vec<String> {
    lines.insert(0, format!("{BOLD}{title}{BOLD:#}"));
    lines
}

/// The stream takes the colours out again where they are not wanted.
fn coloured_lines(drawing: &Drawing) -> Vec<String> {
    drawing.coloured().lines().map(str::to_owned).collect()
}
