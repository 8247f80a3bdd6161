//! The report for a terminal. Whatever came from the solution or its compiler goes through
//! `printable`.

use anstyle::{AnsiColor, Style};
use gridtick_draw::text::Drawing;
use gridtick_explain::Verdict;
use gridtick_explain::report::{Conclusion, Failure};
use gridtick_messages::message;
use gridtick_problems::input::printable;

use crate::excerpt::where_they_differ;
use crate::{View, board};

const WIDTH: usize = 80;
/// Sentences stand beside a board that leaves them this many columns.
const LEAST_TEXT_WIDTH: usize = 42;
/// Up to here an input is shown whole, since part of one cannot be pasted.
const MOST_INPUT_LINES: usize = 50;
const MOST_INPUT_BYTES: usize = 3000;
const MOST_DEBUG_LINES: usize = 5;
const MOST_TRACEBACK_LINES: usize = 12;

const BOLD: Style = Style::new().bold();

/// Lines that belong together. An empty line stands between two blocks.
type Block = Vec<String>;

impl View<'_> {
    /// The report with colours, which the stream takes out again where they are not wanted.
    pub fn text(&self) -> String {
        let verdict = self.report.verdict();
        let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        let style = BOLD.fg_color(Some(colour.into()));
        let headline =
            format!("{style}{}{style:#}: {}", verdict.code(), printable(&self.headline()));
        let mut blocks = match &self.report.conclusion {
            Conclusion::NotCompiled(messages) => {
                vec![Block::new(), self.compiler_lines(messages), vec![self.shapes()]]
            }
            Conclusion::Accepted(most) => vec![vec![self.usage(*most)]],
            Conclusion::Failed(failure) => self.failure(failure),
        };
        blocks[0].insert(0, headline);
        blocks.retain(|lines| !lines.is_empty());
        blocks.join(&String::new()).join("\n")
    }

    fn failure(&self, failure: &Failure) -> Vec<Block> {
        let sentences = self.what_happened(failure).into_iter().chain(self.cut_short(failure));
        vec![
            sentences.map(|sentence| printable(&sentence)).collect(),
            self.input(&failure.case.input),
            self.answers(failure),
            self.stderr(failure),
            self.board_and_findings(failure),
        ]
    }

    /// Not indented, so that it can be pasted.
    fn input(&self, input: &str) -> Block {
        let label = message!(self.locale, "label-input");
        if input.len() <= MOST_INPUT_BYTES && input.lines().count() <= MOST_INPUT_LINES {
            return titled(&label, input.lines().map(str::to_owned).collect());
        }
        let mut lines = self.preview(input);
        lines.extend((!self.is_saved).then(|| message!(self.locale, "save-hint")));
        titled(&label, lines)
    }

    fn answers(&self, failure: &Failure) -> Block {
        if let Some(lines) = self.both_grids(failure, true) {
            return lines;
        }
        let nothing = message!(self.locale, "no-output");
        let expected = failure.case.answer.trim_end();
        let actual = Some(failure.outcome.run.output.trim_end()).filter(|text| !text.is_empty());
        let actual = actual.unwrap_or(&nothing);
        let labels = ["label-expected", "label-output"].map(|id| message!(self.locale, id));
        if expected.contains('\n') || actual.contains('\n') {
            let [expected, actual] = [expected, actual].map(|text| self.preview(text));
            return [titled(&labels[0], expected), titled(&labels[1], actual)].join(&String::new());
        }
        let column = labels[1].len() + 2;
        let lines = where_they_differ([expected, actual], WIDTH - column);
        let line = |(label, text)| format!("{BOLD}{label:column$}{BOLD:#}{text}");
        labels.into_iter().zip(lines).map(line).collect()
    }

    fn stderr(&self, Failure { outcome, .. }: &Failure) -> Block {
        if outcome.run.stderr.is_empty() {
            return Block::new();
        }
        let is_a_crash = outcome.verdict == Verdict::RuntimeError;
        let most = if is_a_crash { MOST_TRACEBACK_LINES } else { MOST_DEBUG_LINES };
        titled(&message!(self.locale, "label-stderr"), self.last_lines(&outcome.run.stderr, most))
    }

    /// The board at the moment that matters, with the findings beside or below it.
    fn board_and_findings(&self, failure: &Failure) -> Block {
        let Some(moment) = failure.moment.as_ref().filter(|it| !it.answer_is_the_board) else {
            return self.wrapped_findings(failure, WIDTH);
        };
        let [headline, board] =
            board::at_moment(&*failure.scenario.playback(), moment, self.charset, self.locale);
        let mut lines = coloured_lines(&headline);
        let column = board.width() + 3;
        if column + LEAST_TEXT_WIDTH > WIDTH {
            lines.extend([coloured_lines(&board), self.wrapped_findings(failure, WIDTH)].concat());
            return lines;
        }
        let sides = [coloured_lines(&board), self.wrapped_findings(failure, WIDTH - column)];
        for row in 0..sides[0].len().max(sides[1].len()) {
            let gap = " ".repeat(column - board.lines().get(row).map_or(0, Vec::len));
            let [left, right] =
                sides.each_ref().map(|side| side.get(row).map_or("", String::as_str));
            lines.push(format!("{left}{gap}{right}").trim_end().to_owned());
        }
        lines
    }

    fn wrapped_findings(&self, failure: &Failure, width: usize) -> Block {
        let instead =
            failure.moment.iter().filter_map(|moment| Some(self.wrong_move(moment.instead?)));
        let findings = self.findings(failure).into_iter();
        let findings = findings.map(|finding| titled(&finding.heading, wrap(&finding.text, width)));
        let blocks: Vec<_> = instead.map(|text| wrap(&text, width)).chain(findings).collect();
        blocks.join(&String::new())
    }
}

fn wrap(text: &str, width: usize) -> Block {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(String::from).collect()
}

fn titled(title: &str, mut lines: Block) -> Block {
    lines.insert(0, format!("{BOLD}{title}{BOLD:#}"));
    lines
}

fn coloured_lines(drawing: &Drawing) -> Block {
    drawing.coloured().lines().map(str::to_owned).collect()
}
